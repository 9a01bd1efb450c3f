#include "core/scenario/run_settings.h"

#include "core/http/credentials.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/setting.h"

namespace stallscope {

namespace {

QJsonValue valueInForce(const Scenario &scenario, const QString &key)
{
    return namedTableOf(key) ? ownValue(scenario, key) : setting(key).read(scenario);
}

} // namespace

Scenario withSettingsOfRun(Scenario scenario, const Scenario &asRun, const QStringList &keys)
{
    for (const QString &key : keys) {
        const QJsonValue value = valueInForce(asRun, key);
        if (value.toVariant().toStringList().join("").contains(redactedMark()))
            continue;
        if (key == "preset" || value.isUndefined())
            scenario = withValuesOf(scenario, asRun, {key});
        else if (applyValue(scenario, key, value) && !namedTableOf(key) && setting(key).isDefault(scenario))
            scenario.chosen.remove(key);
    }
    return scenario;
}

QStringList keysUnlikeRun(const Scenario &scenario, const Scenario &redacted, const Scenario &asRun)
{
    QStringList keys = differingKeys(scenario, asRun);
    keys.removeIf([&](const QString &key) {
        const QJsonValue value = valueInForce(asRun, key);
        const bool isEnvironments = key.startsWith("vars.") && scenario.environment != asRun.environment;
        return value == valueInForce(scenario, key) || value == valueInForce(redacted, key) || isEnvironments ||
               key == "name" || key == "notes" || key.startsWith("fleet.") || key.startsWith("cure.");
    });
    return keys;
}

bool mayReachOutside(const QString &key)
{
    return namedTableOf(key) || setting(key).kind >= SettingKind::Text;
}

} // namespace stallscope
