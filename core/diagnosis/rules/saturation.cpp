#include "core/diagnosis/rules/rules.h"

namespace stallscope {

void findSaturation(const Trace &trace, Findings &findings)
{
    Finding starved{FindingCode::ClientSaturated};
    Finding slow{FindingCode::ClientSaturated};
    Duration localSendDelay{};
    Duration total{};
    forEachAttempt(trace, [&](const Call &call, const Attempt &attempt, const AttemptRef &ref) {
        const Duration length = *attempt.end - attempt.start;
        if (attempt.error && attempt.error->kind == ErrorKind::Local)
            starved.evidence.push_back(ref);
        if (attempt.localSendDelay > 1ms && 4 * attempt.localSendDelay > length)
            slow.evidence.push_back(ref);
        localSendDelay += attempt.localSendDelay * call.standsFor;
        total += length * call.standsFor;
    });

    slow.nextStep = starved.nextStep =
        Tr::tr("This is not the server's doing. Make fewer calls at once, or use a less busy machine.");
    if (!starved.evidence.empty()) {
        starved.claim = Tr::tr("%n attempt(s) failed on our side.", nullptr, weightOf(trace, starved.evidence));
        starved.grounds = trace.attempt(starved.evidence[0]).error->message + '.';
        findings.push_back(starved);
    } else if (slow.evidence.size() >= 200 && 4 * localSendDelay > total && trace.length > 1s) {
        slow.claim = Tr::tr("%1 of the attempts' time was spent inside Stallscope, before their requests were sent.")
                         .arg(formatPercent(toSeconds(localSendDelay) / toSeconds(total)));
        findings.push_back(slow);
    } else if (trace.missedStarts > 50 && 4 * trace.missedStarts > trace.callCount()) {
        slow.claim = Tr::tr("Stallscope could not keep up with the rate, and missed %1 scheduled call starts.")
                         .arg(trace.missedStarts);
        findings.push_back(slow);
    } else if (trace.worstLag > 500ms) {
        slow.claim = Tr::tr("Stallscope itself fell behind: one of its timers fired %1 late.")
                         .arg(formatDuration(trace.worstLag));
        slow.doubt(Tr::tr("Durations measured at that moment may be too long, and it is not known which ones."));
        findings.push_back(slow);
    }
}

} // namespace stallscope
