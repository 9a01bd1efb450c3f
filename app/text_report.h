#pragma once

#include "app/console.h"
#include "core/trace/trace.h"

namespace stallscope {

/// Prints the verdict, a timeline and the summary, or the run file. Unless `everyCall`, a long run's timeline
/// shows a selection that favours what went wrong.
Status printRun(const Trace &trace, bool json, bool everyCall = false, Stream stream = Stream::Out);

} // namespace stallscope
