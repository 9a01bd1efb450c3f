#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// A stretch of a timeline row, in run time.
struct Segment {
    std::optional<Phase> phase; ///< Absent for the wait before a retry.
    Duration start{};
    Duration end{};
    bool claims = false; ///< With no phase: the wait is for the key store.
};

/// The phases of attempt `index` and the wait after it. What is still under way reaches to `now`.
std::vector<Segment> segmentsOf(const Call &call, std::size_t index, Duration now);
std::vector<Segment> segmentsOf(const Call &call, Duration now);

/// What the server says that it spent the wait on.
struct ServerSegment {
    QString name;
    Duration start{};
    Duration end{};
};

/// The header has lengths and no starts, so they are laid end to end within the wait. One that does not fit, such as a
/// total, begins with the wait again.
std::vector<ServerSegment> serverSegmentsOf(const Attempt &attempt);

struct TimeRange {
    Duration from{};
    Duration to{};

    Duration length() const { return to - from; }
    bool contains(Duration instant) const { return instant >= from && instant <= to; }
    bool operator==(const TimeRange &) const = default;
};

/// The smallest of 1, 2, 5, 10, 20, … microseconds that cuts `length` into at most `pieces`.
Duration roundStep(Duration length, int pieces);

} // namespace stallscope
