#include "core/diagnosis/verdict.h"

#include "core/base/tr.h"
#include "core/diagnosis/evidence_wording.h"
#include "core/diagnosis/lab_wording.h"
#include "core/diagnosis/watch_wording.h"
#include "core/policy/classify.h"
#include "core/trace/summary.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <span>

namespace stallscope {
namespace {

/// The first of the commonest kind of trouble among some attempts.
class Commonest {
public:
    void add(const Call &call, const Attempt &attempt)
    {
        const Kind kind = attempt.error ? Kind{0, attempt.error->kind, attempt.error->phase}
                                        : Kind{attempt.status.value_or(0), {}, {}};
        auto &[count, first] =
            m_kinds.try_emplace(kind, 0, AttemptRef{call.id, static_cast<int>(&attempt - call.attempts.data())})
                .first->second;
        if (count += call.standsFor; count > m_most) {
            m_most = count;
            m_first = first;
        }
    }
    const std::optional<AttemptRef> &first() const { return m_first; }
    bool isAlone() const { return m_kinds.size() == 1; }

private:
    using Kind = std::tuple<int, ErrorKind, Phase>;
    std::map<Kind, std::pair<int, AttemptRef>> m_kinds;
    int m_most = 0;
    std::optional<AttemptRef> m_first;
};

/// Lets a sentence go on after a colon, leaving names such as "TLS" as they are.
QString continuing(QString sentence)
{
    static const QRegularExpression ordinaryWord(R"(\A[A-Z][a-z]*(?![\w-]))");
    // German keeps the capital after a colon, and on every noun.
    if (sentence.contains(ordinaryWord) && QLocale().language() != QLocale::German)
        sentence[0] = sentence[0].toLower();
    return sentence;
}

Verdict failedVerdict(const Trace &trace, const Summary &summary)
{
    Commonest causes;

    for (const Call &call : trace.calls) {
        if (call.failed() && !call.attempts.empty())
            causes.add(call, call.attempts.back());
    }
    if (summary.shutOut > 0)
        return {Tone::Bad,
                Tr::tr("%1 of %2 calls failed; the open circuit breaker kept %3 of them from being sent.")
                    .arg(summary.failed)
                    .arg(summary.calls)
                    .arg(summary.shutOut),
                {},
                causes.first()};
    const auto heldBack = [](const Call &call) { return call.attempts.empty() && !call.storeNote.isEmpty(); };
    if (const auto first = std::ranges::find_if(trace.calls, heldBack); first != trace.calls.end()) {
        const QString why = reasonLabel({.reason = *first->reason});
        return {Tone::Bad,
                summary.calls == 1 ? Tr::tr("Nothing was sent: %1.").arg(why)
                                   : Tr::tr("%1 of %2 calls failed; %3 of them were not sent, the first because: %4.")
                                         .arg(summary.failed)
                                         .arg(summary.calls)
                                         .arg(summary.heldBack)
                                         .arg(why),
                first->storeNote, AttemptRef{first->id}};
    }
    if (!causes.first())
        return {Tone::Bad,
                Tr::tr("%1 of %n call(s) failed before any attempt.", nullptr, summary.calls).arg(summary.failed)};
    const Call &call = trace.call(causes.first()->call);
    const Attempt &last = call.attempts.back();
    const QString cause = blameOnFault(last) == Blame::None
                              ? continuing(resultText(last))
                              : Tr::tr("%1 (injected: %2)").arg(continuing(resultText(last)), last.injected);
    const QString why = explainDecision(call, last, trace.scenario).why;
    if (summary.calls == 1) {
        const int attempts = static_cast<int>(call.attempts.size());
        const QString sentence = call.outcome == Outcome::Answered
                                     ? Tr::tr("The call failed after %n attempt(s): %1.", nullptr, attempts).arg(cause)
                                     : Tr::tr("The call failed after %n attempt(s): %1; %2.", nullptr, attempts)
                                           .arg(cause, outcomeText(call));
        const bool mayBeDone = call.outcome == Outcome::Answered && isWrite(last.method) &&
                               std::ranges::any_of(call.attempts, leavesDoubt);
        return {Tone::Bad, sentence,
                mayBeDone ? Tr::tr("An earlier attempt got no definite answer and may have done the work, which could "
                                   "explain the last attempt's response.")
                          : why,
                causes.first()};
    }
    const QString sentence = causes.isAlone() ? Tr::tr("%1 of %2 calls failed: %3.")
                                              : Tr::tr("%1 of %2 calls failed, most often because: %3.");
    const QString doubt = summary.unknownFailed == 0
                              ? QString()
                              : Tr::tr("%1 of them may have been processed.").arg(summary.unknownFailed) + ' ';
    return {Tone::Bad, sentence.arg(QString::number(summary.failed), QString::number(summary.calls), cause),
            doubt + why, causes.first()};
}

Verdict succeededVerdict(const Trace &trace, const Summary &summary)
{
    Commonest causes;
    const auto retries = static_cast<int>(summary.failedAttempts);
    for (const Call &call : trace.calls) {
        for (const Attempt &attempt : call.attempts) {
            if (attempt.failed())
                causes.add(call, attempt);
        }
    }
    const QString median = formatDuration(summary.percentiles->p50);
    if (retries == 0 && summary.calls == 1)
        return {Tone::Good,
                Tr::tr("The call succeeded with status %1 in %2.").arg(trace.calls[0].status.value_or(0)).arg(median)};
    // The calls that were cut off count in the median.
    if (!causes.first() && 10L * summary.succeeded < 9L * summary.calls)
        return {
            Tone::Good,
            Tr::tr("%1 of %2 calls succeeded before the run was stopped.").arg(summary.succeeded).arg(summary.calls)};
    if (!causes.first())
        return {Tone::Good,
                Tr::tr("All %1 calls succeeded with no retry; the median took %2.").arg(summary.succeeded).arg(median)};
    const QString sentence =
        summary.calls == 1
            ? Tr::tr("The call succeeded in %1, after %n failed attempt(s).", nullptr, retries).arg(median)
            : Tr::tr("All %1 calls succeeded, after %n failed attempt(s).", nullptr, retries).arg(summary.succeeded);
    const QString cause = resultText(trace.attempt(*causes.first()));
    return {Tone::Warning, sentence,
            ((causes.isAlone() ? cause + '.' : Tr::tr("Most often: %1.").arg(continuing(cause))) + ' ' +
             injectedText(trace.attempt(*causes.first())))
                .trimmed(),
            causes.first()};
}

/// Of the attempts that the user stopped, the one that had stood longest in its phase.
std::optional<AttemptRef> longestStopped(const Trace &trace)
{
    std::optional<AttemptRef> found;
    Duration longest{};
    for (const Call &call : trace.calls) {
        const Attempt *last = call.attempts.empty() ? nullptr : &call.attempts.back();
        if (last && last->error && last->error->kind == ErrorKind::Cancelled && !last->spans.empty() &&
            last->spans.back().length > longest) {
            longest = last->spans.back().length;
            found = {call.id, static_cast<int>(call.attempts.size()) - 1};
        }
    }
    return found;
}

/// Empty unless some call has plainly not been quick.
QString waitingText(const Trace &trace, const Summary &summary)
{
    const auto oldest = std::ranges::find_if(trace.calls, [](const Call &call) { return !call.end; });
    if (oldest == trace.calls.end() || trace.length - oldest->start < 500ms)
        return {};
    return Tr::tr("%1 waiting, the oldest for %2.")
        .arg(summary.calls - summary.ended)
        .arg(formatDuration(trace.length - oldest->start));
}

Verdict watchedVerdict(const Trace &trace, const Summary &summary)
{
    const QString listening = Tr::tr("Listening on %1").arg(trace.labUrl + trace.proxyUrl);
    if (trace.calls.empty() && !trace.finished && trace.caughtBy == CaughtBy::Connections)
        return {Tone::Neutral, Tr::tr("Waiting for the command's first request.")};
    if (trace.calls.empty() && trace.finished && !trace.connections.empty() && trace.labUrl.isEmpty())
        return {Tone::Neutral, Tr::tr("The program connected, but no HTTP request could be seen.")};
    if (trace.calls.empty())
        return {Tone::Neutral, trace.finished ? Tr::tr("No request reached us.") : listening,
                trace.finished ? QString() : Tr::tr("Point any program at that URL; its requests appear here.")};
    const Call &longest =
        *std::ranges::max_element(trace.calls, {}, [](const Call &call) { return call.attempts.size(); });
    QString sentence =
        trace.calls.size() == 1
            ? Tr::tr("The client made %1.").arg(behaviourText(longest))
            : Tr::tr("The client made %1 calls, of which %2 failed. The call with the most attempts: %3.")
                  .arg(summary.calls)
                  .arg(summary.failed)
                  .arg(behaviourText(longest));
    if (trace.calls.size() == 1 && longest.failed())
        sentence += ' ' + Tr::tr("It failed: %1.").arg(resultText(longest.attempts.back()));
    if (const auto waiting = waitingText(trace, summary); !trace.finished && !waiting.isEmpty())
        sentence += ' ' + waiting;
    return {trace.finished && summary.failed > 0 ? Tone::Warning : Tone::Neutral, sentence,
            trace.finished                            ? QString()
            : trace.caughtBy == CaughtBy::Connections ? Tr::tr("The findings come when it ends.")
                                                      : Tr::tr("%1. Stop to get the findings.").arg(listening),
            AttemptRef{longest.id}};
}

Verdict runningVerdict(const Trace &trace, const Summary &summary)
{
    const LoadSettings &load = trace.scenario.load;
    QString sentence = load.duration
                           ? Tr::tr("Running: %n call(s) done, %1 failed.", nullptr, summary.ended).arg(summary.failed)
                           : Tr::tr("Running: %1 of %n call(s) done, %2 failed.", nullptr, load.totalCalls())
                                 .arg(summary.ended)
                                 .arg(summary.failed);
    if (const auto retried = summary.failedAttempts; retried > summary.failed)
        sentence += ' ' + Tr::tr("%n failed attempt(s).", nullptr, static_cast<int>(retried));
    return {Tone::Neutral, (waitingText(trace, summary) + ' ' + sentence).trimmed()};
}

Verdict stoppedVerdict(const Trace &trace, const Summary &summary)
{
    const LoadSettings &load = trace.scenario.load;
    Verdict verdict{Tone::Neutral, Tr::tr("Stopped after %1: of %n call(s), %2 succeeded and %3 failed.", nullptr,
                                          load.duration ? summary.calls : load.totalCalls())
                                       .arg(formatDuration(trace.length))
                                       .arg(summary.succeeded)
                                       .arg(summary.failed)};
    QStringList details;
    if (const auto longest = longestStopped(trace)) {
        const Attempt &attempt = trace.attempt(*longest);
        details << Tr::tr("Call %1 had been in the %2 phase for %3.")
                       .arg(QString::number(longest->call), nameOf(attempt.error->phase),
                            formatDuration(attempt.spans.back().length));
        verdict.evidence = longest;
    }
    if (summary.unknown > 0)
        details << Tr::tr("%n call(s) may have been processed.", nullptr, summary.unknown);
    verdict.detail = details.join(' ');
    return verdict;
}

} // namespace

QString proxyCaveat(const Trace &trace, const Attempt &attempt)
{
    if (!attempt.connection || attempt.bytesSent == 0)
        return {};
    const auto &proxy = trace.connection(*attempt.connection).proxy;
    return proxy ? Tr::tr("The request went through the proxy %1, so this may be its doing and not the server's.")
                       .arg(*proxy)
                 : QString();
}

namespace {

Verdict outcomeOf(const Trace &trace, const Summary &summary)
{
    if (trace.evidence)
        return evidenceVerdict(trace, summary);
    if (trace.watched)
        return watchedVerdict(trace, summary);
    if (!trace.finished)
        return runningVerdict(trace, summary);
    // A run that waits for trouble is meant to be stopped, and has its answer whenever that is.
    const LoadSettings &load = trace.scenario.load;
    const int judged = summary.succeeded + summary.failed;
    const bool sawEnough = load.stopAfterFailures && summary.failedAttempts >= *load.stopAfterFailures;
    const bool isOpenEnded = load.duration || sawEnough;
    Verdict verdict = judged == 0 || (!isOpenEnded && judged < load.totalCalls()) ? stoppedVerdict(trace, summary)
                      : summary.failed > 0                                        ? failedVerdict(trace, summary)
                                                                                  : succeededVerdict(trace, summary);
    if (verdict.tone != Tone::Neutral && verdict.evidence && verdict.evidence->attempt)
        verdict.detail = (verdict.detail + ' ' + proxyCaveat(trace, trace.attempt(*verdict.evidence))).trimmed();
    if (verdict.tone != Tone::Neutral && judged < summary.calls) {
        const Verdict stopped = stoppedVerdict(trace, summary);
        verdict.detail =
            QStringList{verdict.detail, Tr::tr("%n call(s) had not ended.", nullptr, summary.calls - judged),
                        stopped.detail}
                .join(' ')
                .trimmed();
        const bool wasStuck = stopped.evidence &&
                              trace.attempt(*stopped.evidence).spans.back().length > 1s + 10 * summary.percentiles->p50;
        verdict.tone = wasStuck ? std::max(verdict.tone, Tone::Warning) : verdict.tone;
    }
    if (sawEnough && summary.calls < load.totalCalls())
        verdict.detail = (verdict.detail + ' ' + Tr::tr("load.stop_after_failures ended the run.")).trimmed();
    if (trace.interrupted || !trace.cutShort.isEmpty()) {
        verdict.sentence =
            (trace.interrupted ? Tr::tr("Interrupted. %1") : Tr::tr("Cut short. %1")).arg(verdict.sentence);
        verdict.tone = std::max(verdict.tone, Tone::Warning);
    }
    return verdict;
}

} // namespace

Verdict verdictOf(const Trace &trace)
{
    return verdictOf(trace, summarize(trace), trace.finished ? findingsOf(trace) : Findings());
}

Verdict verdictOf(const Trace &trace, const Summary &summary, const Findings &findings)
{
    Verdict verdict = outcomeOf(trace, summary);
    if (findings.empty() || findings.front().severity != Severity::Warning) {
        if (const QString conduct = goodConductText(trace); !conduct.isEmpty())
            return {Tone::Good, conduct + ' ' + verdict.sentence, verdict.detail, verdict.evidence};
        return verdict;
    }
    const Finding &first = findings.front();
    verdict.tone = std::max(verdict.tone, Tone::Warning);
    // The sentence on a failed call says as much as these do.
    const bool isPlainHang = first.code == FindingCode::Hang && first.claim.front().isDigit();
    const bool isBesideFailures = first.code == FindingCode::SteadyDelay && summary.failed > 0;
    if (first.evidence.empty() || isBesideFailures ||
        (verdict.tone == Tone::Bad && (isPlainHang || first.code == FindingCode::OutcomeUnknown)))
        return verdict;
    verdict.cause = first.claim;
    verdict.sentence = first.claim + ' ' + verdict.sentence;
    verdict.evidence = first.evidence.front();
    if (trace.evidence)
        verdict.detail = (onsetText(trace, first) + ' ' + verdict.detail).trimmed();
    return verdict;
}

QString titleOf(const Trace &trace)
{
    if (trace.evidence)
        return trace.evidence->name.left(300);
    const Scenario &scenario = trace.scenario;
    // A workspace's {{base}} would not say where the request went.
    static const QRegularExpression base(R"(\A\{\{\s*([\w.-]+)\s*\}\})");
    const auto start = base.match(scenario.request.url);
    const QString server = start.hasMatch() ? scenario.vars.value(start.captured(1)) : QString();
    const QString url =
        server.isEmpty() ? scenario.request.url : server + scenario.request.url.mid(start.capturedEnd());
    const QString request = !trace.proxyUrl.isEmpty()
                                ? Tr::tr("Watching %1").arg(trace.program.isEmpty() ? trace.proxyUrl : trace.program)
                            : trace.watched ? Tr::tr("Seen by the lab at %1").arg(trace.labUrl)
                                            : scenario.request.method.toUpper() + ' ' + url;
    const QString name =
        scenario.environment.isEmpty() ? scenario.name : scenario.name + " (" + scenario.environment + ')';
    return (scenario.name.isEmpty() ? request + name : name + " · " + request).simplified().left(300);
}

QString shortTitleOf(const QString &title)
{
    static const QRegularExpression request(
        R"(\A([A-Z]+) (?:\w+://)?([^/?\s]*)[^?\s]*?((?:/[^/?\s]+){0,2})/?(?:\?\S*)?( \(.*\))?\z)");
    if (const QString watching = Tr::tr("Watching %1").arg(QString()); title.startsWith(watching))
        return "◉ " + title.mid(watching.size());
    const auto parts = request.match(title);
    return parts.hasMatch()
               ? parts.captured(1) + ' ' + parts.captured(parts.captured(3).isEmpty() ? 2 : 3) + parts.captured(4)
               : title.section(" · ", 0, 0);
}

bool allSucceeded(const Trace &trace)
{
    const Summary summary = summarize(trace);
    return summary.calls > 0 && summary.succeeded == summary.calls;
}

std::optional<double> shareDone(const Trace &trace, const Summary &summary)
{
    const LoadSettings &load = trace.scenario.load;
    if (trace.watched || (load.duration == LoadSettings::endless && !load.calls))
        return std::nullopt;
    const double ofTime = toSeconds(trace.length) / toSeconds(load.duration.value_or(LoadSettings::endless));
    return std::min(1.0, std::max(ofTime, static_cast<double>(summary.ended) / load.totalCalls()));
}

QStringList recordingNotes(const Trace &trace)
{
    QStringList notes = watchNotes(trace) + trace.hints;
    if (trace.interrupted)
        notes << Tr::tr(
            "The program was killed or crashed. This is what it had stored, with every write that it sent.");
    if (!trace.cutShort.isEmpty())
        notes << (trace.proxyUrl.isEmpty() ? Tr::tr("The run was ended because it could not be recorded: %1.")
                                           : Tr::tr("Later calls were relayed, but could not be recorded: %1."))
                     .arg(trace.cutShort);
    if (trace.thinned.calls > 0 && trace.evidence)
        notes << Tr::tr("The log is long, so %n successful request(s) were only counted. To list them, narrow it with "
                        "--from, --to or --match.",
                        nullptr, trace.thinned.calls);
    else if (trace.thinned.calls > 0)
        notes << Tr::tr("From %1 on, %n healthy call(s) were counted but not stored, to stay within load.disk_budget. "
                        "Counts are exact.",
                        nullptr, trace.thinned.calls)
                     .arg(formatDuration(trace.thinnedFrom.value_or(0s)));
    for (const Gap &gap : std::span(trace.gaps).first(std::min<std::size_t>(trace.gaps.size(), 5)))
        notes << Tr::tr("Gap: at %1 UTC this machine or program was suspended for %2. No time shown includes that.")
                     .arg(trace.clockTimeOf(gap.at).toString("HH:mm:ss"), formatDuration(gap.length));
    if (trace.gaps.size() > 5)
        notes << Tr::tr("There were %1 gaps in all.").arg(trace.gaps.size());
    if (trace.missedStarts > 0)
        notes << Tr::tr("%n start(s) missed the schedule. Latency counts from the scheduled start.", nullptr,
                        trace.missedStarts);
    return notes;
}

} // namespace stallscope
