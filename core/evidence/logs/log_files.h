#pragma once

#include "core/evidence/evidence.h"
#include "core/evidence/logs/log_line.h"

namespace stallscope {

/// Gives `take` the requests of all the files, about in the order of their starts, and asks `check` now and then with
/// the bytes read so far. The result is what a reader must know of the files, a sentence each.
Result<QStringList> readLogLines(const RunSource &source, const std::function<void(const LogLine &)> &take,
                                 const std::function<Status(qint64)> &check);

} // namespace stallscope
