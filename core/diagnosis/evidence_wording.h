#pragma once

#include "core/diagnosis/verdict.h"

// What is said of a run that was read from a log, a capture or a HAR file.

namespace stallscope {

Verdict evidenceVerdict(const Trace &trace, const Summary &summary);
/// When the finding's trouble began, and how the traffic differed before and after. Empty for a few stray requests.
QString onsetText(const Trace &trace, const Finding &finding);
QString loggedFaultText(LoggedFault fault);
/// Empty if no log has anything to add.
QString serverLogText(const Attempt &attempt);

} // namespace stallscope
