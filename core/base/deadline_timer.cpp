#include "core/base/deadline_timer.h"

namespace stallscope {

void DeadlineTimer::set(Duration due)
{
    m_due = m_clock.timeOf(due);
    if (m_heapPlace && m_reactor->m_timers[*m_heapPlace].time <= m_due)
        return;
    cancel();
    m_reactor->schedule(*this, m_due);
}

void DeadlineTimer::setSoon()
{
    if (m_soonPlace)
        return;
    cancel();
    m_reactor->runSoon(*this);
}

void DeadlineTimer::cancel()
{
    if (m_heapPlace)
        m_reactor->unschedule(*this);
    if (m_soonPlace)
        m_reactor->withdraw(*this);
}

} // namespace stallscope
