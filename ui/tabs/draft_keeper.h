#pragma once

#include "ui/tabs/scenario_document.h"
#include "ui/tools/run_coordinator.h"

namespace stallscope {

/// Opens, saves and keeps a tab's draft, and sees to it that no edit is lost on the way.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper(RunCoordinator &coordinator, QWidget *window);

    /// With no file. If `inWorkspace`, the open workspace lies beneath it.
    void adopt(const Scenario &scenario, bool foreign, bool inWorkspace = false);
    Status open(const QString &path);
    /// After the window has changed the file, which is now at `path`. `edit` makes the same change to unsaved edits.
    void followEdit(const QString &path, const std::function<void(Scenario &)> &edit);
    bool save();
    bool saveAs();
    [[nodiscard]] bool mayDiscard();
    /// Asks only if the kept draft would not be enough, since its changes hold a credential.
    [[nodiscard]] bool mayQuit();

    /// The draft is kept without its credentials.
    void keep(QSettings &settings) const;
    void restore(const QSettings &settings);

    QString title() const;
    const QString &path() const { return m_file.path(); }

signals:
    void failed(const Problem &problem);
    void told(const QString &message);

private:
    bool mayLose(const QString &loss);
    bool saveTo(const QString &path);
    bool settleCredentials();
    void followWorkspace();

    RunCoordinator &m_coordinator;
    WindowServices &m_services;
    Draft &m_draft;
    QWidget *m_window;
    ScenarioDocument m_file;
    bool m_inWorkspace = false;
};

} // namespace stallscope
