#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// How one call goes if the server takes every request and never answers.
struct WorstCase {
    struct Step {
        Duration attempt{};
        Duration wait{}; ///< After it, at the top of the jitter's range.
    };
    std::vector<Step> steps; ///< Empty if no limit would ever end the first attempt.
    Duration least{};        ///< With the shortest waits.
    Duration most{};
    bool cutByDeadline = false;
    bool unsafeToRepeat = false;
};

WorstCase worstCaseOf(const Scenario &scenario);

/// Whether the scenario's requests carry an idempotency key, ours or the user's own.
bool sendsKey(const Scenario &scenario);

/// The most requests that a run could get processed.
qint64 worstCaseRequests(const Scenario &scenario);

} // namespace stallscope
