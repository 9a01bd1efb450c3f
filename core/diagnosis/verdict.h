#pragma once

#include "core/diagnosis/findings.h"
#include "core/diagnosis/wording.h"
#include "core/trace/summary.h"

namespace stallscope {

/// What a run comes to.
struct Verdict {
    Tone tone = Tone::Neutral;
    QString sentence;
    QString detail;
    std::optional<AttemptRef> evidence; ///< The first attempt of the kind that it speaks of.
    QString cause;                      ///< The start of the sentence, if that is a finding's claim.
};

/// From our side a proxy's close, silence or reply looks like the server's. Empty if no proxy took the request.
QString proxyCaveat(const Trace &trace, const Attempt &attempt);

Verdict verdictOf(const Trace &trace);
/// It leads with the first of the `findings`, if that is a warning about what happened.
Verdict verdictOf(const Trace &trace, const Summary &summary, const Findings &findings);
/// Its name and its request, on one line.
QString titleOf(const Trace &trace);
/// The part of a title that tells runs apart: the scenario's name, or else the method and the end of the path.
QString shortTitleOf(const QString &title);
bool allSucceeded(const Trace &trace);
/// From 0 to 1. Absent for a run that goes on until it is stopped.
std::optional<double> shareDone(const Trace &trace, const Summary &summary);
/// What a reader must know about how the run was recorded, a sentence each.
QStringList recordingNotes(const Trace &trace);

} // namespace stallscope
