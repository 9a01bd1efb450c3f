#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// GET, HEAD, OPTIONS and TRACE change nothing; every other method is a write.
bool isWrite(const QByteArray &method);
bool isIdempotent(const QByteArray &method);

/// Whether trying again might go better.
bool isTransient(const Attempt &attempt, const RetrySettings &settings);

/// The first of the `accepted` reasons that holds; nothing if repeating it could do the work twice.
std::optional<Safety> safetyOf(const Attempt &attempt, const RetrySettings &accepted);

/// Whether a reused connection died before any byte of the answer.
bool diedStale(const Attempt &attempt);

/// Whether the attempt leaves open if the server did the work: a lost reply, a 502 or a 504.
bool leavesDoubt(const Attempt &attempt);
/// What is known of the work that was asked for. Runs, key stores and findings all go by it.
enum class Disposition {
    NotSent,
    Declined, ///< The answer was "not now", "not you" or "not here".
    Open,     ///< It may have been done, or be under way.
    Settled   ///< The server has had its last word on it.
};
Disposition dispositionOf(const Attempt &attempt);
Disposition dispositionOf(const std::vector<Attempt> &attempts);
Outcome outcomeOf(const std::vector<Attempt> &attempts);

enum class Blame { None, Perhaps, Certain };
/// Whether the attempt failed because of the fault that was injected into it.
Blame blameOnFault(const Attempt &attempt);

} // namespace stallscope
