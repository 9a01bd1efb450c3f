#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// The scenarios that ship with the program, the simplest first. Each runs offline against the lab.
QStringList exampleNames();
Result<Scenario> loadExample(const QString &name);
/// Once its URL is the user's own, a scenario is no longer the example that it began as. This takes away what is left
/// of that example's name, notes and cure, and tells whether there was any.
bool dropExampleLabels(Scenario &scenario);

} // namespace stallscope
