#include "core/engine/watcher.h"

#include "core/policy/classify.h"
#include "core/server/lab.h"

namespace stallscope {
namespace {

/// A watch ends by itself here, so that a forgotten lab cannot fill the memory.
constexpr std::size_t mostWatchedRecords = 1'000'000;

/// The client's reasons cannot be seen: only that it came back, and when.
void inferDecisions(Call &call, std::size_t changed)
{
    for (std::size_t i = changed == 0 ? 0 : changed - 1; i <= changed; ++i) {
        Attempt &attempt = call.attempts[i];
        if (!attempt.end)
            continue;
        if (i + 1 < call.attempts.size())
            attempt.decision = {.retry = true,
                                .reason = Reason::ClientRetried,
                                .wait = std::max<Duration>(call.attempts[i + 1].start - *attempt.end, 0s)};
        else if (attempt.error && attempt.error->kind == ErrorKind::Cancelled)
            attempt.decision = {.reason = Reason::Cancelled};
        else
            attempt.decision = {.reason = attempt.succeeded() ? Reason::Succeeded : Reason::ClientStopped};
    }
    const Attempt &last = call.attempts.back();
    call.start = call.attempts.front().start;
    call.end = last.end ? std::optional(std::max(*last.end, call.start)) : std::nullopt;
    call.status = last.status;
    call.succeeded = last.succeeded();
    call.reason = last.decision ? std::optional(last.decision->reason) : std::nullopt;
    call.outcome = outcomeOf(call.attempts);
}

} // namespace

Watcher::Watcher(const Scenario &scenario, std::optional<quint32> seed) : Recording(Redactor().scenario(scenario), seed)
{
}

Watcher::~Watcher() = default;

Result<std::unique_ptr<Watcher>> Watcher::start(const Scenario &scenario, std::optional<quint32> seed)
{
    Scenario own;
    own.lab = scenario.lab;
    own.idempotency.header = scenario.idempotency.header;
    own.http.requestIdHeader = scenario.http.requestIdHeader;
    std::unique_ptr<Watcher> watcher(new Watcher(own, seed));
    auto lab = Lab::start(own, watcher->record().seed, Redactor(), Lab::Client::Watched);
    if (!lab)
        return lab.error();
    watcher->m_lab = std::move(*lab);
    watcher->record().watched = true;
    watcher->record().labUrl = watcher->m_lab->url();
    watcher->m_timer.callOnTimeout(watcher.get(), [self = watcher.get()] { self->hearLab(); });
    watcher->m_timer.start(33ms);
    return watcher;
}

void Watcher::stop()
{
    m_stopping = true;
}

QByteArray Watcher::certificatePem() const
{
    return m_lab && m_lab->tls() ? m_lab->tls()->certificatePem() : QByteArray();
}

void Watcher::hearLab()
{
    Trace &trace = record();
    const bool last = m_stopping || std::max(trace.labRequests.size(), trace.connections.size()) >= mostWatchedRecords;
    if (last) {
        // Lets the lab notice clients that have only just gone.
        m_lab->hasPendingWrites();
        m_lab->stop();
    }
    LabNews news = m_lab->journal().take();
    trace.apply({.now = news.now, .connections = std::move(news.connections)});
    for (LabRequest &request : news.requests)
        trace.noteLabRequest(std::move(request));
    std::set<int> changed;
    for (ObservedAttempt &observed : news.observedAttempts)
        changed.insert(absorb(std::move(observed)));
    if (last) {
        m_timer.stop();
        m_lab.reset();
        trace.finished = true;
    }
    emit updated({changed.begin(), changed.end()});
    if (last)
        emit finished();
}

int Watcher::absorb(ObservedAttempt observed)
{
    Trace &trace = record();
    const LabRequest &request = trace.labRequests.at(observed.request - 1);
    trace.calls.resize(std::max<std::size_t>(trace.calls.size(), *request.call));
    Call &call = trace.calls[*request.call - 1];
    call.id = *request.call;
    const std::size_t index = *request.attempt - 1;
    call.attempts.resize(std::max(call.attempts.size(), index + 1));
    if (index == 0) {
        call.key = observed.attempt.key;
        call.requestId = observed.requestId;
    }
    call.attempts[index] = std::move(observed.attempt);
    inferDecisions(call, index);
    return call.id;
}

} // namespace stallscope
