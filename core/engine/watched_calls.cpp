#include "core/engine/watched_calls.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

namespace stallscope {

namespace {

/// Libraries send again by themselves, at once and only once, when a connection dies unanswered.
bool isLibrarysResend(const Call &call, std::size_t index, Duration wait)
{
    const Attempt &attempt = call.attempts[index];
    const bool diedUnanswered = attempt.error && !attempt.error->clientLeft && attempt.bytesReceived == 0 &&
                                attempt.bytesSent > 0 &&
                                (attempt.error->kind == ErrorKind::Closed || attempt.error->kind == ErrorKind::Reset);
    const bool resendsOnAny = attempt.request.headers.contains(": Java") || !isWrite(attempt.method);
    return wait < 30ms && ((attempt.error && attempt.error->turnedAway) ||
                           (diedUnanswered && (attempt.reused || (resendsOnAny && index == 0))));
}

/// The client's reasons cannot be seen: only that it came back, and when.
void inferDecision(Call &call, std::size_t index)
{
    Attempt &attempt = call.attempts[index];
    if (!attempt.end)
        return;
    const bool isLast = index + 1 == call.attempts.size();
    const Duration wait = isLast ? 0s : std::max<Duration>(call.attempts[index + 1].start - *attempt.end, 0s);
    if (!isLast && isLibrarysResend(call, index, wait))
        attempt.decision = {true,
                            Reason::Replay,
                            wait,
                            {},
                            Tr::tr("A resend this soon after a dead connection comes from the HTTP library itself. The "
                                   "program never sees it.")};
    else if (!isLast)
        attempt.decision = {.retry = true, .reason = Reason::ClientRetried, .wait = wait};
    else if (attempt.wasCancelled())
        attempt.decision = {.reason = Reason::Cancelled};
    else
        attempt.decision = {.reason = attempt.succeeded() ? Reason::Succeeded : Reason::ClientStopped};
}

void moveAttempts(Call &from, std::size_t first, Call &to)
{
    if (first >= from.attempts.size())
        return;
    to.attempts.assign(from.attempts.begin() + static_cast<qsizetype>(first), from.attempts.end());
    from.attempts.resize(first);
    to.requestId = to.attempts.front().requestId ? to.attempts.front().requestId : from.requestId;
    for (Attempt &attempt : to.attempts)
        attempt.requestId = attempt.requestId == to.requestId ? std::nullopt : attempt.requestId;
}

void removeSecret(Call &call, const QByteArray &value)
{
    for (Attempt &attempt : call.attempts) {
        for (auto *response : {&attempt.response, &attempt.dropped}) {
            if (*response) {
                (*response)->headers.replace(value, redactedMark().toUtf8());
                (*response)->body.replace(value, redactedMark().toUtf8());
            }
        }
    }
}

} // namespace

void sumUpWatched(Call &call)
{
    for (std::size_t i = 0; i < call.attempts.size(); ++i)
        inferDecision(call, i);
    const Attempt &last = call.attempts.back();
    call.start = call.attempts.front().start;
    call.key = call.attempts.front().key;
    const bool allEnded = std::ranges::all_of(call.attempts, [](const Attempt &each) { return each.end.has_value(); });
    call.end = allEnded ? std::optional(std::max(*last.end, call.start)) : std::nullopt;
    call.status = last.status;
    call.succeeded = last.succeeded();
    call.reason = last.decision ? std::optional(last.decision->reason) : std::nullopt;
    call.outcome = outcomeOf(call.attempts);
}

std::map<int, Call> changedCalls(const Trace &trace, LabUpdate &news, std::optional<int> lastCall)
{
    std::map<int, Call> changed;
    const auto change = [&](int id) -> Call & {
        const Call *known = changed.contains(id) ? nullptr : trace.findCall(id);
        return changed.try_emplace(id, known ? *known : Call{.id = id, .mayGoOn = true}).first->second;
    };
    for (const Regrouping &regrouping : news.regroupings) {
        change(regrouping.call).linkage = regrouping.linkage;
        if (const auto &from = regrouping.takenFrom)
            moveAttempts(change(from->call), *from->attempt, change(regrouping.call));
    }
    for (ObservedAttempt &observed : news.observedAttempts) {
        Call &call = change(observed.ref.call);
        const std::size_t index = *observed.ref.attempt;
        call.attempts.resize(std::max(call.attempts.size(), index + 1));
        call.requestId = index == 0 ? observed.requestId : call.requestId;
        observed.attempt.requestId = observed.requestId == call.requestId ? std::nullopt : observed.requestId;
        call.attempts[index] = std::move(observed.attempt);
    }
    for (const LateSecret &secret : news.lateSecrets) {
        if (const Call *known = trace.findCall(secret.call); !known || known->mayGoOn)
            removeSecret(change(secret.call), secret.value);
    }
    for (const int id : news.completeCalls)
        change(id).mayGoOn = false;
    std::erase_if(changed, [&](const auto &entry) {
        return entry.second.attempts.empty() || entry.first > lastCall.value_or(entry.first);
    });
    for (auto &[id, call] : changed)
        sumUpWatched(call);
    return changed;
}

} // namespace stallscope
