#pragma once

#include "core/diagnosis/checks.h"

class QIODevice;

namespace stallscope {

/// A test case for each check. A run with none has one, which passes if every call succeeded.
void writeJunit(QIODevice &device, const Trace &trace, std::vector<CheckResult> checks);

} // namespace stallscope
