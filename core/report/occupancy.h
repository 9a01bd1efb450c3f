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

    struct Lane {
        ConnectionMark connection;
        std::vector<ConnectionUse> uses; ///< By start. On HTTP/2 they overlap.
    };

    /// In the order of the connections' ids.
    const std::vector<Lane> &lanes() const { return m_lanes; }
    std::optional<int> laneOf(int connection) const;
    /// The counts from each of `steps` instants to the next. Each is the peak within its step, so none is missed.
    std::vector<Level> levels(TimeRange range, int steps) const;

private:
    /// When a count rose, and when it fell, each in order.
    struct Changes {
        std::vector<Duration> rises;
        std::vector<Duration> falls;

        int peakIn(Duration from, Duration to) const;
    };

    std::vector<Lane> m_lanes;
    Changes m_open;
    Changes m_busy;
};

} // namespace stallscope
