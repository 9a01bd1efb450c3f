#include "ui/results/results_page.h"

#include "core/diagnosis/lab_wording.h"
#include "ui/charts/latency_chart.h"
#include "ui/charts/occupancy_chart.h"
#include "ui/charts/pool_chart.h"
#include "ui/timeline/timeline_view.h"

#include <QStackedWidget>

namespace stallscope {
namespace {

enum ResultTab { CauseTab, CallsTab };

} // namespace

ResultsPage::ResultsPage(RunView &view)
    : m_view(view), m_banner(new VerdictBanner(view)), m_lanes(new TimelinePane(view))
{
    auto *firstChart = new QStackedWidget;
    firstChart->addWidget(new LatencyChart(view));
    firstChart->addWidget(new OccupancyChart(view));
    connect(m_lanes, &TimelinePane::connectionsShown, firstChart,
            [firstChart](bool shown) { firstChart->setCurrentIndex(shown ? 1 : 0); });
    auto *pool = new PoolChart(view);
    // A log does not tell which connections were new.
    connect(&view, &RunView::replaced, pool,
            [pool, &view] { pool->setHidden(view.trace() && view.trace()->isFrom(EvidenceKind::Log)); });
    m_details = new DetailsPane(view, makeSplitter(Qt::Horizontal, "chartsSplitter", firstChart, pool, {1150, 1000}));
    m_splitter = makeSplitter(Qt::Vertical, "timelineSplitter", m_lanes, m_details, {1000, 1000});
    m_figureRow = makeFigures();
    auto *calls = new QWidget;
    makeColumn(calls, {m_banner, m_figureRow, m_splitter})->setStretchFactor(m_splitter, 1);
    auto *pages = new QStackedWidget;
    m_tabs = new FlatTabs("resultTabs", tr("Result"));
    for (const auto &[page, title] : {std::pair<QWidget *, QString>(m_cause, tr("Cause")), {calls, tr("Calls")}}) {
        pages->addWidget(page);
        m_tabs->addTab(title);
    }
    makeColumn(this, {m_tabs, pages})->setStretchFactor(pages, 1);
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &ResultsPage::pageChanged);
    connect(m_details, &DetailsPane::enlarged, this, [this](bool is) { m_lanes->setHidden(is); });
    connect(&view, &RunView::filterChanged, this, &ResultsPage::divideRoom, Qt::QueuedConnection);
    showAnalysis({});
    connect(m_banner, &VerdictBanner::analysed, this, &ResultsPage::showAnalysis);
    connect(m_cause, &CausePage::callsAsked, this, &ResultsPage::showCalls);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_isDividedByUser = true; });

    connect(&view, &RunView::figuresDue, this, &ResultsPage::refreshFigures);
    connect(&view, &RunView::figuresDue, this, &ResultsPage::divideRoom, Qt::QueuedConnection);
    connect(m_lanes->timeline(), &QTreeView::clicked, m_details, &DetailsPane::showSelection);
    connect(m_lanes->timeline(), &QTreeView::activated, m_details, &DetailsPane::showSelection);
}

void ResultsPage::showAnalysis(const Analysis &analysis)
{
    const bool isDiagnosis = m_view.trace() && !m_view.trace()->trials.empty();
    const bool hasPage = isDiagnosis || (!analysis.causes.empty() && m_view.trace()->labUrl.isEmpty());
    if (hasPage)
        m_cause->present(analysis, *m_view.trace());
    m_tabs->setVisible(hasPage);
    const bool isNamedFromFile =
        hasPage && m_view.trace()->evidence && analysis.causes.front().confidence != Confidence::Possible;
    m_tabs->setCurrentIndex(isDiagnosis || isNamedFromFile ? CauseTab : CallsTab);
}

void ResultsPage::showCalls(const std::vector<int> &calls)
{
    m_tabs->setCurrentIndex(CallsTab);
    m_view.setRange(std::nullopt);
    m_view.setFailuresOnly(false);
    m_view.focusOn(calls);
    m_view.select({calls.front()});
}

QWidget *ResultsPage::makeFigures()
{
    const std::array captions{std::pair("succeeded", tr("succeeded")),
                              std::pair("median", tr("median")),
                              std::pair("p95", QString("p95")),
                              std::pair("p99", QString("p99")),
                              std::pair("attempts", tr("attempts per call")),
                              std::pair("reuse", tr("reuse")),
                              std::pair("effects", QString())};
    auto *box = new QWidget;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(12, 4, 8, 4);
    row->setSpacing(16);
    makeColumn(box, {makeDivider()})->insertLayout(0, row);
    for (std::size_t i = 0; i < captions.size(); ++i) {
        auto *figure = new QWidget;
        auto *layout = new QHBoxLayout(figure);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        m_figures.at(i) = (new Label)->emphasised(1.1);
        name(m_figures.at(i), QString("figure.") + captions.at(i).first, {});
        m_figures.at(i)->setAccessibleDescription(captions.at(i).second);
        layout->addWidget(m_figures.at(i));
        layout->addWidget((new Label(captions.at(i).second, Tone::Neutral))->elided());
        row->addWidget(figure);
    }
    row->addStretch();
    return box;
}

void ResultsPage::refreshFigures()
{
    if (!m_view.trace())
        return;
    const Summary &summary = m_view.summary();
    const auto latency = [&](Duration Percentiles::*which) {
        return summary.percentiles ? formatDuration(*summary.percentiles.*which) : "–";
    };
    const std::array<QString, 7> texts{tr("%1 of %2").arg(summary.succeeded).arg(summary.calls),
                                       latency(&Percentiles::p50),
                                       latency(&Percentiles::p95),
                                       latency(&Percentiles::p99),
                                       QString::number(summary.attemptsPerCall(), 'g', 3),
                                       summary.pool.reuse() ? formatPercent(*summary.pool.reuse()) : "–",
                                       QString::number(summary.effectCount.value_or(0))};
    // A percentile of fewer calls is only the slowest of them.
    constexpr std::array fewestCalls{0, 1, 20, 100, 0, 0, 0};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        m_figures.at(i)->setText(texts.at(i));
        m_figures.at(i)->parentWidget()->setVisible(i == 6 ? summary.labWrites > 0
                                                           : texts.at(i) != "–" && summary.calls >= fewestCalls.at(i) &&
                                                                 (i == 0 || !m_view.isOneCall()));
    }
    m_figures[3]->setToolTip(tr("The slowest call took %1").arg(latency(&Percentiles::max)));
    m_figures[5]->setToolTip(
        tr("Hits %1, misses %2, waits %3").arg(summary.pool.hits).arg(summary.pool.misses).arg(summary.pool.waits));
    const QString effects = tr("effect(s) in the lab", nullptr, static_cast<int>(summary.effectCount.value_or(0)));
    m_figures[6]->setAccessibleDescription(effects);
    m_figures[6]->parentWidget()->findChildren<QLabel *>().last()->setText(effects);
    m_figures[6]->setToolTip(ledgerText(*m_view.trace()));
    m_figureRow->setVisible(!m_view.isOneCall() || summary.labWrites > 0);
}

void ResultsPage::divideRoom()
{
    if (!m_view.trace())
        return;
    // The user's own division holds until a run needs another.
    const int rows = m_view.isOneCall() ? std::clamp(static_cast<int>(m_view.summary().attempts) + 1, 2, 7) : 0;
    if (std::exchange(m_rowsFitted, rows) != rows)
        m_isDividedByUser = false;
    if (m_isDividedByUser || m_lanes->isHidden())
        return;
    layout()->activate();
    m_splitter->parentWidget()->layout()->activate();
    const int room = m_splitter->height();
    // The charts get the room that a short list leaves.
    constexpr int fewestRows = 6;
    constexpr int usualRows = 16;
    const QTreeView *timeline = m_lanes->timeline();
    int listed = m_view.trace()->finished && !m_view.isForBackground() ? 1 : usualRows;
    for (QModelIndex row = timeline->model()->index(0, 0); row.isValid() && listed < usualRows;
         row = timeline->indexBelow(row))
        ++listed;
    const int wanted = m_lanes->heightFor(std::max(listed, fewestRows));
    const int upper = rows > 0 ? m_lanes->heightFor(rows)
                               : std::max(listed < usualRows ? 0 : room * 3 / 5,
                                          std::min(wanted, room - m_details->minimumSizeHint().height()));
    m_splitter->setSizes({upper, room - upper});
    m_splitter->setStretchFactor(0, rows > 0 ? 0 : 2);
    m_splitter->setStretchFactor(1, 1);
}

} // namespace stallscope
