#include "core/scenario/scenario_diff.h"

#include "core/scenario/setting.h"

namespace stallscope {

QJsonValue ownValue(const Scenario &scenario, const QString &key)
{
    if (key.startsWith("vars."))
        return scenario.vars.contains(key.mid(5)) ? QJsonValue(scenario.vars[key.mid(5)]) : QJsonValue::Undefined;
    return setting(key).isDefault(scenario) ? QJsonValue::Undefined : setting(key).read(scenario);
}

QStringList differingKeys(const Scenario &one, const Scenario &other)
{
    QStringList keys{"preset"};
    for (const Setting &setting : allSettings())
        keys << setting.key;
    for (const QString &name : one.vars.keys() + other.vars.keys())
        keys << "vars." + name;
    keys.removeDuplicates();
    keys.removeIf([&](const QString &key) { return ownValue(one, key) == ownValue(other, key); });
    return keys;
}

Scenario withValuesOf(Scenario into, const Scenario &from, const QStringList &keys)
{
    for (const QString &key : keys) {
        const QJsonValue value = from.chosen.contains(key) ? setting(key).read(from) : ownValue(from, key);
        if (key == "preset")
            into = *withPresetBeneath(into, from.preset);
        else if (!value.isUndefined())
            std::ignore = applyValue(into, key, value);
        else if (key.startsWith("vars."))
            into.vars.remove(key.mid(5));
        else
            resetSetting(into, setting(key));
    }
    return into;
}

Result<Scenario> withPresetBeneath(const Scenario &scenario, const QString &name)
{
    Scenario changed = scenario;
    if (const Status applied = applyValue(changed, "preset", name); !applied)
        return applied.error();
    if (name.isEmpty())
        changed.chosen.remove("preset");
    for (const auto &[key, source] : scenario.chosen.asKeyValueRange()) {
        if (key != "preset")
            std::ignore = applyValue(changed, key, setting(key).read(scenario), source);
    }
    return changed;
}

} // namespace stallscope
