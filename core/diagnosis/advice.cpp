#include "core/diagnosis/advice.h"

#include "core/base/tr.h"
#include "core/diagnosis/missing_evidence.h"
#include "core/policy/backoff.h"
#include "core/policy/classify.h"
#include "core/scenario/setting.h"
#include "core/trace/summary.h"

#include <QJsonArray>

#include <cmath>
#include <set>

namespace stallscope {
namespace {

/// The share of calls that may be lost to bad luck.
constexpr double acceptedLoss = 1e-6;

Duration longestIn(const Rows &chosen, Phase phase)
{
    Duration longest{};
    for (const AttemptRow *each : chosen)
        longest = std::max(longest, each->attempt->timeIn(phase).value_or(0s));
    return longest;
}

int mostAtOnce(const Trace &trace)
{
    std::vector<Duration> starts;
    std::vector<Duration> ends;
    starts.reserve(markCountOf(trace));
    ends.reserve(starts.capacity());
    forEachMark(trace, [&](const AttemptMark &mark) {
        starts.push_back(mark.start);
        ends.push_back(mark.end());
    });
    std::ranges::sort(starts);
    std::ranges::sort(ends);
    std::ptrdiff_t most = 1;
    auto ended = ends.begin();
    for (std::ptrdiff_t started = 0; const Duration start : starts) {
        ended = std::find_if(ended, ends.end(), [start](Duration end) { return end > start; });
        most = std::max(most, ++started - (ended - ends.begin()));
    }
    return static_cast<int>(most);
}

/// Whether most of the slow ones asked for a URL that no healthy one did.
bool wereNeverQuick(const Rows &slow, const Rows &healthy)
{
    QSet<QString> quick;
    for (const AttemptRow *each : healthy)
        quick.insert(each->attempt->url);
    return 2 * std::ranges::count_if(slow, [&](const AttemptRow *each) { return quick.contains(each->attempt->url); }) <
           std::ssize(slow);
}

bool curesPool(const Finding &finding)
{
    const QString cure = finding.cure ? finding.cure->settings.first() : QString();
    return finding.severity == Severity::Warning && cure.startsWith("pool.") && !cure.startsWith("pool.max_idle");
}

class Adviser {
public:
    Adviser(const Trace &trace, bool keysWork)
        : m_trace(trace), m_seen(trace), m_findings(findingsOf(trace)), m_keysWork(keysWork)
    {
    }

    Result<Advice> advise()
    {
        m_tried = m_seen.where([](const AttemptRow &each) {
            return !each.attempt->wasCancelled() && each.attempt->decision->reason != Reason::Redirect;
        });
        const Rows successes = m_seen.where([](const AttemptRow &each) { return each.succeeded() && !each.staged; });
        if (successes.size() < 5 && std::ranges::any_of(m_tried, &AttemptRow::hung))
            return Problem{Tr::tr("too few attempts succeeded to advise on; the server may only be slower than the "
                                  "limit that fired, so raise that and run again")};
        if (successes.size() < 5)
            return Problem{Tr::tr("advice needs at least 5 successful attempts, and is good from 300; this run has %1")
                               .arg(successes.size())};
        m_advice.mayRepeat = m_repeatable =
            std::ranges::all_of(m_tried,
                                [this](const AttemptRow *each) { return isSafeToCutShort(*each, m_keysWork); }) &&
            !has(FindingCode::DuplicateEffect);
        // A slow call is worth cutting short only if another try is allowed, and likely to be quick.
        const bool slowIsShared =
            has(FindingCode::Queueing) || has(FindingCode::ServerPause) || has(FindingCode::RateLimited);
        const Rows healthy = m_seen.where(&AttemptRow::isHealthy);
        const bool slowMayRepeat = wereNeverQuick(m_seen.where(&AttemptRow::slow), healthy);
        m_keepsAll = !m_repeatable || slowIsShared || slowMayRepeat;
        m_basis = !m_keepsAll && weightOf(healthy) * 5 > weightOf(successes) * 4 ? healthy : successes;
        if (!m_repeatable)
            m_advice.limits << Tr::tr(
                "This request is a write, and nothing shows that it is safe to send twice. So the advice shortens no "
                "timeout and adds no retry. Send an idempotency key per call and run \"stallscope audit\", or, if you "
                "know that repeating it is safe, set idempotency.honoured.");
        else if (slowIsShared)
            m_advice.limits << Tr::tr(
                "The slow calls share a cause (queueing, a server pause or a rate limit), so timing them out sooner "
                "would only add load. The advised timeouts let them finish.");
        else if (slowMayRepeat)
            m_advice.limits << Tr::tr("No call to the slow calls' URLs was ever fast, so a retry may be just as slow. "
                                      "The advised timeouts let them finish; repeat one such call to find out.");

        // The policy includes the pool's cures, and is for the failures that remain.
        for (const Finding &finding : m_findings) {
            if (curesPool(finding) && !isAboutPoolCost(finding.code))
                forget(finding.evidence);
        }
        // Its failures are no matter of luck, which is what the retries are sized for.
        const auto outage = std::ranges::find(m_findings, FindingCode::Outage, &Finding::code);
        const Rows inOutage = outage == m_findings.end() ? Rows() : forget(outage->evidence);
        const RetrySettings retry = adviseOnRetries(!inOutage.empty());
        if (!inOutage.empty())
            noteOutage(*outage, retry);
        adviseOnLimits(retry);
        adviseOnStreams();
        adviseOnPool();
        noteSampleLimits();
        const Summary summary = summarize(m_trace);
        m_advice.before = {summary.percentiles->p99,
                           Share{summary.succeeded, summary.succeeded + summary.failed}.value(),
                           summary.attemptsPerCall()};
        Scenario advised = m_trace.scenario;
        std::ignore = applyCure(advised, m_advice.asCure());
        m_advice.after = forecastOf(advised, m_seen, {m_tried, inOutage});
        return m_advice;
    }

private:
    bool has(FindingCode code) const { return std::ranges::count(m_findings, code, &Finding::code) > 0; }
    void set(const QString &key, const QString &value, const QString &reason)
    {
        m_advice.items.push_back({key + '=' + value, reason});
    }
    /// A write that is cut short may still be processed, so its limits may only grow.
    void setLimit(Limit limit, Duration length, const QString &reason)
    {
        const auto &own = m_trace.scenario.timeouts[limit];
        if (m_repeatable || (!m_trace.watched && own && *own < length))
            set("timeouts." + nameOf(limit), durationSetting(length), reason);
    }

    /// Takes them out of the attempts that were tried.
    Rows forget(const std::vector<AttemptRef> &cured)
    {
        std::set<std::pair<int, std::optional<int>>> gone;
        for (const AttemptRef &ref : cured)
            gone.emplace(ref.call, ref.attempt);
        const auto taken = std::ranges::stable_partition(m_tried, [&](const AttemptRow *each) {
            return each->isHealthy() || !gone.contains({each->ref.call, each->ref.attempt});
        });
        Rows forgotten(taken.begin(), taken.end());
        m_tried.erase(taken.begin(), taken.end());
        return forgotten;
    }
    Duration waitForHeaders() const
    {
        return !m_repeatable
                   ? roundedUp(std::max<Duration>(3 * quantileOf(m_basis, 1), 2s))
                   : std::max(safeWaitFor(m_basis), roundedUp(scaled(quantileOf(m_basis, 1), m_keepsAll ? 2 : 1.2)));
    }

    RetrySettings adviseOnRetries(bool hadOutage)
    {
        RetrySettings retry = m_trace.scenario.retry;
        const Duration wait = waitForHeaders();
        Rows failing = m_tried;
        std::erase_if(failing, [&, slowSuccess = slowSuccessIn(m_seen)](const AttemptRow *each) {
            return (!each->attempt->failed() || wasOnlySlow(*each, slowSuccess)) && each->latency <= wait;
        });
        const Share failures{weightOf(failing), weightOf(m_tried)};
        const bool isAtItsLimit = has(FindingCode::Queueing) || has(FindingCode::RateLimited);
        const bool isOverloaded = isAtItsLimit || has(FindingCode::Amplification);
        const double share = std::clamp(failures.value(), 1e-3, 0.9);
        // More attempts would be more blind repeats.
        if (!m_repeatable &&
            (retry.unsafe || m_trace.watched || std::ranges::any_of(m_tried, [](const AttemptRow *each) {
                 return each->attempt->key || isIdempotent(each->attempt->method);
             })))
            return retry;
        retry.maxAttempts =
            isOverloaded ? 2 : std::clamp(static_cast<int>(std::ceil(std::log(acceptedLoss) / std::log(share))), 3, 5);
        set("retry.max_attempts", QString::number(retry.maxAttempts),
            isAtItsLimit    ? Tr::tr("The server is overloaded, and more retries would keep it so.")
            : isOverloaded  ? Tr::tr("Most retries failed too, so more would only add load.")
            : !m_repeatable ? Tr::tr("Retries happen only when the request was never sent, or the server declined it "
                                     "without processing it.")
            : hadOutage     ? Tr::tr("Apart from the outage, %1 of attempts would fail or time out.")
                              .arg(formatPercent(failures.value()))
                        : Tr::tr("%1 of attempts would fail or time out. If attempts fail independently, %2 calls in a "
                                 "million still fail after all retries.")
                              .arg(formatPercent(failures.value()),
                                   roughNumber(std::max(0.01, 1e6 * std::pow(share, retry.maxAttempts)))));

        const bool isRefused = hadOutage || std::ranges::any_of(failing, [](const AttemptRow *each) {
                                   return !each->hung && each->attempt->failed();
                               });
        retry.base = isOverloaded ? 500ms
                     : isRefused  ? 100ms
                                  : roundedUp(std::clamp<Duration>(quantileOf(m_basis, 0.5), 10ms, 100ms));
        retry.cap = 16 * retry.base;
        retry.multiplier = 2;
        set("retry.base", durationSetting(retry.base),
            isRefused || isOverloaded ? Tr::tr("A server that fails needs a moment to recover.")
                                      : Tr::tr("A stalled attempt has waited already, so the pause can be short."));
        set("retry.multiplier", "2", Tr::tr("Each further failure doubles the pause."));
        set("retry.cap", durationSetting(retry.cap), Tr::tr("No pause needs to be longer."));
        set("retry.jitter", "full", Tr::tr("Random waits keep callers that failed together from retrying together."));
        const int tokens = std::clamp(4 * mostAtOnce(m_trace), 30, 1000);
        set("retry.budget", QString::number(tokens),
            Tr::tr("In an outage, retries stop after %1 failures, which is half the budget. That still lets all "
                   "callers fail briefly at once.")
                .arg(tokens / 2));
        if (const double refill = std::min(1.0, std::ceil(30 * share / (1 - share)) / 10);
            refill > retry.budgetRefill && !isOverloaded)
            set("retry.budget_refill", QString::number(refill),
                Tr::tr("Successes must refill the retry budget faster than this server's usual failures drain it."));
        return retry;
    }

    void adviseOnLimits(const RetrySettings &retry)
    {
        const Duration headers = waitForHeaders();
        const Duration connect = roundedUp(std::max<Duration>(1500ms, 3 * longestIn(m_basis, Phase::Connect)));
        const Duration handshake = roundedUp(
            std::max<Duration>(1s, 3 * std::max(longestIn(m_basis, Phase::Tls), longestIn(m_basis, Phase::Dns))));
        const Duration transfer = roundedUp(3 * (longestIn(m_basis, Phase::Send) + longestIn(m_basis, Phase::Body)));
        const bool stallsInBody =
            !m_seen
                 .where([](const AttemptRow &each) {
                     return (each.hung || each.slow) && each.attempt->timeIn(Phase::Body) > each.latency / 2;
                 })
                 .empty();
        const auto silence = std::max<Duration>({headers, transfer, stallsInBody && m_repeatable ? 0s : 1s});
        const Duration attempt =
            roundedUp(connect + handshake + headers + silence + longestIn(m_basis, Phase::PoolWait));
        setLimit(Limit::Headers, headers,
                 Tr::tr("The attempts that should still succeed took %1 at the median and %2 at most. The value adds a "
                        "safety margin.")
                     .arg(formatDuration(quantileOf(m_basis, 0.5)), formatDuration(quantileOf(m_basis, 1))));
        setLimit(Limit::Connect, connect,
                 Tr::tr("It leaves room for one lost SYN, which is sent again after a second."));
        for (const Phase phase : {Phase::Dns, Phase::Tls})
            setLimit(limitOf(phase), handshake,
                     longestIn(m_basis, phase) > 0s
                         ? Tr::tr("Three times the slowest time measured, and at least one second.")
                         : Tr::tr("No attempt had this step, so this is a default that fits within timeouts.attempt."));
        for (const Limit limit : {Limit::Send, Limit::BodyIdle})
            setLimit(limit, silence, Tr::tr("No healthy upload or download paused for nearly this long."));
        setLimit(Limit::Attempt, attempt,
                 Tr::tr("This covers opening a new connection, waiting for the response and reading its body."));

        Duration whole = attempt;
        for (int number = 1; number < retry.maxAttempts; ++number)
            whole += attempt + 2 * backoff(retry, number, {}, 1);
        setLimit(Limit::Deadline, std::chrono::ceil<std::chrono::seconds>(whole + 1ms),
                 Tr::tr("This covers all attempts and the waits between them."));
    }

    void adviseOnStreams()
    {
        const Rows streams = m_seen.where([](const AttemptRow &each) {
            return each.attempt->events() && each.attempt->events()->firstEvent && each.succeeded();
        });
        std::set<AttemptRef> stalled;
        for (const Finding &finding : m_findings) {
            if (finding.code == FindingCode::StreamStall)
                stalled.insert(finding.evidence.begin(), finding.evidence.end());
        }
        Duration first{};
        Duration gap{};
        for (const AttemptRow *each : streams) {
            const StreamFigures &stream = *each->attempt->events();
            first = std::max(first, *stream.firstEvent);
            gap = std::max(gap, stalled.contains(each->ref) ? 0s : stream.longestGap.value_or(0s));
        }
        if (streams.size() < 5 || shareOf(streams, [](const AttemptRow &each) {
                                      return each.attempt->events()->ending == StreamEnding::Complete;
                                  }) < 0.5)
            return;
        const std::array<Advice::Item, 2> limits{
            {{"timeouts.first_event=" + durationSetting(roundedUp(std::max<Duration>(3 * first, 2s))),
              Tr::tr(
                  "The first event took at most %1; the value adds a safety margin. Pings do not reset this timeout.")
                  .arg(formatDuration(first))},
             {"timeouts.event_gap=" + durationSetting(roundedUp(std::max<Duration>(5 * gap, 1s))),
              Tr::tr("The longest gap in a healthy stream was %1; the value adds a safety margin.")
                  .arg(formatDuration(gap))}}};
        // A limit that fires is followed by a retry wherever the policy allows one.
        const bool wouldRepeat = m_trace.watched || m_trace.scenario.retry.unsafe || m_tried.front()->attempt->key ||
                                 isIdempotent(m_tried.front()->attempt->method);
        for (const Advice::Item &limit : limits) {
            if (m_repeatable || !wouldRepeat)
                m_advice.items.push_back(limit);
            else
                m_advice.limits << Tr::tr("%1 would catch a stalled stream, but use it only if the request is not "
                                          "retried after that timeout. %2")
                                       .arg(limit.setting, limit.reason);
        }
        m_advice.limits << Tr::tr(
            "Retry a stream only if you can throw away what it has sent: it starts again from its beginning, and may "
            "be billed again. A model that reasons may pause for far longer than these did.");
    }

    void adviseOnPool()
    {
        const int most = mostAtOnce(m_trace);
        const int idle = std::min(10'000, most + (most + 3) / 4);
        set("pool.max_idle_per_host", QString::number(idle),
            Tr::tr("Up to %1 attempts ran at once. The pool must be able to keep a connection for each of them.")
                .arg(most));
        if (idle > m_trace.scenario.pool.maxIdle)
            set("pool.max_idle", QString::number(idle),
                Tr::tr("pool.max_idle must not be smaller than pool.max_idle_per_host."));
        for (const Finding &finding : m_findings) {
            // Lifting a limit of the user's could bring back what it was set against.
            if (curesPool(finding) && (finding.certain || !isAboutPoolCost(finding.code)))
                m_advice.items.push_back({finding.cure->settings.first(), finding.claim});
            if (finding.code != FindingCode::RateLimited)
                continue;
            if (!finding.cure) {
                m_advice.limits << Tr::tr("The server refuses this much load. No policy mends that, and fewer retries "
                                          "lose more calls; send less.");
                continue;
            }
            for (const QString &entry : finding.cure->settings.filter("load."))
                m_advice.items.push_back({entry, finding.claim});
            // Within the limit nothing is refused.
            forget(finding.evidence);
        }
    }

    void noteOutage(const Finding &outage, const RetrySettings &retry)
    {
        Duration pauses{};
        for (int number = 1; number < retry.maxAttempts; ++number)
            pauses += backoff(retry, number, {}, 1);
        m_advice.limits << Tr::tr("%1 These retries are for single failures, and pause for at most %2 in all. To "
                                  "outlast such an outage, raise retry.base, retry.cap and retry.budget.")
                               .arg(outage.claim, formatDuration(pauses));
    }

    void noteSampleLimits()
    {
        const int count = weightOf(m_basis);
        m_advice.limits << (count < 59 ? Tr::tr("%1 attempts are too few to estimate even p95, so the timeout may cut "
                                                "off healthy calls. Run 300 or more.")
                                             .arg(count)
                                       : Tr::tr("%1 attempts are enough for an upper bound on %2 with 95% confidence, "
                                                "but not on higher percentiles.")
                                             .arg(QString::number(count), count < 299    ? "p95"
                                                                          : count < 2995 ? "p99"
                                                                                         : "p99.9"));
        if (std::ranges::any_of(m_tried, &AttemptRow::hung))
            m_advice.limits << Tr::tr("An attempt that timed out says only that it would have taken longer.");
        m_advice.limits
            << Tr::tr("The run covers %1 at one load. Slow calls may come in bursts, and a busier hour may be slower.")
                   .arg(formatDuration(m_trace.length));
    }

    const Trace &m_trace;
    AttemptTable m_seen;
    Findings m_findings;
    bool m_keysWork;
    Rows m_tried;
    Rows m_basis; ///< The attempts that the limits must let through.
    bool m_repeatable = false;
    bool m_keepsAll = false; ///< Slow attempts too.
    Advice m_advice;
};

} // namespace

Cure Advice::asCure() const
{
    Cure cure{Tr::tr("The advice")};
    for (const Item &item : items)
        cure.settings << item.setting;
    return cure;
}

QString Advice::expectedText() const
{
    return Tr::tr("Expected: p99 %1 → %2, success rate %3 → %4, requests per call %5 → %6.")
        .arg(formatDuration(before.p99), formatDuration(after.p99), formatPercent(before.successRate),
             formatPercent(after.successRate), QString::number(before.requestsPerCall, 'f', 2),
             QString::number(after.requestsPerCall, 'f', 2));
}

QJsonObject Advice::toJson() const
{
    QJsonArray reasons;
    for (const Item &item : items)
        reasons.append(item.setting + ": " + item.reason);
    const auto figures = [](const Forecast &forecast) {
        return QJsonObject{{"p99_ms", toMilliseconds(forecast.p99)},
                           {"success_rate", forecast.successRate},
                           {"attempts_per_call", forecast.requestsPerCall}};
    };
    return {{"format", 1},
            {"settings", QJsonArray::fromStringList(asCure().settings)},
            {"reasons", reasons},
            {"limits", QJsonArray::fromStringList(limits)},
            {"measured", figures(before)},
            {"expected", figures(after)},
            {"client", client ? QJsonValue(nameOf(*client)) : QJsonValue()},
            {"code", QJsonArray::fromStringList(code)}};
}

Result<Advice> adviceFor(const Trace &trace, bool passedAudit)
{
    if (!trace.hasTimes())
        return Problem{Tr::tr("the log does not say how long requests took")};
    const auto routeOf = [](const Call &call) {
        return call.attempts.empty() ? QString() : endpointOf(call.attempts.front());
    };
    if (trace.evidence && std::ranges::adjacent_find(trace.calls, std::not_equal_to(), routeOf) != trace.calls.end())
        return Problem{
            Tr::tr("one policy cannot fit several routes; pick one with --match, such as --match 'POST /pay'")};
    Result<Advice> advice = Adviser(trace, passedAudit || keysAreKnownToWork(trace)).advise();
    if (Scenario advised = trace.scenario; advice && trace.watched && applyCure(advised, advice->asCure())) {
        advice->client = clientOf(trace);
        advice->code = advice->client ? settingLines(*advice->client, advised) : QStringList();
    }
    return advice;
}

} // namespace stallscope
