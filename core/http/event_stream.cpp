#include "core/http/event_stream.h"

#include "core/base/units.h"

namespace stallscope {

namespace {

constexpr qsizetype mostOfOneEvent = 64 * kibibyte;

bool isHeartbeat(const QByteArray &text)
{
    static const QRegularExpression heartbeat(R"((?i)\A\W*(type\W+)?(ping|heartbeat|keep-?alive)\W*\z)");
    return text.size() >= 4 && text.size() < 32 && QString(text).contains(heartbeat);
}

} // namespace

std::optional<StreamFraming> streamFramingOf(const Headers &headers)
{
    const QByteArray *value = firstHeader(headers, "content-type");
    // Most responses are none, and this is asked of each.
    constexpr std::array<std::string_view, 4> usual{"application/json;", "application/octet-stream", "text/html",
                                                    "text/plain"};
    const std::string_view text = value ? std::string_view(value->data(), value->size()) : "";
    if (text.empty() || text == "application/json" ||
        std::ranges::any_of(usual, [text](std::string_view start) { return text.starts_with(start); }))
        return std::nullopt;
    const QByteArray type =
        value->left(value->indexOf(';') < 0 ? value->size() : value->indexOf(';')).trimmed().toLower();
    if (type == "text/event-stream")
        return StreamFraming::ServerSentEvents;
    const bool isLines = type.endsWith("ndjson") || type.endsWith("jsonl") || type.endsWith("jsonlines") ||
                         type == "application/stream+json";
    return isLines ? std::optional(StreamFraming::JsonLines) : std::nullopt;
}

void EventReader::feed(QByteArrayView bytes, const std::function<void(const StreamEvent &)> &take)
{
    const bool isSse = m_framing == StreamFraming::ServerSentEvents;
    while (!bytes.isEmpty()) {
        const auto *const end =
            std::ranges::find_if(bytes, [isSse](char each) { return each == '\n' || (isSse && each == '\r'); });
        const qsizetype length = end - bytes.begin();
        const bool completesPair = std::exchange(m_followsReturn, false) && length == 0 && *end == '\n';
        const qsizetype kept = std::min(length, mostOfOneEvent - m_line.size());
        m_event.isCut = m_event.isCut || kept < length;
        m_line.append(bytes.first(kept));
        m_position += length;
        if (end == bytes.end())
            return;
        m_followsReturn = *end == '\r';
        ++m_position;
        bytes = bytes.sliced(length + 1);
        if (!completesPair)
            takeLine(std::exchange(m_line, {}), take);
    }
}

void EventReader::finish(const std::function<void(const StreamEvent &)> &take)
{
    if (m_framing == StreamFraming::JsonLines && (m_event.isCut || m_line.trimmed().endsWith('}')))
        takeLine(std::exchange(m_line, {}), take);
}

void EventReader::takeLine(QByteArrayView line, const std::function<void(const StreamEvent &)> &take)
{
    if (std::exchange(m_isFirstLine, false) && line.startsWith("\xef\xbb\xbf"))
        line = line.sliced(3);
    if (m_framing == StreamFraming::JsonLines) {
        m_event.data = line.trimmed().toByteArray();
        return dispatch(take);
    }
    if (line.isEmpty() || line.startsWith(':')) {
        // A comment among an event's fields is no ping of its own.
        if (m_hasFields == line.isEmpty()) {
            m_event.data.chop(1);
            dispatch(take);
        }
        return;
    }
    m_hasFields = true;
    const qsizetype colon = line.indexOf(':');
    const QByteArrayView name = colon < 0 ? line : line.first(colon);
    QByteArrayView value = colon < 0 ? QByteArrayView() : line.sliced(colon + 1);
    value = value.sliced(value.startsWith(' ') ? 1 : 0);
    if (name == "event")
        m_event.type = value.toByteArray();
    else if (name == "data" && m_event.data.size() < mostOfOneEvent)
        m_event.data.append(value).append('\n');
    else if (name == "data")
        m_event.isCut = true;
}

void EventReader::dispatch(const std::function<void(const StreamEvent &)> &take)
{
    StreamEvent event = std::exchange(m_event, {});
    m_hasFields = false;
    event.end = m_position;
    event.isPing = event.data.isEmpty() || isHeartbeat(event.type) || (event.type.isEmpty() && isHeartbeat(event.data));
    take(event);
}

std::vector<StreamEvent> eventsIn(const QByteArray &body, StreamFraming framing)
{
    std::vector<StreamEvent> events;
    const auto keep = [&](const StreamEvent &event) { events.push_back(event); };
    EventReader reader(framing);
    reader.feed(body, keep);
    reader.finish(keep);
    return events;
}

} // namespace stallscope
