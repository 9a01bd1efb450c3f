#include "ui/charts/fleet_charts.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QEvent>
#include <QGridLayout>

namespace stallscope {

FleetCharts::FleetCharts()
{
    const std::array titles{tr("Offered load per second"), tr("Useful work per second"), tr("Queue"),
                            tr("Latency, p99")};
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int i = 0; i < 4; ++i) {
        name(m_plots.at(i) = new Plot, QString("fleetChart%1").arg(i), titles.at(i));
        grid->addWidget((new Label(titles.at(i)))->emphasised()->elided(), i / 2 * 2, i % 2);
        grid->addWidget(m_plots.at(i), i / 2 * 2 + 1, i % 2);
        grid->setRowStretch(i / 2 * 2 + 1, 1);
        grid->setColumnStretch(i % 2, 1);
    }
    makeColumn(this)->addLayout(grid, 1);
}

void FleetCharts::setReports(std::vector<FleetReport> reports)
{
    m_reports = std::move(reports);
    std::vector<Legend::Entry> entries;
    for (std::size_t run = 0; m_reports.size() > 1 && run < m_reports.size(); ++run)
        entries.push_back(
            {m_reports[run].name, runStyle(run), [run](const QPalette &palette) { return runColour(run, palette); }});
    entries.push_back({tr("capacity"), Marker::DottedLine, dimColour});
    delete std::exchange(m_legend, new Legend(std::move(entries)));
    layout()->addWidget(m_legend);
    redraw();
}

bool FleetCharts::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &FleetCharts::redraw, Qt::QueuedConnection);
    return QWidget::event(event);
}

void FleetCharts::redraw()
{
    for (const Chart chart : {Offered, Useful, Queue, Latency})
        m_plots.at(chart)->setContent(m_reports.empty() ? Plot::Content() : contentOf(chart));
}

Plot::Content FleetCharts::contentOf(Chart chart) const
{
    Plot::Content content{{0s, 1us}};
    double tallest = 1;
    for (const auto &[name, model, result, cures, searched] : m_reports) {
        Plot::Dots &line = content.lines.emplace_back(
            Plot::Dots{runStyle(content.lines.size()), runColour(content.lines.size(), palette())});
        for (Duration at = result.step / 2; const FleetInterval &each : result.series) {
            const auto latency = each.latency(0.99);
            const double value = chart == Latency ? toMilliseconds(latency.value_or(0s))
                                 : chart == Queue ? static_cast<double>(each.queue)
                                                  : static_cast<double>(chart == Offered ? each.offered : each.useful) /
                                                        toSeconds(result.step);
            if (chart != Latency || latency)
                line.points.push_back({at, value});
            tallest = std::max(tallest, value);
            at += result.step;
        }
        content.time.to = std::max(content.time.to, model.scenario.fleet.duration);
    }
    if (const double capacity = m_reports.front().model.capacity(); chart <= Useful) {
        content.lines.push_back(
            {Marker::DottedLine, dimColour(palette()), {{0s, capacity}, {content.time.to, capacity}}});
        tallest = std::max(tallest, capacity);
    }
    content.countUpTo(static_cast<int>(std::min(std::ceil(tallest), 1e9)));
    content.low = -content.high / 50;
    for (auto &[value, text] : content.valueTicks)
        text = chart == Latency && value > 0 ? formatDuration(fromMilliseconds(value)) : text;
    return content;
}

} // namespace stallscope
