#include "core/report/facts.h"

#include "core/base/tr.h"
#include "core/diagnosis/attempt_table.h"
#include "core/diagnosis/evidence_wording.h"
#include "core/diagnosis/wording.h"
#include "core/http/inner_result.h"
#include "core/http/server_timing.h"

#include <QStringDecoder>

#include <algorithm>

namespace stallscope {
namespace {

QString dialText(const Dial &dial)
{
    const QString result = dial.connected         ? Tr::tr("connected")
                           : dial.error.isEmpty() ? Tr::tr("no answer")
                                                  : dial.error;
    return Tr::tr("%1: %2, %3").arg(dial.address, result, formatDuration(dial.end - dial.start));
}

void addTlsFacts(Facts &facts, const TlsDetails &tls)
{
    if (!tls.version.isEmpty()) {
        facts.push_back({Tr::tr("TLS"), tls.verified ? tls.version : Tr::tr("%1, not verified").arg(tls.version)});
        facts.push_back({Tr::tr("Cipher"), tls.cipher});
        facts.push_back({Tr::tr("Handshake"), tls.resumed ? Tr::tr("resumed") : Tr::tr("full")});
    }
    if (tls.clientCertificate)
        facts.push_back({Tr::tr("Client certificate"), Tr::tr("sent")});
    for (int number = 1; const Certificate &certificate : tls.chain) {
        QStringList lines{certificate.subject, Tr::tr("issued by %1").arg(certificate.issuer),
                          Tr::tr("valid %1 to %2")
                              .arg(certificate.notBefore.date().toString(Qt::ISODate),
                                   certificate.notAfter.date().toString(Qt::ISODate))};
        if (!certificate.names.isEmpty())
            lines << Tr::tr("for %1").arg(certificate.names.join(", "));
        lines << Tr::tr("SHA-256 %1").arg(certificate.sha256);
        facts.push_back({Tr::tr("Certificate %1").arg(number++), lines.join('\n')});
    }
}

QString hexDump(const QByteArray &bytes)
{
    QString dump;
    for (qsizetype at = 0; at < bytes.size(); at += 8) {
        QByteArray row = bytes.mid(at, 8);
        const QByteArray hex = row.toHex(' ').leftJustified(23);
        std::ranges::replace_if(row, [](char c) { return c < ' ' || c > '~'; }, '.');
        dump += QString::number(at, 16).rightJustified(4, '0') + ' ' + hex + ' ' + row + '\n';
    }
    return dump;
}

} // namespace

QString tcpText(const TcpState &tcp)
{
    const QString peer = !tcp.peerAlive   ? QString()
                         : *tcp.peerAlive ? Tr::tr("; the peer answers")
                                          : Tr::tr("; the peer does not answer");
    return Tr::tr("%1, %2 segments unacknowledged, %3 retransmitted, send window %4, round trip %5")
               .arg(nameOf(tcp.stage), QString::number(tcp.unacked), QString::number(tcp.retransmits),
                    formatSize(tcp.sendWindow), formatDuration(tcp.roundTrip)) +
           peer;
}

Facts factsOf(const Call &call)
{
    Facts facts{{Tr::tr("Time into the run"), formatDuration(call.start)},
                {Tr::tr("Attempts"), QString::number(call.attempts.size())}};
    if (call.end)
        facts.push_back({Tr::tr("Took"), formatDuration(*call.end - call.start)});
    if (call.key)
        facts.push_back({Tr::tr("Key"), *call.key});
    if (call.signInTime > 0s)
        facts.push_back({Tr::tr("Time spent signing in"), formatDuration(call.signInTime)});
    if (call.claimTime)
        facts.push_back({Tr::tr("Key store"), formatDuration(*call.claimTime)});
    if (call.requestId)
        facts.push_back({Tr::tr("Request id"), *call.requestId});
    return facts;
}

QString streamText(const StreamFigures &stream)
{
    QStringList parts{Tr::tr("%n event(s)", nullptr, stream.events), Tr::tr("%n ping(s)", nullptr, stream.pings)};
    if (stream.firstEvent)
        parts << Tr::tr("first event after %1").arg(formatDuration(*stream.firstEvent));
    if (stream.longestGap)
        parts << Tr::tr("longest gap %1").arg(formatDuration(*stream.longestGap));
    if (stream.ending)
        parts << std::array{Tr::tr("complete"), Tr::tr("ended with an error"), Tr::tr("cut")}.at(
            static_cast<std::size_t>(*stream.ending));
    return parts.join(", ");
}

Facts factsOf(const Attempt &attempt, const Call &call)
{
    Facts facts{{Tr::tr("Request"), QString::fromUtf8(attempt.method) + ' ' + attempt.url},
                {Tr::tr("Time into the run"), formatDuration(attempt.start)}};
    if (attempt.end)
        facts.push_back({Tr::tr("Took"), formatDuration(*attempt.end - attempt.start)});
    if (attempt.localSendDelay > 5ms)
        facts.push_back(
            {Tr::tr("Delay in Stallscope"),
             Tr::tr("%1 of the send phase was spent inside Stallscope").arg(formatDuration(attempt.localSendDelay))});
    if (attempt.connection)
        facts.push_back({Tr::tr("Connection"),
                         connectionLabel(attempt) + (attempt.protocol ? ", " + nameOf(*attempt.protocol) : QString())});
    if (attempt.dials.size() > 1 || (!attempt.dials.empty() && !attempt.dials[0].connected)) {
        for (const Dial &dial : attempt.dials)
            facts.push_back({Tr::tr("Tried"), dialText(dial)});
    }
    facts.push_back({Tr::tr("Sent"), formatSize(attempt.bytesSent)});
    facts.push_back({Tr::tr("Received"), formatSize(attempt.bytesReceived)});
    for (const int status : attempt.interimStatuses)
        facts.push_back({Tr::tr("Interim status"), QString::number(status)});
    if (attempt.response)
        facts.push_back({Tr::tr("Body"), bodySizeText(*attempt.response)});
    if (const QString logged = serverLogText(attempt); !logged.isEmpty())
        facts.push_back({Tr::tr("Server's log"), logged});
    if (attempt.events())
        facts.push_back({Tr::tr("Stream"), streamText(*attempt.events())});
    if (attempt.grpcStatus)
        facts.push_back(
            {Tr::tr("gRPC status"), QString::number(*attempt.grpcStatus) + ' ' + grpcStatusName(*attempt.grpcStatus)});
    if (const auto deadline = grpcTimeoutIn(headersOf(attempt.request)))
        facts.push_back({Tr::tr("gRPC deadline"), formatDuration(*deadline)});
    for (const ServerTiming &timing : parseServerTiming(responseHeader(attempt, "server-timing")))
        facts.push_back({Tr::tr("Server: %1").arg(timing.name), formatDuration(timing.length)});
    if (attempt.tcp)
        facts.push_back({"TCP", tcpText(*attempt.tcp)});
    if (attempt.key)
        facts.push_back({Tr::tr("Key"), *attempt.key});
    if (call.requestId)
        facts.push_back({Tr::tr("Request id"), *call.requestId});
    return facts;
}

Facts factsOf(const ConnectionRecord &connection)
{
    Facts facts{{Tr::tr("Peer"), connection.peer}};
    if (connection.proxy)
        facts.push_back({Tr::tr("Proxy"), *connection.proxy});
    if (connection.localPort != 0)
        facts.push_back({Tr::tr("Local port"), QString::number(connection.localPort)});
    facts.push_back({Tr::tr("Requests"), QString::number(connection.requests)});
    facts.push_back({Tr::tr("Opened at"), formatDuration(connection.opened)});
    if (connection.closed) {
        facts.push_back({Tr::tr("Lived"), formatDuration(*connection.closed - connection.opened)});
        facts.push_back({Tr::tr("Ended"), closeReasonText(*connection.closedBecause)});
    }
    if (!connection.stray.isEmpty())
        facts.push_back({Tr::tr("Stray bytes"), bodyText(connection.stray.left(200))});
    if (!connection.goAway.isEmpty())
        facts.push_back({"GOAWAY", connection.goAway});
    if (connection.tls)
        addTlsFacts(facts, *connection.tls);
    return facts;
}

QString bodySizeText(const Message &message)
{
    QString text = formatSize(message.wireSize);
    if (message.promisedSize > message.wireSize)
        text = Tr::tr("%1 of the %2 promised").arg(text, formatSize(*message.promisedSize));
    if (message.size != message.wireSize)
        text = Tr::tr("%1 on the wire, %2 decoded").arg(text, formatSize(message.size));
    return message.cut ? Tr::tr("%1; only the start is kept").arg(text) : text;
}

QString bodyText(const QByteArray &body)
{
    // A decoder takes a character that the cap has cut in two for one that is still to come.
    QStringDecoder decoder(QStringConverter::Utf8);
    const QString text = decoder(body);
    return decoder.hasError() || text.contains(QChar::Null) ? hexDump(body) : text;
}

} // namespace stallscope
