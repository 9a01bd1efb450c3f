#pragma once

#include "core/policy/classify.h"

namespace stallscope {

/// How often one call may go out again outside `retry.max_attempts`.
constexpr int mostStreamReplays = 20;
constexpr int mostStaleReplays = 5;

/// What a decision needs beyond the attempt itself.
struct RetryContext {
    int retries = 0; ///< Made so far, and counted against `retry.max_attempts`.
    int replays = 0;
    std::optional<Duration> previousWait;
    std::optional<Duration> timeLeft; ///< Until the deadline.
    std::optional<Duration> retryAfter;
    bool budgetAllows = true;
    bool breakerOpen = false;
    double draw = 0; ///< In [0, 1].
};

/// Whether a call goes on after this attempt. Redirects are settled before this is asked.
Decision decide(const AttemptResult &attempt, const RetryContext &context, const RetrySettings &settings);

} // namespace stallscope
