#pragma once

#include "core/evidence/capture/captured_attempt.h"
#include "core/evidence/capture/conversation.h"
#include "core/evidence/capture/dns_lookups.h"
#include "core/evidence/capture/record_cipher.h"
#include "core/evidence/capture/tcp_half.h"
#include "core/http/http1_reader.h"
#include "core/net/client_hello.h"

namespace stallscope {

/// What all connections of a capture share.
struct CaptureContext {
    RunBuilder &builder;
    KeyLog keys;
    DnsLookups lookups;
    int unreadTurns = 0;
    int lostTrack = 0;
    int sentAgain = 0;         ///< Segments.
    int unreceivedReplies = 0; ///< Connections that ended with the server sending again in vain.
    bool mayHideHttp2 = false;
};

/// One TCP connection of a capture, and the attempts on it.
class CapturedConnection {
public:
    CapturedConnection(CaptureContext &context, const PacketEnd &client, const PacketEnd &server);

    void take(const Packet &packet);
    /// Whether this SYN begins another connection between the same ports.
    bool isReplacedBy(const Packet &packet) const;
    bool isOver() const { return m_isOver; }
    /// The capture has no more of it.
    void abandon();

    // For its Conversation. An attempt is known by its stream, or by its place among the requests.
    Duration now() const { return m_context.builder.recorder().now(); }
    void begin(quint32 id, const Http1Head &head, Protocol protocol, Duration start);
    /// Null once it has ended.
    CapturedAttempt *find(quint32 id);
    void end(quint32 id, std::optional<Failure> failure);
    /// The capture lacks what is needed to follow the open attempts.
    void loseTrack();
    void noteClientHello(const ClientHello &hello);
    void noteHandshakeEnd();
    /// A turn begins when the client sends again after a reply.
    void noteUnread(Side side, qint64 length);
    void withdrawUnreadReply();
    void endUnreadTurn();

private:
    void takeSyn(const Packet &packet, Side side);
    void deliver(Side side, QByteArrayView bytes, qint64 lacking);
    void close(std::optional<Side> by, bool isReset);

    Failure failureAt(std::optional<Side> by, bool isReset, CapturedAttempt &attempt) const;
    CapturedAttempt &add(quint32 id, const HttpRequest &request, const QByteArray &line, Phase first, Duration start);
    std::vector<Span> openingSpans(Phase before, Duration until) const;
    ConnectionRecord &record();
    HttpUrl ownUrl() const;
    int losses() const;

    CaptureContext &m_context;
    PacketEnd m_client;
    PacketEnd m_server;
    QString m_host;
    std::array<TcpHalf, 2> m_halves; ///< By Side.
    std::unique_ptr<Conversation> m_conversation;
    ConnectionRecord *m_record = nullptr;
    std::map<quint32, CapturedAttempt> m_attempts;
    std::optional<quint32> m_synSequence;
    std::optional<Duration> m_lookupStart;
    std::optional<Duration> m_syn;
    std::optional<Duration> m_connected;
    std::optional<Duration> m_hello;
    std::optional<Duration> m_secured;
    std::optional<Duration> m_idleSince;
    Duration m_lastSyn{};
    int m_synsAgain = 0;
    int m_serverWindowUnit = 1;
    bool m_isTls = false;
    bool m_offersHttp2 = false;
    bool m_isOver = false;
};

} // namespace stallscope
