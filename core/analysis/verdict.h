#pragma once

#include "core/analysis/wording.h"

namespace stallscope {

/// What a run comes to.
struct Verdict {
    Tone tone = Tone::Neutral;
    QString sentence;
    QString detail;
    std::optional<AttemptRef> evidence; ///< The first attempt of the kind that it speaks of.
};

Verdict verdictOf(const Trace &trace);

} // namespace stallscope
