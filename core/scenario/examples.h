#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// The scenarios that ship with the program, the simplest first. Each runs offline against the lab.
QStringList exampleNames();
Result<Scenario> loadExample(const QString &name);

} // namespace stallscope
