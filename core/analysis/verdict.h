#pragma once

#include "core/analysis/wording.h"
#include "core/trace/summary.h"

namespace stallscope {

/// What a run comes to.
struct Verdict {
    Tone tone = Tone::Neutral;
    QString sentence;
    QString detail;
    std::optional<AttemptRef> evidence; ///< The first attempt of the kind that it speaks of.
};

Verdict verdictOf(const Trace &trace);
Verdict verdictOf(const Trace &trace, const Summary &summary);

} // namespace stallscope
