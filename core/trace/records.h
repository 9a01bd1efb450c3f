#pragma once

#include "core/net/tls_details.h"
#include "core/trace/attempt.h"
#include "core/trace/lab_request.h"

namespace stallscope {

/// What shows that a watched client's requests are attempts of one call, from the strongest evidence to the weakest.
enum class LinkedBy { Key, Id, Content };
constexpr auto namesOf(LinkedBy)
{
    return std::array{"key", "id", "content"};
}

/// A write that may be a retry of an earlier call, or as well a new call.
struct PossibleRepeat {
    int of = 0;               ///< That call's id.
    bool afterError = false;  ///< It was answered with an error; else its reply was lost.
    bool sameContent = false; ///< Else the two differ only in an id, a time or a credential.

    bool operator==(const PossibleRepeat &) const = default;
};

/// How a watched call's attempts were put together.
struct Linkage {
    std::optional<LinkedBy> by; ///< The weakest of its links. With one attempt, what a retry would be known by.
    bool isUncertain = false;   ///< They could be separate calls.
    std::optional<PossibleRepeat> perhapsRepeats;

    bool operator==(const Linkage &) const = default;
};

/// One logical request, with all its attempts.
struct Call {
    int id = 0; ///< From 1, in the order of starting, or of being found to be a call of its own.
    Duration start{};
    std::optional<Duration> end;
    bool succeeded = false;
    std::optional<int> status;
    Outcome outcome = Outcome::NotSent;
    std::optional<Reason> reason;
    std::optional<QString> requestId;
    std::optional<QString> key;
    std::optional<Duration> claimTime; ///< Spent in the key store before the first attempt.
    Duration signInTime{}; ///< Spent waiting for a new token after a 401. It counts in no latency and no deadline.
    QString storeNote;     ///< Why the store refused the key, or could not record the outcome.
    std::vector<Attempt> attempts;
    Linkage linkage;
    bool failedCheck = false; ///< Its response did not pass `checks.response`.
    int standsFor = 1;        ///< Above 1, it also stands for calls like it that were left out.
    bool mayGoOn = false;     ///< A watched client may yet retry it.
    Storage storage = Storage::Pending;

    bool failed() const { return end && !succeeded && reason != Reason::Cancelled; }
    /// It failed, or an attempt of it did.
    bool isTroubled() const;
};

/// Lets a call's text share memory with another's where they are equal, as most of it is in a large run.
void shareEqualText(Call &call, const Call &other);

/// About how many bytes it takes up. Text that it shares counts only `withShared`.
qint64 footprintOf(const Call &call, bool withShared = false);

enum class CloseReason {
    ServerClosed,
    ServerReset,
    Lost,
    ConnectionClose,
    GoAway,
    SpokeWhileIdle,
    IdleTimeout,
    MaxIdlePerHost,
    MaxIdle,
    MaxLifetime,
    Timeout,
    DrainLimit,
    EarlyReply,
    Misframed,
    Duplicate,
    TlsFailed,
    ProxyFailed,
    ProtocolError,
    LocalError,
    Injected,
    Unread,
    Leaked,
    ClientClosed,
    Cancelled,
    Suspended,
    RunEnded
};
constexpr auto namesOf(CloseReason)
{
    return std::array{
        "server_closed", "server_reset",      "lost",      "connection_close", "goaway",        "spoke_while_idle",
        "idle_timeout",  "max_idle_per_host", "max_idle",  "max_lifetime",     "timeout",       "drain_limit",
        "early_reply",   "misframed",         "duplicate", "tls_failed",       "proxy_failed",  "protocol_error",
        "local_error",   "injected",          "unread",    "leaked",           "client_closed", "cancelled",
        "suspended",     "run_ended"};
}

/// What is known of a watched connection whose bytes we did not read.
struct PassedThrough {
    bool isTls = false; ///< It may have carried HTTP. Else it was another protocol.
    qint64 bytesSent = 0;
    qint64 bytesReceived = 0;
    Duration longestSilence{}; ///< Of the server, after the client had sent something.
};

/// A connection that was established.
struct ConnectionRecord {
    int id = 0;
    QString origin;
    QString peer; ///< The proxy's address, if there is one.
    std::optional<QString> proxy;
    int localPort = 0;
    std::optional<Protocol> protocol;
    Duration opened{};
    std::optional<Duration> closed;
    std::optional<CloseReason> closedBecause;
    QString goAway;               ///< The error code and the text of the server's GOAWAY.
    QByteArray stray;             ///< The start of what arrived behind a whole response, redacted.
    std::optional<int> strayCall; ///< Whose response that was, on a watched connection, which goes on.
    int requests = 0;
    std::optional<PassedThrough> passedThrough;
    qint64 unreadBytes = 0; ///< Of a response, which a watched client left waiting in its socket.
    std::optional<TlsDetails> tls;
    Storage storage = Storage::Pending;
};

/// Names a call, or one attempt in it.
struct AttemptRef {
    int call = 0;               ///< Its id.
    std::optional<int> attempt; ///< From 0.

    auto operator<=>(const AttemptRef &) const = default;
};

} // namespace stallscope
