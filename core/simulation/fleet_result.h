#pragma once

#include "core/simulation/fleet_model.h"

namespace stallscope {

/// What happened in one stretch of simulated time.
struct FleetInterval {
    void addLatency(Duration latency);
    /// Of the calls that ended in it, to within 3%.
    std::optional<Duration> latency(double share) const;

    qint64 calls = 0;              ///< That started in it.
    qint64 offered = 0;            ///< Requests that reached the server.
    qint64 useful = 0;             ///< Calls that succeeded in it.
    qint64 wasted = 0;             ///< Answers for callers that had left.
    qint64 queue = 0;              ///< At its end.
    std::vector<qint64> latencies; ///< Counts on a logarithmic scale.
};

struct FleetResult {
    enum class End { Whole, Stopped, TooManyWaiting, Hopeless };

    /// From the end of the outage or spike until the backlog is gone and attempts succeed as they did before. Absent
    /// if that does not happen, and last, within the simulation.
    std::optional<Duration> recoveredAfter(const FleetModel &model) const;
    /// Whether little more than half as many calls succeeded in that time as the server's own failures allow.
    bool isFailing(const FleetModel &model, Duration from, Duration to) const;
    /// A second, over the last fifth of the intervals.
    double lateRate(qint64 FleetInterval::*count) const;
    /// Requests a second over the same time; negative while the queue shrinks.
    double lateQueueGrowth() const;
    std::optional<Duration> meanQueueWait() const;

    End end = End::Whole;
    Duration step{}; ///< The length of an interval.
    std::vector<FleetInterval> series;
    qint64 calls = 0;
    qint64 succeeded = 0;
    qint64 attempts = 0; ///< The clients' own.
    qint64 backendRequests = 0;
    qint64 served = 0;
    double waitedSeconds = 0; ///< In the queue, by those served.
    qint64 longestQueue = 0;
    qint64 mostInSecond = 0;         ///< Requests that reached the server.
    std::optional<Duration> drained; ///< The first instant after the outage or spike at which the queue was empty.
    Duration unwellUntil{};
};

} // namespace stallscope
