#include "core/engine/load_shape.h"

namespace stallscope {

LoadShape::LoadShape(const LoadSettings &settings, Clock clock, std::function<void()> startCall)
    : m_settings(settings), m_clock(clock), m_startCall(std::move(startCall)), m_unscheduled(settings.totalCalls()),
      m_timer(clock, [this] { startDue(); })
{
}

void LoadShape::start()
{
    if (!m_settings.rate)
        return schedule(m_settings.burst.value_or(m_settings.concurrency), 0s);
    for (int call = 0; call < m_settings.totalCalls(); ++call)
        m_due.push_back(fromMilliseconds(1000.0 * call / *m_settings.rate));
    m_unscheduled = 0;
    startDue();
}

void LoadShape::callEnded()
{
    --m_running;
    if (!m_settings.burst || isOver())
        schedule(m_settings.burst.value_or(1), m_clock.now() + m_settings.pause);
}

void LoadShape::stop()
{
    m_unscheduled = 0;
    m_due.clear();
    m_timer.cancel();
}

void LoadShape::schedule(int count, Duration instant)
{
    count = std::min(count, m_unscheduled);
    m_unscheduled -= count;
    m_due.insert(m_due.end(), count, instant);
    // At once, not from the event loop: a caller must take its connection back before others go idle beside it.
    startDue();
}

void LoadShape::startDue()
{
    // Against one reading of the clock, or a rate that we cannot keep up with would never let the event loop run.
    const Duration now = m_clock.now();
    while (!m_due.empty() && m_due.front() <= now) {
        m_due.pop_front();
        ++m_running;
        m_startCall();
    }
    if (!m_due.empty())
        m_timer.set(m_due.front());
}

} // namespace stallscope
