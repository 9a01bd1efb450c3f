#include "core/experiment/diagnosis_changes.h"

#include "core/base/tr.h"
#include "core/diagnosis/suspect.h"
#include "core/policy/backoff.h"
#include "core/scenario/toml_bridge.h"
#include "core/trace/redactor.h"

#include <QJsonArray>

namespace stallscope {
namespace {

/// Half the rate that was accepted, up to the end of the last Retry-After: a run can draw on two windows of a quota.
double cautiousRate(const Observations &seen)
{
    Duration length = seen.trace().length;
    for (const Observation &each : seen.all())
        length = std::max(length, each.end() + pauseAskedBy(seen.trace(), *each.attempt));
    return std::clamp(weightOf(seen.where(&Observation::succeeded)) / toSeconds(length) / 2, 0.1, 20.0);
}

/// The limits around it grow by as much.
Cure longerWait(const Scenario &scenario)
{
    const Duration more = 2 * *scenario.timeouts[Limit::Headers];
    Cure cure{Tr::tr("Try a %1 wait").arg(formatDuration(*scenario.timeouts[Limit::Headers] + more))};
    for (const Limit limit : {Limit::Headers, Limit::Attempt, Limit::Deadline}) {
        if (const auto length = scenario.timeouts[limit])
            cure.settings << "timeouts." + nameOf(limit) + '=' + durationSetting(*length + more);
    }
    return cure;
}

} // namespace

Duration pauseAskedBy(const Trace &trace, const Attempt &attempt)
{
    return parseRetryAfter(responseHeader(attempt, "retry-after"), trace.clockTimeOf(*attempt.end)).value_or(0s);
}

Cure onlyAddress(const QString &entry)
{
    return {Tr::tr("Only the address %1").arg(entry.section(':', 2)), {"network.resolve=" + entry}};
}

std::deque<Cure> changesWorthTrying(const Trace &trace, const Findings &findings, const QStringList &addresses)
{
    const Scenario &scenario = trace.scenario;
    const Observations seen(trace);
    const Choice bad = seen.where([&](const Observation &each) {
        return each.isBad() || (!findings.empty() && std::ranges::count(findings[0].evidence, each.ref) > 0);
    });
    const auto anyBad = [&](const std::function<bool(const Attempt &)> &holds) {
        return std::ranges::any_of(bad, [&](const Observation *each) { return holds(*each->attempt); });
    };
    const bool reachedServer = anyBad([](const Attempt &attempt) { return attempt.bytesSent > 0; });

    std::deque<Cure> changes;
    const auto add = [&](bool worthIt, const Cure &change) {
        if (worthIt && std::ranges::count(changes, change.settings, &Cure::settings) == 0)
            changes.push_back(change);
    };
    // A shorter wait helps only with a retry, and removes no cause.
    for (const Finding &finding : findings) {
        if (finding.cure && finding.code >= FindingCode::BadFraming && finding.code <= FindingCode::Hang)
            add(!finding.cure->settings.first().startsWith("timeouts.headers"), *finding.cure);
    }
    add(changes.empty() && !seen.where(&Observation::succeeded).empty() &&
            anyBad([](const Attempt &attempt) { return attempt.status == 429; }),
        steadyRate(scenario.load, cautiousRate(seen)));
    // Whatever is tried on a fresh quota seems to help.
    if (!changes.empty() && !findings.empty() && findings.front().code == FindingCode::RateLimited)
        return changes;

    const bool multiplexed = anyBad([](const Attempt &attempt) { return attempt.stream.has_value(); });
    const Cure noReuse{Tr::tr("A new connection for each call"),
                       {multiplexed ? "pool.habit=client-per-call" : "pool.max_idle_per_host=0"}};
    add(reachedServer && !anyBad([](const Attempt &attempt) { return !attempt.reused || attempt.response; }), noReuse);
    // So does whatever is tried on a few connections that happen to reach good backends.
    const bool someAreDeaf = !findings.empty() && findings.front().code == FindingCode::CommonFactor &&
                             !anyBad([](const Attempt &attempt) { return attempt.reused || attempt.response; });
    if (someAreDeaf || !onBadConnections(seen, bad).empty()) {
        for (const QString &address : addresses)
            add(addresses.size() > 1, onlyAddress(address));
        add(true, noReuse);
        return changes;
    }
    add(reachedServer && scenario.http.expectContinue, {Tr::tr("No Expect"), {"request.expect_continue=off"}});
    if (QStringList headers = scenario.request.headers; reachedServer && headers.removeIf([](const QString &line) {
            return line.startsWith("expect:", Qt::CaseInsensitive);
        }) > 0)
        add(!headers.join("").contains(redactedMark()),
            {Tr::tr("No Expect"), {"request.headers=" + tomlText(QJsonArray::fromStringList(headers)).simplified()}});
    add(reachedServer && scenario.http.compression, {Tr::tr("No compression"), {"request.compression=false"}});
    add(anyBad([](const Attempt &attempt) { return attempt.protocol == Protocol::Http2; }),
        {"HTTP/1.1", {"pool.http2=off"}});
    add(reachedServer && scenario.pool.http2 == Http2Mode::Off &&
            anyBad([](const Attempt &attempt) { return attempt.url.startsWith("https"); }),
        {"HTTP/2", {"pool.http2=auto"}});
    for (const QString &address : addresses)
        add(addresses.size() > 1, onlyAddress(address));
    add(reachedServer && !seen.where([](const Observation &each) { return each.attempt->reused; }).empty(), noReuse);
    add(scenario.load.concurrency > 1 || scenario.load.burst > 1,
        {Tr::tr("One caller"), {"load.burst=off", "load.concurrency=1"}});
    if (const auto limit = scenario.timeouts[Limit::Headers];
        limit && seen.slowerThan() > *limit &&
        anyBad([](const Attempt &attempt) { return attempt.error && attempt.error->limit == Limit::Headers; }))
        add(true, longerWait(scenario));
    return changes;
}

} // namespace stallscope
