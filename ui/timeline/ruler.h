#pragma once

#include "ui/common/time_scale.h"
#include "ui/model/run_view.h"

#include <QHeaderView>

namespace stallscope {

/// A header whose last section is a time axis.
class Ruler : public QHeaderView {
public:
    /// `inRunTime`: it never aligns calls.
    Ruler(const RunView &view, QWidget *parent, bool inRunTime = false);

    /// In the coordinates of the view's viewport.
    TimeScale scale() const;
    Duration step() const;
    void paintGrid(QPainter &painter, const QRect &row) const;
    QSize sizeHint() const override { return {100, fontMetrics().height() * (showsBreaker() ? 2 : 1) + 6}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool showsBreaker() const;
    void paintBreaker(QPainter &painter) const;

    const RunView &m_view;
    bool m_inRunTime;
};

/// Fills the stretch between two instants, at least one pixel wide, and only as far as the cell reaches.
void paintStretch(QPainter &painter, const TimeScale &scale, const QRectF &lane, TimeRange stretch,
                  const QBrush &brush);

} // namespace stallscope
