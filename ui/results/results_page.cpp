#include "ui/results/results_page.h"

#include "core/diagnosis/lab_wording.h"
#include "core/policy/classify.h"
#include "core/trace/summary.h"
#include "ui/charts/latency_chart.h"
#include "ui/charts/occupancy_chart.h"
#include "ui/charts/pool_chart.h"
#include "ui/details/details_pane.h"
#include "ui/results/verdict_banner.h"
#include "ui/timeline/timeline_pane.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace stallscope {
namespace {

QSplitter *split(Qt::Orientation orientation, const QString &id, QWidget *first, QWidget *second,
                 const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(id);
    splitter->setHandleWidth(8);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

ResultsPage::ResultsPage(RunView &view) : m_view(view), m_banner(new VerdictBanner(view))
{
    auto *lanes = new TimelinePane(view);
    auto *firstChart = new QStackedWidget;
    firstChart->addWidget(new LatencyChart(view));
    firstChart->addWidget(new OccupancyChart(view));
    connect(lanes, &TimelinePane::connectionsShown, firstChart,
            [firstChart](bool shown) { firstChart->setCurrentIndex(shown ? 1 : 0); });
    auto *charts = split(Qt::Horizontal, "chartsSplitter", firstChart, new PoolChart(view), {1000, 1000});
    auto *middle = split(Qt::Vertical, "timelineSplitter", lanes, charts, {1500, 1000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_banner);
    layout->addLayout(makeFigures());
    layout->addWidget(split(Qt::Horizontal, "detailsSplitter", middle, new DetailsPane(view), {2500, 1000}), 1);
    connect(&view, &RunView::figuresDue, this, &ResultsPage::refreshFigures);
}

QLayout *ResultsPage::makeFigures()
{
    const std::array captions{
        std::pair("succeeded", tr("calls succeeded")), std::pair("attempts", tr("attempts per call")),
        std::pair("median", tr("median call")),        std::pair("slowest", tr("slowest call")),
        std::pair("reuse", tr("connection reuse")),    std::pair("effects", tr("effects in the lab"))};
    auto *row = new QHBoxLayout;
    for (std::size_t i = 0; i < captions.size(); ++i) {
        auto *card = new Card;
        auto *layout = new QVBoxLayout(card);
        layout->setContentsMargins(12, 5, 6, 5);
        layout->setSpacing(0);
        m_figures.at(i) = (new Label)->emphasised(1.4)->elided();
        m_figures.at(i)->setObjectName(QString("figure.") + captions.at(i).first);
        m_figures.at(i)->setAccessibleDescription(captions.at(i).second);
        layout->addWidget(m_figures.at(i));
        layout->addWidget((new Label(captions.at(i).second, Tone::Neutral))->elided());
        row->addWidget(card, 1);
    }
    return row;
}

void ResultsPage::refreshFigures()
{
    if (!m_view.trace())
        return;
    const Summary &summary = m_view.summary();
    const QString none = "–";
    const auto &latency = summary.percentiles;
    m_figures[0]->setText(tr("%1 of %2").arg(summary.succeeded).arg(summary.calls));
    m_figures[5]->setText(QString::number(summary.effectCount.value_or(0)));
    m_figures[5]->setToolTip(ledgerText(*m_view.trace()));
    m_figures[5]->parentWidget()->setVisible(summary.labWrites > 0);
    m_figures[1]->setText(tr("%1×").arg(summary.attemptsPerCall(), 0, 'g', 3));
    m_figures[2]->setText(latency ? formatDuration(latency->p50) : none);
    m_figures[3]->setText(latency ? formatDuration(latency->max) : none);
    m_figures[3]->setToolTip(
        latency ? tr("p90 %1, p99 %2").arg(formatDuration(latency->p90), formatDuration(latency->p99)) : QString());
    m_figures[4]->setText(summary.pool.reuse() ? formatPercent(*summary.pool.reuse()) : none);
    m_figures[4]->setToolTip(
        tr("Hits %1, misses %2, waits %3").arg(summary.pool.hits).arg(summary.pool.misses).arg(summary.pool.waits));
}

} // namespace stallscope
