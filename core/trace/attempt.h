#pragma once

#include "core/base/boxed.h"
#include "core/http/headers.h"
#include "core/http/response_head.h"
#include "core/net/local_server.h"
#include "core/net/tcp_state.h"
#include "core/policy/attempt_result.h"

#include <QByteArray>

#include <vector>

namespace stallscope {

enum class StreamEnding { Complete, Error, Cut };
constexpr auto namesOf(StreamEnding)
{
    return std::array{"complete", "error", "cut"};
}

/// The measures of a whole stream of events. Pings count in none of its times.
struct StreamFigures {
    int events = 0;
    int pings = 0;
    int arrivals = 0;        ///< Events that came together count as one.
    int eventsBeforeGap = 0; ///< Before the longest.
    int pingsInGap = 0;
    bool gapMayBeWork = false;          ///< It came before the first token, or while the model ran a tool or reasoned.
    bool hasKnownEnd = false;           ///< Its API, or `request.last_event`, says which event is the last.
    std::optional<StreamEnding> ending; ///< Absent while it lasts.
    std::optional<Duration> firstEvent; ///< From the end of the request.
    std::optional<Duration> lastEvent;
    /// Between two events, or from an event to the end of a stream that had not reached its last.
    std::optional<Duration> longestGap;
    Duration longestGapFrom{};        ///< In run time.
    std::optional<Duration> usualGap; ///< About the median between arrivals, if there were enough.
    QList<Duration> pingTimes;        ///< Those of the message's `eventTimes` that are pings.
};

/// A request or a response, redacted.
struct Message {
    QByteArray line;    ///< The request line or the status line.
    QByteArray headers; ///< A "Name: value\n" line each, in the order of the wire.
    QByteArray trailers;
    QByteArray body;   ///< The start of it, decoded.
    QByteArray digest; ///< Salted for the run. It stands in for a body that is not kept.
    bool cut = false;  ///< The body was longer than what is kept.
    qint64 size = 0;   ///< Body bytes after their coding is undone.
    qint64 wireSize = 0;
    std::optional<qint64> promisedSize; ///< Content-Length.
    QList<Duration> eventTimes;         ///< When each of a stream's first events and pings was whole.
    Boxed<StreamFigures> stream;
};

Headers headersOf(const Message &message);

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

/// Where a proxy's log says that a try went wrong.
enum class LoggedFault { None, Queue, NoConnection, NoReply, Closed };
constexpr auto namesOf(LoggedFault)
{
    return std::array{"none", "queue", "no_connection", "no_reply", "closed"};
}

/// What a server or its proxy logged of an attempt.
struct ServerLog {
    std::optional<int> status; ///< Absent if the log covers its time and has no line for it.
    std::optional<Duration> length;
    QStringList upstreams;
    LoggedFault fault = LoggedFault::None;
    bool isProxysRetry = false; ///< The proxy made this try itself, after the one before.
};

/// Where an unfinished attempt stands.
struct Progress {
    Phase phase = Phase::PoolWait;
    std::optional<Limit> limit; ///< The limit that will end it if nothing more happens.
    Duration due{};
};

/// One try, on one connection.
struct Attempt : AttemptResult {
    Duration start{};
    std::optional<Duration> end;
    std::optional<Progress> progress; ///< Present until it ends.
    std::vector<Span> spans;          ///< The finished phases, back to back from `start`.
    std::vector<Dial> dials;

    QString url;
    QString peer; ///< The backend that a log names. Otherwise the connection has it.
    Boxed<ServerLog> serverLog;
    std::optional<QString> requestId; ///< Only where it is not its call's.
    std::optional<int> connection;
    std::optional<Duration> idleBefore; ///< How long its connection had stood idle, if it had.
    std::optional<int> stream;
    std::optional<Protocol> protocol;
    qint64 bytesSent = 0; ///< HTTP bytes, before TLS.

    Message request;
    Boxed<Message> response;
    Boxed<Message> dropped; ///< The whole response that an injected drop-response kept from the client.
    QByteArray unparsed;    ///< The start of what arrived and was no whole head, or broke the body's framing.
    std::vector<int> interimStatuses;
    Boxed<TcpState> tcp;            ///< At the end of one that hung, or that lost a segment.
    Boxed<LocalServer> localServer; ///< At the end of one that stalled or was refused, if its peer is on this machine.
    qint64 unsentBody = 0;          ///< What was left of the request's body when the response was whole.
    bool missedContinue = false;    ///< The wait for 100 Continue ran out.
    QString injected;               ///< The fault that was made on our side, as a step; empty for none.
    Duration localSendDelay{};      ///< The part of `send` that passed in this program, before any byte could leave.

    /// Absent if the phase did not happen.
    std::optional<Duration> timeIn(Phase phase) const;
    /// Null unless its response is a stream of events.
    const StreamFigures *events() const { return response && response->stream ? &*response->stream : nullptr; }
    bool succeeded() const { return end && isSuccess(); }
    bool wasCancelled() const { return error && error->kind == ErrorKind::Cancelled; }
    bool failed() const { return end && !isSuccess() && !wasCancelled(); }
    bool dialled() const { return (connection && !reused) || timeIn(Phase::Dns) || timeIn(Phase::Connect); }
    bool waited() const { return timeIn(Phase::PoolWait).has_value(); }
};

enum class Blame { None, Perhaps, Certain };
/// Whether the attempt failed because of the fault that was injected into it.
Blame blameOnFault(const Attempt &attempt);

} // namespace stallscope
