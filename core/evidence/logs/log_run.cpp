#include "core/base/tr.h"
#include "core/evidence/logs/line_sampler.h"
#include "core/evidence/logs/log_files.h"
#include "core/evidence/run_builder.h"
#include "core/policy/classify.h"

namespace stallscope {

namespace {

/// As the proxy's client would have lived it, had this try been the only one.
Attempt attemptOfTry(Attempt attempt, const LoggedTry &tried, Duration length, Duration queued)
{
    attempt.end = attempt.start + length;
    attempt.peer = QString::fromUtf8(tried.peer == "-" ? QByteArray() : tried.peer);
    attempt.serverLog->fault = tried.fault;
    const Duration body = tried.answered ? std::max<Duration>(length - queued - *tried.answered, 0s) : 0s;
    attempt.spans = {{Phase::Headers, length - body}};
    if (tried.answered)
        attempt.spans.push_back({Phase::Body, body});
    const bool isUnsent = tried.fault == LoggedFault::Queue || tried.fault == LoggedFault::NoConnection;
    attempt.processed = isUnsent ? Processed::No : Processed::Answered;
    attempt.bytesSent = attempt.request.line.size();
    if (tried.status > 0) {
        attempt.status = tried.status;
        attempt.response.emplace();
    }
    return attempt;
}

std::vector<Attempt> attemptsIn(const LogLine &line, Attempt request)
{
    std::vector<Attempt> attempts;
    const Duration end = request.start + line.length.value_or(0s);
    request.serverLog.emplace() = {.status = line.status, .length = line.length};
    for (std::size_t i = 0; i + 1 < line.tries.size(); ++i) {
        const LoggedTry &tried = line.tries[i];
        attempts.push_back(attemptOfTry(request, tried, std::min(tried.length.value_or(0s), end - request.start), 0s));
        if (Attempt &failed = attempts.back(); !failed.status) {
            failed.error = {ErrorKind::Closed, Tr::tr("The proxy logged no status for this try"), Phase::Headers};
            failed.processed = failed.processed == Processed::No ? Processed::No : Processed::Maybe;
        }
        request.start = *attempts.back().end;
        request.serverLog->isProxysRetry = true;
    }
    LoggedTry tried = line.tries.empty() ? LoggedTry() : line.tries.back();
    tried.status = line.clientLeft && (line.status >= 400 || !tried.answered) ? 0 : line.status;
    Attempt &last = attempts.emplace_back(attemptOfTry(request, tried, end - request.start, line.queued));
    if (last.response)
        last.response->wireSize = last.response->size = last.bytesReceived = line.size;
    // People leave pages, and that is no hang.
    if (line.clientLeft && line.length && *line.length < 250ms)
        last.error = {.kind = ErrorKind::Cancelled, .message = Tr::tr("The client gave up"), .flowing = true};
    else if (line.clientLeft)
        last.error = clientGaveUp(line.length);
    else if (line.bodyCut || !last.status)
        last.error = {last.status ? ErrorKind::Truncated : ErrorKind::Closed,
                      Tr::tr("The log says that the response stalled or was cut")};
    if (last.error) {
        last.error->phase = last.spans.back().phase;
        last.processed = Processed::Maybe;
    }
    for (const LoggedTry &each : line.tries.size() > 1 ? line.tries : std::vector<LoggedTry>())
        last.serverLog->upstreams << QString::fromUtf8(each.peer);
    return attempts;
}

/// Makes a request's URL with little work where its host is the last one's.
class LoggedUrls {
public:
    std::optional<HttpUrl> of(const LogLine &line)
    {
        if (!line.target.startsWith('/')) {
            const auto url = HttpUrl::parse(QString::fromUtf8(line.target));
            return url ? std::optional(*url) : std::nullopt;
        }
        if (!m_base || line.host != m_host) {
            const auto url = HttpUrl::parse("http://" + QString::fromUtf8(m_host = line.host));
            m_base = url ? *url : *HttpUrl::parse("http://" + unloggedHost);
        }
        return m_base->withTarget(line.target);
    }

private:
    QByteArray m_host;
    std::optional<HttpUrl> m_base;
};

} // namespace

Status readLogs(const RunSource &source, RunBuilder &builder)
{
    LoggedUrls urls;
    LineSampler sampler;
    // The builder words a retry's wait by these.
    bool &hasTimes = builder.trace().evidence->hasTimes = false;
    bool &hasWholeSeconds = builder.trace().evidence->hasWholeSeconds = true;
    int repeatedWrites = 0;
    int firstRepeated = 0;
    const auto take = [&](const LogLine &line) {
        const auto url = urls.of(line);
        if (!url || !builder.wants(line.method, *url, line.start))
            return;
        const int weight = sampler.weigh(line);
        if (weight == 0)
            return builder.count(builder.instantOf(line.start), line.length.value_or(0s));
        Redactor &redactor = builder.recorder().redactor();
        Attempt request{{.method = line.method}};
        request.start = builder.instantOf(line.start);
        request.url = builder.redacted(*url);
        request.request.line = line.method + " /" + request.url.section('/', 3).toUtf8();
        if (line.ids.size() == 1 && !line.areIdsGuessed)
            request.requestId = redactor.text(QString::fromUtf8(line.ids.first().left(200)));
        hasTimes = hasTimes || line.length;
        hasWholeSeconds = hasWholeSeconds && (line.isMoved || line.start % 1'000'000 == 0 ||
                                              (line.start + line.length.value_or(0s) / 1us) % 1'000'000 == 0);
        // A proxy often makes the id itself, so a new one does not show a new call.
        const QByteArray content = line.client + ' ' + line.method + ' ' + url->text();
        const AttemptRef placed =
            builder.place({.endpoint = line.method + ' ' + url->text().left(url->text().indexOf('?')),
                           .isWrite = isWrite(line.method),
                           .content = content,
                           .shape = content},
                          request.start);
        std::vector<Attempt> attempts = attemptsIn(line, request);
        const auto mayHaveArrived = [](const Attempt &each) { return each.processed != Processed::No; };
        if (isWrite(line.method) && std::ranges::count_if(attempts, mayHaveArrived) > 1 && repeatedWrites++ == 0)
            firstRepeated = placed.call;
        builder.end(placed, std::move(attempts), weight);
    };
    const auto notes = readLogLines(source, take, [&](qint64 bytes) { return builder.check(bytes); });
    if (!notes)
        return notes.error();
    Trace &trace = builder.trace();
    if (hasTimes && hasWholeSeconds)
        trace.hints << Tr::tr("The log's clock has whole seconds, so it does not show queues, pauses or the waits "
                              "before retries. In nginx, add "
                              "$msec to the format.");
    if (repeatedWrites > 0)
        trace.hints << Tr::tr(
                           "The proxy sent %n write(s) to more than one backend, and each may have done the work. The "
                           "first is call %1.",
                           nullptr, repeatedWrites)
                           .arg(firstRepeated);
    trace.hints << Tr::tr(
                       "A log does not show the client's DNS, connecting, TLS or pool, or requests that never arrived.")
                << *notes;
    if (!hasTimes)
        trace.hints
            << Tr::tr(
                   "No timings were read, so only statuses, and when they came, can be judged. If the lines have more "
                   "fields, give their log_format (--log-format). Otherwise add this to nginx's combined format: %1")
                   .arg(usefulLogFields);
    return Done{};
}

} // namespace stallscope
