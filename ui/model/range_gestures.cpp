#include "ui/model/range_gestures.h"

#include <QMouseEvent>

#include <cmath>

namespace stallscope {

RangeGestures::RangeGestures(QWidget *surface, RunView &view, std::function<TimeScale()> scale, bool inRunTime)
    : QObject(surface), m_surface(surface), m_view(view), m_scale(std::move(scale)), m_inRunTime(inRunTime),
      m_band(new QRubberBand(QRubberBand::Rectangle, surface))
{
    surface->installEventFilter(this);
}

bool RangeGestures::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::Wheel:
        return m_view.trace() && wheel(*static_cast<QWheelEvent *>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return m_view.trace() && drag(*static_cast<QMouseEvent *>(event));
    default:
        return false;
    }
}

bool RangeGestures::wheel(const QWheelEvent &event)
{
    const bool zooms = event.modifiers().testFlag(Qt::ControlModifier);
    const QPoint delta = event.angleDelta();
    if (!zooms && !event.modifiers().testFlag(Qt::ShiftModifier) && std::abs(delta.x()) <= std::abs(delta.y()))
        return false;
    const TimeScale scale = m_scale();
    const TimeRange whole = m_inRunTime ? m_view.wholeRun() : m_view.whole();
    const double notches = (delta.x() + delta.y()) / 120.0;
    choose(zooms ? zoomed(scale.range, scale.at(event.position().x()), std::pow(0.75, notches), whole)
                 : shifted(scale.range, scaled(scale.range.length(), -0.1 * notches), whole));
    return true;
}

bool RangeGestures::drag(const QMouseEvent &event)
{
    const int x = event.position().toPoint().x();
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressedAt = event.button() == Qt::LeftButton && m_scale().covers(x) ? std::optional(x) : std::nullopt;
        return false;
    }
    if (!m_pressedAt)
        return false;
    const int left = std::min(x, *m_pressedAt);
    const int right = std::max(x, *m_pressedAt);
    const bool wide = right - left > 8;
    m_band->setGeometry(left, 0, right - left, m_surface->height());
    m_band->setVisible(wide && event.type() == QEvent::MouseMove);
    if (event.type() == QEvent::MouseButtonRelease) {
        m_pressedAt.reset();
        const TimeScale scale = m_scale();
        const auto from = std::max<Duration>({scale.at(left), scale.range.from, 0s});
        if (wide)
            choose({from, std::max<Duration>(std::min(scale.at(right), scale.range.to), from + 50us)});
    }
    return wide;
}

void RangeGestures::choose(TimeRange range)
{
    if (m_inRunTime)
        m_view.setAligned(false);
    m_view.setRange(range);
}

} // namespace stallscope
