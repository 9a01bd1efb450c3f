#include "core/evidence/capture/captured_connection.h"

#include "core/base/tr.h"
#include "core/evidence/capture/captured_tls.h"

namespace stallscope {

namespace {

/// The id of a turn that cannot be read, or of a failed opening.
constexpr quint32 unnumbered = 0;
constexpr std::size_t mostOpenAttempts = 10'000;
/// A connection that was opened longer before its first request was opened ahead of need.
constexpr Duration soonAfter = 100ms;

} // namespace

CapturedConnection::CapturedConnection(CaptureContext &context, const PacketEnd &client, const PacketEnd &server)
    : m_context(context), m_client(client), m_server(server), m_host(server.host())
{
    if (const auto lookup = context.lookups.before(server)) {
        m_host = lookup->name;
        m_lookupStart = now() - lookup->end < soonAfter / 2 ? std::optional(lookup->start) : std::nullopt;
    }
}

bool CapturedConnection::isReplacedBy(const Packet &packet) const
{
    return packet.has(Packet::Syn) && !packet.has(Packet::Ack) && packet.sequence != m_synSequence;
}

void CapturedConnection::takeSyn(const Packet &packet, Side side)
{
    if (side == Side::Server) {
        m_connected = m_connected.value_or(now());
        m_serverWindowUnit = packet.windowUnit;
        return;
    }
    m_synsAgain += m_syn && now() - m_lastSyn > soonAfter ? 1 : 0;
    m_syn = m_syn.value_or(now());
    m_lastSyn = now();
    m_synSequence = packet.sequence;
}

void CapturedConnection::take(const Packet &packet)
{
    if (m_isOver)
        return;
    const Side side = packet.from == m_client ? Side::Client : Side::Server;
    const Side other = side == Side::Client ? Side::Server : Side::Client;
    if (packet.has(Packet::Reset))
        return close(side, true);
    if (packet.has(Packet::Syn))
        takeSyn(packet, side);
    else if (m_syn && !m_connected)
        m_connected = now();
    if (packet.has(Packet::Ack))
        m_halves.at(static_cast<std::size_t>(other))
            .takeAcknowledgement(
                packet, [this, other](QByteArrayView bytes, qint64 lacking) { deliver(other, bytes, lacking); });
    TcpHalf &half = m_halves.at(static_cast<std::size_t>(side));
    half.take(packet, now(), [this, side](QByteArrayView bytes, qint64 lacking) { deliver(side, bytes, lacking); });
    // A client that shuts its side at once after a request still waits for the reply.
    const bool mayBeHalfClose = side == Side::Client && !m_isTls && !m_attempts.empty() &&
                                !m_attempts.begin()->second.record().status &&
                                now() - m_attempts.begin()->second.record().start < soonAfter / 5;
    if (packet.has(Packet::Fin) ? (half.hasEnded() || side == Side::Client) && !mayBeHalfClose
                                : side == Side::Server && half.hasEnded())
        close(side, false);
}

void CapturedConnection::deliver(Side side, QByteArrayView bytes, qint64 lacking)
{
    const bool isRecord = bytes.size() > 2 && (bytes[0] == 22 || bytes[0] == 23) && bytes[1] == 3;
    if (!m_conversation && side == Side::Client && (isRecord || looksLikeRequest(bytes))) {
        m_isTls = isRecord;
        m_conversation = isRecord ? std::make_unique<CapturedTls>(*this, m_context.keys) : httpConversation(*this);
    }
    // An HTTP/2 server may send its settings before the client's preface.
    if (!m_conversation && side == Side::Server && m_halves[0].size() == 0 && bytes.startsWith('\0') &&
        numberIn<quint8>(bytes, 3) == 4)
        m_conversation = httpConversation(*this);
    if (m_conversation)
        m_conversation->feed(side, bytes, lacking);
}

ConnectionRecord &CapturedConnection::record()
{
    if (!m_record) {
        m_record = &m_context.builder.addConnection();
        m_record->origin = ownUrl().origin().text();
        m_record->peer = m_server.text();
        m_record->localPort = m_client.port;
        m_record->opened = m_connected.value_or(0s);
    }
    return *m_record;
}

HttpUrl CapturedConnection::ownUrl() const
{
    const auto urlOf = [&](const QString &host) {
        return HttpUrl::parse((m_isTls ? "https://" : "http://") + host + ':' +
                              QString::number(std::max<int>(m_server.port, 1)));
    };
    const auto named = urlOf(m_host);
    const auto url = named ? named : urlOf(m_server.host());
    return url ? *url : *urlOf("server");
}

int CapturedConnection::losses() const
{
    return m_synsAgain + m_halves[0].retransmits + m_halves[1].retransmits + m_halves[1].outOfOrder;
}

std::vector<Span> CapturedConnection::openingSpans(Phase before, Duration until) const
{
    const std::array<std::pair<Phase, std::optional<Duration>>, 3> starts{
        {{Phase::Tls, m_hello}, {Phase::Connect, m_syn}, {Phase::Dns, m_syn ? m_lookupStart : std::nullopt}}};
    std::vector<Span> spans;
    for (const auto &[phase, start] : starts) {
        if (phase < before && start && *start <= until)
            spans.insert(spans.begin(), {phase, std::exchange(until, *start) - *start});
    }
    return spans;
}

CapturedAttempt &CapturedConnection::add(quint32 id, const HttpRequest &request, const QByteArray &line, Phase first,
                                         Duration start)
{
    const bool isFirst = !m_record || m_record->requests == 0;
    const bool didOpen = isFirst && m_syn &&
                         (first < Phase::Send || start - m_secured.value_or(m_connected.value_or(start)) < soonAfter);
    CapturedAttempt &attempt =
        m_attempts
            .try_emplace(id, m_context.builder, request, line,
                         didOpen ? openingSpans(first, start) : std::vector<Span>(), first, start)
            .first->second;
    attempt.lossesBefore = isFirst ? 0 : losses();
    if (first > Phase::Connect) {
        attempt.record().connection = record().id;
        attempt.record().reused = !isFirst || !m_syn;
        attempt.record().idleBefore = m_idleSince && m_attempts.size() == 1
                                          ? std::optional(std::max<Duration>(start - *m_idleSince, 0s))
                                          : std::nullopt;
        ++record().requests;
    }
    return attempt;
}

void CapturedConnection::begin(quint32 id, const Http1Head &head, Protocol protocol, Duration start)
{
    if (m_attempts.size() > mostOpenAttempts || m_attempts.contains(id) || !isToken(head.method))
        return;
    const auto stated = HttpUrl::parse(
        QString::fromUtf8(head.target.startsWith("http")
                              ? head.target
                              : (m_isTls ? "https://" : "http://") + findHeader(head.headers, "host").value_or("")));
    const HttpUrl base = stated ? *stated : ownUrl();
    CapturedAttempt &attempt =
        add(id, {head.method, head.target.startsWith('/') ? base.withTarget(head.target) : base, head.headers},
            head.line, Phase::Send, start);
    record().protocol = attempt.record().protocol = protocol;
    if (protocol == Protocol::Http2)
        attempt.record().stream = static_cast<int>(id);
}

CapturedAttempt *CapturedConnection::find(quint32 id)
{
    const auto found = m_attempts.find(id);
    return found == m_attempts.end() ? nullptr : &found->second;
}

void CapturedConnection::end(quint32 id, std::optional<Failure> failure)
{
    CapturedAttempt &attempt = m_attempts.at(id);
    const int lost = losses() - attempt.lossesBefore;
    if (lost > 0 || (failure && now() - attempt.record().start > 500ms)) {
        const TcpHalf &sent = m_halves[0];
        const int gaps = std::min(lost, m_halves[1].outOfOrder);
        attempt.record().tcp.emplace() = {
            .roundTrip = m_connected && m_syn ? std::max<Duration>(*m_connected - m_lastSyn, 0s) : 0s,
            .stage = m_syn && !m_connected ? TcpStage::SynSent : TcpStage::Established,
            .unacked = static_cast<int>((sent.unacknowledged() + 1447) / 1448),
            .retransmits = std::max(lost - gaps, 0),
            .sendWindow = sent.window.value_or(65'535) * m_serverWindowUnit,
            .outOfOrder = std::max(gaps, 0)};
    }
    attempt.end(std::move(failure));
    m_attempts.erase(id);
    m_idleSince = now();
}

void CapturedConnection::loseTrack()
{
    ++m_context.lostTrack;
    while (!m_attempts.empty())
        end(m_attempts.begin()->first,
            Failure{.kind = ErrorKind::Cancelled,
                    .message = Tr::tr("The rest of this exchange is missing from the capture"),
                    .flowing = true});
}

void CapturedConnection::noteClientHello(const ClientHello &hello)
{
    m_hello = m_hello.value_or(now());
    m_host = hello.serverName.isEmpty() ? m_host : QString::fromLatin1(hello.serverName);
    m_offersHttp2 = hello.protocols.contains("h2");
}

void CapturedConnection::noteHandshakeEnd()
{
    if (!m_secured)
        m_secured = now();
}

void CapturedConnection::noteUnread(Side side, qint64 length)
{
    if (side == Side::Server) {
        if (CapturedAttempt *turn = find(unnumbered))
            turn->noteUnreadReply(length);
        return;
    }
    if (CapturedAttempt *turn = find(unnumbered); turn && turn->record().bytesReceived > 0)
        endUnreadTurn();
    if (!find(unnumbered)) {
        add(unnumbered, {unreadMethod.toByteArray(), ownUrl()}, {}, Phase::Send, now());
        ++m_context.unreadTurns;
        m_context.mayHideHttp2 = m_context.mayHideHttp2 || m_offersHttp2;
    }
    find(unnumbered)->noteRequest({}, length, false);
}

void CapturedConnection::withdrawUnreadReply()
{
    if (CapturedAttempt *turn = find(unnumbered))
        turn->withdrawUnreadReply();
}

void CapturedConnection::endUnreadTurn()
{
    CapturedAttempt *turn = find(unnumbered);
    if (!turn)
        return;
    const Duration replied = turn->lastReply().value_or(now());
    end(unnumbered, turn->lastReply() ? std::nullopt : std::optional(failureAt(std::nullopt, false, *turn)));
    m_idleSince = replied;
}

Failure CapturedConnection::failureAt(std::optional<Side> by, bool isReset, CapturedAttempt &attempt) const
{
    if (!by)
        return {ErrorKind::Cancelled, Tr::tr("The capture ends before this attempt does")};
    if (by == Side::Client)
        return attempt.givingUp(now());
    if (isReset)
        return {ErrorKind::Reset, Tr::tr("A reset came from the server's side")};
    return {attempt.record().status ? ErrorKind::Truncated : ErrorKind::Closed,
            Tr::tr("The server closed the connection")};
}

void CapturedConnection::close(std::optional<Side> by, bool isReset)
{
    m_isOver = true;
    m_context.sentAgain += m_synsAgain + m_halves[0].retransmits + m_halves[1].retransmits;
    m_context.unreceivedReplies += m_halves[1].unacknowledged() > 0 && m_halves[1].retransmits > 1 ? 1 : 0;
    const bool isUnused = !m_record || m_record->requests == 0;
    if (isUnused && m_syn && !m_connected && (by == Side::Server || m_synsAgain > 0)) {
        // Nothing shows when the client gave up, so its last SYN stands for that.
        const Duration closed = now();
        m_context.builder.recorder().replayAt(by ? closed : m_lastSyn);
        add(unnumbered, {"CONNECT", ownUrl()}, {}, Phase::Connect, *m_syn);
        end(unnumbered,
            by == Side::Server
                ? Failure{ErrorKind::Refused, Tr::tr("The connection was refused")}
                : Failure{.kind = ErrorKind::Closed, .message = Tr::tr("No SYN was answered"), .clientLeft = true});
        return m_context.builder.recorder().replayAt(closed);
    }
    if (isUnused && m_hello && !m_secured)
        add(unnumbered, {"CONNECT", ownUrl()}, {}, Phase::Tls, *m_hello);
    while (!m_attempts.empty()) {
        auto &[id, attempt] = *m_attempts.begin();
        // An HTTP/2 server sends its settings and its tickets even if it never answers.
        if (const auto reply = attempt.lastReply(); reply && m_offersHttp2 && record().requests <= 2 &&
                                                    by == Side::Client && attempt.record().bytesReceived < kibibyte &&
                                                    now() - *reply > 1s) {
            end(id, Failure{.kind = ErrorKind::Cancelled,
                            .message = Tr::tr("Cannot tell whether it was answered: a few bytes came, and the client "
                                              "left after %1 of silence")
                                           .arg(formatDuration(now() - *reply)),
                            .flowing = true});
            continue;
        }
        // A turn's reply is taken for whole, unless a part of it never came.
        const bool isWhole =
            attempt.lastReply() ? m_halves[1].isWhole() : attempt.endsAtClose && by == Side::Server && !isReset;
        end(id, isWhole ? std::nullopt : std::optional(failureAt(by, isReset, attempt)));
    }
    if (!m_conversation && m_halves[0].size() + m_halves[1].size() > 0)
        record().passedThrough = {false, m_halves[0].size(), m_halves[1].size()};
    if (m_record && by) {
        m_record->closed = now();
        m_record->closedBecause = by == Side::Client ? CloseReason::ClientClosed
                                  : isReset          ? CloseReason::ServerReset
                                                     : CloseReason::ServerClosed;
    }
}

void CapturedConnection::abandon()
{
    if (!m_isOver)
        close(std::nullopt, false);
}

} // namespace stallscope
