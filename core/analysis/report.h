#pragma once

#include "core/trace/trace.h"

#include <QIODevice>

namespace stallscope {

/// The run file: the trace, with what is concluded from it.
void writeRun(QIODevice &device, const Trace &trace);
Status saveRun(const Trace &trace, const QString &path);

} // namespace stallscope
