#include "ui/model/draft.h"

#include "core/engine/plan.h"

namespace stallscope {

void Draft::replace(Scenario scenario, bool modified)
{
    m_scenario = std::move(scenario);
    m_problems.clear();
    m_displaced.clear();
    m_modified = modified;
    emit replaced();
    emit changed();
}

void Draft::setText(const QString &key, const QString &text)
{
    note(key, applyText(m_scenario, key, text));
}

void Draft::setValue(const QString &key, const QJsonValue &value)
{
    note(key, applyValue(m_scenario, key, value));
}

void Draft::setPreset(const QString &name)
{
    Scenario own = m_scenario;
    for (const auto &[key, value] : m_displaced.asKeyValueRange()) {
        if (!own.chosen.contains(key))
            std::ignore = applyValue(own, key, value);
    }
    Scenario changed = own;
    if (!applyValue(changed, "preset", name))
        return;
    QMap<QString, QJsonValue> displaced;
    for (const QString &key : own.chosen.keys()) {
        if (!changed.chosen.contains(key))
            displaced.insert(key, setting(key).read(own));
    }
    if (name.isEmpty())
        changed.chosen.remove("preset");
    replace(changed, true);
    m_displaced = displaced;
    emit presetChosen(displaced.keys());
}

void Draft::setVariables(const QList<std::pair<QString, QString>> &variables)
{
    m_scenario.vars.clear();
    Status status = Done{};
    for (const auto &[name, value] : variables) {
        if (m_scenario.vars.contains(name))
            status = Problem{tr("%1 is defined twice").arg(name)};
        else if (const Status applied = applyValue(m_scenario, "vars." + name, value); !applied)
            status = applied;
    }
    note("vars", status);
}

void Draft::reset(const Setting &setting)
{
    resetSetting(m_scenario, setting);
    note(setting.key, Done{});
}

Status Draft::applyCure(const Cure &cure)
{
    Scenario cured = m_scenario;
    Status applied = stallscope::applyCure(cured, cure);
    const auto displaced = m_displaced;
    if (applied)
        replace(cured, true);
    m_displaced = displaced;
    return applied;
}

void Draft::note(const QString &key, const Status &status)
{
    if (status)
        m_problems.remove(key);
    else
        m_problems.insert(key, status.error().message);
    if (const auto found = findSetting(key); found && (*found)->isDefault(m_scenario))
        m_scenario.chosen.remove(key);
    m_modified = true;
    emit changed();
}

QString Draft::problemWith(const QString &key) const
{
    const Status together = checkCombination(m_scenario);
    return m_problems.value(key, !together && together.error().key == key ? together.error().message : QString());
}

std::optional<Problem> Draft::firstProblem() const
{
    return m_problems.isEmpty() ? std::nullopt : std::optional(Problem{m_problems.first(), m_problems.firstKey()});
}

void Draft::markSaved()
{
    m_modified = false;
    emit changed();
}

} // namespace stallscope
