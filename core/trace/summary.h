#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// Nearest-rank percentiles: each is a value that was measured.
struct Percentiles {
    Duration p50{};
    Duration p90{};
    Duration p99{};
    Duration max{};
};

std::optional<Percentiles> percentilesOf(std::vector<Duration> values);

struct PoolCounts {
    int hits = 0;   ///< Attempts given a connection that was already open.
    int misses = 0; ///< Attempts that dialled.
    int waits = 0;  ///< Attempts that queued first; most are a hit or a miss as well.

    void count(const Attempt &attempt);
    std::optional<double> reuse() const;
};

struct Summary {
    int calls = 0;
    int ended = 0;
    int succeeded = 0;
    int failed = 0; ///< Not counting calls that the user stopped.
    int attempts = 0;
    int connections = 0;
    std::optional<int> effects; ///< Absent without a lab.
    PoolCounts pool;
    std::optional<Percentiles> latency; ///< Of whole calls that have ended, failed ones too.

    double goodput = 0; ///< Calls that succeeded, a second.

    double attemptsPerCall() const { return calls == 0 ? 0.0 : static_cast<double>(attempts) / calls; }
};

Summary summarize(const Trace &trace);

} // namespace stallscope
