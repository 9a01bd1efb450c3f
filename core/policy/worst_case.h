#pragma once

#include "core/policy/client_policy.h"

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

WorstCase worstCaseOf(const ClientPolicy &policy, const QByteArray &method, bool hasKey);
/// The most requests that one call could get processed.
int worstCaseRequests(const ClientPolicy &policy);

} // namespace stallscope
