#pragma once

#include "core/trace/trace.h"

#include <QPalette>

namespace stallscope {

/// The Summary tab as rich text. Every string from the trace is escaped.
QString summaryPage(const Trace &trace, const AttemptRef &ref, const QPalette &palette, int width);

} // namespace stallscope
