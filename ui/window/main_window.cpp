#include "ui/window/main_window.h"

#include "core/engine/runner.h"
#include "core/engine/watcher.h"
#include "core/scenario/examples.h"
#include "core/trace/summary.h"
#include "ui/common/theme.h"
#include "ui/composer/request_bar.h"
#include "ui/composer/request_editor.h"
#include "ui/faults/fault_pages.h"
#include "ui/results/results_page.h"
#include "ui/results/verdict_banner.h"
#include "ui/settings/settings_pane.h"
#include "ui/window/error_bar.h"
#include "ui/window/layout_memory.h"
#include "ui/window/welcome_page.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace stallscope {
namespace {

/// The stack holds the welcome page, the results, and then these sections' editors.
QStringList editorPages()
{
    return {"composer", "lab", "inject"};
}
constexpr int firstEditor = 2;

QAction *addCommand(QMenu *menu, const QString &id, const QString &text, const QList<QKeySequence> &keys,
                    const std::function<void()> &act)
{
    QAction *action = menu->addAction(text, menu, act);
    action->setObjectName("action." + id);
    action->setShortcuts(keys);
    return action;
}

} // namespace

MainWindow::MainWindow(QSettings &settings, Dialogs &dialogs)
    : m_settings(settings), m_dialogs(dialogs), m_documents(m_draft, m_view, dialogs, this)
{
    buildPanes();
    buildMenus();
    connect(&m_documents, &Documents::failed, this, &MainWindow::report);
    connect(&m_documents, &Documents::replacing, this, [this] {
        m_recording.reset();
        m_errors->hide();
        m_pane->openPage({});
    });
    connect(&m_draft, &Draft::changed, this, [this] {
        setWindowTitle(m_documents.title().replace("[*]", "[*][*]") + "[*]");
        setWindowModified(m_draft.isModified());
        m_draftKeeper.start(1s);
    });
    connect(&m_view, &RunView::replaced, this, &MainWindow::refreshState);
    connect(&m_view, &RunView::figuresDue, this, &MainWindow::refreshStatus);
    m_draftKeeper.setSingleShot(true);
    m_draftKeeper.callOnTimeout(this, [this] { m_documents.keepDraft(m_settings); });

    resize(QSize(1400, 860).boundedTo(screen()->availableSize()));
    restoreLayout(*this, m_settings);
    m_documents.restoreDraft(m_settings);
    refreshState();
    m_bar->focusUrl();
}

MainWindow::~MainWindow()
{
    // The panes hold references to the draft and the view, which go before QWidget would delete its children.
    delete takeCentralWidget();
}

void MainWindow::buildPanes()
{
    m_bar = new RequestBar(m_draft);
    m_errors = new ErrorBar;
    m_pane = new SettingsPane(m_draft);
    auto *welcome = new WelcomePage;
    m_pages = new QStackedWidget;
    auto *results = new ResultsPage(m_view);
    auto *lab = new LabPage(m_draft);
    for (QWidget *page :
         std::initializer_list<QWidget *>{welcome, results, new RequestEditor(m_draft), lab, new InjectPage(m_draft)})
        m_pages->addWidget(page);
    auto *splitter = new QSplitter;
    splitter->setObjectName("settingsSplitter");
    splitter->setHandleWidth(8);
    splitter->addWidget(m_pane);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    splitter->setSizes({m_pane->minimumWidth(), 1000});

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(10, 6, 10, 0);
    layout->setSpacing(8);
    layout->addWidget(m_bar);
    layout->addWidget(m_errors);
    layout->addWidget(splitter, 1);

    m_status = new Label({}, Tone::Neutral);
    m_status->setObjectName("status");
    m_status->setIndent(8);
    m_progress = new QProgressBar;
    name(m_progress, "progress", tr("Calls done"));
    m_progress->setFixedSize(200, fontMetrics().height());
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_progress);

    connect(m_bar, &RequestBar::runAsked, this, &MainWindow::run);
    connect(m_bar, &RequestBar::stopAsked, this, &MainWindow::stop);
    connect(welcome, &WelcomePage::exampleChosen, this, &MainWindow::runExample);
    connect(m_pane, &SettingsPane::pageChanged, this, &MainWindow::refreshState);
    connect(lab, &LabPage::watchAsked, this, &MainWindow::watch);
    connect(results->banner(), &VerdictBanner::cureChosen, this, &MainWindow::cure);
    connect(results->banner(), &VerdictBanner::cureTried, this, [this](const Cure &chosen) {
        const bool wasSaved = !m_draft.isModified();
        if (!cure(chosen))
            return;
        // Trying an example's cure is no work of the user's to ask about later.
        if (wasSaved && !m_documents.hasFile())
            m_draft.markSaved();
        run();
    });
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addCommand(file, "new", tr("&New"), {QKeySequence::New}, [this] { m_documents.startNew(); });
    addCommand(file, "open", tr("&Open…"), {QKeySequence::Open}, [this] { m_documents.chooseAndOpen(); });
    addCommand(file, "save", tr("&Save scenario"), {QKeySequence::Save}, [this] { m_documents.save(); });
    addCommand(file, "saveAs", tr("Save scenario &as…"), {tr("Ctrl+Shift+S")}, [this] { m_documents.saveAs(); });
    m_saveRun = addCommand(file, "saveRun", tr("Save &run…"), {tr("Ctrl+Shift+R")}, [this] { m_documents.saveRun(); });
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { close(); });

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    addCommand(edit, "url", tr("&URL"), {tr("Ctrl+L")}, [this] { m_bar->focusUrl(); });
    addCommand(edit, "request", tr("&Headers and body"), {tr("Ctrl+B")},
               [this] { m_pane->openPage(m_pane->page() == "composer" ? "" : "composer"); });

    QMenu *running = menuBar()->addMenu(tr("&Run"));
    m_run = addCommand(running, "run", tr("&Run"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                       [this] { run(); });
    m_watch = addCommand(running, "watch", tr("&Watch another client"), {}, [this] { watch(); });
    m_stop = addCommand(running, "stop", tr("&Stop"), {Qt::Key_Escape}, [this] { stop(); });

    buildViewMenu();
    QMenu *examples = menuBar()->addMenu(tr("E&xamples"));
    for (const QString &id : exampleNames())
        addCommand(examples, "example." + id, withoutMnemonics(loadExample(id)->name), {},
                   [this, id] { runExample(id); });

    addCommand(menuBar()->addMenu(tr("&Help")), "about", tr("&About Stallscope"), {}, [this] {
        QMessageBox::about(this, tr("About Stallscope"),
                           tr("Stallscope %1 shows why HTTP calls hang, retry or charge twice.\n\n"
                              "It uses Qt %2, with Qt Charts under the GPLv3.")
                               .arg(STALLSCOPE_VERSION, qVersion()));
    });
}

void MainWindow::buildViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    addCommand(view, "zoomIn", tr("Zoom &in"), {QKeySequence::ZoomIn, tr("Ctrl+=")}, [this] { m_view.zoom(0.5); });
    addCommand(view, "zoomOut", tr("Zoom &out"), {QKeySequence::ZoomOut}, [this] { m_view.zoom(2); });
    addCommand(view, "fit", tr("&Fit all"), {tr("Ctrl+0"), Qt::Key_F}, [this] { m_view.setRange(std::nullopt); });
    view->addSeparator();
    auto *themes = new QActionGroup(view);
    const std::array labels{tr("&System colours"), tr("&Light"), tr("&Dark")};
    const Theme kept = fromName<Theme>(m_settings.value("window/theme").toString()).value_or(Theme::System);
    for (const Theme theme : allValues<Theme>()) {
        QAction *action =
            addCommand(view, "theme." + nameOf(theme), labels.at(static_cast<std::size_t>(theme)), {}, [this, theme] {
                m_settings.setValue("window/theme", nameOf(theme));
                applyTheme(theme);
            });
        action->setCheckable(true);
        action->setChecked(theme == kept);
        themes->addAction(action);
    }
    if (kept != Theme::System)
        applyTheme(kept);
}

void MainWindow::run()
{
    if (!m_run->isEnabled())
        return;
    if (const auto mistake = m_draft.firstProblem())
        return report(*mistake);
    const auto plan = Plan::make(m_draft.scenario());
    if (!plan)
        return report(plan.error());
    if (const auto warning = plan->warning(); warning && !m_dialogs.confirmRun(this, *warning))
        return;
    auto runner = Runner::start(*plan);
    if (!runner)
        return report(runner.error());
    follow(std::move(*runner));
}

void MainWindow::watch()
{
    if (!m_watch->isEnabled())
        return;
    if (const auto mistake = m_draft.firstProblem())
        return report(*mistake);
    auto watcher = Watcher::start(m_draft.scenario());
    watcher ? follow(std::move(*watcher)) : report(watcher.error());
}

bool MainWindow::cure(const Cure &cure)
{
    const Status applied = m_draft.applyCure(cure);
    if (!applied) {
        report(applied.error());
        return false;
    }
    m_pane->reveal(cure.settings.value(0).section('=', 0, 0));
    statusBar()->showMessage(tr("Set %1. Run again to see the difference.").arg(cure.settings.join(", ")));
    return true;
}

void MainWindow::follow(std::unique_ptr<Recording> recording)
{
    statusBar()->clearMessage();
    m_recording = std::move(recording);
    connect(m_recording.get(), &Recording::updated, &m_view, &RunView::noteUpdate);
    connect(m_recording.get(), &Recording::finished, this, &MainWindow::refreshState);
    m_errors->hide();
    m_pane->openPage({});
    m_view.setFailuresOnly(false);
    m_view.show(m_recording->trace());
}

void MainWindow::runExample(const QString &name)
{
    if (m_documents.openExample(name))
        run();
}

void MainWindow::stop()
{
    if (m_recording)
        m_recording->stop();
}

void MainWindow::report(const Problem &problem)
{
    m_errors->report(problem);
    if (problem.key.isEmpty() || m_pane->reveal(problem.key))
        return;
    if (auto *editor = findChild<QWidget *>(problem.key)) {
        for (int i = firstEditor; i < m_pages->count(); ++i) {
            if (m_pages->widget(i)->isAncestorOf(editor))
                m_pane->openPage(editorPages().at(i - firstEditor));
        }
        editor->setFocus();
    }
}

void MainWindow::refreshState()
{
    const Trace *trace = m_view.trace();
    const bool running = trace && !trace->finished;
    m_bar->setRunning(running);
    m_run->setEnabled(!running);
    m_watch->setEnabled(!running);
    m_stop->setEnabled(running);
    m_saveRun->setEnabled(trace && !running);
    m_progress->setVisible(running && !trace->watched);
    const auto editor = static_cast<int>(editorPages().indexOf(m_pane->page()));
    m_pages->setCurrentIndex(editor >= 0 ? firstEditor + editor : trace ? 1 : 0);
}

void MainWindow::refreshStatus()
{
    const Trace *trace = m_view.trace();
    if (!trace)
        return m_status->clear();
    const Summary summary = summarize(*trace);
    m_progress->setMaximum(trace->scenario.load.totalCalls());
    m_progress->setValue(summary.ended);
    const QString state = !trace->finished ? tr("Running for %1")
                          : trace->stopped ? tr("Stopped after %1")
                                           : tr("Finished in %1");
    m_status->setText(QStringList{
        state.arg(formatDuration(trace->length)), tr("%n call(s)", nullptr, summary.calls),
        tr("%n attempt(s)", nullptr, summary.attempts), tr("%n connection(s)", nullptr, summary.connections),
        tr("%1 successes a second").arg(summary.goodput, 0, 'f', 1), tr("seed %1").arg(trace->seed)}
                          .join(" · "));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_documents.mayClose())
        return event->ignore();
    stop();
    m_documents.keepDraft(m_settings);
    keepLayout(*this, m_settings);
}

} // namespace stallscope
