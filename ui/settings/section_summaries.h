#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// What a folded section has to say, by its id. It may be empty.
QString sectionSummary(const QString &id, const Scenario &scenario);

} // namespace stallscope
