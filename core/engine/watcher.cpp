#include "core/engine/watcher.h"

#include "core/policy/classify.h"
#include "core/server/lab.h"

namespace stallscope {
namespace {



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
    const bool allEnded = std::ranges::all_of(call.attempts, [](const Attempt &each) { return each.end.has_value(); });
    call.end = allEnded ? std::optional(std::max(*last.end, call.start)) : std::nullopt;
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

Result<std::unique_ptr<Watcher>> Watcher::start(const Scenario &scenario, std::optional<quint32> seed,
                                                InHistory inHistory)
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
    watcher->useClock(watcher->m_lab->journal().clock());
    watcher->begin(inHistory);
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
    const bool last = m_stopping;
    if (last) {
        // Lets the lab notice clients that have only just gone.
        m_lab->hasPendingWrites();
        m_lab->stop();
    }
    LabNews news = m_lab->journal().take();
    std::map<int, Call> changed;
    for (ObservedAttempt &observed : news.observedAttempts)
        addAttempt(std::move(observed), changed);
    for (const int id : news.completeCalls)
        changed.try_emplace(id, record().readCall(id)).first->second.mayGoOn = false;
    for (std::size_t i = 0; last && i < record().calls.size(); ++i) {
        if (const Call &call = record().calls[i]; call.mayGoOn)
            changed.try_emplace(call.id, call);
    }

    TraceUpdate update{news.now, {}, std::move(news.connections), std::move(news.requests)};
    for (auto &[id, call] : changed) {
        call.mayGoOn = call.mayGoOn && !last;
        update.calls.push_back(std::move(call));
    }
    absorb(std::move(update));
    if (!last)
        return;
    m_timer.stop();
    m_lab.reset();
    conclude();
}

void Watcher::addAttempt(ObservedAttempt observed, std::map<int, Call> &changed) const
{
    const int id = observed.ref.call;
    if (!changed.contains(id)) {
        const Call *known = record().findCall(id);
        changed.emplace(id, known ? *known : Call{.id = id, .mayGoOn = true});
    }
    Call &call = changed.at(id);
    const std::size_t index = *observed.ref.attempt;
    call.attempts.resize(std::max(call.attempts.size(), index + 1));
    if (index == 0) {
        call.key = observed.attempt.key;
        call.requestId = observed.requestId;
    }
    call.attempts[index] = std::move(observed.attempt);
    inferDecisions(call, index);
}

} // namespace stallscope
