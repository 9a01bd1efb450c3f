#include "core/base/files.h"
#include "core/base/printable.h"
#include "core/diagnosis/wording.h"
#include "core/export/export.h"
#include "core/http/credentials.h"
#include "core/trace/json_writer.h"
#include "core/trace/redactor.h"

#include <QCache>
#include <QHostAddress>
#include <QUrlQuery>

#include <map>

namespace stallscope {
namespace {

struct HarPair {
    QByteArray name;
    QByteArray value;
};

void describe(JsonWriter &json, HarPair &pair)
{
    json("name", pair.name);
    json("value", pair.value);
}

using HarPairs = std::vector<HarPair>;

/// Its headers are valid while `message` is.
HarPairs harHeaders(const Message &message)
{
    HarPairs pairs;
    const QByteArray &lines = message.headers;
    for (qsizetype from = 0, to = 0; (to = lines.indexOf('\n', from)) >= 0; from = to + 1) {
        const QByteArrayView line(lines.data() + from, to - from);
        const qsizetype colon = line.indexOf(": ") < 0 ? line.size() : line.indexOf(": ");
        const qsizetype value = std::min(colon + 2, line.size());
        pairs.push_back({QByteArray::fromRawData(line.data(), colon),
                         QByteArray::fromRawData(line.data() + value, line.size() - value)});
    }
    return pairs;
}

QByteArray harHeader(const HarPairs &headers, const char *name)
{
    const auto found = std::ranges::find_if(
        headers, [&](const HarPair &pair) { return pair.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == headers.end() ? QByteArray() : found->value;
}

class HarEntryWriter {
public:
    explicit HarEntryWriter(const Trace &trace) : m_trace(trace) {}

    QByteArray entry(const Call &call, int index)
    {
        const Attempt &attempt = call.attempts[index];
        m_text.resize(0);
        m_json.write([&] {
            m_json("startedDateTime", m_trace.clockTimeOf(attempt.start));
            m_json("time", *attempt.end - attempt.start);
            m_json("request", [&] { request(attempt); });
            m_json("response", [&] { response(attempt); });
            m_json("cache", [] {});
            m_json("timings", [&] { timings(attempt); });
            m_json("_call", call.id);
            m_json("_attempt", index + 1);
            m_json(
                "comment",
                (resultText(attempt) + "; " + reasonLabel(*attempt.decision) + ". " + injectedText(attempt)).trimmed());
            if (attempt.connection) {
                m_json("connection", QByteArray::number(*attempt.connection));
                if (const QString address = addressOf(*attempt.connection); !address.isEmpty())
                    m_json("serverIPAddress", address);
            }
        });
        return printableJson(m_text);
    }

private:
    QString addressOf(int connection)
    {
        if (!m_addresses.contains(connection)) {
            const QHostAddress peer(QUrl("//" + m_trace.readConnection(connection).peer).host());
            m_addresses.insert(connection, new QString(peer.isNull() || m_trace.watched ? QString() : peer.toString()));
        }
        return *m_addresses.object(connection);
    }

    void parseUrl(const QString &text)
    {
        if (std::exchange(m_parsedUrl, text) == text)
            return;
        // HAR needs an absolute URL, also where its start came from the environment and was redacted.
        static const QRegularExpression redactedStart("\\A(\\w+://)?" + redactedMark());
        const QUrl url(QString(text).replace(redactedStart, "http://redacted.invalid"));
        m_query.clear();
        for (const auto &[name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded))
            m_query.push_back({name.toUtf8(), value.toUtf8()});
        // Brackets are legal in a URI only around an IPv6 address.
        const QByteArray origin = url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery).toEncoded();
        m_url = origin + url.toEncoded().mid(origin.size()).replace('[', "%5B").replace(']', "%5D");
    }

    HarPairs head(const Attempt &attempt, const Message &message)
    {
        HarPairs headers = harHeaders(message);
        m_json("httpVersion", attempt.protocol ? nameOf(*attempt.protocol) : "");
        m_json("cookies", HarPairs());
        m_json("headers", headers);
        m_json("headersSize", -1);
        m_json("bodySize", message.wireSize);
        return headers;
    }

    void request(const Attempt &attempt)
    {
        const Message &message = attempt.request;
        parseUrl(attempt.url);
        m_json("method", attempt.method);
        m_json("url", m_url);
        m_json("queryString", m_query);
        const HarPairs headers = head(attempt, message);
        // Half a body would be taken for the whole by a tool that replays it.
        const bool whole = !message.cut && message.body.isValidUtf8();
        if (message.size > 0)
            m_json("postData", [&] {
                m_json("mimeType", harHeader(headers, "content-type"));
                m_json("text", whole ? message.body : QByteArray());
                m_json("comment", QByteArray(whole ? "" : "The body was not kept whole, or is not text."));
            });
    }

    void response(const Attempt &attempt)
    {
        const Message message = attempt.response ? *attempt.response : Message{.wireSize = -1};
        m_json("status", attempt.status.value_or(0));
        m_json("statusText", QString::fromUtf8(message.line).section(' ', 2));
        const HarPairs headers = head(attempt, message);
        m_json("content", [&] {
            const bool isText = message.body.isValidUtf8();
            m_json("size", message.size);
            m_json("mimeType", harHeader(headers, "content-type"));
            m_json("text", isText ? message.body : message.body.toBase64());
            if (!isText)
                m_json("encoding", QByteArray("base64"));
            if (message.cut)
                m_json("comment", QByteArray("Only the start of the body was kept."));
        });
        m_json("redirectURL", harHeader(headers, "location"));
        if (attempt.error)
            m_json("_error", attempt.error->message);
    }

    /// -1 is "did not happen", which HAR does not allow for the last three. `connect` includes `ssl`.
    void timings(const Attempt &attempt)
    {
        const auto add = [&](const char *name, std::initializer_list<Phase> phases, Duration absent) {
            std::optional<Duration> total;
            for (const Span &span : attempt.spans) {
                if (std::ranges::count(phases, span.phase) > 0)
                    total = total.value_or(0s) + span.length;
            }
            m_json(name, total.value_or(absent));
        };
        using enum Phase;
        add("blocked", {PoolWait}, -1ms);
        add("dns", {Dns}, -1ms);
        add("connect", {Connect, Proxy, Tls}, -1ms);
        add("ssl", {Tls}, -1ms);
        add("send", {Send}, 0s);
        add("wait", {Headers}, 0s);
        add("receive", {Body}, 0s);
    }

    const Trace &m_trace;
    QByteArray m_text;
    JsonWriter m_json{m_text};
    QCache<int, QString> m_addresses{10'000};
    std::optional<QString> m_parsedUrl;
    QByteArray m_url;
    HarPairs m_query;
};

} // namespace

void writeHar(QIODevice &device, const Trace &trace)
{
    QByteArray text =
        R"({"log":{"version":"1.2","creator":{"name":"Stallscope","version":")" STALLSCOPE_VERSION R"("},"entries":[)";
    // Entries are in the order of starting, so a retry waits here for the calls that began before it.
    std::multimap<Duration, QByteArray> waiting;
    auto writeUpTo = [&, separator = "\n"](Duration start) mutable {
        for (; !waiting.empty() && waiting.begin()->first <= start; waiting.erase(waiting.begin()))
            text.append(std::exchange(separator, ",\n")).append(waiting.begin()->second);
        if (text.size() > 64 * kibibyte)
            device.write(std::exchange(text, {}));
    };
    HarEntryWriter writer(trace);
    forEachRecord<Call>(
        trace,
        [&](const Call &call) {
            writeUpTo(call.start);
            for (int index = 0; index < std::ssize(call.attempts); ++index)
                waiting.emplace(call.attempts[index].start, writer.entry(call, index));
        },
        [&] { return takesNoMore(device); });
    writeUpTo(Duration::max());
    device.write(text + "\n]}}\n");
}

} // namespace stallscope
