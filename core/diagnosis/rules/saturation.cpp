#include "core/diagnosis/rules/rules.h"

namespace stallscope {

void findSaturation(const Trace &trace, Findings &findings)
{
    Finding starved{FindingCode::ClientSaturated};
    Finding slow{FindingCode::ClientSaturated};
    Duration handOver{};
    Duration total{};
    forEachAttempt(trace, [&](const Call &call, const Attempt &attempt, const AttemptRef &ref) {
        const Duration length = *attempt.end - attempt.start;
        if (attempt.error && attempt.error->kind == ErrorKind::Local)
            starved.evidence.push_back(ref);
        if (attempt.handOver > 1ms && 4 * attempt.handOver > length)
            slow.evidence.push_back(ref);
        handOver += attempt.handOver * call.standsFor;
        total += length * call.standsFor;
    });

    slow.nextStep = starved.nextStep =
        Tr::tr("This is not the server's doing. Make fewer calls at once, or use a less busy machine.");
    if (!starved.evidence.empty()) {
        starved.claim = Tr::tr("%n attempt(s) failed on our side.", nullptr, weightOf(trace, starved.evidence));
        starved.grounds = trace.attempt(starved.evidence[0]).error->message + '.';
        findings.push_back(starved);
    } else if (slow.evidence.size() >= 200 && 4 * handOver > total && trace.length > 1s) {
        slow.claim = Tr::tr("%1 of the attempts' time passed inside this program, before their requests left.")
                         .arg(formatPercent(toSeconds(handOver) / toSeconds(total)));
        findings.push_back(slow);
    } else if (trace.missedStarts > 50 && 4 * trace.missedStarts > trace.callCount()) {
        slow.claim =
            Tr::tr("This program could not keep up with the rate, and missed %1 starts.").arg(trace.missedStarts);
        findings.push_back(slow);
    } else if (trace.worstLag > 500ms) {
        slow.claim = Tr::tr("This program was once %1 late for its own timer.").arg(formatDuration(trace.worstLag));
        slow.doubt(Tr::tr("Times measured then may be too long, but which ones is not known."));
        findings.push_back(slow);
    }
}

} // namespace stallscope
