#pragma once

#include "core/policy/attempt_result.h"
#include "core/policy/client_policy.h"

namespace stallscope {

/// GET, HEAD, OPTIONS and TRACE change nothing; every other method is a write.
bool isWrite(const QByteArray &method);
bool isIdempotent(const QByteArray &method);

/// Whether trying again might go better.
bool isTransient(const AttemptResult &attempt, const RetrySettings &settings);

/// The first of the `accepted` reasons that holds; nothing if repeating it could do the work twice.
std::optional<Safety> safetyOf(const AttemptResult &attempt, const RetrySettings &accepted);

/// Whether a reused connection died before any byte of the answer.
bool diedStale(const AttemptResult &attempt);

/// Whether the attempt leaves open if the server did the work: a lost reply, a 502 or a 504.
bool leavesDoubt(const AttemptResult &attempt);
/// What is known of the work that was asked for. Runs, key stores and findings all go by it.
enum class Disposition {
    NotSent,
    Declined, ///< The answer was "not now", "not you" or "not here".
    Open,     ///< It may have been done, or be under way.
    Settled   ///< The server has had its last word on it.
};
Disposition dispositionOf(const AttemptResult &attempt);
template <std::derived_from<AttemptResult> Result>
Disposition dispositionOf(const std::vector<Result> &attempts)
{
    Disposition known = Disposition::NotSent;
    for (const AttemptResult &attempt : attempts) {
        const Disposition own = dispositionOf(attempt);
        known = own == Disposition::Open ? own : std::max(known, own);
        // What the login page answers is not about the work.
        if (attempt.leadsToLogin)
            break;
    }
    return known;
}

template <std::derived_from<AttemptResult> Result>
Outcome outcomeOf(const std::vector<Result> &attempts)
{
    constexpr std::array outcomes{Outcome::NotSent, Outcome::Answered, Outcome::Unknown, Outcome::Answered};
    return outcomes.at(static_cast<std::size_t>(dispositionOf(attempts)));
}

} // namespace stallscope
