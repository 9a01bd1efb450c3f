#include "core/server/proxy_session.h"

#include "core/base/tr.h"
#include "core/net/peer_socket.h"

namespace stallscope {
namespace {

/// Beyond this a side is no longer read, so that a stall on the other reaches it.
constexpr qint64 mostBuffered = 128 * kibibyte;

/// A client that closes within this of its request did not mean to wait, and the request must still arrive.
constexpr Duration sentAndClosedWithin = 100ms;
constexpr Duration unreadAfter = 150ms;

void closeAs(Channel &channel, const ChannelEnd &how)
{
    if (how.kind == ChannelEnd::Kind::Closed)
        how.unannounced ? channel.drop() : channel.shutDown();
    else
        channel.reset();
}

} // namespace

ProxySession::ProxySession(ProxyContext &context, Socket socket, Ended ended)
    : m_context(context), m_ended(std::move(ended)), m_began(context.now()),
      m_flush(context.recorder.clock(), [this] { flush(); }),
      m_stall(context.recorder.clock(), [this] { opening().place(); }),
      m_sniffLimit(context.recorder.clock(), [this] { m_state == State::Sniffing ? passUnread(false) : void(); }),
      m_clientCheck(context.recorder.clock(), [this] { checkClient(); }),
      m_linger(context.recorder.clock(), [this] { flush(); })
{
    socket.limitUnsent();
    m_client = makeOwned<Channel>(std::move(socket));
    const auto drained = [this] {
        for (ProxiedExchange *exchange :
             m_relay && !m_context.setup.faults.isEmpty() ? m_relay->exchanges() : std::vector<ProxiedExchange *>())
            exchange->resume();
        flushSoon();
    };

    m_client->setHandlers({std::bind_front(&ProxySession::fromClient, this),
                           std::bind_front(&ProxySession::clientEnded, this), drained, [this] { clientSecured(); },
                           [this] { return clientHalfClosed(); }});
}

ProxySession::ProxySession(ProxyContext &context, CaughtConnection caught, Ended ended)
    : ProxySession(context, std::move(caught.client), std::move(ended))
{
    m_caught = caught.peer;
    m_process = caught.process;
    m_began = caught.dials.front().start;
    m_tunnel =
        *HttpUrl::parse(Origin{false, caught.peer.address.toString().section('%', 0, 0), caught.peer.port}.text());
    if (caught.server.isOpen())
        m_server = makeOwned<Upstream>(context, std::move(caught.server), caught.peer, std::move(caught.dials),
                                       serverHandlers());
}

bool ProxySession::staysLocal(const Origin &origin) const
{
    return m_caught ? m_caught->address.isLoopback() && (!m_usesOwnProxy || namesThisMachine(origin.host))
                    : m_context.setup.client.routes.isLocal(origin);
}

bool ProxySession::mustLoosenCookies() const
{
    return !m_tunnel && m_context.setup.upstream && m_context.setup.upstream->origin().secure;
}

void ProxySession::fromClient(QByteArrayView bytes)
{
    // A client that speaks to a proxy may have Nagle's algorithm on, and hold a body until its head is acknowledged.
    m_client->socket().acknowledgeNow();
    notePassed(bytes.size(), 0);
    m_securedAt.reset();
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
    if (m_state == State::AwaitingProxy)
        return fromOwnProxy(bytes);
    if (m_state == State::Sniffing || m_state == State::SecuringClient) {
        m_early.append(bytes);
        // Besides HTTP/2, whose client need not wait, only other protocols have the server speak first.
        if (m_state == State::Sniffing)
            m_early.size() > 3 && m_early[3] == '\x04' ? m_sniffLimit.set(m_context.now() + 1s) : passUnread(false);
        return;
    }
    notePassed(0, bytes.size());
    if (m_state == State::Relaying)
        m_relay->fromServer(bytes);
    else if (m_state == State::PassingThrough)
        toClient(bytes);
    flushSoon();
}

void ProxySession::notePassed(qint64 sent, qint64 received)
{
    if (!m_passed)
        return;
    const Duration now = m_context.now();
    m_passed->bytesSent += sent;
    m_passed->bytesReceived += received;
    m_passed->longestSilence = std::max(m_passed->longestSilence, now - m_unansweredSince.value_or(now));
    m_unansweredSince = received > 0 ? std::nullopt : sent > 0 ? now : m_unansweredSince;
    if (ConnectionRecord *record = m_server ? m_server->record() : nullptr) {
        record->passedThrough = m_passed;
        record->origin = m_passed->isTls ? m_tunnel->origin().text() : "tcp://" + m_tunnel->origin().authority();
    }
}

/// While the client has been sent something or has closed its writing half, the kernel tells what it does about that.
void ProxySession::checkClient()
{
    const auto client = m_state == State::Ending ? std::nullopt : peerSocketOf(m_client->socket());
    if (!client)
        return m_clientDone && m_state == State::Relaying ? clientEnded({}) : void();
    const std::pair progress(m_client->flushed(), client->unread);
    const bool hasStood = std::exchange(m_lastProgress, progress) == progress;
    if (ConnectionRecord *record =
            m_server && m_state == State::Relaying && (hasStood || m_hadUnread) ? m_server->record() : nullptr) {
        record->unreadBytes = hasStood ? client->unread : 0;
        m_hadUnread = record->unreadBytes > 0;
    }
    if (m_clientDone || client->unread > 0)
        m_clientCheck.set(m_context.now() + (m_clientDone ? 10ms : unreadAfter));
}

void ProxySession::passThrough(QByteArrayView unsent)
{
    toServer(unsent);
    m_stall.cancel();
    m_sniffLimit.cancel();
    m_state = State::PassingThrough;
    failAll([](ProxiedExchange &) {
        return Failure{ErrorKind::Protocol, Tr::tr("What followed was not HTTP, and was passed through")};
    });
    if (!m_server && m_context.setup.allowlist && m_tunnel)
        m_context.journal.hint(Tr::tr("A connection to %1 was refused. To let it through, use --allow %1.")
                                   .arg(m_tunnel->origin().authority()));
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
    if (m_requests == 1 && m_client->tls())
        m_context.unopened.noteWorking(m_process, m_tunnel->origin());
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
        if (ConnectionRecord *record = m_server->record()) {
            record->protocol = exchange->attempt().record().protocol;
            if (m_caught && record->requests == 1)
                record->origin = m_context.recorder.redactor().text(exchange->origin().text());
        }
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
        channel.closeWriting();
}

void ProxySession::flush()
{
    if (m_state == State::Relaying)
        m_relay->proceed();
    const bool isOpenToServer = m_server && m_server->isReady() && m_server->channel()->isOpen();
    if (isOpenToServer)
        flushToServer();
    if (isOpenToServer && m_clientLeft)
        clientEnded(*std::exchange(m_clientLeft, {}));
    if (!m_toClient.isEmpty() && m_state == State::Relaying && !m_clientCheck.isSet())
        m_clientCheck.set(m_context.now() + unreadAfter);
    m_client->write(m_toClient);
    m_toClient.resize(0);
    m_retired.clear();
    if (m_client->backlog() == 0 && m_serverDone)
        m_client->closeWriting();
    if (m_state == State::Ending)
        return finishEnding();
    // A client that had only closed its writing half has gone for good.
    if (m_clientDone && !m_client->canWrite() && !m_clientLeft)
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
    return clientGaveUp(m_context.now() - attempt.start);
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
    const auto open =
        m_state == State::Relaying && !m_isHttp2 ? m_relay->exchanges() : std::vector<ProxiedExchange *>();
    if (m_state == State::Sniffing && !m_unread.isEmpty() && m_tunnel)
        passUnread(false);
    // A client that still has its socket has only closed its writing half. Where the kernel does not tell, that is
    // assumed of a FIN right behind the request.
    const bool awaitsReply =
        !open.empty() && !open.back()->attempt().hasEnded() &&
        (peerSocketOf(m_client->socket()) || (m_isUnknownPeer && m_context.now() - m_lastRequest < 5ms));
    m_clientDone = (awaitsReply || m_state == State::PassingThrough) && !m_serverDone && m_server;
    if (m_clientDone && awaitsReply && !m_isUnknownPeer)
        m_clientCheck.set(m_context.now() + 2ms);
    flushSoon();
    return m_clientDone;
}

void ProxySession::clientEnded(const ChannelEnd &end)
{
    const bool hasJustSent = m_server && m_requests > 0 && m_context.now() - m_lastRequest < sentAndClosedWithin &&
                             m_state == State::Relaying;
    if (hasJustSent && !m_server->isReady() && !m_toServer.isEmpty()) {
        m_clientLeft = end;
        return m_client->drop();
    }
    if (m_state == State::Relaying && m_server && m_server->isReady() && m_server->channel()->isOpen()) {
        flushToServer();
        // A close now could reset the server in the middle of its own last words of the handshake.
        if (hasJustSent && m_server->channel()->tls() && !m_relay->exchanges().empty())
            m_linger.set(m_lingerUntil = m_context.now() + 2 * sentAndClosedWithin);
    }
    // Some clients compare the certificate with their pin only after the handshake.
    if (m_state == State::SecuringClient || (m_state != State::Ending && m_securedAt > m_context.now() - 250ms))
        noteRefusedCertificate();
    notePassed(0, 0);
    if (m_state != State::Ending) {
        noteOpeningFailure(m_state == State::SecuringClient
                               ? Failure{ErrorKind::Tls, Tr::tr("The client rejected our certificate")}
                               : clientGaveUp(m_context.now() - m_began));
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
        return passUnopened(failure.message);
    // The server closes in answer to the client's FIN, which may have been a whole close.
    if (m_clientDone && m_state == State::Relaying && !m_isUnknownPeer && !peerSocketOf(m_client->socket()))
        return clientEnded({});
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
    notePassed(0, 0);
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
    if (server && server->canWrite() && !serverIsOwed && m_context.now() < m_lingerUntil) {
        server->setReading(true);
        return server->closeWriting();
    }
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
    for (DeadlineTimer *timer : {&m_stall, &m_sniffLimit, &m_clientCheck, &m_linger})
        timer->cancel();
    m_relay.reset();
    m_retired.clear();
    m_server.reset();
    m_client->shutDown();
}

} // namespace stallscope
