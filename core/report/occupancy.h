#pragma once

#include "core/diagnosis/segments.h"

namespace stallscope {

/// A stretch in which an attempt had a connection.
struct ConnectionUse {
    TimeRange time;
    AttemptRef attempt;
    bool reused = false;
    bool failed = false;
};

/// What each connection of a trace was doing, and when.
class Occupancy {
public:
    struct Level {
        Duration at{};
        int open = 0;
        int busy = 0; ///< Setting up, carrying a request, or held by a response that nobody reads.
        int idle = 0;
    };

    Occupancy() = default;
    explicit Occupancy(const Trace &trace);

    int connections() const { return static_cast<int>(m_uses.size()); }
    /// By start. On HTTP/2 they overlap.
    const std::vector<ConnectionUse> &uses(int connection) const { return m_uses.at(connection - 1); }
    /// The uses joined where they touch.
    const std::vector<TimeRange> &busy(int connection) const { return m_busy.at(connection - 1); }
    /// The counts from each of `steps` instants to the next. Each is the peak within its step, so none is missed.
    std::vector<Level> levels(TimeRange range, int steps) const;

private:
    std::vector<std::vector<ConnectionUse>> m_uses;
    std::vector<std::vector<TimeRange>> m_busy;
    std::vector<Level> m_levels; ///< After every change.
};

} // namespace stallscope
