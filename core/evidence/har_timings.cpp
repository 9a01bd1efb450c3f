#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/evidence/run_builder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stallscope {

namespace {

constexpr qint64 largestHar = 256 * mebibyte;

Headers headersInHar(const QJsonValue &message)
{
    Headers headers;
    for (const auto &header : message["headers"].toArray()) {
        const QJsonObject fields = header.toObject();
        if (const QByteArray name = fields["name"].toString().toUtf8(); isToken(name))
            headers.append({name, fields["value"].toString().simplified().toUtf8()});
    }
    return headers;
}

std::vector<Span> spansInHar(const QJsonValue &timings)
{
    const auto timeOf = [&](const char *name) {
        return fromMilliseconds(std::clamp(timings[name].toDouble(), 0.0, 1e9));
    };
    // HAR 1.2 counts ssl in connect too, which Firefox does not.
    const Duration tls = timeOf("ssl");
    const Duration connect = timeOf("connect") >= tls ? timeOf("connect") - tls : timeOf("connect");
    std::vector<Span> spans{{Phase::PoolWait, timeOf("blocked")},
                            {Phase::Dns, timeOf("dns")},
                            {Phase::Connect, connect},
                            {Phase::Tls, tls},
                            {Phase::Send, timeOf("send")},
                            {Phase::Headers, timeOf("wait")},
                            {Phase::Body, timeOf("receive")}};
    std::erase_if(spans, [](const Span &span) { return span.length == 0s; });
    return spans;
}

Failure failureInHar(const QString &error, Phase phase)
{
    using enum ErrorKind;
    static const std::array<std::pair<const char *, ErrorKind>, 9> kinds{
        {{"TIMED_OUT|TIMEOUT", Timeout},
         {"NAME_NOT_RESOLVED|UNKNOWN_HOST", Dns},
         {"CONNECTION_REFUSED", Refused},
         {"UNREACHABLE|DISCONNECTED", Unreachable},
         {"CERT|SSL", Tls},
         {"RESET", Reset},
         {"EMPTY_RESPONSE|CONNECTION_CLOSED", Closed},
         {"LENGTH_MISMATCH|INCOMPLETE|PARTIAL", Truncated},
         {"PROTOCOL|INVALID_HTTP", Protocol}}};
    const auto *const known =
        std::ranges::find_if(kinds, [&](const auto &each) { return error.contains(QRegularExpression(each.first)); });
    // Pages abort requests, and browsers block them, all the time.
    return {known == kinds.end() ? Cancelled : known->second,
            error.isEmpty() ? Tr::tr("The file has no response, and does not say why")
                            : Tr::tr("The browser says %1").arg(error.left(100)),
            phase};
}

void noteHarResponse(Attempt &attempt, const QJsonValue &entry, Recorder &recorder)
{
    const QJsonValue response = entry["response"];
    const QString version = response["httpVersion"].toString().toUpper();
    attempt.protocol = version.startsWith("HTTP/1") ? Protocol::Http11 : Protocol::Http2;
    if (const int status = response["status"].toInt(); status >= 100 && status < 1000) {
        const qint64 size = std::max<qint64>(response["content"]["size"].toInteger(), 0);
        attempt.status = status;
        attempt.response.emplace() = {
            .line = QString("%1 %2 %3")
                        .arg(version.left(10))
                        .arg(status)
                        .arg(response["statusText"].toString().simplified())
                        .toUtf8(),
            .headers = recorder.redactor().headers(headersInHar(response)),
            .size = size,
            .wireSize = response["bodySize"].toInteger() > 0 ? response["bodySize"].toInteger() : size};
        attempt.processed = Processed::Answered;
    }
    const QString error = response["_error"].toString(entry["_error"].toString());
    if (attempt.status && error.isEmpty())
        return;
    attempt.error = failureInHar(error, attempt.status ? Phase::Body : attempt.spans.back().phase);
    const bool hasLeft = attempt.error->kind != ErrorKind::Dns && attempt.error->kind != ErrorKind::Refused &&
                         attempt.error->kind != ErrorKind::Unreachable && attempt.error->kind != ErrorKind::Tls;
    attempt.processed = hasLeft ? Processed::Maybe : Processed::No;
}

} // namespace

Status readHar(const QString &path, RunBuilder &builder)
{
    const auto content = readFile(path, largestHar);
    const auto text = content ? decodeText(*content, path) : content.error();
    if (!text)
        return text.error();
    QJsonParseError error;
    const QJsonValue entries = QJsonDocument::fromJson(text->toUtf8(), &error)["log"]["entries"];
    if (!entries.isArray())
        return Problem{error.error == QJsonParseError::NoError ? Tr::tr("it has no log.entries") : error.errorString(),
                       {},
                       {path}};

    std::multimap<qint64, QJsonValue> byStart;
    for (const auto &entry : entries.toArray()) {
        const auto start = QDateTime::fromString(entry.toObject()["startedDateTime"].toString(), Qt::ISODateWithMs);
        if (start.isValid())
            byStart.emplace(1000 * start.toMSecsSinceEpoch(), entry);
    }
    auto skipped = static_cast<int>(entries.toArray().size() - std::ssize(byStart));
    QHash<QString, ConnectionRecord *> connections;
    for (const auto &[start, entry] : byStart) {
        const QJsonValue fields = entry["request"];
        const auto url = HttpUrl::parse(fields["url"].toString());
        const QByteArray method = fields["method"].toString().toUtf8();
        const bool isReal = url && isToken(method) && entry["_fromCache"].toString().isEmpty();
        skipped += isReal ? 0 : 1;
        if (!isReal || !builder.wants(method, *url, start))
            continue;
        const HttpRequest request{.method = method,
                                  .url = *url,
                                  .headers = headersInHar(fields),
                                  .body = fields["postData"]["text"].toString().toUtf8()};
        Attempt attempt;
        attempt.start = builder.instantOf(start);
        attempt.request.wireSize = attempt.request.size = request.body.size();
        const RequestClues clues = builder.describe(attempt, request, method + ' ' + url->target().toByteArray());
        attempt.spans = spansInHar(entry["timings"]);
        if (attempt.spans.empty())
            attempt.spans = {{Phase::Headers, fromMilliseconds(std::clamp(entry["time"].toDouble(), 0.0, 1e9))}};
        attempt.end = attempt.start;
        for (const Span &span : attempt.spans)
            *attempt.end += span.length;
        noteHarResponse(attempt, entry, builder.recorder());
        attempt.bytesSent =
            attempt.processed == Processed::No ? 0 : attempt.request.headers.size() + request.body.size();
        // Firefox puts the server's port there.
        if (const QString name = entry["connection"].toString(entry["_connectionId"].toString());
            !name.isEmpty() && name != "0" && name != QString::number(url->origin().port)) {
            ConnectionRecord *&connection = connections[name + url->origin().text()];
            attempt.reused = connection != nullptr || !attempt.timeIn(Phase::Connect);
            if (!connection) {
                connection = &builder.addConnection();
                *connection = {.id = connection->id,
                               .origin = url->origin().text(),
                               .peer = entry["serverIPAddress"].toString().left(60),
                               .protocol = attempt.protocol,
                               .opened = attempt.start};
            }
            ++connection->requests;
            attempt.connection = connection->id;
        }
        builder.end(builder.place(clues, attempt.start), {attempt});
    }
    QStringList &notes = builder.trace().hints;
    notes << Tr::tr(
        "A HAR file does not show packets, closes of connections, or what a browser sends again by itself.");
    if (skipped > 0)
        notes << Tr::tr("Left out, as cached or not HTTP: %n item(s).", nullptr, skipped);
    return Done{};
}

} // namespace stallscope
