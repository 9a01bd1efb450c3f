#pragma once

#include "core/base/clock.h"
#include "core/base/deadline_timer.h"
#include "core/scenario/scenario.h"

#include <deque>

namespace stallscope {

/// Says when each call of a run starts.
class LoadShape {
public:
    struct Handlers {
        /// At a fixed rate, it is told when the call was due.
        std::function<void(std::optional<Duration> due)> startCall;
        /// While this is false, calls that are due wait.
        std::function<bool()> mayStart;
        /// Once no call is under way and none will start. It may be told again.
        std::function<void()> over;
    };

    LoadShape(const LoadSettings &settings, Clock clock, Handlers handlers);

    void start();
    void callEnded();
    /// Starts no more calls.
    void stop();
    bool isOver() const { return m_running == 0 && m_due.empty(); }
    /// At a fixed rate: calls that started late, or were still waiting when the duration was over.
    int missedStarts() const { return m_missed; }

private:
    void schedule(int count, Duration instant);
    void startDue();

    LoadSettings m_settings;
    Clock m_clock;
    Handlers m_handlers;
    int m_unscheduled;
    int m_started = 0;
    int m_running = 0;
    int m_missed = 0;
    std::deque<Duration> m_due; ///< An instant a call, the earliest first.
    DeadlineTimer m_timer;
};

} // namespace stallscope
