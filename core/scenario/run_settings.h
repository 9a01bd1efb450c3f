#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// Gives `scenario` the values that a run had for these keys, but for those that were redacted.
Scenario withSettingsOfRun(Scenario scenario, const Scenario &asRun, const QStringList &keys);
/// The keys in which a scenario would now be sent otherwise than a run of it was. `redacted` is the scenario without
/// its credentials, which the run may lack too.
QStringList keysUnlikeRun(const Scenario &scenario, const Scenario &redacted, const Scenario &asRun);
/// Whether its value can name a file, a secret or another server.
bool mayReachOutside(const QString &key);

} // namespace stallscope
