#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// Nearest-rank percentiles.
struct Percentiles {
    Duration p50{};
    Duration p90{};
    Duration p99{};
    Duration max{};
    Duration p95{};
};

/// The totals of a whole run, wherever its records are, and what follows from them.
struct Summary : Totals {
    std::optional<qint64> effectCount; ///< Absent without a lab.
    std::optional<Percentiles> percentiles;
    double goodput = 0; ///< Calls that succeeded, a second.

    double attemptsPerCall() const { return calls == 0 ? 0.0 : static_cast<double>(attempts) / calls; }
};

Summary summarize(const Trace &trace);

} // namespace stallscope
