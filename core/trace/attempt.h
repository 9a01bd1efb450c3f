#pragma once

#include "core/base/units.h"
#include "core/policy/vocabulary.h"

#include <QByteArray>

#include <vector>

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
    Local
};
constexpr auto namesOf(ErrorKind)
{
    return std::array{"timeout", "dns",       "refused",  "unreachable", "tls",       "reset",
                      "closed",  "truncated", "protocol", "proxy",       "cancelled", "local"};
}

/// Why no whole response arrived.
struct Failure {
    ErrorKind kind = ErrorKind::Local;
    QString message;
    Phase phase = Phase::PoolWait;
    std::optional<Limit> limit;
    bool temporary = false;  ///< The resolver said to try again.
    bool clientLeft = false; ///< A watched client closed the connection.
    bool turnedAway = false; ///< An HTTP/2 stream that the server is known not to have processed.
};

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
    return std::array{"succeeded",
                      "transient",
                      "redirect",
                      "replay",
                      "not_transient",
                      "unsafe_to_repeat",
                      "attempts_exhausted",
                      "deadline",
                      "retry_after_too_long",
                      "too_many_redirects",
                      "bad_redirect",
                      "no_consent",
                      "budget",
                      "breaker_open",
                      "key_in_progress",
                      "key_done",
                      "store_failed",
                      "client_retried",
                      "client_stopped",
                      "cancelled"};
}

struct Decision {
    bool retry = false;
    Reason reason = Reason::Succeeded;
    std::optional<Duration> wait;       ///< Only for a retry.
    std::optional<Duration> retryAfter; ///< What the server asked for, if that shaped the decision.
    QString detail;                     ///< What the reason alone does not tell.
};

enum class Protocol { Http10, Http11, Http2 };
constexpr auto namesOf(Protocol)
{
    return std::array{"HTTP/1.0", "HTTP/1.1", "HTTP/2"};
}

/// A request or a response, redacted.
struct Message {
    QByteArray line;    ///< The request line or the status line.
    QByteArray headers; ///< A "Name: value\n" line each, in the order of the wire.
    QByteArray body;    ///< The start of it, decoded.
    bool cut = false;   ///< The body was longer than what is kept.
    qint64 size = 0;    ///< Body bytes after gzip or deflate is undone.
    qint64 wireSize = 0;
    std::optional<qint64> promisedSize; ///< Content-Length.
};

struct Span {
    Phase phase = Phase::PoolWait;
    Duration length{};
};

/// One address that was dialled.
struct Dial {
    QString address;
    Duration start{};
    Duration end{};
    bool connected = false;
    QString error; ///< Empty if it connected, or was given up before it had an answer.
};

/// Where an unfinished attempt stands.
struct Progress {
    Phase phase = Phase::PoolWait;
    std::optional<Limit> limit; ///< The limit that will end it if nothing more happens.
    Duration due{};
};

/// One try, on one connection.
struct Attempt {
    Duration start{};
    std::optional<Duration> end;
    std::optional<Progress> progress; ///< Present until it ends.
    std::vector<Span> spans;          ///< The finished phases, back to back from `start`.
    std::vector<Dial> dials;

    QByteArray method;
    QString url;
    std::optional<QString> key;
    std::optional<int> connection;
    std::optional<int> stream;
    bool reused = false;
    std::optional<Protocol> protocol;
    qint64 bytesSent = 0; ///< HTTP bytes, before TLS.
    qint64 bytesReceived = 0;

    Message request;
    std::optional<Message> response;
    std::optional<Message> dropped; ///< The whole response that an injected drop-response kept from the client.
    std::optional<int> status;
    std::vector<int> interimStatuses;
    std::optional<Failure> error;
    Processed processed = Processed::No;
    std::optional<Decision> decision;
    QString injected;    ///< The fault that the tap made, as a step; empty for none.
    Duration handOver{}; ///< The part of `send` that passed in Qt, before any byte could leave.

    /// Absent if the phase did not happen.
    std::optional<Duration> timeIn(Phase phase) const;
    bool succeeded() const { return !error && status && *status >= 200 && *status < 400 && end; }
    bool dialled() const { return (connection && !reused) || timeIn(Phase::Dns) || timeIn(Phase::Connect); }
    bool waited() const { return timeIn(Phase::PoolWait).has_value(); }
};

} // namespace stallscope
