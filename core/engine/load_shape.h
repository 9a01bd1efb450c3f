#pragma once

#include "core/base/deadline_timer.h"
#include "core/base/clock.h"
#include "core/scenario/scenario.h"

#include <deque>

namespace stallscope {

/// Says when each call of a run starts.
class LoadShape {
public:
    LoadShape(const LoadSettings &settings, Clock clock, std::function<void()> startCall);

    void start();
    void callEnded();
    /// Starts no more calls.
    void stop();
    bool isOver() const { return m_running == 0 && m_due.empty(); }

private:
    void schedule(int count, Duration instant);
    void startDue();

    LoadSettings m_settings;
    Clock m_clock;
    std::function<void()> m_startCall;
    int m_unscheduled;
    int m_running = 0;
    std::deque<Duration> m_due; ///< An instant a call, the earliest first.
    DeadlineTimer m_timer;
};

} // namespace stallscope
