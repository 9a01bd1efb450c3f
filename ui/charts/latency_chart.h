#pragma once

#include "core/report/series.h"
#include "ui/charts/chart_card.h"

#include <QComboBox>

namespace stallscope {

/// Each attempt's length against its start, on a logarithmic scale.
class LatencyChart : public ChartCard {
    Q_OBJECT

public:
    explicit LatencyChart(RunView &view);

private:
    void redraw(TimeRange range) override;
    Plot::Content content(TimeRange range) const;
    QString describe(QPointF position) const override;
    void clicked(QPointF position) override;
    const LatencyPoint *pointNear(QPointF position) const;

    std::vector<LatencyPoint> m_points;
    QComboBox *m_measure = new QComboBox;
};

} // namespace stallscope
