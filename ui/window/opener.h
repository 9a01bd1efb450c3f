#pragma once

#include "ui/window/tab_area.h"

namespace stallscope {

/// Brings folders, files, pasted commands and past runs into the window, each in the tab that suits it.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(WindowServices &services, TabArea &tabs) : m_services(services), m_tabs(tabs) {}

    void open(const QString &path);
    void chooseFile();
    void chooseFolder();
    /// With none given, it asks for the files.
    void importWorkspace(QStringList paths = {});
    void paste(const QString &command);
    /// A URL or a curl command from the start page. False if no request came of it.
    bool openRequest(const QString &text);
    void openPastRun(qint64 id);
    void openRun(const std::shared_ptr<const Trace> &trace, bool runAgain);
    ScenarioTab &startNew(const Scenario &scenario = {});

    QStringList recent() const { return m_services.settings.value("recent").toStringList(); }

private:
    void openRecording(const QString &path);
    Status openPath(const QString &path);
    Status openScenario(const QString &path);
    Status pick(const Imports &requests);

    WindowServices &m_services;
    TabArea &m_tabs;
};

} // namespace stallscope
