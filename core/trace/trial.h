#pragma once

#include "core/base/units.h"
#include "core/policy/vocabulary.h"

#include <QStringList>

namespace stallscope {

/// What went wrong with an attempt, before anything is known about why.
enum class SymptomKind {
    Stall,           ///< It hung, or took far longer than usual.
    Pause,           ///< It stalled with all others, and they were answered together.
    Queue,           ///< It took longer the more were ahead of it.
    Climb,           ///< It took longer the later it was sent.
    AckDelay,        ///< It lost about 40 ms.
    RetransmitDelay, ///< It lost about 200 ms.
    Closed,          ///< The connection was closed or reset before any reply.
    Truncated,
    Refused,
    Unreachable,
    DnsError,
    TlsError,
    OtherError,
    ErrorStatus,
    // The rest are read off the trace by a rule.
    BadFraming,
    UploadCut,
    NoContinue,
    RedirectLoop,
    SlowBody,
    BufferedStream,
    StreamStall,
    UnfinishedStream,
    ErrorInSuccess,
    UnreadBodies,
    PoolWait,
    Redials,
    LocalError,
    DeadAddress
};
constexpr auto namesOf(SymptomKind)
{
    return std::array{"stall",
                      "pause",
                      "queue",
                      "climb",
                      "ack_delay",
                      "retransmit_delay",
                      "closed",
                      "truncated",
                      "refused",
                      "unreachable",
                      "dns_error",
                      "tls_error",
                      "other_error",
                      "error_status",
                      "bad_framing",
                      "upload_cut",
                      "no_continue",
                      "redirect_loop",
                      "slow_body",
                      "buffered_stream",
                      "stream_stall",
                      "unfinished_stream",
                      "error_in_success",
                      "unread_bodies",
                      "pool_wait",
                      "redials",
                      "local_error",
                      "dead_address"};
}

/// Attempts with equal keys are taken to have one cause.
struct SymptomKey {
    SymptomKind kind = SymptomKind::Stall;
    std::optional<Phase> phase; ///< Where a stall lost its time.
    int status = 0;
    bool isLate = false; ///< An error that did not come at once.

    auto operator<=>(const SymptomKey &) const = default;
};

/// The one thing that a trial changes.
enum class Change {
    NewConnections,
    OneCaller,
    LowerRate,
    SmallSegments,
    SmallHello,
    SmallRequest,
    QuickAck,
    Keepalive,
    ProbeStalls,
    ShortIdle,
    ShortLifetime,
    OtherAddress,
    NoLookup,
    Ipv4Lookup,
    NoSearchDomains,
    Http1,
    NoCompression,
    NoExpect,
    LongerWait,
    FindingsCure,
    ImmediateReuse
};
constexpr auto namesOf(Change)
{
    return std::array{"new_connections", "one_caller",     "lower_rate", "small_segments", "small_hello",
                      "small_request",   "quick_ack",      "keepalive",  "probe_stalls",   "short_idle",
                      "short_lifetime",  "other_address",  "no_lookup",  "ipv4_lookup",    "no_search_domains",
                      "http1",           "no_compression", "no_expect",  "longer_wait",    "findings_cure",
                      "immediate_reuse"};
}

enum class TrialResult {
    Healthy,    ///< An attempt to provoke the trouble, in which nothing went wrong.
    Reproduced, ///< It showed, with nothing changed.
    Stayed,     ///< It showed despite the change.
    Helped,     ///< It went away with the change, once.
    Confirmed,  ///< It went away with the change, came back without it, and went away again.
    WentAway,   ///< It did not come back when the change was undone.
    Unclear
};
constexpr auto namesOf(TrialResult)
{
    return std::array{"healthy", "reproduced", "stayed", "helped", "confirmed", "went_away", "unclear"};
}

/// One run of a diagnosis.
struct TrialRecord {
    QString label;
    QStringList settings;
    std::optional<Change> change;      ///< Absent for a run that only loads the server, changes back or repeats.
    std::optional<SymptomKey> symptom; ///< The one whose calls count as bad. Absent if any does.
    bool leavesTroubleOut = false;     ///< The diagnosis met other symptoms too, which `bad` does not count.
    int calls = 0;
    int bad = 0;
    TrialResult result = TrialResult::Unclear;
    std::optional<bool> pathAnswered; ///< Whether keepalive probes were acknowledged during its stalls.
    std::optional<bool> pingAnswered;
    std::optional<Duration> fastest; ///< The latency of its quickest success.
    std::optional<int> callers;      ///< In the search for the concurrency at which the trouble begins.
};

} // namespace stallscope
