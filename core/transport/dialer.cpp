#include "core/transport/dialer.h"

#include "core/base/tr.h"

namespace stallscope {

Dialer::Dialer(const TransportContext &context, Destination destination, std::shared_ptr<TlsTicket> ticket,
               Handlers handlers)
    : m_context(context), m_origin(destination.origin), m_tunnelTarget(m_origin), m_ticket(std::move(ticket)),
      m_handlers(std::move(handlers))
{
    m_dialled.destination = std::move(destination);
}

std::optional<TcpState> Dialer::tcpState() const
{
    return m_dialled.channel ? tcpStateOf(m_dialled.channel->socket().descriptor())
           : m_connector     ? m_connector->tcpState()
                             : std::nullopt;
}

void Dialer::start(const QStringList &avoided)
{
    m_avoided = avoided;
    if (!routes().unixSocket().isEmpty())
        return connectTo({{.path = routes().unixSocket()}});
    const auto proxy = routes().proxyFor(m_origin);
    if (!proxy) {
        m_handlers.entered(Phase::Connect);
        QMetaObject::invokeMethod(
            this, [this, why = proxy.error().message] { fail({ErrorKind::Proxy, why}, CloseReason::ProxyFailed); },
            Qt::QueuedConnection);
        return;
    }
    m_proxy = *proxy;
    // Any other proxy looks the name up itself, as it does for curl.
    if (!m_proxy || m_proxy->kind != Proxy::Kind::Socks5)
        return connectToFirstHop();
    findAddresses(m_origin, [this](const QList<QHostAddress> &addresses) {
        // The proxy takes one address and has no fallback, so IPv4, which it is likelier to have, goes first.
        const auto v4 = std::ranges::find(addresses, QAbstractSocket::IPv4Protocol, &QHostAddress::protocol);
        m_tunnelTarget.host = (v4 == addresses.end() ? addresses.first() : *v4).toString();
        connectToFirstHop();
    });
}

void Dialer::findAddresses(const Origin &origin, const std::function<void(const QList<QHostAddress> &)> &found)
{
    if (const auto known = routes().knownAddresses(origin); !known.isEmpty())
        return found(known);
    m_handlers.entered(Phase::Dns);
    const NetworkSettings &network = m_context.policy.network;
    const QString name = network.searchDomains || origin.host.endsWith('.') ? origin.host : origin.host + '.';
    m_context.resolver.lookUp(
        name, network.ipv4Only, this, [this, host = origin.host, found](const Resolver::Answer &answer) {
            if (m_over)
                return;
            if (answer)
                return found(*answer);
            const LookupError &error = answer.error();
            fail(error.local ? localFailure(error.text)
                             : Failure{.kind = ErrorKind::Dns,
                                       .message = Tr::tr("Cannot find %1 (%2)").arg(host, error.text),
                                       .temporary = error.temporary},
                 CloseReason::LocalError);
        });
}

void Dialer::connectToFirstHop()
{
    const Origin hop = m_proxy ? m_proxy->address : m_origin;
    findAddresses(hop, [this, port = hop.port](const QList<QHostAddress> &addresses) {
        QList<Endpoint> peers;
        for (const QHostAddress &address : addresses)
            peers.append({address, port});
        connectTo(peers);
    });
}

void Dialer::connectTo(const QList<Endpoint> &peers)
{
    m_handlers.entered(Phase::Connect);
    m_connector = makeOwned<Connector>(m_context.recorder.clock(), peers, m_avoided, m_context.policy.network.mss,
                                       [this](Result<Connector::Established, Failure> result) {
                                           if (result)
                                               return connected(std::move(*result));
                                           Failure failure = result.error();
                                           if (m_proxy && failure.kind != ErrorKind::Local)
                                               failure.message =
                                                   Tr::tr("Cannot connect to the proxy: %1").arg(failure.message);
                                           fail(failure, CloseReason::LocalError);
                                       });
}

int Dialer::record(const Connector::Established &established)
{
    ConnectionRecord &record = m_context.recorder.openConnection();
    record.origin = m_context.recorder.redactor().recurring(m_origin.text().toUtf8());
    record.peer = established.peer.text();
    record.localPort = established.socket.local().port;
    if (m_proxy)
        record.proxy = m_context.recorder.redactor().text(m_proxy->text());
    return record.id;
}

void Dialer::closeSurplus(CloseReason reason)
{
    for (const Connector::Established &surplus :
         m_connector ? m_connector->giveUp() : std::vector<Connector::Established>())
        m_context.recorder.closeConnection(record(surplus), reason);
}

void Dialer::connected(Connector::Established established)
{
    m_dialled.id = record(established);
    m_handlers.connected(m_dialled.id);
    closeSurplus(CloseReason::Duplicate);
    established.socket.limitUnsent();
    if (const auto interval = m_context.policy.pool.tcpKeepalive)
        established.socket.keepAlive(interval);
    m_dialled.channel = makeOwned<Channel>(std::move(established.socket));
    if (m_context.policy.network.quickAck)
        m_dialled.channel->acknowledgeEachRead();
    if (const auto &gone = established.endedAtOnce)
        return channelEnded(
            {gone->kind == SocketError::Kind::Reset ? ChannelEnd::Kind::Reset : ChannelEnd::Kind::Closed});
    m_dialled.channel->setHandlers({.received = [this](QByteArrayView bytes) { tunnelBytes(bytes); },
                                    .ended = [this](const ChannelEnd &end) { channelEnded(end); },
                                    .secured = [this] { succeed(); }});
    const bool forwards = m_proxy && m_proxy->kind == Proxy::Kind::Http && !m_origin.secure &&
                          !m_context.policy.network.proxyTunnel &&
                          m_dialled.destination.http2() != Http2Mode::PriorKnowledge;
    if (forwards)
        m_dialled.forwardProxy = m_proxy;
    if (!m_proxy || forwards)
        return secure();
    m_handlers.entered(Phase::Proxy);
    m_dialled.channel->write(m_tunnel.emplace(*m_proxy, m_tunnelTarget).opening());
}

void Dialer::tunnelBytes(QByteArrayView bytes)
{
    const ProxyHandshake::Step step = m_tunnel->read(bytes);
    if (step.failure)
        return fail(*step.failure, CloseReason::ProxyFailed);
    m_dialled.channel->write(step.toSend);
    if (step.open) {
        m_tunnel.reset();
        secure();
    }
}

void Dialer::secure()
{
    if (!m_origin.secure)
        return succeed();
    m_handlers.entered(Phase::Tls);
    const DialPlan &plan = *m_dialled.destination.plan;
    TlsSession::ClientOptions options{plan.peerName.isEmpty() ? m_origin.host : plan.peerName,
                                      {},
                                      !m_dialled.destination.hidesCertificate,
                                      m_ticket,
                                      plan.excusedCertificate};
    const Http2Mode mode = m_dialled.destination.http2();
    if (mode != Http2Mode::Off)
        options.protocols << "h2";
    if (mode != Http2Mode::PriorKnowledge)
        options.protocols << "http/1.1";
    m_dialled.channel->startTls(std::make_unique<TlsSession>(*plan.tls, options));
}

void Dialer::channelEnded(const ChannelEnd &end)
{
    Failure failure = failureOf(end, false);
    if (m_tunnel && (failure.kind == ErrorKind::Closed || failure.kind == ErrorKind::Reset))
        failure.message = Tr::tr("The proxy dropped the connection");
    fail(failure, m_tunnel ? CloseReason::ProxyFailed : closeReasonOf(end));
}

void Dialer::succeed()
{
    m_over = true;
    const TlsSession *tls = m_dialled.channel->tls();
    m_dialled.http2 =
        m_dialled.destination.http2() == Http2Mode::PriorKnowledge || (tls && tls->negotiatedProtocol() == "h2");
    if (tls)
        m_context.recorder.connection(m_dialled.id).tls = tls->details();
    // Until a connection takes it over.
    m_dialled.channel->setReading(false);
    m_handlers.finished(std::move(m_dialled));
}

void Dialer::fail(const Failure &failure, CloseReason reason)
{
    if (m_over)
        return;
    giveUp(reason);
    m_handlers.finished(failure);
}

void Dialer::giveUp(CloseReason reason)
{
    if (std::exchange(m_over, true))
        return;
    closeSurplus(reason);
    if (!m_dialled.channel)
        return;
    if (const TlsSession *tls = m_dialled.channel->tls(); tls && !tls->details().chain.isEmpty()) {
        m_context.recorder.connection(m_dialled.id).tls = tls->details();
        m_distrust = tls->distrust();
    }
    m_dialled.channel.reset();
    m_context.recorder.closeConnection(m_dialled.id, reason);
}

std::vector<Dial> Dialer::dials() const
{
    return m_connector ? m_connector->dials() : std::vector<Dial>();
}

} // namespace stallscope
