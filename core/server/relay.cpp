#include "core/server/relay.h"

#include "core/server/proxy_session.h"

namespace stallscope {

void Relay::needsServer(ProxiedExchange &exchange)
{
    m_session.useServerFor(exchange);
}

void Relay::toServer(ProxiedExchange &exchange, QByteArrayView wire)
{
    m_session.toServer(wire, &exchange);
}

void Relay::toClient(QByteArrayView wire)
{
    m_session.toClient(wire);
}

void Relay::cutClient(bool reset, const Failure &failure)
{
    m_session.end(failure, CloseReason::Injected, {reset ? ChannelEnd::Kind::Reset : ChannelEnd::Kind::Closed});
}

} // namespace stallscope
