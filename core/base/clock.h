#pragma once

#include "core/base/units.h"


#include <functional>

namespace stallscope {

/// Counts from its construction. Copies agree, on any thread.
class Clock {
public:
    Duration now() const { return instantOf(std::chrono::steady_clock::now()); }
    Duration instantOf(std::chrono::steady_clock::time_point time) const
    {
        return std::chrono::duration_cast<Duration>(time - m_origin);
    }
    std::chrono::steady_clock::time_point timeOf(Duration instant) const { return m_origin + instant; }

private:
    std::chrono::steady_clock::time_point m_origin = std::chrono::steady_clock::now();
};

} // namespace stallscope
