#pragma once

#include "ui/common/time_scale.h"
#include "ui/model/run_view.h"

#include <QRubberBand>

#include <functional>

namespace stallscope {

/// Gives a surface with a time axis the gestures that all views share: Ctrl+wheel zooms at the pointer,
/// Shift+wheel pans, and a drag selects a range.
class RangeGestures : public QObject {
public:
    /// `inRunTime`: the surface never aligns calls, so a gesture on it turns aligning off.
    RangeGestures(QWidget *surface, RunView &view, std::function<TimeScale()> scale, bool inRunTime);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool wheel(const QWheelEvent &event);
    bool drag(const QMouseEvent &event);
    void choose(TimeRange range);

    QWidget *m_surface;
    RunView &m_view;
    std::function<TimeScale()> m_scale;
    bool m_inRunTime;
    QRubberBand *m_band;
    std::optional<int> m_pressedAt;
};

} // namespace stallscope
