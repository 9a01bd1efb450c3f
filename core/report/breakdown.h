#pragma once

#include "core/diagnosis/factors.h"

namespace stallscope {

/// The finished attempts that share one value of a factor.
struct AttemptGroup {
    QString value; ///< Empty for those that have none, such as an attempt with no response.
    qint64 attempts = 0;
    qint64 failed = 0;
    Histogram latency;
    std::vector<int> calls; ///< In order.
};

/// Each factor's groups, the worst first. A header that never varies, or always does, is left out. Of a large run it
/// sees the sample.
std::map<Factor, std::vector<AttemptGroup>> breakdownOf(const Trace &trace);

} // namespace stallscope
