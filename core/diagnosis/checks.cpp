#include "core/diagnosis/checks.h"

#include "core/base/tr.h"
#include "core/diagnosis/observations.h"
#include "core/diagnosis/wording.h"
#include "core/trace/summary.h"

#include <cmath>

namespace stallscope {

namespace {

CheckResult latencyResult(const RunCheck &check, const Summary &summary)
{
    // With fewer, the percentile is only the slowest call under another name.
    const int needed = check.quantile < 1 ? qRound(1 / (1 - check.quantile)) : 1;
    const Duration actual = summary.latency.quantile(check.quantile);
    if (summary.ended < needed)
        return {.actual = Tr::tr("too few calls to judge: %1, and it takes %2; the slowest took %3")
                              .arg(QString::number(summary.ended), QString::number(needed),
                                   formatDuration(summary.latency.greatest))};
    const bool looksEqual = formatDuration(actual) == formatDuration(fromMilliseconds(check.bound));
    return {{},
            holds(toMilliseconds(actual), check.relation, check.bound),
            looksEqual ? formatExact(actual) : formatDuration(actual)};
}

CheckResult runResult(const RunCheck &check, const Summary &summary, const Findings &findings)
{
    using enum RunCheck::Figure;
    const int judged = summary.succeeded + summary.failed;
    if (check.figure == NoFinding) {
        const auto found = std::ranges::find(findings, fromName<FindingCode>(check.finding), &Finding::code);
        if (found != findings.end())
            return {.actual = found->message()};
    }
    if (judged == 0 || !summary.percentiles)
        return {.actual = Tr::tr("no call came to its end")};
    const double percent = 100.0 * summary.succeeded / judged;
    switch (check.figure) {
    case Latency:
        return latencyResult(check, summary);
    case SucceededShare:
    case SucceededCount:
        return {
            {},
            holds(check.figure == SucceededShare ? percent : summary.succeeded, check.relation, check.bound),
            Tr::tr("%1% (%2 of %3)").arg(std::floor(percent * 1000 + 1e-6) / 1000).arg(summary.succeeded).arg(judged)};
    case AttemptsPerCall:
        return {{},
                holds(summary.attemptsPerCall(), check.relation, check.bound),
                QString::number(summary.attemptsPerCall(), 'g', 5)};
    case NoFinding:
        break;
    }
    return {{}, true, Tr::tr("not found")};
}

/// The tallies that the run lacks, in one pass over its records.
std::vector<CheckTally> tallyRecorded(const Trace &trace)
{
    std::vector<CheckTally> tallies;
    std::vector<ResponseCheck> checks;
    for (const QString &text : trace.scenario.checks.response) {
        if (std::ranges::count(trace.checkTallies, text, &CheckTally::check) == 0) {
            tallies.push_back({text});
            checks.push_back(*ResponseCheck::parse(text));
        }
    }
    if (!tallies.empty())
        forEachRecord<Call>(trace, [&](const Call &call) {
            const ResponseParts response = recordedResponse(call);
            for (std::size_t i = 0; i < checks.size(); ++i)
                tallyResponse(tallies[i], checks[i], call, response, [&] { return ResponseParts(response); });
        });
    return tallies;
}

CheckResult responseResult(const CheckTally &tally, int judged)
{
    if (judged == 0)
        return {tally.check, false, Tr::tr("no call came to its end")};
    if (judged == 1)
        return {tally.check, tally.failed == 0, tally.actual};
    if (tally.failed == 0)
        return {tally.check, true, Tr::tr("all %1 responses passed").arg(judged)};
    return {tally.check, false,
            Tr::tr("%1 of %2 calls did not pass; call %3: %4")
                .arg(QString::number(tally.failed), QString::number(judged), QString::number(tally.firstCall),
                     tally.actual)};
}

CheckResult recordedResult(const CheckTally &tally, int judged, int thinned)
{
    if (thinned == 0 || tally.failed > 0)
        return responseResult(tally, judged - thinned);
    return {tally.check, false,
            Tr::tr("cannot be judged: %1 of %2 responses were not kept; give the check to the run itself")
                .arg(thinned)
                .arg(judged)};
}

} // namespace

ResponseParts recordedResponse(const Call &call)
{
    if (call.attempts.empty() || !call.attempts.back().response)
        return {};
    const Message &message = *call.attempts.back().response;
    return {call.status.value_or(0), headersOf(message), message.body, message.cut};
}

bool tallyResponse(CheckTally &tally, const ResponseCheck &check, const Call &call, const ResponseParts &response,
                   const std::function<ResponseParts()> &shown)
{
    if (call.reason == Reason::Cancelled)
        return true;
    const bool passed = call.succeeded && check.passes(response);
    if (passed ? tally.actual.isEmpty() : tally.failed++ == 0) {
        tally.firstCall = passed ? 0 : call.id;
        tally.actual = call.succeeded ? check.actualIn(shown())
                                      : Tr::tr("the call failed: %1")
                                            .arg(call.attempts.empty() ? reasonLabel({.reason = *call.reason})
                                                                       : resultText(call.attempts.back()));
    }
    return passed;
}

std::vector<CheckResult> checksOf(const Trace &trace, const Findings &findings)
{
    const CheckSettings &settings = trace.scenario.checks;
    if (settings.run.isEmpty() && settings.response.isEmpty())
        return {};
    const Summary summary = summarize(trace);
    std::vector<CheckResult> results;
    for (const QString &text : settings.run)
        results.emplace_back(runResult(*RunCheck::parse(text), summary, findings)).check = text;

    const int judged = summary.succeeded + summary.failed;
    const std::vector<CheckTally> afterwards = tallyRecorded(trace);
    for (const QString &text : settings.response) {
        const auto live = std::ranges::find(trace.checkTallies, text, &CheckTally::check);
        results.push_back(live != trace.checkTallies.end()
                              ? responseResult(*live, judged)
                              : recordedResult(*std::ranges::find(afterwards, text, &CheckTally::check), judged,
                                               trace.thinned.succeeded));
    }
    if (const auto early = earlyEndOf(trace))
        results.push_back(*early);
    return results;
}

std::optional<CheckResult> earlyEndOf(const Trace &trace)
{
    const LoadSettings &load = trace.scenario.load;
    const bool isMeantToBeStopped = trace.watched || (load.duration == LoadSettings::endless && !load.calls);
    const auto hanging = [&] {
        const Observations seen(trace);
        return weightOf(seen.where([](const Observation &each) {
            return each.attempt->wasCancelled() && (each.slow || (each.latency > 5s && !each.attempt->error->flowing));
        }));
    };
    if (const int count = trace.stopped && trace.cutShort.isEmpty() && !trace.watched ? hanging() : 0; count > 0)
        return CheckResult{Tr::tr("it runs to its end"), false,
                           Tr::tr("it was stopped while calls hung: %1").arg(count)};
    const QString why = !trace.cutShort.isEmpty() ? trace.cutShort
                        : trace.interrupted       ? Tr::tr("it was killed after %1").arg(formatDuration(trace.length))
                        : trace.stopped && !isMeantToBeStopped
                            ? Tr::tr("it was stopped after %1").arg(formatDuration(trace.length))
                            : QString();
    return why.isEmpty() ? std::nullopt : std::optional(CheckResult{Tr::tr("it runs to its end"), false, why});
}

Status checkFindingNames(const Scenario &scenario)
{
    for (const QString &text : scenario.checks.run) {
        const RunCheck check = *RunCheck::parse(text);
        if (check.figure == RunCheck::Figure::NoFinding && !fromName<FindingCode>(check.finding))
            return scenario.problem("checks.run",
                                    Tr::tr("\"%1\" is no finding's code; did you mean %2?")
                                        .arg(check.finding, nearestName(check.finding, allNames<FindingCode>())));
    }
    return Done{};
}

} // namespace stallscope
