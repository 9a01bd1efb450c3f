#include "core/policy/worst_case.h"

#include "core/policy/decide.h"

#include <algorithm>

namespace stallscope {
namespace {

/// Plays the real decision against a silent server, with every draw at one value.
WorstCase playSilence(const Scenario &scenario, double draw)
{
    const auto deadline = scenario.timeouts[Limit::Deadline];
    const Duration hang = std::min(scenario.timeouts[Limit::Headers].value_or(Duration::max()),
                                   scenario.timeouts[Limit::Attempt].value_or(Duration::max()));
    WorstCase result;
    if (hang == Duration::max() && !deadline)
        return result;
    Attempt attempt;
    attempt.method = scenario.request.method.toUpper().toUtf8();
    attempt.key = sendsKey(scenario) ? std::optional<QString>("key") : std::nullopt;
    attempt.processed = Processed::Maybe;
    for (RetryContext context{.draw = draw};; ++context.retries) {
        const Duration length = deadline ? std::min(hang, *deadline - result.most) : hang;
        attempt.error = Failure{.kind = ErrorKind::Timeout, .limit = length < hang ? Limit::Deadline : Limit::Headers};
        result.most += length;
        context.timeLeft = deadline ? std::optional(*deadline - result.most) : std::nullopt;
        const Decision decision = decide(attempt, context, scenario.retry);
        context.previousWait = decision.wait;
        result.steps.push_back({length, decision.wait.value_or(0s)});
        result.most += result.steps.back().wait;
        result.cutByDeadline = decision.reason == Reason::Deadline;
        result.unsafeToRepeat = decision.reason == Reason::UnsafeToRepeat;
        if (!decision.retry)
            return result;
    }
}

} // namespace

WorstCase worstCaseOf(const Scenario &scenario)
{
    WorstCase result = playSilence(scenario, 1);
    const Duration shortest = playSilence(scenario, 0).most;
    result.least = std::min(shortest, result.most);
    // When the longest wait does not fit before the deadline, a shorter one may, and its attempt then runs up to it.
    if (result.cutByDeadline && scenario.retry.jitter != Jitter::None)
        result.most = *scenario.timeouts[Limit::Deadline];
    return result;
}

bool sendsKey(const Scenario &scenario)
{
    return scenario.idempotency.key != KeyMode::Off ||
           std::ranges::any_of(scenario.request.headers, [&](const QString &line) {
               const auto header = parseHeader(line);
               return header && header->is(scenario.idempotency.header.toUtf8()) && !header->value.isEmpty();
           });
}

qint64 worstCaseRequests(const Scenario &scenario)
{
    const int hops = scenario.request.followRedirects ? scenario.request.maxRedirects : 0;
    const int replays = scenario.retry.replayStale == ReplayStale::Off ? 0 : mostStaleReplays;
    return qint64(scenario.load.totalCalls()) * (scenario.retry.maxAttempts + hops + replays);
}

} // namespace stallscope
