#pragma once

#include "core/base/result.h"

namespace stallscope {

/// The path of a file in the user's data folder, which is made, for the user alone, if it is missing.
Result<QString> dataFile(const QString &name);

} // namespace stallscope
