#pragma once

#include "ui/window/export_menu.h"
#include "ui/window/opener.h"
#include "ui/window/sidebar.h"
#include "ui/window/workspace_menu.h"

#include <QMainWindow>

class QProgressBar;

namespace stallscope {

/// The sidebar, the tabs and the status bar. main_window_menus.cpp builds the menus, which act on the current tab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `settings` keeps the layout, the tabs and their drafts.
    MainWindow(QSettings &settings, Dialogs &dialogs);
    ~MainWindow() override;

    void open(const QString &path) { m_opener.open(path); }
    TabPage &currentTab() const { return m_tabs->current(); }
    /// Whatever is running, in every tab.
    void stop();

protected:
    void closeEvent(QCloseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildFileMenu();
    void buildEditMenu();
    void buildRunMenu();
    void buildViewMenu();
    void buildToolsMenu();
    void buildHelpMenu();
    /// It is enabled only while the current tab is a scenario's.
    void addScenarioCommand(QMenu *menu, const QString &id, const QString &text, const QList<QKeySequence> &keys,
                            const std::function<void(ScenarioTab &)> &act);

    void connectTab(TabPage *page);
    void buildStatusBar();
    void showJobs();
    /// Offers every request, example and command by its name.
    void goTo();
    /// In the one tab that it has to itself.
    void openInOwnTab(Tool tool);
    template <typename Page>
    Page &findOrAdd();
    void refreshState();
    void keep();

    WindowServices m_services;
    TabArea *m_tabs;
    Opener m_opener;
    WorkspaceMenu m_workspaceMenu{m_services, *m_tabs, m_opener};
    Sidebar *m_sidebar;
    QSplitter *m_splitter;
    ExportMenu *m_exports = nullptr;
    Label *m_status;
    QProgressBar *m_progress;
    QProgressBar *m_jobProgress = nullptr;
    QToolButton *m_cancelJob = nullptr;
    QTimer m_jobTicker;
    QTimer m_keeper;
    bool m_closing = false;
};

template <typename Page>
Page &MainWindow::findOrAdd()
{
    auto *page = qobject_cast<Page *>(&m_tabs->current());
    page = page ? page : m_tabs->findChild<Page *>();
    m_tabs->setCurrent(page ? *page : *(page = &m_tabs->add<Page>()));
    return *page;
}

} // namespace stallscope
