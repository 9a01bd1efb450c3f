#include "ui/window/main_window.h"

#include "core/base/tr.h"
#include "core/evidence/evidence.h"
#include "core/import/shell_words.h"
#include "ui/common/notice_bar.h"
#include "ui/tabs/run_all_tab.h"
#include "ui/tabs/start_tab.h"
#include "ui/tabs/tool_tab.h"
#include "ui/tabs/watch_tab.h"
#include "ui/window/layout_memory.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QStatusBar>

namespace stallscope {

namespace {

QStringList statusOf(RunView &view)
{
    const Trace *trace = view.trace();
    if (!trace)
        return {};
    const Summary &summary = view.summary();
    if (trace->evidence)
        return {Tr::tr("Covers %1").arg(formatDuration(trace->length)), Tr::tr("%n call(s)", nullptr, summary.calls)};
    const QString state = !trace->finished ? Tr::tr("Running for %1")
                          : trace->stopped ? Tr::tr("Stopped after %1")
                                           : Tr::tr("Finished in %1");
    QStringList parts{state.arg(formatDuration(trace->length)), Tr::tr("%n call(s)", nullptr, summary.calls),
                      Tr::tr("%n attempt(s)", nullptr, static_cast<int>(summary.attempts))};
    if (!view.isOneCall())
        parts << Tr::tr("%n connection(s)", nullptr, static_cast<int>(summary.connections))
              << Tr::tr("%1 successes a second").arg(summary.goodput, 0, 'f', 1);
    return parts << Tr::tr("seed %1").arg(trace->seed);
}

} // namespace

MainWindow::MainWindow(QSettings &settings, Dialogs &dialogs)
    : m_services(settings, dialogs), m_tabs(new TabArea(m_services)), m_opener(m_services, *m_tabs),
      m_sidebar(new Sidebar(m_services)), m_splitter(makeSplitter(Qt::Horizontal, "sidebarSplitter", m_sidebar, m_tabs,
                                                                  {fontMetrics().averageCharWidth() * 28, 1200})),
      m_status((new Label({}, Tone::Neutral))->elided()), m_progress(new QProgressBar)
{
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setCollapsible(1, false);
    setCentralWidget(m_splitter);
    buildStatusBar();
    qApp->installEventFilter(this);
    setAcceptDrops(true);
    for (const auto build : {&MainWindow::buildFileMenu, &MainWindow::buildEditMenu, &MainWindow::buildRunMenu,
                             &MainWindow::buildViewMenu, &MainWindow::buildToolsMenu, &MainWindow::buildHelpMenu})
        (this->*build)();

    const auto report = [this](const Problem &problem) { currentTab().report(problem); };
    connect(&m_services, &WindowServices::failed, this, report);
    connect(&m_services.workspace, &OpenWorkspace::failed, this, report);
    connect(m_tabs, &TabArea::added, this, &MainWindow::connectTab);
    connect(m_tabs, &TabArea::changed, this, &MainWindow::refreshState);
    connect(m_tabs, &TabArea::newAsked, this, [this] { m_opener.startNew(); });
    connect(m_tabs, &TabArea::environmentsAsked, this, [this] { currentTab().openTool(Tool::Environments); });
    connect(m_sidebar, &Sidebar::fileChosen, &m_opener, &Opener::open);
    connect(m_sidebar, &Sidebar::commandChosen, this,
            [this](const QString &name) { findChild<QAction *>(name)->trigger(); });
    connect(m_sidebar, &Sidebar::runChosen, &m_opener, &Opener::openPastRun);
    connect(m_sidebar, &Sidebar::menuAsked, &m_workspaceMenu, &WorkspaceMenu::popUp);
    auto *undo = new NoticeBar("deleted", Tone::Neutral, tr("Undo"));
    static_cast<QVBoxLayout *>(m_tabs->layout())->insertWidget(0, undo);
    connect(&m_workspaceMenu, &WorkspaceMenu::deleted, undo, &NoticeBar::tell);
    connect(&m_workspaceMenu, &WorkspaceMenu::undone, undo, &QWidget::hide);
    connect(undo, &NoticeBar::actionChosen, &m_workspaceMenu, &WorkspaceMenu::undoDeletion);
    m_keeper.setSingleShot(true);
    m_keeper.callOnTimeout(this, &MainWindow::keep);

    stallscope::restoreGeometry(*this, settings);
    m_splitter->restoreState(settings.value("window/sidebarSplitter").toByteArray());
    m_sidebar->setVisible(settings.value("window/sidebar", true).toBool() &&
                          width() > fontMetrics().averageCharWidth() * 150);
    m_services.folder = settings.value("window/folder").toString();
    const QString workspace = settings.value("workspace/folder").toString();
    const Status opened = QFileInfo(workspace).isDir()
                              ? m_services.workspace.open(workspace, settings.value("workspace/environment").toString())
                              : Done{};
    m_tabs->restore();
    if (!opened)
        report(opened.error());
    connect(&m_services.workspace, &OpenWorkspace::changed, this, [this] { emit m_tabs->changed(); });
    if (auto *tab = qobject_cast<ScenarioTab *>(&currentTab()))
        tab->focusUrl();
    else
        currentTab().setFocus();
}

MainWindow::~MainWindow()
{
    // The tabs hold references to the services, which go before QWidget would delete its children.
    m_tabs->blockSignals(true);
    delete takeCentralWidget();
}

void MainWindow::buildStatusBar()
{
    m_status->setObjectName("status");
    m_status->setContentsMargins(8, 0, 0, 0);
    m_jobProgress = new QProgressBar;
    m_cancelJob = makeQuietButton("cancelJob", tr("Cancel"));
    name(m_progress, "progress", tr("Calls done"));
    name(m_jobProgress, "jobProgress", tr("Progress"));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_status, 1);
    for (QProgressBar *bar : {m_progress, m_jobProgress}) {
        bar->setFixedSize(fontMetrics().averageCharWidth() * 34, fontMetrics().height() + 2);
        statusBar()->addPermanentWidget(bar);
    }
    statusBar()->addPermanentWidget(m_cancelJob);
    connect(m_cancelJob, &QToolButton::clicked, this, [this] {
        m_services.jobs.cancelLatest();
        emit m_services.told(tr("Cancelled."));
    });
    connect(&m_services.jobs, &BackgroundJobs::changed, this, &MainWindow::showJobs);
    connect(&m_services, &WindowServices::told, this,
            [this](const QString &message) { statusBar()->showMessage(message, 12'000); });
    m_jobTicker.callOnTimeout(this, &MainWindow::showJobs);
    showJobs();
}

void MainWindow::showJobs()
{
    const BackgroundJobs::Job *job = m_services.jobs.latest();
    m_jobProgress->setVisible(job != nullptr);
    m_cancelJob->setVisible(job != nullptr);
    job ? m_jobTicker.start(200ms) : m_jobTicker.stop();
    m_jobProgress->setFormat(job ? job->label : QString());
    m_jobProgress->setValue(job ? qRound(100 * std::clamp(job->share.load(), 0.0, 1.0)) : 0);
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // A text field claims Ctrl+E, Ctrl+K and others as Emacs keys, unless it is kept from seeing them.
    const auto *widget = event->type() == QEvent::ShortcutOverride ? qobject_cast<QWidget *>(watched) : nullptr;
    const auto *key = widget && widget->window() == this ? static_cast<QKeyEvent *>(event) : nullptr;
    return key && key->modifiers().testFlag(Qt::ControlModifier) &&
           std::ranges::any_of(menuBar()->findChildren<QAction *>(), [key](const QAction *action) {
               return action->isEnabled() && action->shortcuts().contains(key->keyCombination());
           });
}

void MainWindow::connectTab(TabPage *page)
{
    connect(page, &TabPage::told, &m_services, &WindowServices::told);
    connect(page, &TabPage::reportAsked, this, [this] { m_exports->save(ExportFormat::Html); });
    const auto runExample = [this](const QString &name) { m_tabs->vacant().runExample(name); };
    if (const auto *start = qobject_cast<StartTab *>(page)) {
        connect(start, &StartTab::exampleChosen, this, runExample);
        connect(start, &StartTab::inspectionAsked, this, [this] { openInOwnTab(Tool::Inspect); });
        connect(start, &StartTab::fileAsked, &m_opener, &Opener::chooseFile);
        connect(start, &StartTab::pastRunChosen, &m_opener, &Opener::openPastRun);
        connect(start, &StartTab::requestGiven, this, [this](const QString &text, bool diagnoses) {
            if (m_opener.openRequest(text) && diagnoses)
                static_cast<ScenarioTab &>(currentTab()).diagnose();
        });
        connect(start, &StartTab::commandGiven, this, [this](const QString &command) {
            auto &tab = m_tabs->add<WatchTab>();
            tab.setCommand(command);
            command.isEmpty() ? tab.setFocus() : tab.run();
        });
    }
    connect(page, &TabPage::runAsked, &m_opener, &Opener::openRun);
    connect(page, &TabPage::ticketAsked, this, [this] { m_exports->copy(ExportFormat::Markdown); });
    connect(page, &TabPage::scenarioAsked, this,
            [this](const Imported &imported) { m_tabs->add<ScenarioTab>().openImported(imported); });
    if (const auto *all = qobject_cast<RunAllTab *>(page)) {
        connect(
            all, &RunAllTab::nextStepAsked, this, [this, page](const QString &path, const RunAllTab::NextStep &step) {
                m_opener.open(path);
                if (auto *tab = qobject_cast<ScenarioTab *>(&currentTab());
                    tab && tab->showPastRun(page->view().sharedTrace()))
                    step(*tab->shownResults()->banner());
                else
                    currentTab().report(
                        {tr("Run all sent this request as it is saved. Save or undo its edits, and run it again.")});
            });
    }
    if (const auto *tab = qobject_cast<ScenarioTab *>(page)) {
        connect(tab, &ScenarioTab::curlPasted, &m_opener, &Opener::paste);
        connect(tab, &ScenarioTab::exampleChosen, this, runExample);
    }
}

void MainWindow::openInOwnTab(Tool tool)
{
    for (ToolTab *tab : m_tabs->findChildren<ToolTab *>()) {
        if (tab->ownTool() == tool) {
            m_tabs->setCurrent(*tab);
            return tab->present(tool);
        }
    }
    auto &tab = m_tabs->add<ToolTab>();
    // Queued, since the button that asks is the tab's own.
    connect(&tab, &ToolTab::closeAsked, &tab, [this, &tab] {
        QMetaObject::invokeMethod(
            this,
            [this, closing = QPointer(&tab)] {
                if (closing)
                    m_tabs->close(*closing);
            },
            Qt::QueuedConnection);
    });
    tab.present(tool);
}

void MainWindow::refreshState()
{
    TabPage &tab = currentTab();
    auto *scenario = qobject_cast<ScenarioTab *>(&tab);
    setWindowTitle(tab.title().simplified().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(scenario && scenario->isModified());
    m_sidebar->select(scenario ? scenario->keeper().path() : QString());

    const Trace *trace = tab.view().trace();
    const bool isLive = trace && !trace->finished && !trace->watched;
    const auto done = isLive ? shareDone(*trace, tab.view().summary()) : 0;
    m_progress->setVisible(isLive);
    m_progress->setMaximum(done ? 1000 : 0);
    m_progress->setValue(qRound(done.value_or(0) * 1000));
    QStringList parts = tab.shownResults() ? statusOf(tab.view()) : QStringList();
    if (const auto at = m_services.workspace.logins()->latest())
        parts << tr("logged in at %1").arg(at->toLocalTime().toString("HH:mm"));
    m_status->setText(parts.join(" · "));
    if (!m_keeper.isActive())
        m_keeper.start(isLive ? 10s : 1s);
}

void MainWindow::keep()
{
    QSettings &settings = m_services.settings;
    const auto &workspace = m_services.workspace.workspace();
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/sidebarSplitter", m_splitter->saveState());
    settings.setValue("window/folder", m_services.folder);
    settings.setValue("workspace/folder", workspace ? workspace->folder : QString());
    settings.setValue("workspace/environment", m_services.workspace.environment());
    m_tabs->keep();
}

void MainWindow::stop()
{
    for (TabPage *page : m_tabs->pages())
        page->stop();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile() || looksLikeCurl(event->mimeData()->text()));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that the program that is dragging does not wait for our dialogs.
    QMetaObject::invokeMethod(
        this,
        [this, url = event->mimeData()->urls().value(0), text = event->mimeData()->text()] {
            url.isLocalFile() ? m_opener.open(url.toLocalFile()) : m_opener.paste(text);
        },
        Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_closing) {
        if (m_exports->isWriting() &&
            !m_services.dialogs.confirm(this, tr("An export is still being written, and would be lost."), tr("Quit")))
            return event->ignore();
        TabPage &shown = currentTab();
        for (TabPage *page : m_tabs->pages()) {
            m_tabs->setCurrent(*page);
            if (!page->mayClose(true))
                return event->ignore();
        }
        m_tabs->setCurrent(shown);
        stop();
        keep();
    }
    // What was sent belongs in the history, and its keys must be settled, so the window stays until its runs have
    // ended.
    const auto isBusy = [this] { return std::ranges::any_of(m_tabs->pages(), &TabPage::isBusy); };
    if (isBusy() && !std::exchange(m_closing, true)) {
        connect(
            m_tabs, &TabArea::changed, this, [this, isBusy] { isBusy() ? void() : void(close()); },
            Qt::QueuedConnection);
        event->ignore();
    }
}

} // namespace stallscope
