#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

// Scenarios differ by what is their own: a value that only follows from the preset is not a difference.

/// The value of a setting, or of `vars.NAME`, as a file would hold it. Undefined if the file would not need it.
QJsonValue ownValue(const Scenario &scenario, const QString &key);
/// `preset` comes first.
QStringList differingKeys(const Scenario &one, const Scenario &other);
/// KEY=VALUE, cut short, for each key that differs.
QStringList changesBetween(const Scenario &before, const Scenario &after);

/// `into`, with what `from` has for these keys.
Scenario withValuesOf(Scenario into, const Scenario &from, const QStringList &keys);
/// The scenario's own values over these settings of a workspace, or over none.
Scenario withSharedBeneath(const Scenario &scenario, std::shared_ptr<const Scenario> shared);

/// The scenario with this preset beneath its own values, as in a file.
Result<Scenario> withPresetBeneath(const Scenario &scenario, const QString &name);

} // namespace stallscope
