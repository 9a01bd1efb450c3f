#pragma once

#include "core/experiment/comparison.h"
#include "ui/charts/plot.h"
#include "ui/common/widgets.h"

namespace stallscope {

/// For each compared run, the share of its calls that took at most a given time.
class DistributionChart : public Card {
    Q_OBJECT

public:
    DistributionChart();
    void setComparison(const Comparison &comparison);

protected:
    bool event(QEvent *event) override;

private:
    void redraw();
    QString describe(double x) const;

    Plot *m_plot;
    Legend *m_legend = nullptr;
    Comparison m_comparison;
};

} // namespace stallscope
