#pragma once

#include "core/diagnosis/findings.h"
#include "core/trace/trace.h"

namespace stallscope {

/// At most `most` of a finished run's calls in memory, in order. The first finding's evidence goes before other
/// failures, those before retries, and retries before slowness.
std::vector<const Call *> worstCalls(const Trace &trace, std::size_t most, const Findings &findings);
/// For a report: at most `most` of the calls that went wrong or are `evidence`, which is sorted and goes first. If
/// there are none, the few slowest.
std::vector<const Call *> callsWorthReporting(const Trace &trace, std::size_t most, const std::vector<int> &evidence);

} // namespace stallscope
