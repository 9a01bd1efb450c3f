#include "core/transport/connection.h"

#include "core/base/tr.h"

namespace stallscope {

Connection::Connection(const Context &context, Dialled &dialled)
    : m_context(context), m_id(dialled.id), m_destination(dialled.destination),
      m_opened(context.recorder.connection(m_id).opened), m_peer(context.recorder.connection(m_id).peer),
      m_server(std::move(dialled.channel)), m_freed(clock(), [this] { m_context.owner.connectionFreed(*this); })
{
    m_server->socket().describeReads();
    m_server->setReading(true);
    context.recorder.connection(m_id).protocol = dialled.http2 ? Protocol::Http2 : Protocol::Http11;
}

void Connection::retire(CloseReason reason)
{
    m_retired = m_retired.value_or(reason);
    if (isIdle())
        close(*m_retired);
}

std::optional<TcpState> Connection::tcpState()
{
    auto state = tcpStateOf(m_server->socket().descriptor());
    if (!state)
        return state;
    state->retransmits -= std::exchange(m_retransmitsSeen, state->retransmits);
    state->outOfOrder -= std::exchange(m_outOfOrderSeen, state->outOfOrder);
    state->pingAnswered = m_stalled > 0 ? m_pingAnswered : std::nullopt;
    return state;
}

void Connection::startProbing()
{
    if (m_stalled++ > 0)
        return;
    // As many as Linux allows, so that the attempt's own limits come first.
    m_server->socket().keepAlive(1s, 127);
    ping();
}

void Connection::stopProbing(std::optional<Duration> usualInterval)
{
    if (--m_stalled == 0)
        m_server->socket().keepAlive(usualInterval);
}

void Connection::countRequest()
{
    m_used = true;
    ++m_context.recorder.connection(m_id).requests;
}

void Connection::settle()
{
    m_lastFreed = now();
    if (m_retired && isIdle())
        close(*m_retired);
    else if (!m_closed)
        m_freed.setSoon();
}

void Connection::shutDown()
{
    m_closed = true;
    m_freed.cancel();
    m_server->shutDown();
}

void Connection::close(CloseReason reason)
{
    if (std::exchange(m_closed, true))
        return;
    m_retired = reason;
    if (auto &tls = m_context.recorder.connection(m_id).tls; tls && m_server->tls())
        tls->clientCertificate = tls->clientCertificate || m_server->tls()->hasSentCertificate();
    shutDown();
    m_context.recorder.closeConnection(m_id, reason);
    m_context.owner.connectionClosed(*this);
}

Failure failureOf(const ChannelEnd &end, bool inBody)
{
    switch (end.kind) {
    case ChannelEnd::Kind::Closed:
        if (inBody)
            return {ErrorKind::Truncated, Tr::tr("The server closed the connection in the middle of the body")};
        return {ErrorKind::Closed, Tr::tr("The server closed the connection")};
    case ChannelEnd::Kind::Reset:
        return {ErrorKind::Reset, Tr::tr("The server reset the connection")};
    case ChannelEnd::Kind::Lost:
        return {ErrorKind::Unreachable, Tr::tr("The connection was lost (%1)").arg(end.detail)};
    case ChannelEnd::Kind::TlsRefused:
        return {ErrorKind::Tls, end.detail};
    case ChannelEnd::Kind::TlsBroken:
        return {ErrorKind::Protocol, end.detail};
    case ChannelEnd::Kind::Local:
        break;
    }
    return localFailure(end.detail);
}

CloseReason closeReasonOf(const ChannelEnd &end)
{
    switch (end.kind) {
    case ChannelEnd::Kind::Closed:
        return CloseReason::ServerClosed;
    case ChannelEnd::Kind::Reset:
        return CloseReason::ServerReset;
    case ChannelEnd::Kind::Lost:
        return CloseReason::Lost;
    case ChannelEnd::Kind::TlsRefused:
    case ChannelEnd::Kind::TlsBroken:
        return CloseReason::TlsFailed;
    case ChannelEnd::Kind::Local:
        break;
    }
    return CloseReason::LocalError;
}

Failure localFailure(const QString &cause)
{
    return {ErrorKind::Local, Tr::tr("This machine, not the server, failed: %1").arg(cause)};
}

} // namespace stallscope
