#pragma once

#include "ui/charts/chart_card.h"

namespace stallscope {

/// Open, busy and idle connections over time.
class OccupancyChart : public ChartCard {
    Q_OBJECT

public:
    explicit OccupancyChart(RunView &view);

private:
    void redraw(TimeRange range) override;
    QString describe(QPointF position) const override;

    std::vector<Occupancy::Level> m_levels;
};

} // namespace stallscope
