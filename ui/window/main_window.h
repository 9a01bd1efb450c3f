#pragma once

#include "core/engine/recording.h"
#include "ui/model/draft.h"
#include "ui/model/run_view.h"
#include "ui/tools/run_coordinator.h"
#include "ui/window/documents.h"

#include <QMainWindow>
#include <QTimer>

class QProgressBar;
class QStackedWidget;

namespace stallscope {

class ComparePage;
class ExportMenu;
class Label;
class NoticeBar;
class RequestBar;
class SettingsPane;

/// Puts the panes together, and starts and stops runs. main_window_parts.cpp builds its panes and menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `settings` keeps the layout and the draft.
    MainWindow(QSettings &settings, Dialogs &dialogs);
    ~MainWindow() override;

    void open(const QString &path) { m_documents.open(path); }
    const RunView &view() const { return m_view; }
    /// Whatever is running.
    void stop();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildPanes();
    void buildPages();
    void buildMenus();
    void buildViewMenu();
    void buildToolsMenu();

    /// With `baseline`, the run takes its seed and ends beside it in the Compare page.
    void run(const std::shared_ptr<const Trace> &baseline = nullptr);
    void runExample(const QString &name);
    void watch();
    void follow(std::unique_ptr<Recording> recording, const std::shared_ptr<const Trace> &baseline = nullptr);
    void dropRecording();
    bool cure(const Cure &cure);
    void tryCure(const Cure &cure);

    void report(const Problem &problem);
    void offerKeychain();
    /// Null goes back to the results.
    void openTool(QWidget *page);
    void refreshState();
    void refreshStatus();

    QSettings &m_settings;
    Draft m_draft;
    Scenario m_draftAsRun; ///< When the run on show began, or was opened.
    RunView m_view;
    RunCoordinator m_coordinator;
    Documents m_documents;
    std::unique_ptr<Recording> m_recording;
    QTimer m_draftKeeper;
    bool m_offered = false;
    bool m_closing = false;

    RequestBar *m_bar = nullptr;
    NoticeBar *m_errors = nullptr;
    NoticeBar *m_leftOut = nullptr;
    NoticeBar *m_offer = nullptr;
    SettingsPane *m_pane = nullptr;
    QStackedWidget *m_pages = nullptr;
    QMap<QString, QWidget *> m_editors; ///< By section.
    QWidget *m_tool = nullptr;
    ComparePage *m_compare = nullptr;
    ExportMenu *m_exports = nullptr;
    Label *m_status = nullptr;
    QProgressBar *m_progress = nullptr;
    QAction *m_run = nullptr;
    QAction *m_watch = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_saveRun = nullptr;
};

} // namespace stallscope
