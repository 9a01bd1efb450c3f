#pragma once

#include "core/diagnosis/patterns.h"

namespace stallscope {

/// When the attempts of a symptom came.
struct Timing {
    int episodes = 0;          ///< Stretches of them with no success between, or that overlap.
    bool isClustered = false;  ///< They came in rows, beyond chance.
    bool isOutage = false;     ///< Most came in stretches of some length in which nothing succeeded.
    bool fromTheStart = false; ///< Nothing had succeeded before the last of them.
    bool toTheEnd = false;     ///< Nothing succeeded after the longest stretch.
    Duration longest{};
    Duration longestFrom{};
    std::optional<Duration> period; ///< If three or more episodes came at even intervals.
};

/// A queue in front of the server.
struct QueueModel {
    Duration alone{};  ///< The latency with few ahead.
    Duration behind{}; ///< The latency with `most` ahead.
    int most = 0;
    double rate = 0;    ///< What the server finishes in a second.
    double workers = 0; ///< How many it works on at once.

    /// If not, it is idle while requests wait, as a rate limiter is.
    bool hasBusyWorkers() const { return workers >= 0.7; }
};

/// Bad attempts that went wrong in the same way, and what they have in common.
struct Symptom {
    SymptomKey key;
    const AttemptTable *table = nullptr;
    Rows rows;
    /// An attempt of another run shows a delay like this one if it takes longer.
    Duration slowerThan = Duration::max();
    Rows good; ///< What they were compared with.
    std::vector<Pattern> patterns;
    std::optional<Duration> constant; ///< The time that nearly all of them took, unless our own limit set it.
    Timing timing;
    std::optional<QueueModel> queue;
    std::vector<Duration> pauses;   ///< The length of each.
    std::optional<Finding> finding; ///< What is said about it, if anything is.

    const Trace &trace() const { return table->trace(); }
    Share share() const { return {weightOf(rows), weightOf(rows) + weightOf(good)}; }
    /// Whether the slower of the good attempts took nearly as long as these, so that a limit cuts into normal latency.
    bool goodComeClose() const { return !good.empty() && quantileOf(good, 0.9) > scaled(quantileOf(rows, 0.5), 0.7); }
    /// Null unless it is the best, or fits about as well.
    const Pattern *pattern(Column column) const;
    /// Whether a trial showed it on connections that were reused at once, which rules out idle time and age.
    bool occursOnImmediateReuse() const;
    /// How long the attempt took in the way that the symptom is about.
    Duration timeOf(const AttemptRow &row) const;
};

/// Each bad attempt that no fact explains is in one of them, the weightiest first.
std::vector<Symptom> symptomsIn(const AttemptTable &table);
/// The symptom of a finding that a rule read off the trace, if it has causes.
std::optional<Symptom> symptomOf(const Finding &fact, const AttemptTable &table);
/// What went wrong with a failed or slow attempt, taken alone.
std::optional<SymptomKey> symptomKeyOf(const AttemptRow &row, const AttemptTable &table);
/// A watched client stopped waiting, or the user did after a long time.
bool wasGivenUp(const AttemptRow &row);

// Delays that no single attempt shows. Each looks among `rows`.

std::optional<Symptom> pauseIn(const AttemptTable &table, const Rows &rows);
std::optional<Symptom> queueIn(const AttemptTable &table, const Rows &rows);
std::optional<Symptom> climbIn(const AttemptTable &table, const Rows &rows);
std::optional<Symptom> ackDelayIn(const AttemptTable &table, const Rows &rows);
std::optional<Symptom> retransmitDelayIn(const AttemptTable &table, const Rows &rows);

/// Every answer takes a second or more. That may be as it should be, so only a diagnosis asks why.
std::optional<Symptom> steadyWaitIn(const AttemptTable &table);

/// If the refusals follow a rate: that rate, as the threshold, and how well they do.
std::optional<Separation> refusalRateOf(const Symptom &refusals);
Timing timingOf(const Symptom &symptom);

} // namespace stallscope
