#include "core/base/tr.h"
#include "core/diagnosis/statistics.h"
#include "core/evidence/logs/log_files.h"

namespace stallscope {

namespace {

/// Of a traceparent only the trace's id, since each hop has its own span.
QByteArray joinedId(const QByteArray &id)
{
    return id.size() == 55 && id.count('-') == 3 ? id.mid(3, 32) : id;
}

/// The attempts that carried one id, and the lines that have it.
struct RequestIdGroup {
    std::vector<Attempt *> attempts;
    std::vector<LogLine> lines;
};

ServerLog serverLogOf(const LogLine &line)
{
    ServerLog log{.status = line.status, .length = line.length};
    for (const LoggedTry &tried : line.tries) {
        log.upstreams << QString::fromUtf8(tried.peer);
        log.fault = tried.fault;
    }
    return log;
}

} // namespace

Status joinLogs(Trace &trace, const RunSource &logs)
{
    if (trace.store || trace.isFrom(EvidenceKind::Log))
        return Problem{
            Tr::tr("only a run, a watch, a capture or a HAR file that fits in memory can be joined to a log"),
            "--with"};
    QHash<QByteArray, RequestIdGroup> byId;
    for (Call &call : trace.calls) {
        for (Attempt &attempt : call.attempts) {
            for (const QByteArray &id : {attempt.requestId.value_or(call.requestId.value_or(QString())).toUtf8(),
                                         findHeader(headersOf(attempt.request), "traceparent").value_or("")}) {
                if (!id.isEmpty() && attempt.bytesSent > 0)
                    byId[joinedId(id)].attempts.push_back(&attempt);
            }
        }
    }
    const qint64 origin = 1000 * trace.started.toMSecsSinceEpoch();
    Duration first = Duration::max();
    Duration last = Duration::min();
    const auto startOf = [&](const LogLine &line) -> Duration { return (line.start - origin) * 1us; };
    const auto take = [&](const LogLine &line) {
        first = std::min(first, startOf(line));
        last = std::max(last, startOf(line) + line.length.value_or(0s));
        const auto id =
            std::ranges::find_if(line.ids, [&](const QByteArray &each) { return byId.contains(joinedId(each)); });
        if (id != line.ids.end())
            byId[joinedId(*id)].lines.push_back(line);
    };
    const auto notes = readLogLines(logs, take, [](qint64) { return Done{}; });
    if (!notes)
        return notes.error();

    std::vector<Duration> offsets;
    for (const RequestIdGroup &sharers : std::as_const(byId)) {
        if (!sharers.lines.empty())
            offsets.push_back(startOf(sharers.lines.back()) - sharers.attempts.back()->start);
    }
    if (offsets.empty())
        return Problem{Tr::tr("no line has a request id or a traceparent of this run; log $http_x_request_id"),
                       "--with"};
    const Duration offset = quantileOf(offsets, 0.5);
    for (RequestIdGroup &sharers : byId) {
        const bool haveOneEach = sharers.lines.size() == sharers.attempts.size();
        for (const LogLine &line : sharers.lines) {
            const auto distance = [&](const Attempt *each) {
                return std::chrono::abs(startOf(line) - offset - each->start);
            };
            if (sharers.attempts.empty())
                break;
            const auto own =
                haveOneEach ? sharers.attempts.begin() : std::ranges::min_element(sharers.attempts, {}, distance);
            (*own)->serverLog = serverLogOf(line);
            sharers.attempts.erase(own);
        }
    }
    for (const RequestIdGroup &sharers : std::as_const(byId)) {
        for (Attempt *attempt : sharers.attempts) {
            if (!attempt->serverLog && attempt->start + offset >= first - 1s && attempt->start + offset <= last + 1s)
                attempt->serverLog.emplace();
        }
    }
    if (std::chrono::abs(offset) > 2s)
        trace.hints << (offset > 0s ? Tr::tr("The log's clock is %1 ahead.") : Tr::tr("The log's clock is %1 behind."))
                           .arg(formatDuration(std::chrono::abs(offset)));
    trace.hints << *notes;
    return Done{};
}

} // namespace stallscope
