#include "core/http/event_stream.h"

namespace stallscope {

bool isEventStream(const Headers &headers)
{
    return findHeader(headers, "content-type").value_or("").toLower().startsWith("text/event-stream");
}

std::vector<StreamEvent> parseEventStream(const QByteArray &body)
{
    static const QRegularExpression heartbeat(R"((?i)\A\W*(type\W+)?(ping|heartbeat|keep-?alive)\W*\z)");
    std::vector<StreamEvent> events;
    std::optional<StreamEvent> event;
    qsizetype end = 0;
    const auto close = [&] {
        event->end = std::min(end, body.size());
        event->isPing = event->data.trimmed().isEmpty() || QString(event->type).contains(heartbeat) ||
                        QString(event->data).contains(heartbeat);
        events.push_back(*std::exchange(event, {}));
    };
    for (QByteArray line : body.split('\n')) {
        end += line.size() + 1;
        if (end > body.size())
            break;
        line.chop(line.endsWith('\r') ? 1 : 0);
        const bool isLoneComment = line.startsWith(':') && !event;
        if (!line.isEmpty() && !event)
            event.emplace();
        if (line.startsWith("event:"))
            event->type = line.mid(6).trimmed();
        else if (line.startsWith("data:"))
            event->data += (event->data.isEmpty() ? "" : "\n") + line.mid(line.startsWith("data: ") ? 6 : 5);
        if (event && (line.isEmpty() || isLoneComment))
            close();
    }
    return events;
}

} // namespace stallscope
