#include "ui/charts/latency_chart.h"

#include "ui/common/theme.h"

#include <algorithm>
#include <cmath>

namespace stallscope {
namespace {

Plot::Point plotted(const LatencyPoint &point)
{
    return {point.start, std::log10(toMilliseconds(point.latency))};
}

} // namespace

LatencyChart::LatencyChart(RunView &view)
    : ChartCard(view, "latencyChart", tr("Latency per attempt"),
                {{tr("new"), Marker::Triangle, [](const QPalette &) { return newConnectionColour(); }},
                 {tr("reused"), Marker::Circle, reusedConnectionColour},
                 {tr("failed"), Marker::Cross, [](const QPalette &palette) { return toneColour(Tone::Bad, palette); }}})
{
    name(m_measure, "latencyMeasure", tr("What the chart shows"));
    m_measure->addItems({tr("Latency per attempt"), tr("Time to the first event"), tr("Longest gap between events")});
    addTitleChoice(m_measure);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &LatencyChart::redrawSoon);
    connect(&view, &RunView::selectionChanged, this, &LatencyChart::redrawSoon);
    connect(&view, &RunView::replaced, this, [this] { m_points.clear(); });
}

void LatencyChart::redraw(TimeRange range)
{
    const Trace &trace = *view().trace();
    const bool hasStreams = std::ranges::any_of(
        trace.calls, [](const Call &call) { return std::ranges::any_of(call.attempts, &Attempt::isStream); });
    showTitleChoice(hasStreams);
    // A log does not tell which connections were new.
    legend().rename(1, trace.isFrom(EvidenceKind::Log) ? tr("succeeded") : tr("reused"));
    const auto measure = static_cast<LatencyMeasure>(hasStreams ? m_measure->currentIndex() : 0);
    const auto pointsOf = [range, measure](const Trace &run) {
        return run.hasTimes() ? latencyPoints(run, range, measure) : std::vector<LatencyPoint>();
    };
    view().workOnTrace({}, this, pointsOf, [this, range](std::vector<LatencyPoint> points) {
        m_points = std::move(points);
        draw(content(range));
    });
}

Plot::Content LatencyChart::content(TimeRange range) const
{
    Plot::Content content{range, 0, 3};
    content.dots = {{Marker::Triangle, newConnectionColour()},
                    {Marker::Circle, reusedConnectionColour(palette())},
                    {Marker::Cross, toneColour(Tone::Bad, palette())},
                    {Marker::Ring, palette().color(QPalette::Text)}};
    for (const LatencyPoint &point : m_points)
        content.dots[static_cast<std::size_t>(point.kind)].points.push_back(plotted(point));
    if (!m_points.empty()) {
        const auto [least, most] = std::ranges::minmax(m_points, {}, &LatencyPoint::latency);
        content.low = std::floor(plotted(least).value - 0.05);
        content.high =
            std::max(std::ceil(plotted(most).value), plotted(most).value + (plotted(most).value - content.low) * 0.14);
    }
    const int stride = content.high - content.low > 4 ? 2 : 1;
    for (int decade = qRound(content.low); decade <= content.high; decade += stride)
        content.valueTicks.emplace_back(decade, formatDuration(fromMilliseconds(std::pow(10, decade))));
    for (const LatencyPoint &point : m_points) {
        if (const auto &chosen = view().selection();
            chosen && chosen->call == point.attempt.call &&
            chosen->attempt.value_or(*point.attempt.attempt) == point.attempt.attempt)
            content.dots.back().points.push_back(plotted(point));
    }
    return content;
}

const LatencyPoint *LatencyChart::pointNear(QPointF position) const
{
    const auto distance = [&](const LatencyPoint &point) {
        return (plot().place(plotted(point)) - position).manhattanLength();
    };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return nearest != m_points.end() && distance(*nearest) < 14 ? &*nearest : nullptr;
}

QString LatencyChart::describe(QPointF position) const
{
    const LatencyPoint *point = pointNear(position);
    if (!point)
        return {};
    const Call call = view().call(point->attempt.call);
    if (call.attempts.empty())
        return {};
    const Attempt &attempt = call.attempts.at(*point->attempt.attempt);
    return tr("Call %1, attempt %2: %3")
               .arg(point->attempt.call)
               .arg(*point->attempt.attempt + 1)
               .arg(formatDuration(point->latency)) +
           '\n' + resultText(attempt);
}

void LatencyChart::clicked(QPointF position)
{
    if (const LatencyPoint *point = pointNear(position))
        view().select(point->attempt);
}

} // namespace stallscope
