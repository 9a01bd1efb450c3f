#include "core/server/upstream.h"

namespace stallscope {

Upstream::Upstream(ProxyContext &context, Origin origin, ProxyRoute way, Handlers handlers)
    : m_context(context), m_origin(std::move(origin)), m_handlers(std::move(handlers)), m_phaseStart(context.now())
{
    const Routes routes = way == ProxyRoute::Direct ? Routes() : context.setup.client.routes;
    const auto proxy = routes.proxyFor(m_origin);
    const Destination destination{
        {false, m_origin.host, m_origin.port},
        std::make_shared<const DialPlan>(DialPlan{proxy ? routes.through(*proxy) : routes, {}, Http2Mode::Off})};
    m_dialer = makeOwned<Dialer>(
        way == ProxyRoute::Tunnel || m_origin.secure ? context.forTunnels : context.forPlain, destination, nullptr,
        Dialer::Handlers{[this](Phase phase) { enter(phase); }, [this](int id) { m_use.connection = id; },
                         std::bind_front(&Upstream::dialled, this)});
    m_dialer->start({});
}

Upstream::Upstream(ProxyContext &context, Socket socket, const Endpoint &peer, std::vector<Dial> dials,
                   Handlers handlers)
    : m_context(context), m_origin{false, peer.address.toString(), peer.port}, m_handlers(std::move(handlers)),
      m_phase(Phase::Connect), m_phaseStart(dials.front().start)
{
    ConnectionRecord &opened = context.recorder.openConnection();
    opened.peer = peer.text();
    opened.localPort = socket.local().port;
    m_use = {.connection = opened.id, .dials = std::move(dials)};
    socket.limitUnsent();
    useChannel(makeOwned<Channel>(std::move(socket)));
    enter(std::nullopt);
}

void Upstream::enter(std::optional<Phase> phase)
{
    const Duration now = m_context.now();
    if (m_phase)
        m_use.spans.push_back({*m_phase, now - m_phaseStart});
    m_phase = phase;
    m_phaseStart = now;
}

void Upstream::dialled(Result<Dialled, Failure> result)
{
    m_use.dials = m_dialer->dials();
    m_dialer.reset();
    if (!result) {
        m_isClosed = true;
        return m_handlers.ended(result.error(), {ChannelEnd::Kind::Reset});
    }
    m_forwardProxy = result->forwardProxy;
    useChannel(std::move(result->channel));
    becomeReady();
}

void Upstream::becomeReady()
{
    enter(std::nullopt);
    if (m_channel->tls())
        record()->tls = m_channel->tls()->details();
    m_handlers.ready();
}

void Upstream::useChannel(Owned<Channel> channel)
{
    m_channel = std::move(channel);
    record()->origin = m_origin.text();
    const auto ended = [this](const ChannelEnd &end) {
        if (m_channel->tls() && !m_channel->tls()->details().chain.isEmpty())
            record()->tls = m_channel->tls()->details();
        close(record()->goAway.isEmpty() ? closeReasonOf(end) : CloseReason::GoAway);
        m_handlers.ended(failureOf(end, false), end);
    };
    m_channel->setHandlers(
        {m_handlers.received, ended, m_handlers.drained, [this] { becomeReady(); }, m_handlers.halfClosed});
    m_channel->setReading(true);
}

void Upstream::secure(const QString &serverName, const QList<QByteArray> &protocols, bool clientJudges)
{
    enter(Phase::Tls);
    record()->origin = Origin{true, m_origin.host, m_origin.port}.text();
    m_channel->startTls(std::make_unique<TlsSession>(
        *m_context.setup.client.tls,
        TlsSession::ClientOptions{.host = serverName,
                                  .protocols = protocols,
                                  .showCertificate = true,
                                  .excusesAll = clientJudges && !m_context.setup.client.tls->hasCertificate()}));
}

ConnectionRecord *Upstream::record() const
{
    return m_use.connection && !m_isClosed && !m_dialer ? &m_context.recorder.connection(*m_use.connection) : nullptr;
}

UpstreamUse Upstream::takeUse()
{
    const Duration now = m_context.now();
    UpstreamUse use = m_use;
    if (m_phase) {
        use.spans.push_back({*m_phase, now - m_phaseStart});
        use.isUnfinished = true;
        use.dials = m_dialer ? m_dialer->dials() : use.dials;
        for (Dial &dial : use.dials)
            dial.end = std::max(dial.end, dial.connected || !dial.error.isEmpty() ? dial.end : now);
        return use;
    }
    if (now - m_phaseStart > 500ms)
        use.spans.clear();
    use.idleBefore = use.reused && m_lastUse > 0s ? std::optional(now - m_lastUse) : std::nullopt;
    m_lastUse = 0s;
    m_use = {.connection = m_use.connection, .reused = true};
    if (ConnectionRecord *connection = record())
        ++connection->requests;
    return use;
}

void Upstream::close(CloseReason reason)
{
    if (m_dialer)
        m_dialer->giveUp(reason);
    else if (record())
        m_context.recorder.closeConnection(*m_use.connection, reason);
    m_isClosed = true;
}

void Upstream::shutDown()
{
    close(CloseReason::RunEnded);
    m_dialer.reset();
    m_channel.reset();
}

} // namespace stallscope
