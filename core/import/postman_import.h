#pragma once

#include "core/scenario/workspace.h"

namespace stallscope {

/// Of a collection or an environment, with our names.
Variables postmanVariables(const QJsonArray &rows);

} // namespace stallscope
