#include "core/diagnosis/missing_evidence.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/trace/repeated_write.h"

namespace stallscope {

namespace {

/// The fewest from which the rules take a usual latency.
constexpr int leastTimed = 5;
/// The fewest calls among which the rules judge retries as a load.
constexpr int leastForRetryLoad = 20;

bool anyAttempt(const Trace &trace, const std::function<bool(const Attempt &)> &holds)
{
    return std::ranges::any_of(trace.calls,
                               [&](const Call &call) { return std::ranges::any_of(call.attempts, holds); });
}

/// A reply that the watching proxy made up means that the server never had the request.
bool stayedWithUs(const Attempt &attempt)
{
    return !attempt.injected.isEmpty() && !fromName<Fault>(attempt.injected.section(' ', 0, 0)) &&
           !attempt.injected.contains("effect=yes");
}

std::optional<QString> unconfirmedRepeat(const Trace &trace)
{
    if (!trace.labUrl.isEmpty() && trace.scenario.lab.ledger)
        return std::nullopt;
    for (const Call &call : trace.calls) {
        for (const RepeatedWrite &repeat : repeatedWritesIn(call)) {
            const bool isTrusted = repeat.key == RepeatedWrite::Key::Same && keysAreKnownToWork(trace);
            if (repeat.effect != RepeatedWrite::Effect::Once && !isTrusted &&
                !stayedWithUs(call.attempts[repeat.first]) && !stayedWithUs(call.attempts[repeat.again]))
                return Tr::
                    tr("call %1 sent its %2 again after an attempt that may have been processed, and no reply shows "
                       "whether the work was done once; check the server's records, or test its idempotency keys with "
                       "\"stallscope audit\"")
                        .arg(QString::number(call.id), call.attempts[repeat.first].method);
        }
    }
    return std::nullopt;
}

std::optional<QString> tooFewCalls(FindingCode code, const Trace &trace, const Summary &summary)
{
    using enum FindingCode;
    const auto isAmong = [code](std::initializer_list<FindingCode> codes) {
        return std::ranges::count(codes, code) > 0;
    };
    if (isAmong({SlowTail, Queueing, ServerPause, CommonFactor}) && summary.succeeded < leastTimed)
        return Tr::tr("it takes %1 successful calls to know the usual latency, and there were %2")
            .arg(leastTimed)
            .arg(summary.succeeded);
    if (isAmong({Amplification, Lockstep, Outage}) && summary.calls < leastForRetryLoad && summary.failedAttempts > 0)
        return Tr::tr("attempts failed, but it takes %1 calls to judge this, and there were %2")
            .arg(leastForRetryLoad)
            .arg(summary.calls);
    if (code == RateLimited &&
        anyAttempt(trace, [](const Attempt &each) { return each.status == 429 && each.injected.isEmpty(); }))
        return Tr::tr("the server answered 429, but too seldom to show a limit");
    if (code == StaleConnection &&
        anyAttempt(trace, [](const Attempt &each) { return diedStale(each) && each.injected.isEmpty(); }))
        return Tr::tr("a reused connection died unanswered, but too seldom to show a pattern");
    return std::nullopt;
}

} // namespace

bool keysAreKnownToWork(const Trace &trace)
{
    const Scenario &scenario = trace.scenario;
    return scenario.idempotency.honoured ||
           (!trace.labUrl.isEmpty() && scenario.lab.ledger && scenario.lab.keys != LabKeys::Ignore);
}

std::optional<QString> whyNothingWasTested(const Trace &trace, const Summary &summary)
{
    if (summary.succeeded + summary.failed == 0)
        return Tr::tr("no call came to its end");
    if (trace.faultsUnmet)
        return Tr::tr("no request met a fault; check --match");
    if (!anyAttempt(trace, [](const Attempt &each) { return each.processed != Processed::No; }))
        return Tr::tr("no request reached the server");
    return std::nullopt;
}

std::optional<QString> missingEvidenceFor(FindingCode code, const Trace &trace, const Summary &summary)
{
    using enum FindingCode;
    const auto isAmong = [code](std::initializer_list<FindingCode> codes) {
        return std::ranges::count(codes, code) > 0;
    };
    if (isAmong({RetryAfterIgnored, NoBackoff, NoJitter}))
        return Tr::tr("only \"stallscope drill\" measures this");
    const bool isOfSettings =
        isAmong({TtlTooShort, WrongLength, BadJson, NoTimeout, LimitCannotFire, RetriesExceedDeadline});
    if (trace.watched && (isOfSettings || isAmong({PoolStarved, PoolChurn, IdleExpiry})))
        return Tr::tr("the settings and the pool of a watched program cannot be seen");
    if (isOfSettings)
        return std::nullopt;
    if (auto why = whyNothingWasTested(trace, summary))
        return why;
    if (!trace.hasTimes() && isAmong({SlowTail, Queueing, ServerPause, Hang, UpstreamLimit, SlowBody}))
        return Tr::tr("the log does not say how long requests took");
    if (trace.evidence && !trace.isFrom(EvidenceKind::Capture) &&
        isAmong({NetworkLoss, StaleConnection, BadFraming, StreamStall, StreamBuffered, StreamUnfinished,
                 ErrorInSuccess, DuplicateEffect, KeyChanges, UnsafeRetry}))
        return Tr::tr("this kind of file does not show that");
    if (trace.missedRequests)
        return Tr::tr("some of the program's requests passed unseen");
    if (code == Leak && trace.watched && trace.proxyUrl.isEmpty())
        return Tr::tr("the settings and the pool of a watched program cannot be seen");
    if (const auto call =
            std::ranges::find_if(trace.calls, [](const Call &each) { return each.linkage.perhapsRepeats.has_value(); });
        call != trace.calls.end() && isAmong({DuplicateEffect, UnsafeRetry, KeyChanges}))
        return Tr::tr("call %1 may be a retry of call %2, or a new call")
            .arg(call->id)
            .arg(call->linkage.perhapsRepeats->of);
    if (code == BadFraming && trace.leftOut.endings.contains(CloseReason::SpokeWhileIdle))
        return Tr::tr("bytes came that belong to no response, on a connection that is not in the run's sample");
    return code == DuplicateEffect ? unconfirmedRepeat(trace) : tooFewCalls(code, trace, summary);
}

} // namespace stallscope
