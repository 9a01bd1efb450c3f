#include "core/diagnosis/forecast.h"

#include "core/policy/retry_state.h"

#include <QRandomGenerator>

namespace stallscope {
namespace {

class WeightedAttempts {
public:
    void add(const Observation *each) { m_byWeight.emplace(m_weight += each->call->standsFor, each); }
    const Observation *draw(QRandomGenerator &random) const
    {
        return m_byWeight.upper_bound(random.bounded(m_weight))->second;
    }

private:
    std::map<qint64, const Observation *> m_byWeight;
    qint64 m_weight = 0;
};

/// Adds the time that it takes under those limits to `now`.
AttemptResult replayed(const Observation &drawn, const Scenario &policy, Duration &now)
{
    AttemptResult result = *drawn.attempt;
    for (const Span &span : drawn.attempt->spans) {
        const auto limit = policy.timeouts[limitOf(span.phase)];
        const bool hangs = drawn.hung && &span == &drawn.attempt->spans.back();
        if (limit && (hangs || span.length > *limit)) {
            now += *limit;
            result.error = Failure{ErrorKind::Timeout, {}, span.phase, limitOf(span.phase)};
            result.processed = span.phase < Phase::Send ? Processed::No : Processed::Maybe;
            break;
        }
        now += span.length;
    }
    return result;
}

} // namespace

bool wasOnlySlow(const Observation &attempt, Duration slowSuccess)
{
    return attempt.hung && attempt.attempt->error->limit == Limit::Headers &&
           slowSuccess > scaled(attempt.latency, 0.8);
}

Duration slowSuccessIn(const Observations &seen)
{
    return quantileOf(seen.where(&Observation::succeeded), 0.98);
}

Forecast forecastOf(const Scenario &policy, const Observations &seen, const ForecastSample &sample)
{
    constexpr int calls = 20'000;
    const Choice successes = seen.where(&Observation::succeeded);
    const Observation *slowest = std::ranges::max(successes, {}, &Observation::latency);
    const Duration slowSuccess = slowSuccessIn(seen);

    // In trouble that lasts, a retry fares worse than a first attempt, which enough retries will show.
    const auto isRetry = [](const Observation *each) { return each->ref.attempt > 0; };
    const auto retries = std::ranges::count_if(sample.apart, isRetry);
    const bool areUnlike = retries >= 30 && std::ssize(sample.apart) - retries >= 30;
    WeightedAttempts first;
    WeightedAttempts later;
    for (const Observation *each : sample.apart) {
        if (!areUnlike || !isRetry(each))
            first.add(each);
        if (!areUnlike || isRetry(each))
            later.add(each);
    }
    std::map<const Observation *, Duration> outageLeft;
    for (const Observation *each : sample.inOutage) {
        if (isRetry(each))
            continue;
        first.add(each);
        const auto next = std::ranges::upper_bound(successes, each->sent, {}, &Observation::sent);
        outageLeft[each] = next == successes.end() ? Duration::max() : (*next)->sent - each->sent;
    }

    QRandomGenerator random(1);
    RetryGuards guards(policy);
    std::vector<Duration> lengths;
    Share succeeded;
    int requests = 0;
    for (int call = 0; call < calls; ++call) {
        RetryState state(policy.retry, guards, 0s, policy.timeouts[Limit::Deadline]);
        Duration now{};
        Decision decision{.retry = true, .wait = 0s};
        const Observation *opening = first.draw(random);
        const Duration lasts = outageLeft.contains(opening) ? outageLeft[opening] : 0s;
        for (const int before = requests; decision.retry; ++requests) {
            now += *decision.wait;
            const Observation *drawn = requests == before || now < lasts ? opening : later.draw(random);
            const AttemptResult result = replayed(wasOnlySlow(*drawn, slowSuccess) ? *slowest : *drawn, policy, now);
            decision = state.next(result, now, {}, random.generateDouble());
        }
        lengths.push_back(now);
        succeeded.add(decision.reason == Reason::Succeeded);
    }
    const Choice hops =
        seen.where([](const Observation &each) { return each.attempt->decision->reason == Reason::Redirect; });
    return {quantileOf(lengths, 0.99), succeeded.value(),
            Share{requests, calls}.value() + Share{weightOf(hops), seen.trace().callCount()}.value()};
}

} // namespace stallscope
