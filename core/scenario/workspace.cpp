#include "core/scenario/workspace.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/scenario/codecs.h"
#include "core/scenario/login_request.h"
#include "core/scenario/request_template.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/template.h"
#include "core/scenario/toml_bridge.h"
#include "core/scenario/toml_editor.h"

#include <QCollator>
#include <QDir>

namespace stallscope {

namespace {

constexpr qsizetype mostScenarios = 5000;
constexpr std::size_t mostNeeded = 100;

Result<QString> textOfFile(const QString &path)
{
    const auto content = readFile(path, scenarioSizeLimit);
    return content ? decodeText(*content, path) : content.error();
}

bool hasUrl(const std::vector<TomlEntry> &entries)
{
    return std::ranges::any_of(entries, [](const TomlEntry &entry) { return entry.key.toLower() == "request.url"; });
}

Status addToEnvironment(Workspace &workspace, const TomlEntry &entry)
{
    if (entry.value.isObject() && entry.key.count('.') == 1) {
        workspace.environments.insert(entry.key.section('.', 1), {});
        return Done{};
    }
    if (entry.key.count('.') < 2)
        return Problem{Tr::tr("an environment is a table of variables, such as [environments.staging]")};
    const Status named = checkVariableName(entry.key.section('.', -1));
    return named ? assign(workspace.environments[entry.key.section('.', 1, -2)][entry.key.section('.', -1)],
                          scalarText(entry.value))
                 : named;
}

/// Absent if the text is a scenario that happens to have the name.
Result<std::optional<Workspace>> parseWorkspace(const QString &text, const QString &folder)
{
    Workspace workspace{folder};
    const QString path = workspace.path();
    const auto entries = parseToml(text);
    if (!entries)
        return Problem{entries.error().message, {}, {path, entries.error().source.line}};
    if (hasUrl(*entries))
        return std::optional<Workspace>();

    static const QRegularExpression own(
        R"((?i)\A(needs|capture\..*|cure\..*|request\.(method|body|body_file|form|login|unused_query|unused_fields))\z)");
    std::vector<TomlEntry> settings;
    std::optional<Problem> problem;
    for (const TomlEntry &entry : *entries) {
        Status taken = Done{};
        if (entry.key == "environment")
            taken = assign(workspace.usualEnvironment, scalarText(entry.value));
        else if (entry.key.section('.', 0, 0) == "environments")
            taken = addToEnvironment(workspace, entry);
        else if (entry.key.contains(own))
            taken = Problem{Tr::tr("this belongs in a scenario, and cannot be shared")};
        else
            settings.push_back(entry);
        if (!taken && !problem)
            problem = {taken.error().message, entry.key, {path, entry.line}};
    }
    if (const Status read = assign(workspace.settings, scenarioFromEntries(settings, path)); !read || problem)
        return read ? *problem : read.error();
    return std::optional(workspace);
}

Status addScenarioFiles(const QDir &folder, QStringList &files, int &entriesLeft)
{
    QFileInfoList entries = folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(entries, order, &QFileInfo::fileName);
    for (const QFileInfo &entry : entries) {
        if (--entriesLeft < 0 || files.size() > mostScenarios)
            return Problem{
                Tr::tr("the folder holds more than %1 scenarios, or too many other files").arg(mostScenarios)};
        if (entry.isDir() && !entry.isSymLink() && entry.fileName() != "node_modules") {
            if (Status added = addScenarioFiles(entry.filePath(), files, entriesLeft); !added)
                return added;
        } else if (entry.isFile() && entry.suffix().toLower() == "toml") {
            // One that cannot be read is listed, so that its mistake comes to light.
            const auto text = textOfFile(entry.filePath());
            const auto read = text ? parseToml(*text) : text.error();
            if (read ? std::ranges::any_of(*read,
                                           [](const TomlEntry &each) {
                                               return each.key.startsWith("request.", Qt::CaseInsensitive);
                                           }) &&
                           (hasUrl(*read) ||
                            (entry.fileName() != Workspace::fileName && text->contains("url", Qt::CaseInsensitive)))
                     : entry.fileName() != Workspace::fileName)
                files << entry.absoluteFilePath();
        }
    }
    return Done{};
}

Status addNeeded(const Scenario &scenario, const QString &environment, QStringList &open,
                 std::vector<NeededScenario> &needed)
{
    for (const QString &named : scenario.needs) {
        const QString path = QFileInfo(named).exists() ? QFileInfo(named).canonicalFilePath() : named;
        if (open.contains(path)) {
            QStringList circle = open.mid(open.indexOf(path)) << path;
            std::ranges::transform(circle, circle.begin(),
                                   [](const QString &each) { return QFileInfo(each).fileName(); });
            return scenario.problem("needs", Tr::tr("these form a cycle: %1").arg(circle.join(" → ")));
        }
        if (std::ranges::count(needed, path, &NeededScenario::path) > 0)
            continue;
        if (needed.size() + open.size() >= mostNeeded)
            return scenario.problem("needs", Tr::tr("more than %1 scenarios would have to run first").arg(mostNeeded));
        const auto next = loadInWorkspace(path, environment);
        if (!next)
            return QFileInfo::exists(path) ? next.error() : scenario.problem("needs", next.error().text());
        open << path;
        if (Status added = addNeeded(*next, environment, open, needed); !added)
            return added;
        needed.push_back({open.takeLast(), resolved(*next)});
    }
    return Done{};
}

} // namespace

Result<std::optional<Workspace>> Workspace::around(const QString &path)
{
    const QFileInfo start(path);
    QDir folder(QDir::cleanPath(start.isDir() ? start.absoluteFilePath() : start.absolutePath()));
    const uint owner = start.exists() ? start.ownerId() : QFileInfo(folder.path()).ownerId();
    do {
        // Anyone can leave a file in a folder such as /tmp.
        if (const QFileInfo file(folder.filePath(fileName)); file.isFile() && file.ownerId() == owner) {
            const auto text = textOfFile(file.filePath());
            if (auto found = text ? parseWorkspace(*text, folder.path()) : text.error(); !found || *found)
                return found;
        }
    } while (folder.cdUp());
    return std::optional<Workspace>();
}

Result<std::shared_ptr<const Scenario>> Workspace::shared(const QString &environment) const
{
    Scenario beneath = settings;
    beneath.environment = !environment.isEmpty()                                   ? environment
                          : usualEnvironment.isEmpty() && environments.size() == 1 ? environments.firstKey()
                                                                                   : usualEnvironment;
    if (!beneath.environment.isEmpty() && !environments.contains(beneath.environment))
        return Problem{environments.isEmpty()
                           ? Tr::tr("there is no environment \"%1\", nor any other").arg(beneath.environment)
                           : Tr::tr("there is no environment \"%1\"; there are: %2")
                                 .arg(beneath.environment, environments.keys().join(", ")),
                       {},
                       {path()}};
    beneath.vars.insert(environments.value(beneath.environment));
    return std::make_shared<const Scenario>(beneath);
}

QString Workspace::title() const
{
    return settings.name.isEmpty() ? QFileInfo(folder).fileName() : settings.name;
}

Status Workspace::save() const
{
    const auto content =
        QFileInfo::exists(path()) ? readFile(path(), scenarioSizeLimit) : scenarioText(settings, folder).toUtf8();
    auto text = content ? decodeText(*content, path()) : content.error();
    const auto held = text ? parseWorkspace(*text, folder) : text.error();
    if (!held || !*held)
        return held ? Problem{Tr::tr("this file is a scenario, and is left as it is"), {}, {path()}} : held.error();

    const auto update = [&](const QString &prefix, const Variables &before, const Variables &after) {
        for (const QString &name : before.keys() + after.keys()) {
            if (before.contains(name) != after.contains(name) || before[name] != after[name])
                *text = withTomlValue(*text, prefix + name,
                                      after.contains(name) ? QJsonValue(after[name]) : QJsonValue::Undefined);
        }
    };
    if ((*held)->usualEnvironment != usualEnvironment)
        *text = withTomlValue(*text, "environment",
                              usualEnvironment.isEmpty() ? QJsonValue::Undefined : QJsonValue(usualEnvironment));
    update("vars.", (*held)->settings.vars, settings.vars);
    for (const Setting &each : allSettings()) {
        if (each.mapPath && each.read(settings) != each.read((*held)->settings))
            *text =
                withTomlValue(*text, each.key, mapPaths(each.key, each.read(settings), [this](const QString &named) {
                    return QDir(folder).relativeFilePath(named);
                }));
    }
    for (const QString &name : environments.keys()) {
        if (!(*held)->environments.contains(name))
            *text += "\n[environments." + tomlKey(name) + "]\n";
        update("environments." + name + '.', (*held)->environments.value(name), environments[name]);
    }
    if (const auto written = parseWorkspace(*text, folder); !written || (*written)->environments != environments)
        return Problem{Tr::tr("this change cannot be made in place; edit the file itself"), {}, {path()}};
    return writeFile(path(), [&](QIODevice &file) { file.write(encodedLike(*content, *text)); }, Readers::ByUmask);
}

Result<Scenario> loadInWorkspace(const QString &path, const QString &environment)
{
    const auto workspace = Workspace::around(path);
    if (!workspace)
        return workspace.error();
    if (*workspace && QFileInfo((*workspace)->path()) == QFileInfo(path))
        return Problem{Tr::tr("this is a workspace's settings; name its folder, or a scenario in it"), {}, {path}};
    auto scenario = loadScenario(path);
    if (!scenario || !*workspace)
        return scenario;
    const auto shared = (*workspace)->shared(environment);
    return shared ? Result<Scenario>(withSharedBeneath(*scenario, *shared)) : shared.error();
}

Result<QStringList> scenarioFilesIn(const QString &folder)
{
    QStringList files;
    int entriesLeft = 200'000;
    const Status listed = addScenarioFiles(folder, files, entriesLeft);
    return listed ? Result<QStringList>(files) : Problem{listed.error().message, {}, {folder}};
}

Result<std::vector<NeededScenario>> neededBy(const Scenario &scenario, std::span<const NeededScenario> earlier)
{
    std::vector<NeededScenario> needed;
    QStringList open;
    if (const Status added = addNeeded(scenario, scenario.environment, open, needed); !added)
        return added.error();
    QSet<QString> wanted = variablesUsedBy(resolved(scenario));
    for (NeededScenario &each : needed) {
        const auto ran = std::ranges::find(earlier, each.path, &NeededScenario::path);
        each.scenario = ran == earlier.end() ? withValuesOf(each.scenario, scenario, scenario.passedOn) : ran->scenario;
        wanted.unite(variablesUsedBy(each.scenario));
    }
    for (const NeededScenario &each : needed) {
        for (const QString &name : each.scenario.capture.keys())
            wanted.remove(name);
    }
    for (auto each = earlier.rbegin(); each != earlier.rend() && !wanted.isEmpty(); ++each) {
        const auto &captures = each->scenario.capture;
        if (wanted.removeIf([&](const QString &name) { return captures.contains(name); }) == 0)
            continue;
        needed.insert(needed.begin(), *each);
        // It may have to run again after a 401.
        if (!changesData(each->scenario))
            wanted.unite(variablesUsedBy(each->scenario));
    }
    return needed;
}

} // namespace stallscope
