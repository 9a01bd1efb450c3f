#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// The scenarios that ship with the program, the simplest first. Each runs offline against the lab.
QStringList exampleNames();
Result<Scenario> loadExample(const QString &name);
/// Once its URL is the user's own, a scenario is no longer the example that it began as. This takes away what is left
/// of that example's name, notes and cure, and tells whether there was any. `withMistakes` also takes
/// away the mistakes that it staged, unless the URL is still the lab's.
bool dropExampleLabels(Scenario &scenario, bool withMistakes = false);

} // namespace stallscope
