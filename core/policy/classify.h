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
Outcome outcomeOf(const std::vector<Attempt> &attempts);

enum class Blame { None, Perhaps, Certain };
/// Whether the attempt failed because of the fault that was injected into it.
Blame blameOnFault(const Attempt &attempt);

} // namespace stallscope
