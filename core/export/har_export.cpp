#include "core/base/printable.h"
#include "core/diagnosis/findings.h"
#include "core/diagnosis/wording.h"
#include "core/export/export.h"
#include "core/http/credentials.h"

#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace stallscope {

namespace {

QJsonArray harHeaders(const Message &message)
{
    QJsonArray headers;
    for (const QString &line : QString::fromUtf8(message.headers).split('\n', Qt::SkipEmptyParts))
        headers.append(QJsonObject{{"name", line.section(": ", 0, 0)}, {"value", line.section(": ", 1)}});
    return headers;
}

QString harHeader(const QJsonArray &headers, const QString &name)
{
    for (const QJsonValue header : headers) {
        if (header["name"].toString().toLower() == name)
            return header["value"].toString();
    }
    return {};
}

QJsonObject harMessage(const Attempt &attempt, const Message &message)
{
    return {{"httpVersion", attempt.protocol ? nameOf(*attempt.protocol) : ""},
            {"cookies", QJsonArray()},
            {"headers", harHeaders(message)},
            {"headersSize", -1},
            {"bodySize", message.wireSize}};
}

QJsonObject harRequest(const Attempt &attempt)
{
    const Message &message = attempt.request;
    // HAR needs an absolute URL, also where its start came from the environment and was redacted.
    static const QRegularExpression redactedStart("\\A(\\w+://)?" + redactedMark());
    const QUrl url(QString(attempt.url).replace(redactedStart, "http://redacted.invalid"));
    QJsonArray query;
    for (const auto &[name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded))
        query.append(QJsonObject{{"name", name}, {"value", value}});
    QJsonObject request = harMessage(attempt, message);
    request["method"] = QString(attempt.method);
    // Brackets are legal in a URI only around an IPv6 address.
    const QString origin = url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery).toString(QUrl::FullyEncoded);
    request["url"] =
        origin + url.toString(QUrl::FullyEncoded).mid(origin.size()).replace('[', "%5B").replace(']', "%5D");
    request["queryString"] = query;
    // Half a body would be taken for the whole by a tool that replays it.
    const bool whole = !message.cut && message.body.isValidUtf8();
    if (message.size > 0)
        request["postData"] = QJsonObject{{"mimeType", harHeader(harHeaders(message), "content-type")},
                                          {"text", whole ? QString::fromUtf8(message.body) : ""},
                                          {"comment", whole ? "" : "The body was not kept whole, or is not text."}};
    return request;
}

QJsonObject harResponse(const Attempt &attempt)
{
    const Message message = attempt.response.value_or(Message{.wireSize = -1});
    const QJsonArray headers = harHeaders(message);
    QJsonObject content{{"size", message.size}, {"mimeType", harHeader(headers, "content-type")}};
    const bool isText = message.body.isValidUtf8();
    content["text"] = QString::fromUtf8(isText ? message.body : message.body.toBase64());
    if (!isText)
        content["encoding"] = "base64";
    if (message.cut)
        content["comment"] = "Only the start of the body was kept.";
    QJsonObject response = harMessage(attempt, message);
    response["status"] = attempt.status.value_or(0);
    response["statusText"] = QString::fromUtf8(message.line).section(' ', 2);
    response["content"] = content;
    response["redirectURL"] = harHeader(headers, "location");
    if (attempt.error)
        response["_error"] = attempt.error->message;
    return response;
}

/// -1 is "did not happen", which HAR does not allow for the last three. `connect` includes `ssl`.
QJsonObject harTimings(const Attempt &attempt)
{
    const auto sum = [&](const std::vector<Phase> &phases, double absent) {
        std::optional<Duration> total;
        for (const Span &span : attempt.spans) {
            if (std::ranges::count(phases, span.phase) > 0)
                total = total.value_or(0s) + span.length;
        }
        return total ? toMilliseconds(*total) : absent;
    };
    using enum Phase;
    return {{"blocked", sum({PoolWait}, -1)}, {"dns", sum({Dns}, -1)},  {"connect", sum({Connect, Proxy, Tls}, -1)},
            {"ssl", sum({Tls}, -1)},          {"send", sum({Send}, 0)}, {"wait", sum({Headers}, 0)},
            {"receive", sum({Body}, 0)}};
}

} // namespace

void writeHar(QIODevice &device, const Trace &trace)
{
    std::vector<std::pair<const Attempt *, AttemptRef>> attempts;
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &ref) {
        attempts.emplace_back(&attempt, ref);
    });
    std::ranges::sort(attempts, {}, [](const auto &entry) { return std::pair(entry.first->start, entry.second.call); });

    device.write(R"({"log":{"version":"1.2","creator":{"name":"Stallscope","version":")" STALLSCOPE_VERSION
                 R"("},"entries":[)");
    for (const char *separator = "\n"; const auto &[attempt, ref] : attempts) {
        QJsonObject entry{
            {"startedDateTime",
             trace.started.toUTC().addMSecs(qRound64(toMilliseconds(attempt->start))).toString(Qt::ISODateWithMs)},
            {"time", toMilliseconds(*attempt->end - attempt->start)},
            {"request", harRequest(*attempt)},
            {"response", harResponse(*attempt)},
            {"cache", QJsonObject()},
            {"timings", harTimings(*attempt)},
            {"_call", ref.call},
            {"_attempt", *ref.attempt + 1},
            {"comment", (resultText(*attempt) + "; " + reasonLabel(*attempt->decision) + ". " + injectedText(*attempt))
                            .trimmed()}};
        if (attempt->connection) {
            entry["connection"] = QString::number(*attempt->connection);
            const QHostAddress peer(QUrl("//" + trace.connection(*attempt->connection).peer).host());
            if (!peer.isNull() && !trace.watched)
                entry["serverIPAddress"] = peer.toString();
        }
        device.write(std::exchange(separator, ",\n") +
                     printableJson(QJsonDocument(entry).toJson(QJsonDocument::Compact)));
    }
    device.write("\n]}}\n");
}

} // namespace stallscope
