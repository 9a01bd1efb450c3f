#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// In the order in which findings are listed.
enum class FindingCode {
    DuplicateEffect,
    KeyChanges,
    KeyShared,
    UnsafeRetry,
    TtlTooShort,
    WrongLength,
    ClientSaturated,
    Leak,
    BadFraming,
    UploadCut,
    RedirectLoop,
    AuthLoop,
    NoContinue,
    ErrorInSuccess,
    StreamUnfinished,
    StreamStall,
    SlowBody,
    StreamBuffered,
    DeadAddress,
    StaleConnection,
    NetworkLoss,
    UpstreamLimit,
    RateLimited,
    ServerPause,
    Queueing,
    CommonFactor,
    PoolStarved,
    Lockstep,
    Amplification,
    Hang,
    SlowTail,
    Outage,
    OutcomeUnknown,
    SteadyDelay,
    PoolChurn,
    IdleExpiry,
    RetryAfterIgnored,
    NoBackoff,
    NoJitter,
    BadJson,
    NoTimeout,
    LimitCannotFire,
    RetriesExceedDeadline
};
constexpr auto namesOf(FindingCode)
{
    return std::array{"duplicate_effect",
                      "key_changes",
                      "key_shared",
                      "unsafe_retry",
                      "ttl_too_short",
                      "wrong_length",
                      "client_saturated",
                      "leak",
                      "bad_framing",
                      "upload_cut",
                      "redirect_loop",
                      "auth_loop",
                      "no_continue",
                      "error_in_success",
                      "stream_unfinished",
                      "stream_stall",
                      "slow_body",
                      "stream_buffered",
                      "dead_address",
                      "stale_connection",
                      "network_loss",
                      "upstream_limit",
                      "rate_limited",
                      "server_pause",
                      "queueing",
                      "common_factor",

                      "pool_starved",
                      "lockstep",
                      "amplification",
                      "hang",
                      "slow_tail",
                      "outage",
                      "outcome_unknown",
                      "steady_delay",
                      "pool_churn",
                      "idle_expiry",
                      "retry_after_ignored",
                      "no_backoff",
                      "no_jitter",
                      "bad_json",
                      "no_timeout",
                      "limit_cannot_fire",
                      "retries_exceed_deadline"};
}

/// Whether it says that a write was repeated, or may have been.
bool isAboutRepeatedWrites(FindingCode code);
/// Whether it says what connections cost, and not that a call went wrong.
bool isAboutPoolCost(FindingCode code);

enum class Severity { Warning, Note };
constexpr auto namesOf(Severity)
{
    return std::array{"warning", "note"};
}

/// A diagnosis in plain words: a claim, the evidence for it, what else could look the same, and a next step.
struct Finding {
    FindingCode code = FindingCode::Hang;
    QString claim; ///< One sentence.
    QString nextStep;
    std::vector<AttemptRef> evidence;
    std::optional<Cure> cure;
    Severity severity = Severity::Warning;
    bool certain = true;  ///< No other cause fits.
    QString grounds;      ///< The numbers behind the claim.
    QString alternatives; ///< What else could look the same.
    QByteArray header;    ///< A response header that tells the bad attempts from the rest.

    /// The claim, its grounds and the alternatives.
    QString message() const;
    /// Makes it uncertain.
    void doubt(const QString &why);

    /// The ids behind it, in order and each once.
    std::vector<int> calls() const;
};
using Findings = std::vector<Finding>;

/// Those that need no run.
Findings findingsOf(const Scenario &scenario);
/// All of them, for a run that has finished.
Findings findingsOf(const Trace &trace);
/// The codes of the warnings among them, each once.
QStringList warningCodes(const Findings &findings);

/// Calls `visit(call, attempt, ref)` for every attempt in memory.
template <typename Visit>
void forEachAttempt(const Trace &trace, const Visit &visit)
{
    for (const Call &call : trace.calls) {
        for (int index = 0; const Attempt &attempt : call.attempts)
            visit(call, attempt, AttemptRef{call.id, index++});
    }
}

} // namespace stallscope
