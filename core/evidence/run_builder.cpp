#include "core/evidence/run_builder.h"

#include "core/base/tr.h"
#include "core/engine/watched_calls.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTimeZone>

namespace stallscope {

RunBuilder::RunBuilder(const RunSource &source, EvidenceKind kind, RequestPattern match)
    : m_source(source), m_match(std::move(match))
{
    QStringList names;
    for (const QString &path : source.paths)
        names << QFileInfo(path).fileName();
    m_trace.version = STALLSCOPE_VERSION;
    m_trace.watched = true;
    m_trace.evidence = {kind, names.join(", ")};
    m_trace.scenario.name = names.first().simplified();
    m_trace.scenario.chosen.insert("name", {});
    m_counted.succeeded = true;
    m_counted.attempts.emplace_back();
}

bool RunBuilder::wants(const QByteArray &method, const HttpUrl &url, qint64 start)
{
    const bool isWanted = (!m_source.from || start >= 1000 * m_source.from->toMSecsSinceEpoch()) &&
                          (!m_source.to || start <= 1000 * m_source.to->toMSecsSinceEpoch()) &&
                          m_match.matches(method, url);
    m_unwanted += isWanted ? 0 : 1;
    return isWanted;
}

Duration RunBuilder::instantOf(qint64 microseconds)
{
    if (!m_origin) {
        m_origin = microseconds / 1000 * 1000;
        m_trace.started = QDateTime::fromMSecsSinceEpoch(*m_origin / 1000, QTimeZone::utc());
    }
    return std::chrono::microseconds(std::max<qint64>(microseconds - *m_origin, 0));
}

QString RunBuilder::redacted(const HttpUrl &url)
{
    // In other people's traffic this is often OAuth's.
    static const QRegularExpression code("(?<=[?&]code=)[^&]{7,}");
    return m_recorder.redactor().text(QString::fromUtf8(url.text())).replace(code, redactedMark());
}

RequestClues RunBuilder::describe(Attempt &attempt, const HttpRequest &request, const QByteArray &line)
{
    Redactor &redactor = m_recorder.redactor();
    redactor.forgetOldSecrets();
    redactor.addSecretsOf(request);
    const bool isWhole = request.body.size() == attempt.request.size;
    RequestClues clues = RequestClues::of(request, isWhole, m_trace.scenario);
    attempt.method = request.method;
    attempt.url = redacted(request.url);
    attempt.key = clues.key ? std::optional(redactor.text(*clues.key)) : std::nullopt;
    attempt.requestId = clues.requestId ? std::optional(redactor.text(*clues.requestId)) : std::nullopt;
    if (!line.isEmpty())
        attempt.request.line = request.method + " /" + attempt.url.section('/', 3).toUtf8() +
                               (line.contains(" HTTP/") ? line.mid(line.lastIndexOf(" HTTP/"), 9) : QByteArray());
    static const QRegularExpression ofClient(
        R"(\A(x-)?(original-)?forwarded(-for)?\z|(real|client|connecting)-ip|external-address)",
        QRegularExpression::CaseInsensitiveOption);
    Headers headers = request.headers;
    for (Header &header : headers)
        header.value = QString::fromLatin1(header.name).contains(ofClient) ? redactedMark().toUtf8() : header.value;
    attempt.request.headers = redactor.headers(headers);
    m_recorder.keepRequestBody(attempt.request, request.headers, request.body, isWhole);
    return clues;
}

AttemptRef RunBuilder::place(const RequestClues &clues, Duration start)
{
    constexpr qint64 usualRecord = 2 * kibibyte;
    while (!m_endings.empty() && m_endings.begin()->first <= start) {
        const auto ending = m_endings.extract(m_endings.begin());
        m_grouper.noteEnd(ending.mapped().request, ending.mapped().result, ending.key(), usualRecord);
    }
    const AttemptRef request = *m_grouper.place(clues, start).ref;
    OpenCall &open = m_open[request.call];
    open.requests.resize(*request.attempt + 1);
    ++open.unended;
    ++m_requests;
    for (const Regrouping &change : m_grouper.takeRegroupings()) {
        if (const auto known = m_open.find(change.call); known != m_open.end())
            known->second.call.linkage = change.linkage;
    }
    for (const int id : m_grouper.forgetOldCalls()) {
        m_open.at(id).isForgotten = true;
        close(id);
    }
    return request;
}

void RunBuilder::count(Duration start, Duration length)
{
    m_counted.start = start;
    m_counted.end = start + length;
    m_batch.now = std::max(m_batch.now, start + length);
    m_trace.thinnedFrom = m_trace.thinnedFrom.value_or(start);
    m_trace.thinned.add(m_counted);
    m_trace.leftOut.add(m_counted);
    ++m_requests;
}

void RunBuilder::end(const AttemptRef &request, std::vector<Attempt> tries, int standsFor)
{
    m_batch.now = std::max(m_batch.now, *tries.back().end);
    m_endings.emplace(*tries.back().end, Ending{request, static_cast<const AttemptResult &>(tries.back())});
    OpenCall &open = m_open.at(request.call);
    open.requests.at(*request.attempt) = std::move(tries);
    open.call.standsFor = standsFor;
    --open.unended;
    close(request.call);
}

void RunBuilder::close(int id)
{
    OpenCall &open = m_open.at(id);
    if (!open.isForgotten || open.unended > 0)
        return;
    Call &call = m_batch.calls.emplace_back(std::move(open.call));
    call.id = id;
    for (std::vector<Attempt> &tries : open.requests)
        std::ranges::move(tries, std::back_inserter(call.attempts));
    if (open.requests.size() == 1 && call.attempts.size() > 1)
        call.linkage = {.by = LinkedBy::Id};
    m_open.erase(id);
    call.requestId = call.attempts.front().requestId;
    sumUpWatched(call);
    for (std::size_t i = 0; i < call.attempts.size(); ++i) {
        Attempt &attempt = call.attempts[i];
        attempt.requestId = attempt.requestId == call.requestId ? std::nullopt : attempt.requestId;
        if (attempt.decision->reason == Reason::ClientRetried && !m_trace.showsOverlap())
            attempt.decision->detail = Tr::tr("The client came back; this log cannot show how long it waited");
        if (attempt.serverLog && attempt.serverLog->isProxysRetry)
            call.attempts[i - 1].decision->detail = Tr::tr("The proxy sent it again");
    }
    if (m_batch.calls.size() >= 2000)
        flush();
}

void RunBuilder::flush()
{
    std::ranges::sort(m_batch.calls, {}, &Call::id);
    m_keeper.apply(std::exchange(m_batch, {.now = m_batch.now}));
}

ConnectionRecord &RunBuilder::addConnection()
{
    return m_connections.emplace_back(ConnectionRecord{.id = static_cast<int>(m_connections.size()) + 1});
}

Status RunBuilder::check(qint64 bytesRead)
{
    if (m_source.progress && !m_source.progress(bytesRead))
        return Problem{Tr::tr("the reading was cancelled")};
    if (m_requests > mostRequestsRead || std::ssize(m_connections) > mostRequestsRead / 10)
        return Problem{Tr::tr("it has more than %1 requests or %2 connections; narrow it with --from, --to or --match")
                           .arg(mostRequestsRead)
                           .arg(mostRequestsRead / 10)};
    return m_keeper.check();
}

Result<Trace> RunBuilder::finish()
{
    if (m_requests == 0 && m_unwanted > 0)
        return Problem{Tr::tr("none of its %1 requests fits --match, --from and --to").arg(m_unwanted)};
    while (!m_open.empty()) {
        m_open.begin()->second.isForgotten = true;
        m_open.begin()->second.unended = 0;
        close(m_open.begin()->first);
    }
    for (ConnectionRecord &connection : m_connections) {
        m_batch.now = std::max(m_batch.now, connection.closed.value_or(connection.opened));
        m_batch.connections.push_back(std::move(connection));
    }
    for (ConnectionRecord &connection : m_batch.connections) {
        connection.closed = connection.closed.value_or(m_batch.now);
        connection.closedBecause = connection.closedBecause.value_or(CloseReason::RunEnded);
    }
    flush();
    m_keeper.finish();
    m_trace.finished = true;
    if (!m_origin)
        instantOf(0);
    const Status kept = m_keeper.check();
    return kept ? Result<Trace>(std::move(m_trace)) : kept.error();
}

} // namespace stallscope
