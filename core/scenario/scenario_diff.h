#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

// Scenarios differ by what is their own: a value that only follows from the preset is not a difference.

/// The value of a setting, or of `vars.NAME`, as a file would hold it. Undefined if the file would not need it.
QJsonValue ownValue(const Scenario &scenario, const QString &key);
/// `preset` comes first.
QStringList differingKeys(const Scenario &one, const Scenario &other);
/// `into`, with what `from` has for these keys.
Scenario withValuesOf(Scenario into, const Scenario &from, const QStringList &keys);
/// The scenario with this preset beneath its own values, as in a file.
Result<Scenario> withPresetBeneath(const Scenario &scenario, const QString &name);

} // namespace stallscope
