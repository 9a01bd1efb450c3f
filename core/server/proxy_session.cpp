#include "core/server/proxy_session.h"

#include "core/base/tr.h"

namespace stallscope {
namespace {

/// Beyond this a side is no longer read, so that a stall on the other reaches it.
constexpr qint64 mostBuffered = 128 * kibibyte;

void closeAs(Channel &channel, const ChannelEnd &how)
{
    if (how.kind == ChannelEnd::Kind::Closed)
        how.unannounced ? channel.drop() : channel.shutDown();
    else
        channel.reset();
}

} // namespace

ProxySession::ProxySession(ProxyContext &context, Socket socket, std::function<void(ProxySession &)> ended)
    : m_context(context), m_ended(std::move(ended)), m_began(context.now()),
      m_flush(context.recorder.clock(), [this] { flush(); }),
      m_stall(context.recorder.clock(), [this] { opening().place(); })
{
    socket.limitUnsent();
    m_client = makeOwned<Channel>(std::move(socket));
    const auto drained = [this] {
        for (ProxiedExchange *exchange :
             m_relay && !m_context.setup.faults.isEmpty() ? m_relay->exchanges() : std::vector<ProxiedExchange *>())
            exchange->resume();
        flushSoon();
    };
    const auto secured = [this] {
        if (m_state == State::SecuringClient)
            startRelay();
        else
            end({}, CloseReason::TlsFailed, {});
    };
    m_client->setHandlers({std::bind_front(&ProxySession::fromClient, this),
                           std::bind_front(&ProxySession::clientEnded, this), drained, secured,
                           [this] { return clientHalfClosed(); }});
}

void ProxySession::fromClient(QByteArrayView bytes)
{
    if (m_state == State::Relaying)
        m_relay->fromClient(bytes);
    else if (m_state == State::PassingThrough)
        toServer(bytes);
    else if (m_state != State::Ending && m_state != State::Stalling)
        m_unread.append(bytes);
    if (m_state == State::Sniffing)
        sniff();
    flushSoon();
}

void ProxySession::fromServer(QByteArrayView bytes)
{
    // Only other protocols have the server speak first.
    if (m_state == State::Sniffing)
        passThrough(std::exchange(m_unread, {}));
    if (m_state == State::Relaying)
        m_relay->fromServer(bytes);
    else if (m_state == State::PassingThrough)
        toClient(bytes);
    flushSoon();
}

void ProxySession::passThrough(QByteArrayView unsent)
{
    toServer(unsent);
    m_stall.cancel();
    m_state = State::PassingThrough;
    failAll([](ProxiedExchange &) {
        return Failure{ErrorKind::Protocol, Tr::tr("What followed was not HTTP, and was passed through")};
    });
    if (!m_server && m_context.setup.upstream)
        dial(m_context.setup.upstream->origin());
    else if (!m_server)
        end({}, CloseReason::ProtocolError, {ChannelEnd::Kind::Reset});
}

void ProxySession::noteRequest(ProxiedExchange &exchange)
{
    // For a request that never gets as far as the server's connection, the client's own counts.
    exchange.attempt().record().reused = m_requests++ > 0;
    m_lastRequest = m_context.now();
}

void ProxySession::leaveServer()
{
    m_server->close(CloseReason::ClientClosed);
    m_server.reset();
    m_serverEnding.reset();
    m_toServer.clear();
    m_leaving.clear();
}

void ProxySession::useServerFor(ProxiedExchange &exchange)
{
    // A client may keep one connection to a proxy for all its plain hosts.
    if (m_server && !m_tunnel && m_server->origin() != exchange.origin())
        leaveServer();
    if (m_serverEnding)
        return end(failureOf(*m_serverEnding, false), closeReasonOf(*m_serverEnding), *m_serverEnding);
    m_awaitingServer.push_back(&exchange);
    if (!m_server)
        dial(exchange.origin());
}

void ProxySession::toServer(QByteArrayView wire, ProxiedExchange *exchange)
{
    m_toServer.append(wire);
    if (exchange && !m_leaving.empty() && m_leaving.back().first == exchange)
        m_leaving.back().second += wire.size();
    else if (exchange)
        m_leaving.emplace_back(exchange, wire.size());
    flushSoon();
}

void ProxySession::toClient(QByteArrayView wire)
{
    m_toClient.append(wire);
    flushSoon();
}

qint64 ProxySession::roomToClient() const
{
    return mostBuffered - m_toClient.size() - m_client->backlog();
}

void ProxySession::flushToServer()
{
    Channel &channel = *m_server->channel();
    for (ProxiedExchange *exchange : std::exchange(m_awaitingServer, {})) {
        exchange->attempt().noteUpstream(m_server->takeUse());
        if (ConnectionRecord *record = m_server->record())
            record->protocol = exchange->attempt().record().protocol;
        // Another proxy wants the whole URL, and its own login.
        if (const auto &proxy = m_server->forwardProxy();
            proxy && !m_isHttp2 &&
            m_toServer.left(100).simplified().startsWith(exchange->attempt().record().method + " /")) {
            if (!proxy->user.isEmpty())
                m_toServer.insert(m_toServer.indexOf('\n', m_toServer.indexOf('/')) + 1,
                                  "Proxy-Authorization: " + basicCredentials(proxy->user, proxy->password) + "\r\n");
            m_toServer.insert(m_toServer.indexOf('/'), exchange->origin().text().toUtf8());
        }
    }
    channel.write(m_toServer);
    m_toServer.resize(0);
    for (auto &[exchange, bytes] : m_leaving) {
        exchange->attempt().record().bytesSent += std::exchange(bytes, 0);
        if (channel.backlog() == 0)
            exchange->noteRequestLeft();
    }
    if (channel.backlog() == 0)
        m_leaving.clear();
    if (channel.backlog() == 0 && m_clientDone)
        channel.socket().closeWriting();
}

void ProxySession::flush()
{
    if (m_state == State::Relaying)
        m_relay->proceed();
    const bool isOpenToServer = m_server && m_server->isReady() && m_server->channel()->isOpen();
    if (isOpenToServer)
        flushToServer();
    m_client->write(m_toClient);
    m_toClient.resize(0);
    m_retired.clear();
    if (m_client->backlog() == 0 && m_serverDone)
        m_client->socket().closeWriting();
    if (m_state == State::Ending)
        return finishEnding();
    // A client that had only closed its writing half has gone for good.
    if (m_clientDone && !m_client->canWrite())
        return clientEnded({ChannelEnd::Kind::Reset});

    const qint64 waiting = m_unread.size() + m_toServer.size() + (isOpenToServer ? m_server->channel()->backlog() : 0);
    m_client->setReading(waiting < mostBuffered && (m_state != State::Relaying || m_relay->readsClient()));
    if (isOpenToServer)
        m_server->channel()->setReading(m_state != State::SecuringClient && roomToClient() > 0 &&
                                        (m_state != State::Relaying || m_relay->readsServer()));
}

void ProxySession::noteStray(QByteArrayView bytes, int afterCall)
{
    if (ConnectionRecord *record = bytes.trimmed().isEmpty() ? nullptr : m_server->record()) {
        record->stray = redactedUnparsed(bytes.toByteArray().left(kibibyte), m_context.recorder.redactor());
        record->strayCall = afterCall;
    }
}

void ProxySession::noteGoAway(const QString &text)
{
    if (ConnectionRecord *record = m_server->record())
        record->goAway = text;
}

void ProxySession::retire(std::unique_ptr<ProxiedExchange> exchange)
{
    std::erase(m_awaitingServer, exchange.get());
    std::erase_if(m_leaving, [&](const auto &entry) { return entry.first == exchange.get(); });
    if (m_server)
        m_server->noteIdle();
    m_retired.push_back(std::move(exchange));
    flushSoon();
}

Failure ProxySession::givingUp(ProxiedExchange &exchange) const
{
    Attempt &attempt = exchange.attempt().record();
    if (m_server && m_server->channel() && exchange.isForwarded() && attempt.injected.isEmpty())
        attempt.tcp = tcpStateOf(m_server->channel()->socket().descriptor());
    return {.kind = ErrorKind::Closed,
            .message = Tr::tr("The client gave up after %1").arg(formatDuration(m_context.now() - attempt.start)),
            .clientLeft = true};
}

void ProxySession::failAll(const std::function<Failure(ProxiedExchange &)> &failure)
{
    for (ProxiedExchange *exchange :
         m_server && !m_server->isReady() ? std::exchange(m_awaitingServer, {}) : std::vector<ProxiedExchange *>())
        exchange->attempt().noteUpstream(m_server->takeUse());
    for (ProxiedExchange *exchange : m_relay ? m_relay->exchanges() : std::vector<ProxiedExchange *>()) {
        if (!exchange->attempt().hasEnded())
            exchange->attempt().end(failure(*exchange));
    }
}

bool ProxySession::clientHalfClosed()
{
    // A FIN right behind a request is a client that has no more to say; a later one has lost patience.
    const auto open =
        m_state == State::Relaying && !m_isHttp2 ? m_relay->exchanges() : std::vector<ProxiedExchange *>();
    const bool awaitsReply = !open.empty() && open.back()->isForwarded() && open.back()->hasRequestEnded() &&
                             !open.back()->attempt().hasEnded() && m_context.now() - m_lastRequest < 5ms;
    m_clientDone = (awaitsReply || m_state == State::PassingThrough) && !m_serverDone && m_server &&
                   (!m_server->origin().secure || m_tunnel);
    flushSoon();
    return m_clientDone;
}

void ProxySession::clientEnded(const ChannelEnd &end)
{
    if (m_state == State::SecuringClient)
        m_context.journal.hint(Tr::tr("The client rejected our certificate for %1. It may pin certificates or ignore "
                                      "the variables that name our CA; "
                                      "have it trust the file from --save-ca, or give it our base URL with --upstream.")
                                   .arg(m_tunnel->origin().host));
    if (m_state != State::Ending) {
        noteOpeningFailure(
            m_state == State::SecuringClient
                ? Failure{ErrorKind::Tls, Tr::tr("The client rejected our certificate")}
                : Failure{.kind = ErrorKind::Closed,
                          .message =
                              Tr::tr("The client gave up after %1").arg(formatDuration(m_context.now() - m_began)),
                          .clientLeft = true});
        failAll(std::bind_front(&ProxySession::givingUp, this));
        m_reason = CloseReason::ClientClosed;
        m_serverEnding = end;
    }
    m_client->drop();
    m_state = State::Ending;
    flushSoon();
}

void ProxySession::serverEnded(const Failure &failure, const ChannelEnd &end)
{
    if (m_state == State::Ending)
        return flushSoon();
    if (m_state == State::SecuringServer && end.kind == ChannelEnd::Kind::TlsRefused)
        return refuseClientTls(failure);
    // The next request on this connection then meets the close.
    if (m_state == State::Relaying && m_relay->serverEnded(end)) {
        m_serverEnding = end;
        return;
    }
    this->end(failure, closeReasonOf(end), end);
}

void ProxySession::end(const Failure &failure, CloseReason reason, const ChannelEnd &how)
{
    if (m_state == State::Ending)
        return;
    for (ProxiedExchange *exchange : m_relay ? m_relay->exchanges() : std::vector<ProxiedExchange *>())
        exchange->releaseHeld();
    noteOpeningFailure(failure);
    failAll([&](ProxiedExchange &exchange) {
        return failure.kind == ErrorKind::Closed && exchange.attempt().record().response ? failureOf({}, true)
                                                                                         : failure;
    });
    m_state = State::Ending;
    m_reason = reason;
    m_clientEnding = how;
    m_serverEnding = ChannelEnd();
    flushSoon();
}

void ProxySession::finishEnding()
{
    m_client->setReading(true);
    Channel *server = m_server && m_server->isReady() ? m_server->channel() : nullptr;
    const bool serverIsOwed = server && server->canWrite() && server->backlog() > 0 &&
                              m_reason == CloseReason::ClientClosed && m_serverEnding->kind == ChannelEnd::Kind::Closed;
    if (m_server && !serverIsOwed) {
        m_server->close(m_reason);
        if (server)
            closeAs(*server, m_serverEnding.value_or(ChannelEnd()));
    }
    if (serverIsOwed || (m_client->canWrite() && m_client->backlog() > 0))
        return;
    closeAs(*m_client, m_clientEnding);
    m_ended(*this);
}

void ProxySession::stop()
{
    m_client->setReading(true);
    m_client->readNow();
    end({ErrorKind::Cancelled, Tr::tr("Watching was stopped")}, CloseReason::RunEnded, {});
    if (m_server)
        m_server->close(m_reason);
}

void ProxySession::shutDown()
{
    m_state = State::Ending;
    m_flush.cancel();
    m_stall.cancel();
    m_relay.reset();
    m_retired.clear();
    m_server.reset();
    m_client->shutDown();
}

} // namespace stallscope
