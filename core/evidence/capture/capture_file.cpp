#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/evidence/capture/captured_connection.h"

#include <pcap/pcap.h>

namespace stallscope {

namespace {

constexpr qint64 largestKeyLog = 256 * mebibyte;

/// libpcap passes over a pcapng's Decryption Secrets Blocks, which editcap puts before the packets.
void addEmbeddedKeys(KeyLog &keys, const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.peek(4) != "\n\r\r\n")
        return;
    const bool isBigEndian = file.peek(9).endsWith('\x1a');
    for (int blocks = 0; blocks < 10'000; ++blocks) {
        const QByteArray start = file.peek(16);
        const auto word = [&](qsizetype place) {
            return isBigEndian ? numberIn<quint32>(start, place) : qbswap(numberIn<quint32>(start, place));
        };
        constexpr quint32 secretsBlock = 10;
        constexpr quint32 tlsKeyLog = 0x544c534b;
        if (word(0) == secretsBlock && word(8) == tlsKeyLog && word(12) < std::min<qint64>(largestKeyLog, file.size()))
            addToKeyLog(keys, file.peek(16 + word(12)).mid(16));
        if (word(4) < 12 || !file.seek(file.pos() + word(4)))
            return;
    }
}

class ConnectionTable {
public:
    explicit ConnectionTable(CaptureContext &context) : m_context(context) {}

    void take(const Packet &packet)
    {
        const auto key = std::minmax({packet.from, packet.to});
        auto known = m_connections.find(key);
        if (known != m_connections.end() && known->second.isReplacedBy(packet)) {
            known->second.abandon();
            m_connections.erase(known);
            known = m_connections.end();
        }
        if (known == m_connections.end()) {
            if (!packet.has(Packet::Syn) && packet.length == 0)
                return;
            const bool isClients = packet.has(Packet::Syn)
                                       ? !packet.has(Packet::Ack)
                                       : looksLikeRequest(packet.payload) ||
                                             (packet.from.port > packet.to.port && !packet.payload.startsWith("HTTP/"));
            known = m_connections
                        .try_emplace(key, m_context, isClients ? packet.from : packet.to,
                                     isClients ? packet.to : packet.from)
                        .first;
        }
        const bool wasOver = known->second.isOver();
        known->second.take(packet);
        if (!wasOver && known->second.isOver())
            m_closed.push_back(key);
        // A closed one is kept for a while, so that its last packets do not begin another.
        if (m_closed.size() > 5000) {
            if (const auto old = m_connections.find(m_closed.front());
                old != m_connections.end() && old->second.isOver())
                m_connections.erase(old);
            m_closed.pop_front();
        }
    }

    std::size_t size() const { return m_connections.size(); }
    void abandonAll()
    {
        for (auto &[key, connection] : m_connections)
            connection.abandon();
    }

private:
    CaptureContext &m_context;
    std::map<std::pair<PacketEnd, PacketEnd>, CapturedConnection> m_connections;
    std::deque<std::pair<PacketEnd, PacketEnd>> m_closed;
};

QStringList notesOn(const CaptureContext &context, bool hasCutPackets)
{
    QStringList notes{Tr::tr("A capture shows the wire at one place. It does not show waits for a pool, or HTTP/3.")};
    if (context.sentAgain > 0)
        notes << Tr::tr("Retransmitted TCP segments: %1.").arg(context.sentAgain);
    if (context.unreceivedReplies > 0)
        notes << Tr::tr("Connections whose reply passed the capture point, was retransmitted, and was never "
                        "acknowledged: %1. Those requests show as answered, but the client did not get the reply.")
                     .arg(context.unreceivedReplies);
    if (context.unreadTurns > 0)
        notes << Tr::tr("%n turn(s) of request and reply could not be read, so their statuses are unknown, and so is "
                        "whether a reply "
                        "was whole. For TLS, set SSLKEYLOGFILE for the client, and pass that file as --keys.",
                        nullptr, context.unreadTurns);
    if (context.mayHideHttp2)
        notes << Tr::tr(
            "Some may be HTTP/2, where one turn can hold several requests, and a slow one can hide among them.");
    if (hasCutPackets || context.lostTrack > 0)
        notes << Tr::tr("Some packets are cut or missing. Capture with: %1")
                     .arg("tcpdump -i any -s 0 -B 65536 -w incident.pcap 'host HOST or port 53'");
    return notes;
}

} // namespace

Status readCapture(const RunSource &source, RunBuilder &builder)
{
    const QString &path = source.paths.first();
    CaptureContext context{builder};
    const auto keyLog = source.keyLog.isEmpty() ? QByteArray() : readFile(source.keyLog, largestKeyLog);
    if (!keyLog)
        return keyLog.error();
    addToKeyLog(context.keys, *keyLog);
    addEmbeddedKeys(context.keys, path);

    std::array<char, PCAP_ERRBUF_SIZE> error{};
    const std::unique_ptr<pcap_t, decltype(&pcap_close)> file(pcap_open_offline(QFile::encodeName(path), error.data()),
                                                              pcap_close);
    if (!file)
        return Problem{QString::fromUtf8(error.data()), {}, {path}};
    const int linkType = pcap_datalink(file.get());
    if (!isKnownLinkType(linkType))
        return Problem{
            Tr::tr("its link type, %1, cannot be read").arg(pcap_datalink_val_to_description_or_dlt(linkType)),
            {},
            {path}};

    constexpr std::size_t mostOpenConnections = 200'000;
    ConnectionTable connections(context);
    bool hasCutPackets = false;
    pcap_pkthdr *header = nullptr;
    const u_char *frame = nullptr;
    int result = 0;
    Duration now{};
    for (qint64 count = 1, bytes = 0; (result = pcap_next_ex(file.get(), &header, &frame)) == 1; ++count) {
        now = std::max(now, builder.instantOf(1'000'000LL * static_cast<quint32>(header->ts.tv_sec) +
                                              header->ts.tv_usec % 1'000'000));
        builder.recorder().replayAt(now);
        const qint64 cut = std::clamp<qint64>(static_cast<qint64>(header->len) - header->caplen, 0, mebibyte);
        const auto packet = packetIn(QByteArrayView(frame, header->caplen), cut, linkType);
        hasCutPackets = hasCutPackets || cut > 0;
        if (packet && packet->isTcp)
            connections.take(*packet);
        else if (packet && (packet->from.port == 53 || packet->to.port == 53))
            context.lookups.take(*packet, now);
        bytes += header->caplen;
        if (connections.size() > mostOpenConnections)
            return Problem{Tr::tr("it has more than %1 connections open at once").arg(mostOpenConnections), {}, {path}};
        if (const Status fine = count % 20'000 == 0 ? builder.check(bytes) : Done{}; !fine)
            return fine;
    }
    connections.abandonAll();
    builder.trace().hints << notesOn(context, hasCutPackets);
    if (result == PCAP_ERROR)
        builder.trace().hints
            << Tr::tr("%1 is damaged or cut off, and was read up to there.").arg(builder.trace().evidence->name);
    return Done{};
}

} // namespace stallscope
