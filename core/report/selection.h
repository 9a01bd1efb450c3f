#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// At most `most` of a finished run's calls in memory, in order. Failures go before retries, and retries before slowness.
std::vector<const Call *> worstCalls(const Trace &trace, std::size_t most);

} // namespace stallscope
