#include "core/server/catching/caught_dials.h"

#include "core/base/tr.h"

namespace stallscope {

namespace {

/// A client that has failed at one address tries the next within this.
constexpr Duration nextAddressWithin = 50ms;
/// Nothing tells us that a program has closed a socket that is still connecting.
constexpr Duration reviewInterval = 5ms;

} // namespace

CaughtDials::CaughtDials(ProxyContext &context, std::function<void(CaughtConnection)> connected)
    : m_context(context), m_connected(std::move(connected)), m_review(context.recorder.clock(), [this] { review(); })
{
}

void CaughtDials::start(const std::shared_ptr<PausedCall> &call, const Endpoint &peer)
{
    Entry &entry = m_entries.emplace_back(Entry{{call, peer.address.protocol() == QAbstractSocket::IPv6Protocol},
                                                peer,
                                                call->processId(),
                                                call->processName()});
    if (std::exchange(m_lastProcessId, entry.processId) != entry.processId) {
        if (const QByteArray environment = call->environment();
            std::exchange(m_lastEnvironment, environment) != environment)
            m_context.learnSecretsOf(QString::fromUtf8(environment).split('\0'));
    }
    // The failure at the address before is then part of this dial.
    for (Entry &other : m_entries) {
        if (other.failure && !other.isOver && !other.attempt && other.processId == entry.processId &&
            other.peer.port == peer.port && entry.dials.empty() && other.dials.size() == 1 &&
            other.peer.address.protocol() != peer.address.protocol()) {
            entry.dials = other.dials;
            other.isOver = true;
        }
    }
    entry.dials.push_back({peer.text(), m_context.now(), m_context.now()});
    if (!m_review.isSet())
        m_review.set(m_context.now() + reviewInterval);
    if (const auto &allowlist = m_context.setup.allowlist; allowlist && !allowlist->allows(peer)) {
        if (!isPortOfOtherProtocol(peer.port))
            return succeed(entry);
        m_context.journal.hint(
            Tr::tr("A connection to %1 was refused. To let it through, use --allow %1.").arg(peer.text()));
        entry.isOver = true;
        return entry.theirs.fail(ECONNREFUSED);
    }
    auto server = Socket::dial(peer);
    if (!server)
        return fail(entry, server.error());
    entry.server = std::move(*server);
    // On this machine the outcome is known by now, unless the SYN was dropped.
    if (const auto error = entry.server.connectError(); error && error->kind != SocketError::Kind::Reset)
        return fail(entry, *error);
    if (const auto state = tcpStateOf(entry.server.descriptor()); !state || state->stage != TcpStage::SynSent)
        return succeed(entry);
    entry.theirs.keepConnecting();
    entry.watch = std::make_unique<SocketWatch>(entry.server.descriptor(),
                                                [this, &entry](SocketWatch::Interest) { answered(entry); });
    entry.watch->want({false, true});
}

void CaughtDials::answered(Entry &entry)
{
    entry.watch->want({});
    const auto error = entry.server.connectError();
    error && error->kind != SocketError::Kind::Reset ? fail(entry, *error) : succeed(entry);
}

void CaughtDials::succeed(Entry &entry)
{
    Socket client = entry.theirs.connect(m_listeners);
    if (!client.isOpen()) {
        entry.theirs.fail(0);
        return noteEnd(entry, {.kind = ErrorKind::Closed, .clientLeft = true});
    }
    entry.isOver = true;
    entry.dials.back().end = m_context.now();
    entry.dials.back().connected = true;
    for (Entry &other : m_entries) {
        if (other.processId == entry.processId && other.peer.port == entry.peer.port &&
            other.peer.address != entry.peer.address)
            other.overtakenAt = m_context.now();
    }
    if (entry.attempt) {
        entry.attempt->record().dials = entry.dials;
        entry.attempt->noteOpened();
    }
    m_connected({std::move(client), std::move(entry.server), entry.peer, entry.process, entry.dials});
}

void CaughtDials::fail(Entry &entry, const SocketError &error)
{
    // A refusal comes from the peer, and so after a connect that does not block has returned.
    if (error.code == ECONNREFUSED)
        entry.theirs.keepConnecting();
    // The program's own socket runs out of retransmissions when ours does.
    if (error.code != ETIMEDOUT)
        entry.theirs.fail(error.code);
    entry.dials.back().error = error.text;
    noteEnd(entry, failureOfDial(entry.peer.text(), error));
}

void CaughtDials::noteEnd(Entry &entry, Failure failure)
{
    if (entry.watch)
        entry.watch->want({});
    entry.server.close();
    entry.dials.back().end = m_context.now();
    if (failure.clientLeft)
        failure.message = clientGaveUp(m_context.now() - entry.dials.front().start).message;
    entry.failure = std::move(failure);
    entry.isOver = entry.overtakenAt > m_context.now() - nextAddressWithin && !entry.attempt;
}

ProxiedAttempt &CaughtDials::attemptOf(Entry &entry)
{
    if (!entry.attempt) {
        const Origin origin{entry.peer.port == 443, entry.peer.address.toString().section('%', 0, 0), entry.peer.port};
        entry.attempt = ProxiedAttempt::ofOpening(m_context, origin, Phase::Connect, entry.dials.front().start);
        entry.attempt->place();
    }
    return *entry.attempt;
}

void CaughtDials::record(Entry &entry)
{
    entry.isOver = true;
    attemptOf(entry).record().dials = entry.dials;
    entry.attempt->end(entry.failure, entry.dials.back().end);
}

void CaughtDials::review()
{
    const Duration now = m_context.now();
    for (Entry &entry : m_entries) {
        if (!entry.isOver && !entry.failure && !entry.theirs.isWanted())
            noteEnd(entry, {.kind = ErrorKind::Closed, .clientLeft = true});
        if (!entry.isOver && entry.failure && now - entry.dials.back().end > nextAddressWithin)
            record(entry);
        else if (!entry.isOver && !entry.failure && now - entry.dials.back().start > 1s)
            attemptOf(entry);
    }
    std::erase_if(m_entries, [](const Entry &entry) { return entry.isOver; });
    // Each entry costs some system calls.
    if (!m_entries.empty())
        m_review.set(m_context.now() + std::max(reviewInterval, 10 * (m_context.now() - now)));
}

void CaughtDials::stop()
{
    review();
    for (Entry &entry : m_entries) {
        if (!entry.failure) {
            entry.theirs.fail(ECONNREFUSED);
            noteEnd(entry, {ErrorKind::Cancelled, Tr::tr("Watching was stopped")});
        }
        if (!entry.isOver)
            record(entry);
    }
    m_entries.clear();
}

} // namespace stallscope
