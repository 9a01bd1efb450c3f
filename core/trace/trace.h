#pragma once

#include "core/net/tls_details.h"
#include "core/policy/guards.h"
#include "core/scenario/scenario.h"
#include "core/trace/lab_request.h"

#include <QDateTime>

#include <deque>
#include <unordered_map>

namespace stallscope {

/// One logical request, with all its attempts.
struct Call {
    int id = 0; ///< From 1, in the order of starting.
    Duration start{};
    std::optional<Duration> end;
    bool succeeded = false;
    std::optional<int> status;
    Outcome outcome = Outcome::NotSent;
    std::optional<Reason> reason;
    std::optional<QString> requestId;
    std::optional<QString> key;
    std::optional<Duration> claimTime; ///< Spent in the key store before the first attempt.
    QString storeNote;                 ///< Why the store refused the key, or could not record the outcome.
    std::vector<Attempt> attempts;

    bool failed() const { return end && !succeeded && reason != Reason::Cancelled; }
};

/// Lets a call's text share memory with another's where they are equal, as most of it is in a large run.
void shareEqualText(Call &call, const Call &other);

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
    RunEnded
};
constexpr auto namesOf(CloseReason)
{
    return std::array{"server_closed",  "server_reset",     "lost",         "connection_close",
                      "goaway",         "spoke_while_idle", "idle_timeout", "max_idle_per_host",
                      "max_idle",       "max_lifetime",     "timeout",      "drain_limit",
                      "early_reply", "misframed",    "duplicate",        "tls_failed",   "proxy_failed",
                      "protocol_error", "local_error",      "injected",     "unread",
                      "leaked",         "client_closed",    "cancelled",    "run_ended"};
}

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
    QString goAway; ///< The error code and the text of the server's GOAWAY.
    int requests = 0;
    std::optional<TlsDetails> tls;
};

/// Names a call, or one attempt in it.
struct AttemptRef {
    int call = 0;               ///< Its id.
    std::optional<int> attempt; ///< From 0.

    bool operator==(const AttemptRef &) const = default;
};

/// What changed since the last batch. Each record replaces the one with its id.
struct TraceUpdate {
    Duration now{};
    std::vector<Call> calls;
    std::vector<ConnectionRecord> connections;
    std::vector<BreakerChange> breaker;
    Duration lag{}; ///< How late the engine was for this batch.
};

/// The record of a run, and the only source of everything shown about it.
struct Trace {
    QString version; ///< Of the program that recorded it.
    QDateTime started;
    quint32 seed = 0;
    Scenario scenario; ///< Redacted.
    Duration length{}; ///< So far.
    bool finished = false;
    bool stopped = false; ///< By the user.
    std::deque<Call> calls;
    std::deque<ConnectionRecord> connections;
    std::vector<BreakerChange> breaker;
    Duration worstLag{}; ///< The longest that the engine kept a timer waiting.

    QString labUrl;       ///< Empty if there was no lab.
    bool watched = false; ///< The client was someone else's, and all of this is the lab's view.
    std::deque<LabRequest> labRequests;
    std::unordered_map<int, std::vector<int>> labRequestIds; ///< By call.

    void noteLabRequest(LabRequest request);
    /// What the lab saw of a call, or of one attempt.
    std::vector<const LabRequest *> seenByLab(const AttemptRef &ref) const;
    void apply(TraceUpdate update);
    const Call &call(int id) const { return calls.at(id - 1); }
    const ConnectionRecord &connection(int id) const { return connections.at(id - 1); }
};

} // namespace stallscope
