#include "core/diagnosis/findings.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

#include <algorithm>
#include <map>
#include <span>

namespace stallscope {
namespace {

/// Fewer calls than this are no crowd.
constexpr int crowd = 20;

QString whereToLook(Phase phase)
{
    switch (phase) {
    case Phase::PoolWait:
        return Tr::tr("Nothing was sent. Look at the calls that held the connections.");
    case Phase::Dns:
        return Tr::tr("Nothing was sent. Check the resolver, or try the address directly with network.resolve.");
    case Phase::Connect:
        return Tr::tr("Nothing was sent. Suspect a firewall that drops packets, a dead address or a full backlog.");
    case Phase::Proxy:
        return Tr::tr("Nothing was sent. The proxy took the connection, so suspect its way to the server.");
    case Phase::Tls:
        return Tr::tr("Nothing was sent. TCP works, so suspect a load balancer with no backend, or the path's MTU.");
    case Phase::Send:
        return Tr::tr("The request did not get out in time. Suspect a server or proxy that has stopped reading.");
    case Phase::Headers:
        return Tr::tr("The request had left. Search the server's logs for its request id.");
    case Phase::Body:
        break;
    }
    return Tr::tr("The response began and did not finish. Suspect whatever produces the body, or a proxy in between.");
}

void checkHangs(const Trace &trace, Findings &findings)
{
    std::map<std::tuple<Limit, Phase, QString, Blame>, std::vector<AttemptRef>> kinds;
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &ref) {
        if (attempt.error && attempt.error->limit)
            kinds[{*attempt.error->limit, attempt.error->phase, attempt.injected, blameOnFault(attempt)}].push_back(
                ref);
    });
    for (auto &[kind, evidence] : kinds) {
        const auto &[limit, phase, injected, blame] = kind;
        QString message =
            Tr::tr("%n attempt(s) hung in the %1 phase until the %2 limit of %3 fired.", nullptr,
                   static_cast<int>(evidence.size()))
                .arg(nameOf(phase), nameOf(limit), formatDuration(trace.scenario.timeouts[limit].value_or(0s)));
        if (const auto &response = trace.call(evidence[0].call).attempts[*evidence[0].attempt].response)
            message +=
                ' ' + Tr::tr("By then the first had received %1 of its body.").arg(formatSize(response->wireSize));
        findings.push_back(
            {FindingCode::Hang, message,
             blame == Blame::None ? whereToLook(phase)
             : blame == Blame::Perhaps
                 ? Tr::tr("An injected fault (%1) slowed them; run without it to see the server's share.").arg(injected)
                 : Tr::tr("These had an injected fault (%1), so do not blame the server.").arg(injected),
             std::move(evidence)});
    }
}

bool isRetry(const Call &call, const AttemptRef &ref)
{
    const auto &before = *ref.attempt > 0 ? call.attempts[*ref.attempt - 1].decision : std::nullopt;
    return before && (before->reason == Reason::Transient || before->reason == Reason::ClientRetried);
}

void checkAmplification(const Trace &trace, Findings &findings)
{
    Finding finding{FindingCode::Amplification};
    int failedAgain = 0;
    forEachAttempt(trace, [&](const Call &call, const Attempt &attempt, const AttemptRef &ref) {
        if (isRetry(call, ref) && attempt.injected.isEmpty()) {
            finding.evidence.push_back(ref);
            failedAgain += attempt.succeeded() ? 0 : 1;
        }
    });
    const auto calls = std::ssize(trace.calls);
    const auto retries = std::ssize(finding.evidence);
    if (calls < crowd || 2 * retries < calls || 2L * failedAgain < retries)
        return;
    finding.message =
        Tr::tr("Retries turned %1 calls into %2 attempts, %3 times the load, and %4 of them failed again.")
            .arg(calls)
            .arg(calls + retries)
            .arg(static_cast<double>(calls + retries) / static_cast<double>(calls), 0, 'f', 1)
            .arg(formatPercent(static_cast<double>(failedAgain) / static_cast<double>(retries)));
    finding.nextStep = Tr::tr("A failing server needs less load, not more. Use a retry budget or a circuit breaker.");
    if (!trace.scenario.retry.budget)
        finding.cure = {Tr::tr("Use a retry budget"), {"retry.budget=10"}};
    findings.push_back(finding);
}

void checkLockstep(const Trace &trace, Findings &findings)
{
    std::vector<std::pair<Duration, int>> starts;
    std::vector<Duration> waits;
    std::size_t told = 0;
    for (const Call &call : trace.calls) {
        if (call.attempts.size() < 2 || !isRetry(call, {call.id, 1}))
            continue;
        starts.emplace_back(call.attempts[1].start, call.id);
        waits.push_back(call.attempts[0].decision->wait.value_or(0s));
        told += call.attempts[0].decision->retryAfter ? 1 : 0;
    }
    if (std::ssize(starts) < crowd)
        return;
    std::ranges::sort(starts);
    std::ranges::sort(waits);
    // Jitter spreads retries over a stretch like the wait itself, so a quarter of it holds few of them.
    const Duration window = std::max<Duration>(waits[waits.size() / 2] / 4, 5ms);
    std::span<const std::pair<Duration, int>> densest;
    for (auto first = starts.begin(), last = first; first != starts.end(); ++first) {
        last = std::find_if(last, starts.end(), [&](const auto &start) { return start.first > first->first + window; });
        if (last - first > std::ssize(densest))
            densest = {first, last};
    }
    // A slow client spreads a herd by itself, so equal waits after a joint failure count too.
    const bool equalWaits = waits[waits.size() * 9 / 10] - waits[waits.size() / 10] < window / 4;
    if (std::ssize(densest) < crowd || densest.size() * 10 < starts.size() * (equalWaits ? 3 : 8))
        return;
    Finding finding{FindingCode::Lockstep, Tr::tr("%1 of %2 callers made their first retry within the same %3.")
                                               .arg(densest.size())
                                               .arg(starts.size())
                                               .arg(formatDuration(densest.back().first - densest.front().first))};
    for (const auto &[start, call] : densest)
        finding.evidence.push_back({call, 1});
    finding.nextStep = 2 * told > starts.size()
                           ? Tr::tr("The server gave them all the same Retry-After; it should vary it.")
                           : Tr::tr("They hit the server as one spike. Spread the waits with full jitter.");
    if (2 * told <= starts.size() && trace.scenario.retry.jitter != Jitter::Full)
        finding.cure = {Tr::tr("Use full jitter"), {"retry.jitter=full"}};
    findings.push_back(finding);
}

void checkSaturation(const Trace &trace, Findings &findings)
{
    Finding starved{FindingCode::ClientSaturated};
    Finding slow{FindingCode::ClientSaturated};
    Duration handOver{};
    Duration total{};
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &ref) {
        const Duration length = *attempt.end - attempt.start;
        if (attempt.error && attempt.error->kind == ErrorKind::Local)
            starved.evidence.push_back(ref);
        if (attempt.handOver > 1ms && 4 * attempt.handOver > length)
            slow.evidence.push_back(ref);
        handOver += attempt.handOver;
        total += length;
    });
    slow.nextStep = starved.nextStep =
        Tr::tr("This is not the server's doing. Make fewer calls at once, or use a less busy machine.");
    if (!starved.evidence.empty()) {
        const AttemptRef &first = starved.evidence[0];
        starved.message =
            Tr::tr("%n attempt(s) failed on our side. %1.", nullptr, static_cast<int>(starved.evidence.size()))
                .arg(trace.call(first.call).attempts[*first.attempt].error->message);
        findings.push_back(starved);
    } else if (std::ssize(slow.evidence) >= 10L * crowd && 4 * handOver > total && trace.length > 1s) {
        slow.message = Tr::tr("%1 of the attempts' time passed inside this program, before their requests left.")
                           .arg(formatPercent(toSeconds(handOver) / toSeconds(total)));
        findings.push_back(slow);
    } else if (trace.worstLag > 500ms) {
        slow.message = Tr::tr("This program was once %1 late for its own timer. Times measured then may be too long, "
                              "but which ones is not known.")
                           .arg(formatDuration(trace.worstLag));
        slow.certain = false;
        findings.push_back(slow);
    }
}

} // namespace

void checkTiming(const Trace &trace, Findings &findings)
{
    checkHangs(trace, findings);
    checkAmplification(trace, findings);
    checkLockstep(trace, findings);
    checkSaturation(trace, findings);
}

} // namespace stallscope
