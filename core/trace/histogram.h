#pragma once

#include "core/base/units.h"

#include <vector>

namespace stallscope {

/// Durations, counted in bounded memory. Up to 65,536 different values are exact; beyond that each is rounded down by
/// at most 0.05%. The greatest stays exact.
struct Histogram {
    struct Bin {
        Duration value{};
        qint64 count = 0;
    };

    void add(Duration value);
    void add(const Histogram &other);
    /// Brings all that was added into `bins`.
    void compact();
    /// By nearest rank; `share` is 0.5 for the median. It must be compacted, and not empty.
    Duration quantile(double share) const;
    /// Of the bins.
    qint64 count() const;

    std::vector<Bin> bins; ///< In order.
    std::vector<Duration> added;
    Duration greatest{};
    bool isRounded = false;
};

/// From 1: the place of a quantile among `count` values in order.
qint64 nearestRank(qint64 count, double share);

} // namespace stallscope
