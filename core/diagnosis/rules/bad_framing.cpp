#include "core/base/printable.h"
#include "core/diagnosis/rules/rules.h"

#include <QJsonDocument>

namespace stallscope {
namespace {

enum class Framing { Fine, ShortLength, AfterNoContent, Stray, NoLength, OpenHead, LongLength };

QString quotedBytes(const QByteArray &bytes, bool end = false)
{
    QString text = QString::fromUtf8(end ? bytes.right(60) : bytes.left(60)).replace('\r', "\\r").replace('\n', "\\n");
    return '"' + QString(end && bytes.size() > 60 ? "…" : "") + printable(text) +
           (!end && bytes.size() > 60 ? "…\"" : "\"");
}

/// `stray` came behind its response.
Framing framingOf(const Attempt &attempt, const QByteArray &stray)
{
    if (attempt.stream || (attempt.response && attempt.response->headers.isEmpty() && stray.isEmpty() &&
                           (attempt.serverLog || !attempt.status)))
        return Framing::Fine;
    const bool waitedInVain = attempt.error && (attempt.error->limit || attempt.error->clientLeft);
    if (!attempt.response)
        return waitedInVain && attempt.unparsed.startsWith("HTTP/") ? Framing::OpenHead : Framing::Fine;
    const Message &response = *attempt.response;
    // A server may say 408 as it closes an idle connection.
    const bool hasStray = !stray.isEmpty() && !(stray.startsWith("HTTP/1") && stray.mid(9, 3) == "408");
    if (!hasContent(attempt.method == "HEAD", *attempt.status))
        return hasStray || (attempt.status == 204 && !responseHeader(attempt, "transfer-encoding").isEmpty())
                   ? Framing::AfterNoContent
                   : Framing::Fine;
    if (hasStray)
        return response.promisedSize && !stray.startsWith("HTTP/1") ? Framing::ShortLength : Framing::Stray;
    if (!waitedInVain || attempt.error->flowing)
        return Framing::Fine;
    if (response.promisedSize)
        return !response.body.isEmpty() && response.size == response.body.size() &&
                       !QJsonDocument::fromJson(response.body).isNull()
                   ? Framing::LongLength
                   : Framing::Fine;
    const bool isStream = responseHeader(attempt, "content-type").startsWith("text/event-stream");
    return !isStream && responseHeader(attempt, "transfer-encoding").isEmpty() ? Framing::NoLength : Framing::Fine;
}

void word(Finding &finding, Framing framing, const Attempt &attempt, const QByteArray &stray)
{
    const Message response = attempt.response ? *attempt.response : Message();
    const QString promised = QString::number(response.promisedSize.value_or(0));
    finding.nextStep = Tr::tr("Fix the server: a response needs a correct Content-Length, or chunked encoding.");
    switch (framing) {
    case Framing::ShortLength:
        finding.claim =
            Tr::tr("The server's Content-Length of %1 is too short, so the body was cut off.").arg(promised);
        finding.grounds = Tr::tr("These extra bytes followed the response: %1.").arg(quotedBytes(stray));
        break;
    case Framing::AfterNoContent:
        finding.claim = Tr::tr("The server announces or sends a body with status %1, where no body is allowed.")
                            .arg(*attempt.status);
        finding.grounds = stray.isEmpty()
                              ? Tr::tr("The response has Transfer-Encoding.")
                              : Tr::tr("These extra bytes followed the response: %1.").arg(quotedBytes(stray));
        finding.nextStep =
            Tr::tr("A client that reuses the connection takes those bytes for the next response. Mend the server.");
        break;
    case Framing::NoLength:
        finding.claim = Tr::tr("The response has no length and no chunks, and the server leaves the connection open.");
        finding.grounds = Tr::tr("Only a close could end it; %1 had arrived, ending in %2.")
                              .arg(formatSize(response.wireSize), quotedBytes(response.body, true));
        break;
    case Framing::OpenHead:
        finding.claim = Tr::tr("The server began its headers and never finished them.");
        finding.grounds = Tr::tr("The empty line is missing after %1.").arg(quotedBytes(attempt.unparsed, true));
        finding.nextStep = Tr::tr("Mend the server: headers end with an empty line, and must be flushed.");
        break;
    case Framing::LongLength:
        finding.claim =
            Tr::tr("The server's Content-Length of %1 is too long, so the client waits for bytes that never come.")
                .arg(promised);
        finding.grounds = Tr::tr("The %1 bytes that came are whole JSON, ending in %2.")
                              .arg(QString::number(response.wireSize), quotedBytes(response.body, true));
        break;
    default:
        finding.claim = Tr::tr("The server sends extra bytes after a complete response.");
        finding.grounds = Tr::tr("These extra bytes followed the response: %1.").arg(quotedBytes(stray));
    }
}

} // namespace

void findBadFraming(AttemptTable &seen, Findings &findings)
{
    std::map<int, Rows> byConnection;
    for (const AttemptRow *each :
         seen.unexplained([](const AttemptRow &one) { return one.attempt->connection.has_value(); }))
        byConnection[*each->attempt->connection].push_back(each);

    std::map<Framing, std::pair<Rows, QByteArray>> kinds;
    for (const auto &[id, uses] : byConnection) {
        for (std::size_t i = 0; i < uses.size(); ++i) {
            // Bytes that come late are read as the next response.
            const AttemptRow *next = i + 1 < uses.size() ? uses[i + 1] : nullptr;
            const bool spoilsNext = next && !next->attempt->response && next->attempt->error &&
                                    next->attempt->error->kind == ErrorKind::Protocol &&
                                    !next->attempt->unparsed.startsWith("HTTP/");
            const ConnectionRecord &connection = seen.connectionOf(*uses[i]);
            const bool hasStray = connection.strayCall ? connection.strayCall == uses[i]->ref.call
                                                       : !next && uses[i]->call->standsFor == 1;
            const QByteArray stray = spoilsNext ? next->attempt->unparsed : hasStray ? connection.stray : QByteArray();
            const Framing framing = framingOf(*uses[i]->attempt, stray);
            if (framing == Framing::Fine)
                continue;
            auto &[evidence, bytes] = kinds.try_emplace(framing, Rows(), stray).first->second;
            evidence.push_back(uses[i]);
            if (spoilsNext)
                evidence.push_back(next);
        }
    }
    for (const auto &[framing, kind] : kinds)
        word(findings.emplace_back(seen.explain(FindingCode::BadFraming, kind.first)), framing,
             *kind.first.front()->attempt, kind.second);
}

} // namespace stallscope
