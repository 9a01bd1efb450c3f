#include "ui/window/main_window.h"

#include "core/engine/runner.h"
#include "core/engine/watcher.h"
#include "core/import/shell_words.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/summary.h"
#include "ui/composer/request_bar.h"
#include "ui/settings/settings_pane.h"
#include "ui/tools/compare_page.h"
#include "ui/window/export_menu.h"
#include "ui/window/layout_memory.h"
#include "ui/window/notice_bar.h"

#include <QAction>
#include <QCloseEvent>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace stallscope {

MainWindow::MainWindow(QSettings &settings, Dialogs &dialogs)
    : m_settings(settings), m_coordinator(m_draft, dialogs, this), m_documents(m_coordinator, m_view, this)
{
    buildPanes();
    buildMenus();
    setAcceptDrops(true);

    connect(&m_coordinator, &RunCoordinator::failed, this, &MainWindow::report);
    connect(&m_coordinator, &RunCoordinator::busyChanged, this, [this] {
        if (m_coordinator.isBusy())
            m_errors->hide();
        refreshState();
    });
    connect(&m_documents, &Documents::failed, this, &MainWindow::report);
    connect(&m_documents, &Documents::told, this, [this](const QString &message) {
        m_errors->hide();
        statusBar()->showMessage(message, 15'000);
    });
    connect(&m_documents, &Documents::replacing, this, [this] {
        dropRecording();
        for (NoticeBar *bar : {m_errors, m_leftOut, m_offer})
            bar->hide();
        m_offered = false;
        openTool(nullptr);
    });
    connect(&m_documents, &Documents::imported, this, [this](const QStringList &leftOut) {
        if (!leftOut.isEmpty())
            m_leftOut->tell(tr("Not carried over: %1").arg(leftOut.join("  •  ")));
        m_pane->openPage("composer");
        offerKeychain();
    });
    connect(&m_draft, &Draft::changed, this, [this] {
        setWindowTitle(m_documents.title().replace("[*]", "[*][*]") + "[*]");
        setWindowModified(m_draft.isModified());
        m_draftKeeper.start(1s);
    });
    connect(&m_draft, &Draft::presetChosen, this, [this](const QStringList &keys) {
        statusBar()->showMessage(
            keys.isEmpty() ? QString()
                           : tr("What you have set stays in force over the preset: %1.").arg(keys.join(", ")),
            15'000);
    });
    connect(&m_view, &RunView::replaced, this, [this] {
        m_draftAsRun = m_draft.scenario();
        refreshState();
    });
    connect(&m_view, &RunView::figuresDue, this, &MainWindow::refreshStatus);
    connect(&m_view, &RunView::firstFailure, this, [this](const QString &text) {
        const LoadSettings &load = m_view.trace()->scenario.load;
        if (load.duration || load.stopAfterFailures || !isActiveWindow())
            m_coordinator.dialogs().notify(this, tr("The first failure in %1").arg(m_documents.title()), text);
    });
    connect(statusBar(), &QStatusBar::messageChanged, m_pages, [this] { refreshState(); });
    m_draftKeeper.setSingleShot(true);
    m_draftKeeper.callOnTimeout(this, [this] {
        m_documents.keepDraft(m_settings);
        offerKeychain();
    });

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

void MainWindow::run(const std::shared_ptr<const Trace> &baseline)
{
    if (m_coordinator.isBusy())
        return;
    m_coordinator.clear(std::vector{m_draft.scenario()}, [this, baseline](const std::vector<Plan> &plans) {
        auto runner = Runner::start(plans.front(), baseline ? std::optional(baseline->seed) : std::nullopt, InHistory::Yes);
        runner ? follow(std::move(*runner), baseline) : report(runner.error());
    });
}

void MainWindow::runExample(const QString &name)
{
    if (m_documents.openExample(name))
        run();
}

void MainWindow::watch()
{
    if (m_coordinator.isBusy())
        return;
    if (const auto mistake = m_draft.firstProblem())
        return report(*mistake);
    auto watcher = Watcher::start(m_draft.scenario(), std::nullopt, InHistory::Yes);
    if (!watcher)
        return report(watcher.error());
    follow(std::move(*watcher));
    findChild<QWidget *>("timeline")->setFocus();
}

void MainWindow::follow(std::unique_ptr<Recording> recording, const std::shared_ptr<const Trace> &baseline)
{
    statusBar()->clearMessage();
    m_recording = std::move(recording);
    connect(m_recording.get(), &Recording::updated, &m_view, &RunView::noteUpdate);
    connect(m_recording.get(), &Recording::finished, this, [this, baseline] {
        m_coordinator.noteFinished(*m_recording->trace(), m_recording->historyProblem());
        m_coordinator.setBusy(this, false);
        if (!baseline || m_recording->trace()->stopped)
            return;
        m_compare->showRuns({baseline, m_recording->trace()});
        openTool(m_compare);
    });
    m_leftOut->hide();
    openTool(nullptr);
    m_view.setFailuresOnly(false);
    m_view.show(m_recording->trace());
    m_coordinator.setBusy(this, true);
}

void MainWindow::dropRecording()
{
    m_recording.reset();
    m_coordinator.setBusy(this, false);
}

bool MainWindow::cure(const Cure &cure)
{
    if (const Status applied = m_draft.applyCure(cure); !applied) {
        report(applied.error());
        return false;
    }
    m_pane->reveal(cure.settings.value(0).section('=', 0, 0));
    statusBar()->showMessage(tr("Set %1. Run again to see the difference.").arg(cure.settings.join(", ")));
    return true;
}

void MainWindow::tryCure(const Cure &chosen)
{
    const auto cured = [&](Scenario scenario) {
        std::ignore = applyCure(scenario, chosen);
        return scenarioToJson(scenario);
    };
    if (cured(m_draftAsRun) != cured(m_draft.scenario()) &&
        !m_coordinator.dialogs().confirm(
            this, tr("You have edited the scenario since this run. Run the edited one with the cure?"), tr("Run")))
        return;
    const bool wasSaved = !m_draft.isModified();
    if (!cure(chosen))
        return;
    // Trying an example's cure is no work of the user's to ask about later.
    if (wasSaved && !m_documents.hasFile())
        m_draft.markSaved();
    run(m_view.sharedTrace());
}

void MainWindow::stop()
{
    if (m_recording)
        m_recording->stop();
    for (ExperimentPage *page : findChildren<ExperimentPage *>())
        page->stop();
}

void MainWindow::report(const Problem &problem)
{
    m_errors->tell(problem.text());
    // A tool's own fields are more likely at fault than the setting that it varies.
    if (problem.key.isEmpty() || m_pages->currentWidget() == m_compare || m_pane->reveal(problem.key))
        return;
    if (auto *editor = findChild<QWidget *>(problem.key)) {
        for (const auto &[section, page] : m_editors.asKeyValueRange()) {
            if (page->isAncestorOf(editor))
                m_pane->openPage(section);
        }
        editor->setFocus();
    }
}

void MainWindow::offerKeychain()
{
    const auto count = static_cast<int>(planCredentialMove(m_draft.scenario(), {}).secrets.size());
    if (count == 0)
        m_offer->hide();
    if (!std::exchange(m_offered, count > 0) && count > 0)
        m_offer->tell(tr("The request holds %n credential(s) in plain text. In the keychain it outlasts a restart.",
                         nullptr, count));
}

void MainWindow::openTool(QWidget *page)
{
    m_tool = page;
    m_pane->openPage({});
    if (page)
        page->setFocus();
}

void MainWindow::refreshState()
{
    const Trace *trace = m_view.trace();
    const bool busy = m_coordinator.isBusy();
    m_bar->setRunning(busy);
    m_run->setEnabled(!busy);
    m_watch->setEnabled(!busy);
    m_stop->setEnabled(busy);
    m_saveRun->setEnabled(trace != nullptr);
    m_exports->setRunCovered(m_tool != nullptr);
    m_status->setVisible(!m_tool && statusBar()->currentMessage().isEmpty());
    m_progress->setVisible(trace && !trace->finished && !trace->watched);
    m_pages->setCurrentWidget(m_editors.value(m_pane->page(), m_tool ? m_tool : m_pages->widget(trace ? 1 : 0)));
}

void MainWindow::refreshStatus()
{
    const Trace *trace = m_view.trace();
    if (!trace)
        return m_status->clear();
    const Summary &summary = m_view.summary();
    const auto done = shareDone(*trace, summary);
    m_progress->setMaximum(done ? 1000 : 0);
    m_progress->setValue(qRound(done.value_or(0) * 1000));
    const QString state = !trace->finished ? tr("Running for %1")
                          : trace->stopped ? tr("Stopped after %1")
                                           : tr("Finished in %1");
    m_status->setText(QStringList{
        state.arg(formatDuration(trace->length)), tr("%n call(s)", nullptr, summary.calls),
        tr("%n attempt(s)", nullptr, static_cast<int>(summary.attempts)), tr("%n connection(s)", nullptr, static_cast<int>(summary.connections)),
        tr("%1 successes a second").arg(summary.goodput, 0, 'f', 1), tr("seed %1").arg(trace->seed)}
                          .join(" · "));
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
            url.isLocalFile() ? m_documents.open(url.toLocalFile()) : m_documents.paste(text);
        },
        Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_closing && !m_documents.mayClose())
        return event->ignore();
    stop();
    m_documents.keepDraft(m_settings);
    keepLayout(*this, m_settings);
    // What was sent belongs in the history, and its keys must be settled, so the window stays until the run has ended.
    if (m_coordinator.isBusy() && !std::exchange(m_closing, true)) {
        connect(&m_coordinator, &RunCoordinator::busyChanged, this, &QWidget::close, Qt::QueuedConnection);
        event->ignore();
    }
}

} // namespace stallscope
