#include "core/diagnosis/checks.h"

#include "core/base/tr.h"
#include "core/diagnosis/attempt_table.h"
#include "core/diagnosis/missing_evidence.h"
#include "core/diagnosis/wording.h"
#include "core/trace/stream_measures.h"
#include "core/trace/summary.h"

#include <QJsonObject>
#include <cmath>

namespace stallscope {

namespace {

using enum CheckOutcome;

/// `anyAsWanted`: a call succeeded, or had an error status that a check asks for.
CheckResult latencyResult(const RunCheck &check, const Summary &summary, bool anyAsWanted)
{
    // With fewer, the percentile is only the slowest call under another name.
    const int needed = check.quantile < 1 ? qRound(1 / (1 - check.quantile)) : 1;
    const Duration actual = summary.latency.quantile(check.quantile);
    if (summary.ended < needed)
        return {.actual = Tr::tr("too few calls to judge: %1 ended, and %2 are needed; the slowest took %3")
                              .arg(QString::number(summary.ended), QString::number(needed),
                                   formatDuration(summary.latency.greatest))};
    const bool isWithin = holds(toMilliseconds(actual), check.relation, check.bound);
    if (isWithin && !anyAsWanted)
        return {.actual =
                    Tr::tr("no call succeeded, so %1 is only how long it took to fail").arg(formatDuration(actual))};
    const bool looksEqual = formatDuration(actual) == formatDuration(fromMilliseconds(check.bound));
    return {{}, passedIf(isWithin), looksEqual ? formatExact(actual) : formatDuration(actual)};
}

CheckResult streamResult(const RunCheck &check, const Trace &trace)
{
    StreamMeasures measures;
    forEachRecord<Call>(trace, [&](const Call &call) { measures.add(call); });
    const std::vector<Duration> &times =
        check.figure == RunCheck::Figure::FirstEvent ? measures.firstEvents : measures.longestGaps;
    const int needed = check.quantile < 1 ? qRound(1 / (1 - check.quantile)) : 1;
    if (std::ssize(times) < needed)
        return {.actual =
                    Tr::tr("too few streams to judge: there were %1, and %2 are needed").arg(times.size()).arg(needed)};
    const Duration actual = quantileOf(times, check.quantile);
    const bool isWithin = holds(toMilliseconds(actual), check.relation, check.bound);
    if (isWithin && measures.withNoEvent > 0)
        return {.actual = Tr::tr("%n stream(s) ended before any event", nullptr, measures.withNoEvent)};
    if (isWithin && trace.thinned.calls > 0)
        return {.actual = Tr::tr("some streams were not kept; raise load.disk_budget")};
    return {{}, passedIf(isWithin), formatDuration(actual)};
}

CheckResult absenceResult(FindingCode code, const Trace &trace, const Summary &summary, const Findings &findings)
{
    const Finding *found = nullptr;
    for (const Finding &finding : findings) {
        if (finding.code == code && (!found || (finding.certain && !found->certain)))
            found = &finding;
    }
    if (found)
        return {{}, found->certain ? Failed : Unknown, found->message()};
    const auto missing = missingEvidenceFor(code, trace, summary);
    return {{}, missing ? Unknown : Passed, missing.value_or(Tr::tr("not found"))};
}

CheckResult figureResult(const RunCheck &check, const Trace &trace, const Summary &summary, bool anyAsWanted)
{
    using enum RunCheck::Figure;
    const int judged = summary.succeeded + summary.failed;
    if (check.figure == Latency && !trace.hasTimes())
        return {.actual = Tr::tr("the log does not say how long requests took")};
    if (judged == 0)
        return {.actual = Tr::tr("no call came to its end")};
    if (check.figure == FirstEvent || check.figure == EventGap)
        return streamResult(check, trace);
    if (check.figure == Latency)
        return latencyResult(check, summary, anyAsWanted);
    if (check.figure == AttemptsPerCall) {
        const bool isWithin = holds(summary.attemptsPerCall(), check.relation, check.bound);
        if (const auto why = isWithin ? whyNothingWasTested(trace, summary) : std::nullopt)
            return {.actual = *why};
        return {{}, passedIf(isWithin), QString::number(summary.attemptsPerCall(), 'g', 5)};
    }
    const double percent = 100.0 * summary.succeeded / judged;
    return {{},
            passedIf(holds(check.figure == SucceededShare ? percent : summary.succeeded, check.relation, check.bound)),
            Tr::tr("%1% (%2 of %3)").arg(std::floor(percent * 1000 + 1e-6) / 1000).arg(summary.succeeded).arg(judged)};
}

/// Under all its response checks, in one pass over its records. Empty if the run made them all itself.
std::vector<CheckTally> tallyRecorded(const Trace &trace)
{
    const QStringList &texts = trace.scenario.checks.response;
    if (std::ranges::all_of(texts, [&](const QString &text) {
            return std::ranges::count(trace.checkTallies, text, &CheckTally::check) > 0;
        }))
        return {};
    std::vector<CheckTally> tallies;
    std::vector<ResponseCheck> checks;
    for (const QString &text : texts) {
        tallies.push_back({text});
        checks.push_back(*ResponseCheck::parse(text));
    }
    forEachRecord<Call>(trace, [&](const Call &call) {
        const ResponseParts response = recordedResponse(call);
        tallyResponse(tallies, checks, call, response, [&] { return ResponseParts(response); });
    });
    return tallies;
}

/// `notKept` of the calls were only counted, and are not in the tally.
CheckResult responseResult(const CheckTally &tally, int judged, int notKept)
{
    const auto counted = [&](const QString &sentence, int count) {
        return judged == 1 ? tally.actual
                           : sentence.arg(QString::number(count), QString::number(judged),
                                          QString::number(tally.firstCall), tally.actual);
    };
    if (judged == 0)
        return {tally.check, Unknown, Tr::tr("no call came to its end")};
    if (tally.failed > 0)
        return {tally.check, Failed, counted(Tr::tr("%1 of %2 calls did not pass; call %3: %4"), tally.failed)};
    if (tally.unknown > 0)
        return {tally.check, Unknown,
                counted(Tr::tr("%1 of %2 responses were kept only in part; call %3: %4"), tally.unknown)};
    if (notKept > 0)
        return {tally.check, Unknown,
                Tr::tr("%1 of %2 responses were not stored; pass the check when you run the scenario instead")
                    .arg(notKept)
                    .arg(judged)};
    return {tally.check, Passed, judged == 1 ? tally.actual : Tr::tr("all %1 responses passed").arg(judged)};
}

QString failureText(const Call &call)
{
    return call.attempts.empty() ? reasonLabel({.reason = *call.reason}) : resultText(call.attempts.back());
}

/// A check on `succeeded` or on the responses has judged the failed calls already. A watched program has its own exit
/// status for them.
std::optional<CheckResult> unallowedFailuresOf(const Trace &trace, const Summary &summary)
{
    const CheckSettings &settings = trace.scenario.checks;
    const auto first = std::ranges::find_if(trace.calls, &Call::failed);
    const auto countsSuccesses = [](const QString &text) {
        const auto figure = RunCheck::parse(text)->figure;
        return figure == RunCheck::Figure::SucceededShare || figure == RunCheck::Figure::SucceededCount;
    };
    if (first == trace.calls.end() || trace.watched || !settings.response.isEmpty() ||
        std::ranges::any_of(settings.run, countsSuccesses))
        return std::nullopt;
    return CheckResult{
        "succeeded == 100%", Failed,
        Tr::tr(
            "%1 of %2 calls failed; call %3: %4. To allow for failed calls, add a check such as \"succeeded >= 99%\"")
            .arg(QString::number(summary.failed), QString::number(summary.calls), QString::number(first->id),
                 failureText(*first))};
}

} // namespace

QString CheckResult::actualText() const
{
    return (outcome == Unknown ? Tr::tr("cannot tell: %1") : Tr::tr("seen: %1")).arg(actual);
}

Badge CheckResult::badge() const
{
    return {check, outcome == Passed ? Tone::Good : outcome == Unknown ? Tone::Warning : Tone::Bad};
}

QJsonArray jsonOf(const std::vector<CheckResult> &results)
{
    QJsonArray listed;
    for (const CheckResult &result : results)
        listed.append(QJsonObject{{"check", result.check},
                                  {"result", nameOf(result.outcome)},
                                  {"passed", result.passed()},
                                  {"actual", result.actual}});
    return listed;
}

CheckOutcome worstOf(const std::vector<CheckResult> &results)
{
    return results.empty() ? Passed : std::ranges::max(results, {}, &CheckResult::outcome).outcome;
}

ResponseParts recordedResponse(const Call &call)
{
    if (call.attempts.empty() || !call.attempts.back().response)
        return {};
    const Message &message = *call.attempts.back().response;
    return {call.status.value_or(0), headersOf(message), message.body, message.cut};
}

bool tallyResponse(std::span<CheckTally> tallies, std::span<const ResponseCheck> checks, const Call &call,
                   const ResponseParts &response, const std::function<ResponseParts()> &shown)
{
    if (call.reason == Reason::Cancelled)
        return true;
    // An error status is a response like any other only where a check asks for a status; ruling one out does not.
    const bool isErrorStatus =
        !call.attempts.empty() && !call.attempts.back().error && call.attempts.back().status >= 400;
    const auto isOfStatus = [](const ResponseCheck &check) {
        return check.field.kind == ResponseField::Kind::Status && check.relation != Relation::Unequal;
    };
    const bool isJudged = call.succeeded || (isErrorStatus && std::ranges::any_of(checks, isOfStatus));
    bool failedNone = true;
    for (std::size_t i = 0; i < checks.size(); ++i) {
        CheckTally &tally = tallies[i];
        const CheckOutcome outcome = isJudged ? checks[i].judge(response) : Failed;
        const bool isFirstOfWorst = outcome == Failed    ? tally.failed++ == 0
                                    : outcome == Unknown ? tally.unknown++ == 0 && tally.failed == 0
                                                         : tally.actual.isEmpty();
        if (isFirstOfWorst) {
            tally.firstCall = outcome == Passed ? 0 : call.id;
            tally.actual =
                isJudged ? checks[i].actualIn(shown()) : Tr::tr("the call failed: %1").arg(failureText(call));
        }
        failedNone = failedNone && outcome != Failed;
    }
    return failedNone;
}

std::vector<CheckResult> checksOf(const Trace &trace, const Findings &findings)
{
    const CheckSettings &settings = trace.scenario.checks;
    if (settings.run.isEmpty() && settings.response.isEmpty())
        return {};
    const Summary summary = summarize(trace);
    const int judged = summary.succeeded + summary.failed;

    std::vector<CheckResult> ofResponses;
    const std::vector<CheckTally> afterwards = tallyRecorded(trace);
    // Two checks may read alike once they are redacted.
    QHash<QString, int> earlier;
    for (const QString &text : settings.response) {
        auto live = std::ranges::find(trace.checkTallies, text, &CheckTally::check);
        for (int skipped = earlier[text]++; skipped > 0 && live != trace.checkTallies.end(); --skipped) {
            const auto next = std::ranges::find(live + 1, trace.checkTallies.end(), text, &CheckTally::check);
            live = next == trace.checkTallies.end() ? live : next;
        }
        ofResponses.push_back(live != trace.checkTallies.end()
                                  ? responseResult(*live, judged, 0)
                                  : responseResult(*std::ranges::find(afterwards, text, &CheckTally::check), judged,
                                                   trace.thinned.succeeded));
    }
    const bool anyAsWanted = summary.succeeded > 0 || (!ofResponses.empty() && worstOf(ofResponses) == Passed);

    std::vector<CheckResult> results;
    for (const QString &text : settings.run) {
        const RunCheck check = *RunCheck::parse(text);
        const auto code = fromName<FindingCode>(check.finding);
        results
            .emplace_back(code ? absenceResult(*code, trace, summary, findings)
                               : figureResult(check, trace, summary, anyAsWanted))
            .check = text;
    }
    std::ranges::copy(ofResponses, std::back_inserter(results));

    const auto early = earlyEndOf(trace);
    for (CheckResult &result : results) {
        if (early && result.passed())
            result = {result.check, Unknown, Tr::tr("the run did not end; until then: %1").arg(result.actual)};
    }
    for (const auto &implied : {unallowedFailuresOf(trace, summary), early}) {
        if (implied)
            results.push_back(*implied);
    }
    return results;
}

std::optional<CheckResult> earlyEndOf(const Trace &trace)
{
    const LoadSettings &load = trace.scenario.load;
    const bool isMeantToBeStopped = trace.watched || (load.duration == LoadSettings::endless && !load.calls);
    const auto hanging = [&] {
        const AttemptTable seen(trace);
        return weightOf(seen.where([](const AttemptRow &each) {
            return each.attempt->wasCancelled() && (each.slow || (each.latency > 5s && !each.attempt->error->flowing));
        }));
    };
    if (const int count = trace.stopped && trace.cutShort.isEmpty() && !trace.watched ? hanging() : 0; count > 0)
        return CheckResult{Tr::tr("it runs to its end"), Failed,
                           Tr::tr("it was stopped while calls hung: %1").arg(count)};
    const QString why = !trace.cutShort.isEmpty() ? trace.cutShort
                        : trace.interrupted       ? Tr::tr("it was killed after %1").arg(formatDuration(trace.length))
                        : trace.stopped && !isMeantToBeStopped
                            ? Tr::tr("it was stopped after %1").arg(formatDuration(trace.length))
                            : QString();
    return why.isEmpty() ? std::nullopt : std::optional(CheckResult{Tr::tr("it runs to its end"), Failed, why});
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
