#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// In the order in which findings are listed: harm done, then causes, then symptoms, then advice on settings.
enum class FindingCode {
    DuplicateEffect,
    KeyChanges,
    KeyShared,
    UnsafeRetry,
    TtlTooShort,
    WrongLength,
    ClientSaturated,
    Leak,
    PoolStarved,
    Lockstep,
    Amplification,
    StaleConnection,
    Hang,
    OutcomeUnknown,
    PoolChurn,
    IdleExpiry,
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
                      "ttl_too_short", "wrong_length",
                      "client_saturated",
                      "leak",
                      "pool_starved",
                      "lockstep",
                      "amplification",
                      "stale_connection",
                      "hang",
                      "outcome_unknown",
                      "pool_churn",
                      "idle_expiry",
                      "bad_json",
                      "no_timeout",
                      "limit_cannot_fire",
                      "retries_exceed_deadline"};
}

enum class Severity { Warning, Note };
constexpr auto namesOf(Severity)
{
    return std::array{"warning", "note"};
}

/// A diagnosis in plain words.
struct Finding {
    FindingCode code = FindingCode::Hang;
    QString message;
    QString nextStep;
    std::vector<AttemptRef> evidence;
    std::optional<Cure> cure;
    Severity severity = Severity::Warning;
    bool certain = true; ///< If not, the message says why.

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

// The checks behind findingsOf(), a file each.
void checkSafety(const Trace &trace, Findings &findings);
void checkTiming(const Trace &trace, Findings &findings);
/// In place of what the scenario alone made one expect.
void checkSentLength(const Trace &trace, Findings &findings);
void checkPool(const Trace &trace, Findings &findings);

/// Calls `visit(call, attempt, ref)` for every attempt.
template <typename Visit>
void forEachAttempt(const Trace &trace, const Visit &visit)
{
    for (const Call &call : trace.calls) {
        for (int index = 0; const Attempt &attempt : call.attempts)
            visit(call, attempt, AttemptRef{call.id, index++});
    }
}

} // namespace stallscope
