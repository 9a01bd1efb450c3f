#include "core/base/running_time.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace stallscope {

namespace {

using namespace std::chrono;
using namespace std::chrono_literals;

/// A thread reads the clock this often, so readings further apart than `shortestSuspension` show that nothing ran.
constexpr auto readingInterval = 100ms;
constexpr auto shortestSuspension = 1s;

struct SuspensionFinder {
    std::atomic<bool> isOn = false;
    std::atomic<RunningTime::Point> lastReading; ///< Of the steady clock.
    std::atomic<nanoseconds> skipped{};
    std::atomic<std::size_t> count = 0;
    std::mutex mutex;
    std::vector<RunningTime::Suspension> found;

    std::mutex guardMutex;
    int guards = 0;
    std::jthread reader;

    void note(RunningTime::Point at, nanoseconds length)
    {
        found.push_back({at, length});
        ++count;
    }

    /// The steady clock stands still while the machine sleeps, and the calendar does not.
    void keepReading(const std::stop_token &stop)
    {
        const auto calendarLead = [] {
            return system_clock::now().time_since_epoch() - steady_clock::now().time_since_epoch();
        };
        std::mutex own;
        std::unique_lock lock(own);
        std::condition_variable_any stopped;
        RunningTime::Point before = RunningTime::now();
        for (auto lead = calendarLead(); !stop.stop_requested(); before = RunningTime::now()) {
            stopped.wait_for(lock, stop, readingInterval, [] { return false; });
            // Twice, since the process may be stopped between the two clocks.
            const auto slept = std::min(calendarLead(), calendarLead()) - lead;
            lead += slept;
            if (slept > shortestSuspension) {
                const std::scoped_lock noting(mutex);
                note(before, slept);
            }
        }
    }
};

SuspensionFinder &finder()
{
    static SuspensionFinder instance;
    return instance;
}

} // namespace

RunningTime::Guard::Guard()
{
    SuspensionFinder &state = finder();
    const std::scoped_lock lock(state.guardMutex);
    if (state.guards++ > 0)
        return;
    state.lastReading = steady_clock::now();
    state.isOn = true;
    state.reader = std::jthread([&state](const std::stop_token &stop) { state.keepReading(stop); });
}

RunningTime::Guard::~Guard()
{
    SuspensionFinder &state = finder();
    const std::scoped_lock lock(state.guardMutex);
    if (--state.guards > 0)
        return;
    state.isOn = false;
    state.reader = {};
}

RunningTime::Point RunningTime::now()
{
    SuspensionFinder &state = finder();
    for (;;) {
        // In this order, a suspension at any point either shows in the reading or comes after it.
        Point last = state.lastReading;
        const nanoseconds skipped = state.skipped;
        const Point reading = steady_clock::now();
        if (!state.isOn || reading - last < 20us)
            return reading - skipped;
        if (reading - last < shortestSuspension) {
            state.lastReading.compare_exchange_strong(last, reading);
            return reading - skipped;
        }
        const std::scoped_lock lock(state.mutex);
        if (state.lastReading.load() == last) {
            state.note(last - state.skipped.load(), reading - last);
            state.skipped = state.skipped.load() + (reading - last - 20us);
            state.lastReading = reading;
        }
    }
}

RunningTime::Point RunningTime::onSteadyClock(Point point)
{
    return point + finder().skipped.load();
}

std::size_t RunningTime::suspensionCount()
{
    return finder().count;
}

std::vector<RunningTime::Suspension> RunningTime::suspensions()
{
    const std::scoped_lock lock(finder().mutex);
    return finder().found;
}

} // namespace stallscope
