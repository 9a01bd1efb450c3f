#include "core/diagnosis/verdict.h"

#include "core/base/tr.h"
#include "core/diagnosis/lab_wording.h"
#include "core/policy/classify.h"
#include "core/trace/summary.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <map>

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
        if (++count > m_most) {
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

const Attempt &attemptAt(const Trace &trace, const AttemptRef &ref)
{
    return trace.call(ref.call).attempts.at(*ref.attempt);
}

Verdict failedVerdict(const Trace &trace, const Summary &summary)
{
    Commonest causes;
    int unknown = 0;
    int shutOut = 0;
    for (const Call &call : trace.calls) {
        if (call.failed() && !call.attempts.empty())
            causes.add(call, call.attempts.back());
        shutOut += call.attempts.empty() && call.reason == Reason::BreakerOpen ? 1 : 0;
        unknown += call.failed() && call.outcome == Outcome::Unknown ? 1 : 0;
    }
    if (shutOut > 0)
        return {Tone::Bad,
                Tr::tr("%1 of %2 calls failed; the open circuit breaker kept %3 of them from being sent.")
                    .arg(summary.failed)
                    .arg(summary.calls)
                    .arg(shutOut),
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
                                         .arg(std::ranges::count_if(trace.calls, heldBack))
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
                                   "explain this one's.")
                          : why,
                causes.first()};
    }
    const QString sentence = causes.isAlone() ? Tr::tr("%1 of %2 calls failed: %3.")
                                              : Tr::tr("%1 of %2 calls failed, most often because: %3.");
    const QString doubt = unknown == 0 ? QString() : Tr::tr("%1 of them may have been processed.").arg(unknown) + ' ';
    return {Tone::Bad, sentence.arg(QString::number(summary.failed), QString::number(summary.calls), cause),
            doubt + why, causes.first()};
}

Verdict succeededVerdict(const Trace &trace, const Summary &summary)
{
    Commonest causes;
    int retries = 0;
    for (const Call &call : trace.calls) {
        for (const Attempt &attempt : call.attempts) {
            if (!attempt.succeeded()) {
                causes.add(call, attempt);
                ++retries;
            }
        }
    }
    const QString median = formatDuration(summary.latency->p50);
    if (retries == 0 && summary.calls == 1)
        return {Tone::Good,
                Tr::tr("The call succeeded with status %1 in %2.").arg(trace.calls[0].status.value_or(0)).arg(median)};
    if (retries == 0)
        return {Tone::Good,
                Tr::tr("All %1 calls succeeded with no retry; the median took %2.").arg(summary.calls).arg(median)};
    const QString sentence =
        summary.calls == 1
            ? Tr::tr("The call succeeded in %1, after %n failed attempt(s).", nullptr, retries).arg(median)
            : Tr::tr("All %1 calls succeeded, after %n failed attempt(s).", nullptr, retries).arg(summary.calls);
    const QString cause = resultText(attemptAt(trace, *causes.first()));
    return {Tone::Warning, sentence,
            ((causes.isAlone() ? cause + '.' : Tr::tr("Most often: %1.").arg(continuing(cause))) + ' ' +
             injectedText(attemptAt(trace, *causes.first())))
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

Verdict watchedVerdict(const Trace &trace)
{
    const QString listening = Tr::tr("Listening on %1").arg(trace.labUrl);
    if (trace.calls.empty())
        return {Tone::Neutral, trace.finished ? Tr::tr("No request reached the lab.") : listening,
                trace.finished ? QString() : Tr::tr("Point any program at that URL; its requests appear here.")};
    const Call &longest =
        *std::ranges::max_element(trace.calls, {}, [](const Call &call) { return call.attempts.size(); });
    const QString sentence = trace.calls.size() == 1 ? Tr::tr("The client made %1.").arg(behaviourText(longest))
                                                     : Tr::tr("The client made %1 calls; the most persistent: %2.")
                                                           .arg(trace.calls.size())
                                                           .arg(behaviourText(longest));
    return {Tone::Neutral, sentence,
            trace.finished ? QString() : Tr::tr("%1. Stop to get the findings.").arg(listening),
            AttemptRef{longest.id}};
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

Verdict verdictOf(const Trace &trace)
{
    return verdictOf(trace, summarize(trace));
}

Verdict verdictOf(const Trace &trace, const Summary &summary)
{
    if (trace.watched)
        return watchedVerdict(trace);
    const int planned = trace.scenario.load.totalCalls();
    if (!trace.finished)
        return {Tone::Neutral, Tr::tr("Running: %1 of %n call(s) done, %2 failed.", nullptr, planned)
                                   .arg(summary.ended)
                                   .arg(summary.failed)};
    if (summary.calls == 0 || summary.succeeded + summary.failed < planned) {
        Verdict verdict{Tone::Neutral,
                        Tr::tr("Stopped after %1: of %n call(s), %2 succeeded and %3 failed.", nullptr, planned)
                            .arg(formatDuration(trace.length))
                            .arg(summary.succeeded)
                            .arg(summary.failed)};
        const auto unknown = std::ranges::count(trace.calls, Outcome::Unknown, &Call::outcome);
        QStringList details;
        if (const auto longest = longestStopped(trace)) {
            const Attempt &attempt = attemptAt(trace, *longest);
            details << Tr::tr("Call %1 had been in the %2 phase for %3.")
                           .arg(QString::number(longest->call), nameOf(attempt.error->phase),
                                formatDuration(attempt.spans.back().length));
            verdict.evidence = longest;
        }
        if (unknown > 0)
            details << Tr::tr("%n call(s) may have been processed.", nullptr, static_cast<int>(unknown));
        verdict.detail = details.join(' ');
        return verdict;
    }
    Verdict verdict = summary.failed > 0 ? failedVerdict(trace, summary) : succeededVerdict(trace, summary);
    if (verdict.evidence && verdict.evidence->attempt)
        verdict.detail = (verdict.detail + ' ' + proxyCaveat(trace, attemptAt(trace, *verdict.evidence))).trimmed();
    return verdict;
}

} // namespace stallscope
