#include "core/export/svg_chart.h"

#include "core/base/printable.h"
#include "core/base/tr.h"
#include "core/report/phase_colours.h"

#include <cmath>

namespace stallscope {

namespace {

/// A frame whose vertical axis is time, in whole decades, and whose horizontal axis runs from 0 to `width`.
class SvgFrame {
public:
    SvgFrame(Duration least, Duration most, double width)
        : m_low(std::floor(decadeOf(least) - 0.05)), m_high(std::ceil(decadeOf(most) + 0.05)), m_width(width)
    {
        for (int decade = qRound(m_low); decade <= m_high; ++decade) {
            const Duration time = fromMilliseconds(std::pow(10, decade));
            add(QString(R"(<path class="grid" d="M%1 %2H%3"/>)").arg(x(0)).arg(y(time)).arg(x(width)));
            write(x(0) - 6, y(time) + 4, "end", formatDuration(time));
        }
    }

    double x(double value) const { return 60 + 680 * value / m_width; }
    double y(Duration time) const { return 210 - 200 * (decadeOf(time) - m_low) / (m_high - m_low); }
    void add(const QString &element) { m_content += element + '\n'; }
    void write(double left, double top, const QString &anchor, const QString &text)
    {
        add(QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)")
                .arg(left)
                .arg(top)
                .arg(anchor, printable(text).toHtmlEscaped()));
    }
    QString finished(const QString &caption) const
    {
        return "<figure><svg viewBox=\"0 0 770 235\" role=\"img\">\n" + m_content + "</svg><figcaption>" +
               printable(caption).toHtmlEscaped() + "</figcaption></figure>\n";
    }

private:
    static double decadeOf(Duration time) { return std::log10(std::max(toMilliseconds(time), 0.01)); }

    double m_low;
    double m_high;
    double m_width;
    QString m_content;
};

} // namespace

QString svgOf(const EvidenceChart &chart)
{
    using Point = EvidenceChart::Point;
    if (chart.points.empty())
        return {};
    const auto [quickest, slowest] = std::ranges::minmax(chart.points, {}, &Point::time);
    const double width = 1.04 * std::max({std::ranges::max(chart.points, {}, &Point::x).x, chart.threshold.value_or(0),
                                          chart.isOfSeconds ? 0.01 : 2.0});
    SvgFrame frame(quickest.time, slowest.time, width);
    const Duration step =
        std::max<Duration>(roundStep(fromMilliseconds(1000 * width), 7), chart.isOfSeconds ? 1ms : 1s);
    for (Duration tick{}; toSeconds(tick) <= width; tick += step)
        frame.write(frame.x(toSeconds(tick)), 228, "middle",
                    chart.isOfSeconds && tick > 0s ? formatDuration(tick) : QString::number(toSeconds(tick)));
    if (chart.threshold)
        frame.add(QString(R"(<path class="threshold" d="M%1 10V210"/>)").arg(frame.x(*chart.threshold)));
    for (const Point &point : chart.points)
        frame.add(QString(point.isBad ? R"(<path class="cross" d="M%1 %2m-3-3l6 6m0-6l-6 6"/>)"
                                      : R"(<circle cx="%1" cy="%2" r="2.2"/>)")
                      .arg(frame.x(point.x))
                      .arg(frame.y(point.time)));
    return frame.finished(
        Tr::tr("X axis: %1. Y axis: how long the attempt took. Crosses mark the bad attempts.").arg(chart.caption));
}

QString svgOf(const Comparison &comparison)
{
    std::vector<Duration> extremes;
    for (const std::vector<Duration> &sorted : comparison.latencies) {
        if (!sorted.empty())
            extremes.insert(extremes.end(), {sorted.front(), sorted.back()});
    }
    if (extremes.empty())
        return {};
    constexpr int steps = 200;
    SvgFrame frame(std::ranges::min(extremes), std::ranges::max(extremes), steps);
    for (int percent = 0; percent <= 100; percent += 25)
        frame.write(frame.x(percent * steps / 100.0), 228, "middle", formatPercent(percent / 100.0));
    constexpr std::array colours{Phase::Headers, Phase::Connect, Phase::Body, Phase::Tls, Phase::Send, Phase::Dns};
    for (qsizetype run = 0; run < comparison.labels.size(); ++run) {
        const std::vector<Duration> &sorted = comparison.latencies.at(run);
        if (sorted.empty())
            continue;
        QString points;
        for (int step = 0; step <= steps; ++step)
            points += QString("%1,%2 ")
                          .arg(frame.x(step))
                          .arg(frame.y(sorted[std::min(sorted.size() - 1, sorted.size() * step / steps)]));
        frame.add(QString(R"(<polyline stroke="#%1" stroke-dasharray="%2" points="%3"/>)")
                      .arg(phaseColour(colours.at(run % colours.size()), false), 6, 16, QChar('0'))
                      .arg(run == 0 ? "none" : QString("%1 3").arg(12 / run), points));
        frame.write(frame.x(steps) + 4 + 9.0 * static_cast<double>(run % 3), frame.y(sorted.back()) + 4, "start",
                    comparison.labels[run]);
    }
    return frame.finished(Tr::tr("X axis: the percentile of calls. Y axis: the latency at that percentile."));
}

} // namespace stallscope
