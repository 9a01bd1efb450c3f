#pragma once

#include "core/base/units.h"
#include "core/policy/vocabulary.h"

#include <optional>

namespace stallscope {

enum class ErrorKind {
    Timeout,
    Dns,
    Refused,
    Unreachable,
    Tls,
    Reset,
    Closed,
    Truncated,
    Protocol,
    Proxy,
    Cancelled,
    Local,
    Reported,  ///< The response came whole, with a status of success and an error inside.
    Unfinished ///< A stream ended cleanly, without its last event.
};
constexpr auto namesOf(ErrorKind)
{
    return std::array{"timeout",   "dns",      "refused", "unreachable", "tls",   "reset",    "closed",
                      "truncated", "protocol", "proxy",   "cancelled",   "local", "reported", "unfinished"};
}

/// Why no whole response arrived.
struct Failure {
    ErrorKind kind = ErrorKind::Local;
    QString message;
    Phase phase = Phase::PoolWait;
    std::optional<Limit> limit;
    bool temporary = false;      ///< The resolver said to try again.
    bool clientLeft = false;     ///< A watched client closed the connection.
    bool turnedAway = false;     ///< An HTTP/2 stream that the server is known not to have processed.
    bool wantsLogin = false;     ///< The proxy asked for credentials, or for other ones.
    bool flowing = false;        ///< The body was still arriving.
    bool stoppedReading = false; ///< A watched client had what it wanted of a stream.
    bool windowShut = false;     ///< HTTP/2's flow control let no more of the request out.
    bool needsHttp1 = false;     ///< The server said HTTP_1_1_REQUIRED.

    /// HTTP itself saw nothing wrong.
    bool isInsideResponse() const { return kind == ErrorKind::Reported || kind == ErrorKind::Unfinished; }
};

/// Someone else's client closed its connection before the response was whole.
Failure clientGaveUp(std::optional<Duration> after);

enum class Processed { No, Maybe, Answered };
constexpr auto namesOf(Processed)
{
    return std::array{"no", "maybe", "answered"};
}

enum class Reason {
    Succeeded,
    Transient,
    Redirect,
    Replay,
    NotTransient,
    UnsafeToRepeat,
    Streamed,
    AttemptsExhausted,
    Deadline,
    RetryAfterTooLong,
    TooManyRedirects,
    BadRedirect,
    NoConsent,
    Budget,
    BreakerOpen,
    KeyInProgress,
    KeyDone,
    StoreFailed,
    ClientRetried,
    ClientStopped,
    Cancelled
};
constexpr auto namesOf(Reason)
{
    return std::array{
        "succeeded",          "transient",    "redirect",           "replay",         "not_transient",
        "unsafe_to_repeat",   "streamed",     "attempts_exhausted", "deadline",       "retry_after_too_long",
        "too_many_redirects", "bad_redirect", "no_consent",         "budget",         "breaker_open",
        "key_in_progress",    "key_done",     "store_failed",       "client_retried", "client_stopped",
        "cancelled"};
}

struct Decision {
    bool retry = false;
    Reason reason = Reason::Succeeded;
    std::optional<Duration> wait;       ///< Only for a retry.
    std::optional<Duration> retryAfter; ///< What the server asked for, if that shaped the decision.
    QString detail;                     ///< What the reason alone does not tell.
};

enum class Outcome { NotSent, Unknown, Answered };
constexpr auto namesOf(Outcome)
{
    return std::array{"not_sent", "unknown", "answered"};
}

/// The method of a turn of request and reply whose bytes could not be read. It has no status.
constexpr QByteArrayView unreadMethod = "(unread)";

/// What the rules need to know of an attempt.
struct AttemptResult {
    QByteArray method;
    std::optional<QString> key;
    bool reused = false;
    qint64 bytesReceived = 0;
    std::optional<int> status;
    bool asksToWait = false;         ///< The response has Retry-After.
    bool leadsToLogin = false;       ///< It is a redirect, by its look to a login page.
    bool isStream = false;           ///< The response is a stream of events, and has begun.
    std::optional<bool> shouldRetry; ///< What the response's x-should-retry says.
    std::optional<int> grpcStatus;
    std::optional<Failure> error;
    Processed processed = Processed::No;
    std::optional<Decision> decision;

    /// The status, or the one that its gRPC status stands for; 0 for none.
    int meantStatus() const;
    bool isSuccess() const
    {
        return !error && (status ? (*status >= 200 || *status == 101) && *status < 400 : method == unreadMethod);
    }
};

} // namespace stallscope
