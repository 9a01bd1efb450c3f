#include "core/engine/load_shape.h"

namespace stallscope {

namespace {

/// A start that is later than this counts as missed.
constexpr Duration allowedLateness = 10ms;
/// Against a server that answers nothing, a fixed rate would otherwise fill the memory.
constexpr int mostUnderWay = 20'000;

} // namespace

LoadShape::LoadShape(const LoadSettings &settings, Clock clock, Handlers handlers)
    : m_settings(settings), m_clock(clock), m_handlers(std::move(handlers)), m_unscheduled(settings.totalCalls()),
      m_timer(clock, [this] { startDue(); })
{
}

void LoadShape::start()
{
    schedule(m_settings.rate ? 1 : m_settings.usualCalls(), 0s);
    startDue();
}

void LoadShape::callEnded()
{
    --m_running;
    if (!m_settings.rate && (!m_settings.burst || isOver()))
        schedule(m_settings.burst.value_or(1), m_clock.now() + m_settings.pause);
    // At once, not from the event loop: a caller must take its connection back before others go idle beside it.
    startDue();
}

void LoadShape::stop()
{
    m_unscheduled = 0;
    m_due.clear();
    m_timer.cancel();
    if (isOver())
        m_handlers.over();
}

void LoadShape::schedule(int count, Duration instant)
{
    count = instant < m_settings.duration.value_or(LoadSettings::endless) ? std::min(count, m_unscheduled) : 0;
    m_unscheduled -= count;
    m_due.insert(m_due.end(), count, instant);
}

void LoadShape::startDue()
{
    // Against one reading of the clock, or a rate that we cannot keep up with would never let the event loop run.
    const Duration now = m_clock.now();
    const bool paced = m_settings.rate.has_value();
    if (paced && !m_due.empty() && m_settings.duration && now - 10 * allowedLateness > *m_settings.duration) {
        m_missed += m_unscheduled + 1;
        return stop();
    }
    while (!m_due.empty() && m_due.front() <= now) {
        if (m_running >= mostUnderWay || !m_handlers.mayStart())
            return m_timer.set(now + 1ms);
        const Duration due = m_due.front();
        m_due.pop_front();
        ++m_running;
        if (paced) {
            m_missed += m_clock.now() - due > allowedLateness ? 1 : 0;
            schedule(1, fromMilliseconds(1000.0 * ++m_started / *m_settings.rate));
        }
        m_handlers.startCall(paced ? std::optional(due) : std::nullopt);
    }
    if (!m_due.empty())
        m_timer.set(m_due.front());
    else if (isOver())
        m_handlers.over();
}

} // namespace stallscope
