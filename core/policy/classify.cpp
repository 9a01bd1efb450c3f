#include "core/policy/classify.h"

#include <algorithm>

namespace stallscope {
namespace {

std::optional<RetryableError> retryableKindOf(const Failure &failure)
{
    switch (failure.kind) {
    case ErrorKind::Timeout:
        return failure.limit == Limit::Deadline ? std::nullopt : std::optional(RetryableError::Timeout);
    case ErrorKind::Dns:
        return failure.temporary ? std::optional(RetryableError::DnsTemporary) : std::nullopt;
    case ErrorKind::Refused:
        return RetryableError::Refused;
    case ErrorKind::Unreachable:
        return RetryableError::Unreachable;
    case ErrorKind::Reset:
        return RetryableError::Reset;
    case ErrorKind::Closed:
        return RetryableError::Closed;
    case ErrorKind::Truncated:
        return RetryableError::Truncated;
    default:
        return std::nullopt;
    }
}

/// "Not now" says nothing about what became of an earlier attempt.
bool isDefinite(const Attempt &attempt)
{
    const int status = attempt.status.value_or(0);
    return status < 500 && status != 408 && status != 429 && (status != 409 || !attempt.key);
}

} // namespace

bool isWrite(const QByteArray &method)
{
    return method != "GET" && method != "HEAD" && method != "OPTIONS" && method != "TRACE";
}

bool isIdempotent(const QByteArray &method)
{
    return !isWrite(method) || method == "PUT" || method == "DELETE";
}

bool isTransient(const Attempt &attempt, const RetrySettings &settings)
{
    if (attempt.error) {
        const auto kind = retryableKindOf(*attempt.error);
        return kind && std::ranges::count(settings.errors, *kind) > 0;
    }
    return std::ranges::count(settings.statuses, attempt.status.value_or(0)) > 0 ||
           (attempt.status == 409 && attempt.key);
}

Safety safetyOf(const Attempt &attempt)
{
    if (attempt.processed == Processed::No)
        return Safety::NotSent;
    if (attempt.status == 408 || attempt.status == 429)
        return Safety::Declined;
    if (isIdempotent(attempt.method))
        return Safety::IdempotentMethod;
    return attempt.key ? Safety::HasKey : Safety::Unsafe;
}

bool diedStale(const Attempt &attempt)
{
    return attempt.reused && attempt.bytesReceived == 0 && attempt.error &&
           (attempt.error->kind == ErrorKind::Closed || attempt.error->kind == ErrorKind::Reset);
}

bool leavesDoubt(const Attempt &attempt)
{
    return attempt.processed == Processed::Maybe || attempt.status == 502 || attempt.status == 504;
}

Outcome outcomeOf(const std::vector<Attempt> &attempts)
{
    Outcome outcome = Outcome::NotSent;
    for (const Attempt &attempt : attempts) {
        if (leavesDoubt(attempt))
            outcome = Outcome::Unknown;
        else if (attempt.processed == Processed::Answered && (outcome != Outcome::Unknown || isDefinite(attempt)))
            outcome = Outcome::Answered;
    }
    return outcome;
}

} // namespace stallscope
