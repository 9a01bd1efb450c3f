#include "core/transport/fault_injector.h"

namespace stallscope {

FaultInjector::FaultInjector(FaultStep step, Clock clock, Handlers handlers)
    : m_step(step), m_clock(clock), m_handlers(std::move(handlers)),
      m_frozen(step.fault == Fault::Freeze && !step.after), m_timer(clock, [this] { pump(); })
{
}

void FaultInjector::toServer(QByteArrayView bytes)
{
    if (m_step.fault != Fault::Throttle && !m_frozen)
        return m_handlers.toServer(bytes);
    m_out.append(bytes);
    if (!m_frozen && !m_timer.isSet())
        m_timer.set(m_nextSlice);
}

void FaultInjector::requestEnded()
{
    m_resetting = m_step.fault == Fault::Reset && !m_step.after;
    if (m_resetting)
        m_timer.set(m_clock.now());
}

void FaultInjector::fromServer(QByteArrayView bytes)
{
    if (m_step.fault == Fault::DropResponse)
        return m_handlers.dropped(bytes);
    if (m_frozen || m_resetting)
        return;
    if (m_step.fault == Fault::Latency || m_step.fault == Fault::Throttle) {
        m_in.push_back({m_clock.now() + (m_step.fault == Fault::Latency ? m_step.delay : 0s), bytes.toByteArray()});
        m_inBytes += bytes.size();
        if (!m_timer.isSet())
            m_timer.set(std::max(m_in.front().due, m_nextSlice));
        return;
    }
    const qint64 allowed = std::min<qint64>(m_step.after.value_or(0) - m_passed, bytes.size());
    m_passed += allowed;
    if (allowed > 0)
        m_handlers.fromServer(bytes.first(allowed));
    if (m_live && m_passed == m_step.after.value_or(0))
        m_step.fault == Fault::Reset ? m_handlers.reset() : void(m_frozen = true);
}

void FaultInjector::serverEnded(const ChannelEnd &end)
{
    if (m_step.fault == Fault::DropResponse || m_frozen || m_resetting)
        return;
    if (m_in.empty())
        m_handlers.serverEnded(end);
    else
        m_end = end;
}

void FaultInjector::pump()
{
    if (m_resetting)
        return m_handlers.reset();
    // A throttle lets a fiftieth of a second's bytes through at a time, or single bytes if that is less.
    const bool throttles = m_step.fault == Fault::Throttle;
    const qint64 slice = throttles ? std::max<qint64>(m_step.rate / 50, 1) : std::numeric_limits<qint64>::max();
    const Duration now = m_clock.now();
    if (throttles)
        m_nextSlice = now + Duration(1s) * slice / m_step.rate;
    if (!m_out.isEmpty()) {
        const QByteArray piece = m_out.left(slice);
        m_out.remove(0, piece.size());
        m_handlers.toServer(piece);
    }
    for (qint64 left = slice; m_live && left > 0 && !m_in.empty() && m_in.front().due <= now;) {
        const QByteArray piece = m_in.front().bytes.left(left);
        if (m_in.front().bytes.remove(0, piece.size()).isEmpty())
            m_in.pop_front();
        left -= piece.size();
        m_inBytes -= piece.size();
        m_handlers.fromServer(piece);
    }
    if (m_live && m_in.empty() && m_end)
        return m_handlers.serverEnded(*m_end);
    if (m_live && (!m_in.empty() || !m_out.isEmpty()))
        m_timer.set(std::max(m_nextSlice, m_in.empty() ? now : m_in.front().due));
}

void FaultInjector::shutDown()
{
    m_live = false;
    m_timer.cancel();
}

} // namespace stallscope
