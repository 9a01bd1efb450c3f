#pragma once

#include "core/engine/recording.h"
#include "ui/window/documents.h"

#include <QMainWindow>
#include <QTimer>

class QProgressBar;
class QStackedWidget;

namespace stallscope {

class ErrorBar;
class Label;
class RequestBar;
class SettingsPane;

/// Puts the panes together, and starts and stops runs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `settings` keeps the layout and the draft.
    MainWindow(QSettings &settings, Dialogs &dialogs);
    ~MainWindow() override;

    void open(const QString &path) { m_documents.open(path); }
    const RunView &view() const { return m_view; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void buildPanes();
    void buildMenus();
    void buildViewMenu();
    void run();
    void runExample(const QString &name);
    void watch();
    void follow(std::unique_ptr<Recording> recording);
    bool cure(const Cure &cure);
    void stop();
    void report(const Problem &problem);
    void refreshState();
    void refreshStatus();

    QSettings &m_settings;
    Dialogs &m_dialogs;
    Draft m_draft;
    RunView m_view;
    Documents m_documents;
    std::unique_ptr<Recording> m_recording;
    QTimer m_draftKeeper;

    RequestBar *m_bar = nullptr;
    ErrorBar *m_errors = nullptr;
    SettingsPane *m_pane = nullptr;
    QStackedWidget *m_pages = nullptr;
    Label *m_status = nullptr;
    QProgressBar *m_progress = nullptr;
    QAction *m_run = nullptr;
    QAction *m_watch = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_saveRun = nullptr;
};

} // namespace stallscope
