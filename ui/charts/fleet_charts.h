#pragma once

#include "core/simulation/fleet_report.h"
#include "ui/charts/plot.h"

namespace stallscope {

/// Offered load, useful work, queue and latency over simulated time, with a line for each policy.
class FleetCharts : public QWidget {
    Q_OBJECT

public:
    FleetCharts();
    void setReports(std::vector<FleetReport> reports);

protected:
    bool event(QEvent *event) override;

private:
    enum Chart { Offered, Useful, Queue, Latency };

    void redraw();
    Plot::Content contentOf(Chart chart) const;

    std::array<Plot *, 4> m_plots{};
    Legend *m_legend = nullptr;
    std::vector<FleetReport> m_reports;
};

} // namespace stallscope
