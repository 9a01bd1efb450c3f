#include "core/transport/leg.h"

#include "core/base/tr.h"

namespace stallscope {

Leg::Leg(Tap &tap, Handlers handlers)
    : m_tap(tap), m_handlers(std::move(handlers)),
      m_ticket(tap.issue([this](Result<Owned<Channel>, QString> channel) { attach(std::move(channel)); }))
{
}

void Leg::attach(Result<Owned<Channel>, QString> channel)
{
    if (!channel)
        return m_handlers.lost(channel.error());
    m_channel = std::move(*channel);
    m_channel->setHandlers(
        {.received = m_handlers.received,
         .ended = [this](const ChannelEnd &) { m_handlers.lost(Tr::tr("Qt closed its end of the connection")); },
         .drained = m_handlers.drained});
}

void Leg::setReading(bool reading)
{
    if (m_channel)
        m_channel->setReading(reading);
}

void Leg::shutDown()
{
    m_tap.revoke(m_ticket);
    // A reset leaves no loopback port in TIME_WAIT, of which a long run would gather tens of thousands.
    if (m_channel)
        m_channel->reset();
    m_channel.reset();
}

} // namespace stallscope
