#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

// A preset is a scenario file that ships with the program: its name is the library and version, and its notes say
// what it cannot imitate.

QStringList presetNames();

/// The defaults with a preset laid over them; for an empty or unknown name, the defaults.
const Scenario &presetBaseline(const QString &name);

/// As the `preset` setting, but a file's timeouts, retries, key and pool become the scenario's own values.
Status applyPresetOrFile(Scenario &scenario, const QString &name);
/// Takes the scenario's last preset away, and lays this one over what is left. An empty name is none.
Status applyPreset(Scenario &scenario, const QString &name);

} // namespace stallscope
