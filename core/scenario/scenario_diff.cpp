#include "core/scenario/scenario_diff.h"

#include "core/scenario/setting.h"

namespace stallscope {

QJsonValue ownValue(const Scenario &scenario, const QString &key)
{
    if (const NamedTable *table = namedTableOf(key)) {
        const auto value = (scenario.*table->values).constFind(key.section('.', 1));
        return value == (scenario.*table->values).cend() ? QJsonValue::Undefined : QJsonValue(*value);
    }
    return setting(key).isDefault(scenario) ? QJsonValue::Undefined : setting(key).read(scenario);
}

QStringList differingKeys(const Scenario &one, const Scenario &other)
{
    QStringList keys{"preset"};
    for (const Setting &setting : allSettings())
        keys << setting.key;
    for (const auto &[table, values] : namedTables) {
        for (const QString &name : (one.*values).keys() + (other.*values).keys())
            keys << table + '.' + name;
    }
    keys.removeDuplicates();
    keys.removeIf([&](const QString &key) { return ownValue(one, key) == ownValue(other, key); });
    return keys;
}

QStringList changesBetween(const Scenario &before, const Scenario &after)
{
    QStringList changes;
    for (const QString &key : differingKeys(before, after)) {
        const QString value =
            (namedTableOf(key) ? ownValue(after, key).toString() : setting(key).text(after)).simplified();
        changes << key + '=' + (value.size() > 40 ? value.left(39) + "…" : value);
    }
    return changes;
}

Scenario withValuesOf(Scenario into, const Scenario &from, const QStringList &keys)
{
    for (const QString &key : keys) {
        const QJsonValue value = from.chosen.contains(key) ? setting(key).read(from) : ownValue(from, key);
        if (key == "preset")
            into = *withPresetBeneath(into, from.preset);
        else if (!value.isUndefined())
            std::ignore = applyValue(into, key, value);
        else if (const NamedTable *table = namedTableOf(key))
            (into.*table->values).remove(key.section('.', 1));
        else
            resetSetting(into, setting(key));
    }
    return into;
}

Scenario withSharedBeneath(const Scenario &scenario, std::shared_ptr<const Scenario> shared)
{
    Scenario result = shared ? *shared : Scenario();
    result.name = result.notes = {};
    result.request.headers.clear();
    result.chosen.clear();
    result.shared = std::move(shared);
    for (const NamedTable &table : namedTables)
        result.*table.values = scenario.*table.values;
    QStringList keys = scenario.chosen.keys();
    std::ranges::stable_partition(keys, [](const QString &key) { return key == "preset"; });
    for (const QString &key : keys)
        std::ignore = applyValue(result, key, setting(key).read(scenario), scenario.chosen[key]);
    return result;
}

Result<Scenario> withPresetBeneath(const Scenario &scenario, const QString &name)
{
    Scenario changed = scenario;
    if (const Status applied = applyValue(changed, "preset", name); !applied)
        return applied.error();
    if (setting("preset").isDefault(changed))
        changed.chosen.remove("preset");
    for (const auto &[key, source] : scenario.chosen.asKeyValueRange()) {
        if (key != "preset")
            std::ignore = applyValue(changed, key, setting(key).read(scenario), source);
    }
    return changed;
}

} // namespace stallscope
