#pragma once

#include "core/diagnosis/findings.h"
#include "core/trace/trace.h"

namespace stallscope {

/// At most `most` of a finished run's calls in memory, in order. The first finding's evidence goes before other
/// failures, those before retries, and retries before slowness.
std::vector<const Call *> worstCalls(const Trace &trace, std::size_t most, const Findings &findings);

} // namespace stallscope
