#pragma once

#include "core/import/import.h"
#include "ui/model/run_view.h"
#include "ui/tools/run_coordinator.h"
#include "ui/window/scenario_document.h"

class QSettings;

namespace stallscope {

/// Opens and saves scenarios and runs, and sees to it that no edit is lost on the way.
class Documents : public QObject {
    Q_OBJECT

public:
    Documents(RunCoordinator &coordinator, RunView &view, QWidget *window);

    void startNew();
    void chooseAndOpen();
    void open(const QString &path);
    void paste(const QString &command);
    /// These two are false if the user would rather keep the current scenario.
    [[nodiscard]] bool openExample(const QString &name);
    [[nodiscard]] bool openRun(const std::shared_ptr<const Trace> &trace);
    /// Shows a run with its own settings. If the draft differs from it only in the `varied` keys, it takes their
    /// values from `settings`, which has the credentials that the trace lacks, and keeps its file.
    void openCompared(const std::shared_ptr<const Trace> &trace, const Scenario &settings, const QStringList &varied);
    bool save();
    bool saveAs();
    void saveRun();

    /// Asks only if the kept draft would not be enough: the changes belong to a file, or hold a credential.
    [[nodiscard]] bool mayClose();
    /// The draft is kept without its credentials.
    void keepDraft(QSettings &settings) const;
    void restoreDraft(const QSettings &settings);
    QString title() const;
    bool hasFile() const { return !m_file.path().isEmpty(); }

signals:
    /// Before the draft and the trace are replaced.
    void replacing();
    void failed(const Problem &problem);
    void imported(const QStringList &leftOut);
    void told(const QString &message);

private:
    bool mayDiscard();
    bool saveTo(const QString &path);
    void import(const Imports &requests);
    void adopt(const Scenario &scenario, bool foreign, std::shared_ptr<const Trace> trace = nullptr);
    Status openScenario(const QString &path);
    bool settleCredentials();

    RunCoordinator &m_coordinator;
    Draft &m_draft;
    RunView &m_view;
    Dialogs &m_dialogs;
    QWidget *m_window;
    ScenarioDocument m_file;
    QString m_folder;
};

} // namespace stallscope
