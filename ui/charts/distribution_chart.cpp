#include "ui/charts/distribution_chart.h"

#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace stallscope {

namespace {

/// The plot's horizontal axis counts seconds, so here one of them stands for a decade.
Duration decadesOf(Duration latency)
{
    return fromMilliseconds(1000 * std::log10(static_cast<double>(std::max<Duration>(latency, 1us).count())));
}

Duration latencyAt(Duration decades)
{
    return Duration(qRound64(std::pow(10, toSeconds(decades))));
}

} // namespace

DistributionChart::DistributionChart() : m_plot(new Plot)
{
    name(m_plot, "distributionChart", tr("Latency distribution"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 7, 8, 7);
    layout->addWidget((new Label(tr("Latency of all calls")))->emphasised()->elided());
    layout->addWidget(m_plot, 1);
}

void DistributionChart::setComparison(const Comparison &comparison)
{
    m_comparison = comparison;
    std::vector<Legend::Entry> entries;
    for (std::size_t run = 0; const QString &label : comparison.labels) {
        entries.push_back({label + ": " + comparison.names[static_cast<qsizetype>(run)].simplified(), runStyle(run),
                           [run](const QPalette &palette) { return runColour(run, palette); }});
        ++run;
    }
    delete std::exchange(m_legend, new Legend(std::move(entries)));
    layout()->addWidget(m_legend);
    redraw();
}

void DistributionChart::redraw()
{
    Plot::Content content{{Duration::max(), 0s}, -0.01, 1.02, {{0, "0%"}, {0.5, "50%"}, {0.9, "90%"}, {1, "100%"}}};
    for (std::size_t run = 0; const auto &sorted : m_comparison.latencies) {
        std::vector<Plot::Point> points;
        const auto count = static_cast<double>(sorted.size());
        // Every step of the slowest hundred, where the tail is.
        for (std::size_t i = 0; i < sorted.size(); i += 1 + (sorted.size() - i) / 100) {
            points.push_back({decadesOf(sorted[i]), points.empty() ? 0 : points.back().value});
            points.push_back({decadesOf(sorted[i]), static_cast<double>(i + 1) / count});
        }
        if (!points.empty())
            content.time = {std::min(content.time.from, points.front().at - 50ms),
                            std::max(content.time.to, points.back().at + 150ms)};
        content.lines.push_back({runStyle(run), runColour(run, palette()), points});
        ++run;
    }
    if (content.time.to == 0s)
        return m_plot->setContent({});

    const double decades = toSeconds(content.time.length());
    const std::vector<double> multiples = decades > 2     ? std::vector{1.0}
                                          : decades > 0.7 ? std::vector{1.0, 2.0, 5.0}
                                                          : std::vector{1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0};
    for (int decade = 0; decade < 12; ++decade) {
        for (const double multiple : multiples) {
            if (const Duration tick(qRound64(multiple * std::pow(10, decade))); content.time.contains(decadesOf(tick)))
                content.timeTicks.emplace_back(toSeconds(decadesOf(tick)), formatDuration(tick));
        }
    }
    m_plot->setContent(content);
}

QString DistributionChart::describe(double x) const
{
    const Duration latency = latencyAt(m_plot->scale().at(x));
    QStringList lines{tr("Within %1:").arg(formatDuration(latency))};
    for (qsizetype run = 0; const auto &sorted : m_comparison.latencies)
        lines << tr("%1: %2 of %3")
                     .arg(m_comparison.labels[run++])
                     .arg(std::ranges::upper_bound(sorted, latency) - sorted.begin())
                     .arg(sorted.size());
    return lines.join('\n');
}

bool DistributionChart::event(QEvent *event)
{
    // Queued, since the plot inside gets the new palette after this card.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &DistributionChart::redraw, Qt::QueuedConnection);
    if (event->type() != QEvent::ToolTip)
        return Card::event(event);
    const QPoint pointer = static_cast<QHelpEvent *>(event)->globalPos();
    QToolTip::showText(pointer, plainTooltip(describe(m_plot->surface()->mapFromGlobal(pointer).x())), this);
    return true;
}

} // namespace stallscope
