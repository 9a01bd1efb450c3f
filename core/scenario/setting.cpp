#include "core/scenario/setting.h"

#include "core/base/tr.h"
#include "core/scenario/codecs.h"
#include "core/scenario/presets.h"
#include "core/scenario/response_field.h"
#include "core/scenario/template.h"
#include "core/scenario/toml_bridge.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace stallscope {
namespace {

Result<QJsonValue> listFromText(const QString &text)
{
    if (text.trimmed().startsWith('['))
        return parseTomlValue(text);
    // A comma between double quotes belongs to its item.
    static const QRegularExpression item(R"((?:"[^"]*"|[^,])+)");
    QJsonArray items;
    for (const auto &match : item.globalMatch(text)) {
        if (const QString trimmed = match.captured().trimmed(); !trimmed.isEmpty())
            items.append(trimmed);
    }
    return QJsonValue(items);
}

Status applyNamed(Scenario &scenario, const NamedTable &table, const QString &name, const QJsonValue &value)
{
    if (const Status named = checkVariableName(name); !named)
        return named;
    const auto text = scalarText(value);
    if (const auto field = text && table.values == &Scenario::capture ? ResponseField::parse(*text) : ResponseField();
        !text || !field)
        return text ? field.error() : text.error();
    (scenario.*table.values)[name] = *text;
    return Done{};
}

} // namespace

bool Setting::isDefault(const Scenario &scenario) const
{
    return read(scenario) == read(baselineOf(scenario));
}

const Scenario &Setting::baselineOf(const Scenario &scenario) const
{
    // A preset's or a workspace's name and notes are not the scenario's, and shared headers are added to its own.
    if ((!key.contains('.') && key != "preset") || key == "request.headers")
        return presetBaseline({});
    const Scenario &ofPreset = presetBaseline(key == "preset" ? QString() : scenario.preset);
    const bool isShared = scenario.shared && scenario.shared->chosen.contains(key) &&
                          (scenario.preset == scenario.shared->preset || !ofPreset.chosen.contains(key));
    return isShared ? *scenario.shared : ofPreset;
}

QString Setting::text(const Scenario &scenario) const
{
    const QJsonValue value = read(scenario);
    if (!value.isArray())
        return value.toVariant().toString();
    return value.toVariant().toStringList().join(kind == SettingKind::Lines ? "\n" : ", ");
}

const Setting &setting(const QString &key)
{
    return **findSetting(key);
}

Result<const Setting *> findSetting(const QString &key)
{
    for (const Setting &candidate : allSettings()) {
        if (candidate.key.compare(key, Qt::CaseInsensitive) == 0)
            return &candidate;
    }
    QStringList keys;
    for (const Setting &candidate : allSettings())
        keys << candidate.key;
    return Problem{Tr::tr("there is no such setting; did you mean %1?").arg(nearestName(key, keys)), key};
}

QJsonValue mapPaths(const QString &key, const QJsonValue &value, const PathMap &map)
{
    const auto found = namedTableOf(key) ? Problem() : findSetting(key);
    if (!found || !(*found)->mapPath)
        return value;
    const auto mapped = [&](const QJsonValue &item) {
        return item.toString().isEmpty() ? item : (*found)->mapPath(item.toString(), map);
    };
    if (!value.isArray())
        return mapped(value);
    QJsonArray items;
    for (const QJsonValue item : value.toArray())
        items.append(mapped(item));
    return items;
}

Status applyValue(Scenario &scenario, const QString &key, const QJsonValue &value, const Source &source)
{
    if (const NamedTable *table = namedTableOf(key)) {
        if (const Status applied = applyNamed(scenario, *table, key.section('.', 1), value); !applied)
            return Problem{applied.error().message, key, source};
        return Done{};
    }
    const auto found = findSetting(key);
    if (!found)
        return Problem{found.error().message, key, source};
    if (const Status written = (*found)->write(scenario, value); !written)
        return Problem{written.error().message, (*found)->key, source};
    scenario.chosen.insert((*found)->key, source);
    // A command's output is a bearer token unless a type is named. Only in the same file does "none" hold against it.
    const bool hasNoneBeside = !source.file.isEmpty() && scenario.chosen.value("auth.type").file == source.file;
    if (AuthSettings &auth = scenario.auth;
        (*found)->key == "auth.command" && !auth.command.isEmpty() && auth.type == AuthType::None && !hasNoneBeside)
        auth.type = AuthType::Bearer;
    return Done{};
}

Status applyText(Scenario &scenario, const QString &key, const QString &text)
{
    const auto found = findSetting(key);
    if (!found || ((*found)->kind != SettingKind::List && (*found)->kind != SettingKind::Lines))
        return applyValue(scenario, key, text);
    const auto list = listFromText(text);
    if (!list)
        return Problem{list.error().message, key};
    return applyValue(scenario, key, *list);
}

Status applyCure(Scenario &scenario, const Cure &cure)
{
    Scenario cured = scenario;
    for (const QString &entry : cure.settings) {
        const Status applied = entry.contains('=')
                                   ? applyText(cured, entry.section('=', 0, 0).trimmed(), entry.section('=', 1))
                                   : Problem{Tr::tr("\"%1\" is not KEY=VALUE").arg(entry)};
        if (!applied)
            return scenario.problem("cure.set", applied.error().text());
    }
    scenario = cured;
    return Done{};
}

void resetSetting(Scenario &scenario, const Setting &setting)
{
    [[maybe_unused]] const Status restored = setting.write(scenario, setting.read(setting.baselineOf(scenario)));
    Q_ASSERT(restored);
    scenario.chosen.remove(setting.key);
}

} // namespace stallscope
