#include "ui/model/draft.h"

#include "core/engine/logins.h"
#include "core/engine/plan.h"
#include "core/scenario/examples.h"
#include "core/scenario/presets.h"
#include "core/scenario/scenario_diff.h"

#include <QFileInfo>

namespace stallscope {

void Draft::replace(Scenario scenario, bool modified)
{
    m_scenario = std::move(scenario);
    m_problems.clear();
    m_modified = modified;
    lookUp(true);
    emit replaced();
    emit changed();
}

Scenario Draft::whole() const
{
    return withCapturedNames(resolved(m_scenario), m_needed);
}

void Draft::setFile(const QString &path)
{
    m_file = path;
    if (const auto command = m_scenario.chosen.find("auth.command");
        command != m_scenario.chosen.end() && !path.isEmpty())
        command->file = path;
}

void Draft::lookUp(bool rereadNeeded)
{
    setFile(m_file);
    if (const auto needed = rereadNeeded ? neededBy(m_scenario) : Problem(); rereadNeeded)
        m_needed = needed ? *needed : std::vector<NeededScenario>();
    const Scenario sent = whole();
    const Status together = checkCombination(sent);
    m_combination = together ? std::nullopt : std::optional(together.error());

    m_variables = sent.vars.isEmpty() ? Variables() : withoutCredentials(sent).vars;
    for (const NeededScenario &each : m_needed) {
        for (const QString &name : each.scenario.capture.keys())
            m_variables[name] = tr("captured by %1").arg(QFileInfo(each.path).fileName());
    }
    for (const auto &[name, meaning] : {std::pair("uuid", tr("a new UUID for each call")),
                                        {"now", tr("the call's start, in ISO 8601")},
                                        {"now.seconds", tr("the call's start, in seconds since 1970")},
                                        {"now.ms", tr("the call's start, in milliseconds since 1970")},
                                        {"random.int", tr("a whole number from 0 to 1000")}})
        m_variables.insert(name, m_variables.value(name, meaning));
    m_variables["call"] = tr("the call's number");
    m_variables["lab"] = tr("the built-in server");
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

void Draft::setNamed(const QString &table, const QList<std::pair<QString, QString>> &values)
{
    Variables &named = m_scenario.*namedTableOf(table + '.')->values;
    named.clear();
    Status status = Done{};
    for (const auto &[name, value] : values) {
        if (named.contains(name))
            status = Problem{tr("%1 is defined twice").arg(name)};
        else if (const Status applied = applyValue(m_scenario, table + '.' + name, value); !applied)
            status = applied;
    }
    note(table, status);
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
    lookUp(key == "needs");
    emit changed();
}

QString Draft::problemWith(const QString &key) const
{
    return m_problems.value(key, m_combination && m_combination->key == key ? m_combination->message : QString());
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
