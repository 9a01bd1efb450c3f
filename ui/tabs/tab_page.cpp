#include "ui/tabs/tab_page.h"

#include "core/engine/history.h"
#include "core/export/code_export.h"
#include "ui/common/icons.h"
#include "ui/timeline/timeline_view.h"
#include "ui/tools/advice_page.h"
#include "ui/tools/audit_page.h"
#include "ui/tools/diagnose_page.h"
#include "ui/tools/drill_page.h"
#include "ui/tools/environments_page.h"
#include "ui/tools/history_page.h"
#include "ui/tools/inspect_page.h"
#include "ui/tools/keys_page.h"
#include "ui/tools/probe_page.h"
#include "ui/tools/secrets_page.h"
#include "ui/tools/simulate_page.h"

#include <QApplication>
#include <QClipboard>
#include <QEvent>
#include <QSettings>
#include <QToolButton>

namespace stallscope {

TabPage::TabPage(WindowServices &services)
    : m_view(services.jobs), m_coordinator(m_draft, services, this), m_errors(new NoticeBar("error", Tone::Bad)),
      m_pages(new QStackedWidget)
{
    connect(&m_coordinator, &RunCoordinator::failed, this, &TabPage::report);
    connect(&m_coordinator, &RunCoordinator::busyChanged, this, [this] {
        if (isBusy())
            m_errors->hide();
        emit stateChanged();
    });
    connect(&m_view, &RunView::figuresDue, this, &TabPage::stateChanged);
    connect(&m_view, &RunView::firstFailure, this, [this](const QString &text) {
        const LoadSettings &load = m_view.trace()->scenario.load;
        if (load.duration || load.stopAfterFailures || !isActiveWindow() || !isVisible())
            m_coordinator.dialogs().notify(window(), tr("The first failure in %1").arg(title()), text);
    });
}

TabPage::~TabPage()
{
    // The panes hold references to the draft and the view, which go before QWidget would delete its children.
    delete m_content;
}

void TabPage::arrange(QWidget *bar, const QWidgetList &notices, QWidget *pane, QWidget *idle, QWidget *aboveResults)
{
    m_pages->addWidget(idle);
    auto *right = new QWidget;
    makeColumn(right, aboveResults ? QWidgetList{aboveResults, m_pages} : QWidgetList{m_pages})
        ->setStretchFactor(m_pages, 1);
    right->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    m_content = new QWidget;
    makeColumn(this, {m_content});
    auto *signingIn = new NoticeBar("signingIn", Tone::Neutral);
    connect(&m_coordinator, &RunCoordinator::notice, signingIn, &NoticeBar::tell);
    connect(&m_view, &RunView::replaced, signingIn, &QWidget::hide);
    if (!pane) {
        makeColumn(m_content, QWidgetList{m_errors, signingIn} + notices + QWidgetList{right})
            ->setStretchFactor(right, 1);
        return;
    }
    m_pane = pane->accessibleName().isEmpty() ? nullptr : pane;
    QSplitter *splitter =
        makeSplitter(Qt::Horizontal, "editorSplitter", pane, right, {fontMetrics().averageCharWidth() * 50, 1000});
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    makeColumn(m_content, QWidgetList{m_pane ? withPaneSwitch(bar) : bar, makeDivider(), m_errors, signingIn} +
                              notices + QWidgetList{splitter})
        ->setStretchFactor(splitter, 1);
}

QWidget *TabPage::withPaneSwitch(QWidget *bar)
{
    m_paneSwitch = makeQuietButton("paneSwitch", m_pane->accessibleName());
    m_paneSwitch->setIcon(iconOf(Icon::LeftPane));
    m_paneSwitch->setToolTip(tr("Show or hide: %1 (F8)").arg(m_pane->accessibleName()));
    m_pane->installEventFilter(this);
    connect(m_paneSwitch, &QToolButton::clicked, this, &TabPage::togglePane);
    connect(this, &TabPage::stateChanged, this, &TabPage::fitPane);
    auto *row = new Card;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_paneSwitch);
    layout->addWidget(bar, 1);
    return row;
}

void TabPage::togglePane()
{
    if (m_pane)
        m_pane->setVisible(m_pane->isHidden());
}

void TabPage::fitPane()
{
    constexpr int charactersForBoth = 220;
    const bool needsRoom = shownTool() ? shownTool()->needsRoom() : shownResults() && m_results->showsCause();
    // In between, the user's own choice holds.
    if (std::exchange(m_pageNeedsRoom, needsRoom) != needsRoom)
        m_pane->setVisible(!needsRoom || width() > fontMetrics().averageCharWidth() * charactersForBoth);
}

bool TabPage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_pane && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent))
        m_paneSwitch->setToolButtonStyle(event->type() == QEvent::ShowToParent ? Qt::ToolButtonIconOnly
                                                                               : Qt::ToolButtonTextBesideIcon);
    return false;
}

void TabPage::keepRun(QSettings &settings) const
{
    const Trace *trace = m_view.trace();
    if (trace ? !trace->evidence : m_keptRun.isValid())
        settings.setValue("run", (trace ? trace->started : m_keptRun).toMSecsSinceEpoch());
}

void TabPage::restoreRun(const QSettings &settings)
{
    m_isUnread = true;
    if (settings.contains("run"))
        m_keptRun = QDateTime::fromMSecsSinceEpoch(settings.value("run").toLongLong());
}

void TabPage::showEvent(QShowEvent *)
{
    // Queued, so that the window is shown before any file is read. A tab is also shown for a moment when the window
    // closes.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (isVisible() && std::exchange(m_isUnread, false))
                readRestored();
        },
        Qt::QueuedConnection);
}

void TabPage::readRestored()
{
    if (!m_keptRun.isValid())
        return;
    auto history = History::open();
    const auto id = history ? history->idOfRunStarted(m_keptRun) : history.error();
    // One that has been deleted, or was never kept, is not missed.
    if (id)
        services().loadRuns({'@' + QString::number(*id)}, this, [this](const SharedRuns &runs) {
            if (!m_view.trace() && !shownTool() && !isBusy())
                showRun(runs.front());
        });
}

void TabPage::makeResults()
{
    m_results = new ResultsPage(m_view);
    m_pages->addWidget(m_results);
    connect(m_results, &ResultsPage::pageChanged, this, &TabPage::stateChanged);
    connect(m_results->banner(), &VerdictBanner::ticketAsked, this, &TabPage::ticketAsked);
    connect(m_results->causePage(), &CausePage::ticketAsked, this, &TabPage::ticketAsked);
    connect(m_results->causePage(), &CausePage::reportAsked, this, &TabPage::reportAsked);

    const TimelineView *timeline = m_results->lanes()->timeline();
    connect(timeline, &TimelineView::scenarioAsked, this,
            [this](const Attempt &attempt) { emit scenarioAsked(importAttempt(attempt)); });
    connect(timeline, &TimelineView::copyAsCurlAsked, this, [this](const Attempt &attempt) {
        Scenario scenario = importAttempt(attempt).scenario;
        scenario.retry.maxAttempts = 1;
        const auto request = CodeRequest::of(scenario);
        if (!request)
            return report(request.error());
        QApplication::clipboard()->setText(curlCommand(*request));
        emit told(tr("Copied."));
    });
    connectResults(*m_results);
}

void TabPage::connectResults(ResultsPage &results)
{
    connect(results.banner(), &VerdictBanner::adviceAsked, this, [this] { openTool(Tool::Advice); });
}

void TabPage::showRun(std::shared_ptr<const Trace> trace)
{
    if (trace && !m_results)
        makeResults();
    m_keptRun = {};
    m_view.setFailuresOnly(false);
    m_view.show(std::move(trace));
    TabPage::showResults();
}

void TabPage::showResults()
{
    m_pages->setCurrentWidget(m_view.trace() ? m_results : m_pages->widget(0));
    emit stateChanged();
}

void TabPage::follow(std::unique_ptr<Recording> recording, const std::function<void()> &ended)
{
    m_recording = std::move(recording);
    connect(m_recording.get(), &Recording::updated, &m_view, &RunView::noteUpdate);
    connect(m_recording.get(), &Recording::finished, this, [this, ended] {
        m_coordinator.noteFinished(*m_recording->trace(), m_recording->historyProblem());
        m_coordinator.setBusy(this, false);
        if (ended)
            ended();
    });
    showRun(m_recording->trace());
    m_coordinator.setBusy(this, true);
}

ToolPage *TabPage::makeTool(Tool tool)
{
    switch (tool) {
    case Tool::Diagnose: {
        auto *page = new DiagnosePage(m_coordinator);
        connect(page, &DiagnosePage::runChosen, this,
                [this](const std::shared_ptr<const Trace> &trace) { showRun(trace); });
        return page;
    }
    case Tool::Advice:
        return new AdvicePage(m_coordinator, m_view);
    case Tool::Compare:
        return new ComparePage(m_coordinator);
    case Tool::Simulate:
        return new SimulatePage(m_coordinator);
    case Tool::Probe:
        return new ProbePage(m_coordinator);
    case Tool::Audit:
        return new AuditPage(m_coordinator);
    case Tool::Drill:
        return new DrillPage(m_coordinator);
    case Tool::Environments:
        return new EnvironmentsPage(m_coordinator);
    case Tool::Secrets:
        return new SecretsPage(m_coordinator);
    case Tool::Keys:
        return new KeysPage(m_coordinator);
    case Tool::Inspect:
        return new InspectPage(m_coordinator);
    case Tool::History:
        break;
    }
    auto *history = new HistoryPage(m_coordinator);
    connect(history, &HistoryPage::runChosen, this, &TabPage::runAsked);
    connect(history, &HistoryPage::compareAsked, this,
            [this](const SharedRuns &runs) { static_cast<ComparePage *>(openTool(Tool::Compare))->showRuns(runs); });
    return history;
}

ToolPage *TabPage::tool(Tool tool)
{
    ToolPage *&page = m_tools[tool];
    if (!page) {
        page = makeTool(tool);
        m_pages->addWidget(page);
        connect(page, &ToolPage::closeAsked, this, &TabPage::showResults);
        connectTool(*page);
    }
    return page;
}

void TabPage::connectTool(ToolPage &page)
{
    if (const auto *compare = qobject_cast<ComparePage *>(&page))
        connect(compare, &ComparePage::runChosen, this,
                [this](const std::shared_ptr<const Trace> &trace) { emit runAsked(trace, false); });
}

ToolPage *TabPage::openTool(Tool tool)
{
    ToolPage *page = this->tool(tool);
    m_pages->setCurrentWidget(page);
    page->setFocus();
    page->refresh();
    emit stateChanged();
    return page;
}

void TabPage::stop()
{
    m_coordinator.stopLogin();
    if (m_recording)
        m_recording->stop();
    for (ExperimentPage *page : findChildren<ExperimentPage *>())
        page->stop();
}

bool TabPage::mayClose(bool quitting)
{
    if (const auto *page = findChild<EnvironmentsPage *>();
        page && page->isEdited() &&
        !m_coordinator.dialogs().confirm(openTool(Tool::Environments),
                                         tr("The edits of the environments are not saved, and would be lost."),
                                         tr("Discard")))
        return false;
    return quitting || !isBusy() ||
           m_coordinator.dialogs().confirm(this, tr("%1 is still running. Stop it?").arg(title()), tr("Stop"));
}

void TabPage::report(const Problem &problem)
{
    m_errors->tell(problem.text());
}

} // namespace stallscope
