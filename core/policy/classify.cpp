#include "core/policy/classify.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/http/inner_result.h"

#include <algorithm>

namespace stallscope {
namespace {

std::optional<RetryableError> retryableKindOf(const Failure &failure)
{
    switch (failure.kind) {
    case ErrorKind::Timeout:
        return failure.limit == Limit::Deadline
                   ? std::nullopt
                   : std::optional(failure.flowing ? RetryableError::SlowBody : RetryableError::Timeout);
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
    case ErrorKind::Unfinished:
    case ErrorKind::Truncated:
        return RetryableError::Truncated;
    default:
        return std::nullopt;
    }
}

} // namespace

int AttemptResult::meantStatus() const
{
    return grpcStatus ? httpStatusOfGrpc(*grpcStatus) : status.value_or(0);
}

bool isWrite(const QByteArray &method)
{
    return method != "GET" && method != "HEAD" && method != "OPTIONS" && method != "TRACE" && method != "CONNECT" &&
           method != unreadMethod;
}

bool isIdempotent(const QByteArray &method)
{
    return !isWrite(method) || method == "PUT" || method == "DELETE";
}

bool isTransient(const AttemptResult &attempt, const RetrySettings &settings)
{
    if (attempt.isStream && !settings.streams)
        return false;
    if (!attempt.error && attempt.shouldRetry && settings.sdkHeaders && attempt.status >= 400)
        return *attempt.shouldRetry;
    if (attempt.error && attempt.status && settings.bodyErrors == BodyErrors::GiveUp &&
        attempt.error->kind != ErrorKind::Timeout)
        return false;
    if (attempt.error && (settings.bodyErrors != BodyErrors::Ignore || !attempt.status)) {
        const auto kind = retryableKindOf(*attempt.error);
        return kind && std::ranges::count(settings.errors, *kind) > 0;
    }
    const int status = attempt.status.value_or(0);

    return std::ranges::count(settings.statuses, status) > 0 ||
           (status == 409 && attempt.key && settings.keyConflict) ||
           (std::ranges::count(settings.statusesIfAsked, status) > 0 && attempt.asksToWait);
}

std::optional<Safety> safetyOf(const AttemptResult &attempt, const RetrySettings &accepted)
{
    const std::array holds{attempt.processed == Processed::No, attempt.status == 408 || attempt.status == 429,
                           isIdempotent(attempt.method), attempt.key.has_value(),
                           attempt.method == "GET" || attempt.method == "HEAD"};
    for (const Safety safety : allValues<Safety>()) {
        if (holds.at(static_cast<std::size_t>(safety)) && std::ranges::count(accepted.safeWhen, safety) > 0)
            return safety;
    }
    return std::nullopt;
}

bool diedStale(const AttemptResult &attempt)
{
    return attempt.reused && attempt.bytesReceived == 0 && attempt.error &&
           (attempt.error->kind == ErrorKind::Closed || attempt.error->kind == ErrorKind::Reset);
}

bool leavesDoubt(const AttemptResult &attempt)
{
    return attempt.processed == Processed::Maybe ||
           (attempt.processed != Processed::No && (attempt.meantStatus() == 502 || attempt.meantStatus() == 504));
}

Disposition dispositionOf(const AttemptResult &attempt)
{
    if (attempt.processed == Processed::No)
        return Disposition::NotSent;
    const int status = attempt.meantStatus();
    if (attempt.leadsToLogin && !attempt.error)
        return Disposition::Declined;
    // A key names an operation, which only a final answer closes: a 5xx may come after the work, a 409 during it,
    // and a 302 may point at its result or at a login.
    const bool endsCall = attempt.decision && attempt.decision->reason == Reason::Succeeded;
    const bool pointsOn = (status == 302 || status == 303) && !endsCall;
    if (leavesDoubt(attempt) || (attempt.key && (status >= 500 || status == 409 || pointsOn)))
        return Disposition::Open;
    constexpr std::array declining{301, 307, 308, 401, 403, 408, 421, 425, 429};
    return status >= 500 || std::ranges::count(declining, status) > 0 ? Disposition::Declined : Disposition::Settled;
}

Failure clientGaveUp(std::optional<Duration> after)
{
    return {.kind = ErrorKind::Closed,
            .message = after ? Tr::tr("The client gave up after %1").arg(formatDuration(*after))
                             : Tr::tr("The client gave up"),
            .clientLeft = true};
}

} // namespace stallscope
