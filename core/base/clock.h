#pragma once

#include "core/base/running_time.h"
#include "core/base/units.h"

#include <functional>

namespace stallscope {

/// Counts from its construction. Copies agree, on any thread.
class Clock {
public:
    Duration now() const { return instantOf(RunningTime::now()); }
    Duration instantOf(RunningTime::Point time) const { return std::chrono::duration_cast<Duration>(time - m_origin); }
    RunningTime::Point timeOf(Duration instant) const { return m_origin + instant; }

private:
    RunningTime::Point m_origin = RunningTime::now();
};

} // namespace stallscope
