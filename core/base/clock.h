#pragma once

#include "core/base/units.h"

#include <QTimer>

#include <functional>

namespace stallscope {

/// Counts from its construction. Copies agree, on any thread.
class Clock {
public:
    Duration now() const { return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - m_origin); }

private:
    std::chrono::steady_clock::time_point m_origin = std::chrono::steady_clock::now();
};

/// Calls back once for each set(), from the event loop, and never before the instant asked for.
class DeadlineTimer {
public:
    /// Qt's timers may be 2 ms late. A fine alarm keeps the event loop turning for that long beforehand.
    enum class Precision { Usual, Fine };

    DeadlineTimer(Clock clock, std::function<void()> ring, Precision precision = Precision::Usual);

    /// Replaces the instant. Moving it later is cheap, so an idle limit can be pushed on at every read.
    void set(Duration due);
    void cancel();
    bool isSet() const { return m_due.has_value(); }

private:
    void arm();

    Clock m_clock;
    std::function<void()> m_ring;
    Duration m_lead;
    std::optional<Duration> m_due;
    QTimer m_timer;
};

} // namespace stallscope
