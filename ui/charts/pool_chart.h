#pragma once

#include "core/report/series.h"
#include "ui/charts/chart_card.h"

namespace stallscope {

/// Attempts over time, by whether they found a connection open, and how many had to wait.
class PoolChart : public ChartCard {
    Q_OBJECT

public:
    explicit PoolChart(RunView &view);

private:
    void redraw(TimeRange range) override;
    Plot::Content content() const;
    QString describe(QPointF position) const override;

    PoolBuckets m_buckets;
};

} // namespace stallscope
