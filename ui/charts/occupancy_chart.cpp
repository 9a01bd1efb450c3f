#include "ui/charts/occupancy_chart.h"

#include "ui/common/theme.h"

namespace stallscope {

OccupancyChart::OccupancyChart(RunView &view)
    : ChartCard(view, "occupancyChart", tr("Connections over time"),
                {{tr("open"), Marker::DottedLine, [](const QPalette &palette) { return palette.text(); }},
                 {tr("busy"), Marker::Line, reusedConnectionColour},
                 {tr("idle"), Marker::DashedLine, dimColour}})
{
    connect(&view, &RunView::occupancyReady, this, &OccupancyChart::redrawSoon);
}

void OccupancyChart::redraw(TimeRange range)
{
    m_levels = view().occupancy().levels(range, 250);
    Plot::Content content{range};
    int tallest = 1;
    const auto addLine = [&](int Occupancy::Level::*count, Marker style, const QColor &colour) {
        std::vector<Plot::Point> points;
        for (const Occupancy::Level &level : m_levels) {
            tallest = std::max(tallest, level.*count);
            if (!points.empty() && points.back().value == level.*count)
                continue;
            if (!points.empty())
                points.push_back({level.at, points.back().value});
            points.push_back({level.at, static_cast<double>(level.*count)});
        }
        points.push_back({range.to, points.back().value});
        content.lines.push_back({style, colour, points});
    };
    addLine(&Occupancy::Level::busy, Marker::Line, reusedConnectionColour(palette()));
    addLine(&Occupancy::Level::idle, Marker::DashedLine, dimColour(palette()));
    addLine(&Occupancy::Level::open, Marker::DottedLine, palette().color(QPalette::Text));
    content.countUpTo(tallest);
    content.low = -0.02 * content.high;
    content.high *= 1.02;
    draw(content);
}

QString OccupancyChart::describe(QPointF position) const
{
    const auto after = std::ranges::upper_bound(m_levels, plot().scale().at(position.x()), {}, &Occupancy::Level::at);
    if (after == m_levels.begin())
        return {};
    const Occupancy::Level &level = *(after - 1);
    return tr("At %1: %2 open, %3 busy, %4 idle")
        .arg(formatDuration(level.at))
        .arg(level.open)
        .arg(level.busy)
        .arg(level.idle);
}

} // namespace stallscope
