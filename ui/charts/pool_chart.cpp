#include "ui/charts/pool_chart.h"

#include "ui/common/theme.h"

namespace stallscope {

PoolChart::PoolChart(RunView &view)
    : ChartCard(view, "poolChart", tr("Pool reuse"),
                {{tr("reused"), Marker::Square, reusedConnectionColour},
                 {tr("new"), Marker::Square, [](const QPalette &) { return newConnectionColour(); }},
                 {tr("waited"), Marker::Diamond, [](const QPalette &palette) { return palette.text(); }}})
{
}

void PoolChart::redraw(TimeRange range)
{
    view().workOnTrace(
        {}, this, [range](const Trace &trace) { return poolBuckets(trace, range, 24); },
        [this](PoolBuckets buckets) {
            m_buckets = std::move(buckets);
            draw(content());
        });
}

Plot::Content PoolChart::content() const
{
    Plot::Content content{{m_buckets.from, m_buckets.from + m_buckets.width * std::ssize(m_buckets.counts)}};
    content.bars = {{reusedConnectionColour(palette())}, {newConnectionColour()}};
    content.dots = {{Marker::Diamond, palette().color(QPalette::Text)}};
    qint64 tallest = 1;
    Duration middle = m_buckets.from + m_buckets.width / 2;
    for (const PoolCounts &counts : m_buckets.counts) {
        content.bars[0].values << static_cast<double>(counts.hits);
        content.bars[1].values << static_cast<double>(counts.misses);
        if (counts.waits > 0)
            content.dots[0].points.push_back({middle, static_cast<double>(counts.waits)});
        tallest = std::max({tallest, counts.hits + counts.misses, counts.waits});
        middle += m_buckets.width;
    }
    content.countUpTo(static_cast<int>(tallest));
    return content;
}

QString PoolChart::describe(QPointF position) const
{
    const Duration at = plot().scale().at(position.x());
    if (m_buckets.counts.empty() || at < m_buckets.from ||
        (at - m_buckets.from) / m_buckets.width >= std::ssize(m_buckets.counts))
        return {};
    const auto index = (at - m_buckets.from) / m_buckets.width;
    const PoolCounts &counts = m_buckets.counts[index];
    const Duration from = m_buckets.from + index * m_buckets.width;
    return tr("Attempts begun from %1 to %2\nReused: %3\nNew: %4\nWaited: %5")
        .arg(tickText(from, m_buckets.width), tickText(from + m_buckets.width, m_buckets.width))
        .arg(counts.hits)
        .arg(counts.misses)
        .arg(counts.waits);
}

} // namespace stallscope
