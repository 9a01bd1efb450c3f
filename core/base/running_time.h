#pragma once

#include <chrono>
#include <vector>

namespace stallscope {

/// The steady clock, less the stretches in which this process did not run: the machine slept, or the process was
/// stopped. So no limit fires, and no latency grows, for time that nobody was there to watch. Such stretches are found
/// only while a Guard exists.
class RunningTime {
public:
    using Point = std::chrono::steady_clock::time_point;

    struct Suspension {
        Point at;
        std::chrono::nanoseconds length;
    };

    /// Any number may exist, on any thread.
    class Guard {
    public:
        Guard();
        ~Guard();
        Guard(const Guard &) = delete;
        Guard &operator=(const Guard &) = delete;
    };

    static Point now();
    /// What the steady clock will show then, unless there is another suspension.
    static Point onSteadyClock(Point point);
    static std::size_t suspensionCount();
    static std::vector<Suspension> suspensions();
};

} // namespace stallscope
