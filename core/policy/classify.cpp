#include "core/policy/classify.h"

#include "core/base/names.h"

#include <algorithm>

namespace stallscope {
namespace {

std::optional<RetryableError> retryableKindOf(const Failure &failure)
{
    switch (failure.kind) {
    case ErrorKind::Timeout:
        return failure.limit == Limit::Deadline ? std::nullopt : std::optional(RetryableError::Timeout);
    case ErrorKind::Dns:
        return failure.temporary ? RetryableError::DnsTemporary : RetryableError::Dns;
    case ErrorKind::Tls:
        return RetryableError::Tls;
    case ErrorKind::Protocol:
        return RetryableError::Protocol;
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

/// "Not now" and "not you" say nothing about what became of an earlier attempt.
bool isDefinite(const Attempt &attempt)
{
    const int status = attempt.status.value_or(0);
    return status < 500 && status != 401 && status != 403 && status != 408 && status != 429 &&
           (status != 409 || !attempt.key);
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
    const int status = attempt.status.value_or(0);
    const auto asks = [&] {
        return attempt.response && ('\n' + attempt.response->headers).toLower().contains("\nretry-after:");
    };
    return std::ranges::count(settings.statuses, status) > 0 ||
           (status == 409 && attempt.key && settings.keyConflict) ||
           (std::ranges::count(settings.statusesIfAsked, status) > 0 && asks());
}

std::optional<Safety> safetyOf(const Attempt &attempt, const RetrySettings &accepted)
{
    const std::array holds{attempt.processed == Processed::No, attempt.status == 408 || attempt.status == 429,
                           isIdempotent(attempt.method), attempt.key.has_value()};
    for (const Safety safety : allValues<Safety>()) {
        if (holds.at(static_cast<std::size_t>(safety)) && std::ranges::count(accepted.safeWhen, safety) > 0)
            return safety;
    }
    return std::nullopt;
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

Blame blameOnFault(const Attempt &attempt)
{
    const Fault fault = fromName<Fault>(attempt.injected.section(' ', 0, 0)).value_or(Fault::Pass);
    if (fault == Fault::Pass || !attempt.error)
        return Blame::None;
    const bool hung = attempt.error->kind == ErrorKind::Timeout;
    switch (fault) {
    case Fault::Latency:
    case Fault::Throttle:
        return hung ? Blame::Perhaps : Blame::None;
    case Fault::Reset:
        return attempt.error->kind == ErrorKind::Reset ? Blame::Certain : Blame::None;
    case Fault::DropResponse:
        return attempt.dropped ? Blame::Certain : Blame::None;
    default:
        return hung ? Blame::Certain : Blame::None;
    }
}

} // namespace stallscope
