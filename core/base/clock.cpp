#include "core/base/clock.h"

#include <algorithm>

namespace stallscope {

DeadlineTimer::DeadlineTimer(Clock clock, std::function<void()> ring, Precision precision)
    : m_clock(clock), m_ring(std::move(ring)), m_lead(precision == Precision::Fine ? 2ms : 0ms)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] {
        if (m_clock.now() < *m_due)
            return arm();
        m_due.reset();
        m_ring();
    });
}

void DeadlineTimer::set(Duration due)
{
    const bool wakesInTime = m_due && *m_due <= due;
    m_due = due;
    if (!wakesInTime)
        arm();
}

void DeadlineTimer::cancel()
{
    m_due.reset();
    m_timer.stop();
}

void DeadlineTimer::arm()
{
    const Duration left = std::clamp<Duration>(*m_due - m_lead - m_clock.now(), 0s, 1h);
    // The kernel may let a long sleep run 0.1% late, so wake a little early and sleep the rest.
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(left > 100ms ? left - left / 100 : left));
}

} // namespace stallscope
