#include "ui/model/draft.h"

#include "core/engine/plan.h"
#include "core/scenario/examples.h"
#include "core/scenario/presets.h"
#include "core/scenario/scenario_diff.h"

namespace stallscope {

void Draft::replace(Scenario scenario, bool modified)
{
    m_scenario = std::move(scenario);
    m_problems.clear();
    m_modified = modified;
    emit replaced();
    emit changed();
}

void Draft::setText(const QString &key, const QString &text)
{
    note(key, applyText(m_scenario, key, text));
    if (key == "request.url" && dropExampleLabels(m_scenario, true))
        replace(m_scenario, true);
}

void Draft::setValue(const QString &key, const QJsonValue &value)
{
    note(key, applyValue(m_scenario, key, value));
}

void Draft::setPreset(const QString &name)
{
    const auto changed = withPresetBeneath(m_scenario, name);
    if (!changed)
        return;
    replace(*changed, true);
    QStringList kept = presetBaseline(name).chosen.keys();
    kept.removeIf([this](const QString &key) { return !key.contains('.') || setting(key).isDefault(m_scenario); });
    emit presetChosen(kept);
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
    if (applied)
        replace(cured, true);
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
