#pragma once

#include "ui/common/time_scale.h"

#include <QHeaderView>

#include <functional>

namespace stallscope {

/// A header whose last section is a time axis.
class Ruler : public QHeaderView {
public:
    Ruler(std::function<TimeRange()> range, QWidget *parent);

    /// In the coordinates of the view's viewport.
    TimeScale scale() const;
    Duration step() const;
    void paintGrid(QPainter &painter, const QRect &row) const;
    QSize sizeHint() const override { return {100, fontMetrics().height() + 6}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::function<TimeRange()> m_range;
};

/// Fills the stretch between two instants, at least one pixel wide, and only as far as the cell reaches.
void paintStretch(QPainter &painter, const TimeScale &scale, const QRectF &lane, TimeRange stretch,
                  const QBrush &brush);

} // namespace stallscope
