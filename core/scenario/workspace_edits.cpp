#include "core/scenario/workspace_edits.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"

#include <QDir>
#include <QJsonArray>

namespace stallscope {

namespace {

Status createFile(const QString &path, const QByteArray &content, QFile::Permissions permissions)
{
    QFile file(path);
    if (QFile::exists(path))
        return Problem{Tr::tr("there is a file of that name already"), {}, {path}};
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, permissions) || file.write(content) != content.size() ||
        !file.flush())
        return Problem{file.errorString(), {}, {path}};
    return Done{};
}

/// Writes the scenario at `from`, as `change` leaves it, to `to`.
Status rewriteScenario(const QString &from, const QString &to, const std::function<Status(Scenario &)> &change)
{
    const auto content = readFile(from, scenarioSizeLimit);
    auto scenario = content ? decodeScenario(*content, from) : content.error();
    const Status changed = scenario ? change(*scenario = withAbsolutePaths(*scenario)) : scenario.error();
    const auto edited = changed ? editedScenarioFile(*content, *scenario, to) : changed.error();
    if (!edited)
        return edited.error();
    return from == to ? writeFile(
                            to, [&](QIODevice &file) { file.write(*edited); }, Readers::ByUmask)
                      : createFile(to, *edited, QFile::permissions(from));
}

Status checkFolderName(const QString &name)
{
    return name.contains('/') || name.startsWith('.')
               ? Problem{Tr::tr("a folder's name cannot hold a slash, or start with a dot")}
               : Status(Done{});
}

/// After a file or a folder has moved. Both paths are absolute.
Status followMove(const QString &from, const QString &to, const Workspace &workspace)
{
    const auto files = scenarioFilesIn(workspace.folder);
    if (!files)
        return files.error();
    for (const QString &path : *files) {
        if (auto scenario = loadScenario(path); !scenario || !redirectPaths(*scenario, from, to))
            continue;
        if (const Status followed = rewriteScenario(path, path,
                                                    [&](Scenario &each) {
                                                        redirectPaths(each, from, to);
                                                        return Done{};
                                                    });
            !followed)
            return followed;
    }
    Workspace edited = workspace;
    return redirectPaths(edited.settings, from, to) ? edited.save() : Done{};
}

} // namespace

QString pathAfterMove(const QString &path, const QString &from, const QString &to)
{
    return path == from || path.startsWith(from + '/') ? to + path.mid(from.size()) : path;
}

bool redirectPaths(Scenario &scenario, const QString &from, const QString &to)
{
    const PathMap follow = [&](const QString &path) { return pathAfterMove(path, from, to); };
    bool hasChanged = false;
    for (const Setting &each : allSettings()) {
        if (const QJsonValue value = mapPaths(each.key, each.read(scenario), follow); value != each.read(scenario))
            hasChanged = applyValue(scenario, each.key, value) || hasChanged;
    }
    return hasChanged;
}

Result<QString> duplicateScenario(const QString &path)
{
    const QFileInfo file(path);
    QString copy = path;
    int number = 1;
    // An underscore sorts after the original's dot.
    while (QFile::exists(copy))
        copy = file.dir().filePath(QString("%1_%2.toml").arg(file.completeBaseName()).arg(++number));
    const Status made = rewriteScenario(path, copy, [number](Scenario &scenario) {
        return scenario.name.isEmpty() ? Done{}
                                       : applyValue(scenario, "name", scenario.name + ' ' + QString::number(number));
    });
    return made ? Result<QString>(copy) : made.error();
}

Status renameScenario(const QString &path, const QString &name)
{
    return rewriteScenario(path, path, [&](Scenario &scenario) { return applyValue(scenario, "name", name); });
}

Result<QString> moveScenario(const QString &path, const QString &folder, const Workspace &workspace)
{
    const QString target = QDir(folder).filePath(QFileInfo(path).fileName());
    const Status copied = rewriteScenario(path, target, [](Scenario &) { return Done{}; });
    if (const Status followed = copied ? followMove(QFileInfo(path).absoluteFilePath(), target, workspace) : copied;
        !followed)
        return followed.error();
    QFile original(path);
    return original.remove() ? Result<QString>(target) : Problem{original.errorString(), {}, {path}};
}

Status makeScenarioFolder(const QString &parent, const QString &name)
{
    if (Status named = checkFolderName(name); !named)
        return named;
    return QDir(parent).mkdir(name)
               ? Status(Done{})
               : Problem{Tr::tr("the folder exists already, or cannot be made"), {}, {QDir(parent).filePath(name)}};
}

Status renameScenarioFolder(const QString &folder, const QString &name, const Workspace &workspace)
{
    if (Status named = checkFolderName(name); !named)
        return named;
    const QString target = QFileInfo(folder).absoluteDir().filePath(name);
    if (QFileInfo::exists(target) || !QDir().rename(folder, target))
        return Problem{Tr::tr("the folder exists already, or cannot be made"), {}, {target}};
    return followMove(QFileInfo(folder).absoluteFilePath(), target, workspace);
}

Status removeScenarioFolder(const QString &folder)
{
    return QDir().rmdir(folder) ? Status(Done{})
                                : Problem{Tr::tr("move or delete the files in the folder first"), {}, {folder}};
}

QStringList scenariosThatNeed(const QString &path, const Workspace &workspace)
{
    const auto files = scenarioFilesIn(workspace.folder);
    QStringList users = files ? *files : QStringList();
    users.removeIf([&](const QString &other) {
        const auto scenario = loadScenario(other);
        return !scenario || !scenario->needs.contains(QFileInfo(path).absoluteFilePath());
    });
    return users;
}

Result<DeletedScenario> DeletedScenario::remove(const QString &path)
{
    const auto content = readFile(path, scenarioSizeLimit);
    if (!content)
        return content.error();
    const DeletedScenario deleted{path, *content, QFile::permissions(path)};
    QFile file(path);
    return QFile::moveToTrash(path) || file.remove() ? Result<DeletedScenario>(deleted)
                                                     : Problem{file.errorString(), {}, {path}};
}

Status DeletedScenario::restore() const
{
    // Its folder may have been deleted after it.
    QDir().mkpath(QFileInfo(path).path());
    return createFile(path, content, permissions);
}

std::optional<QString> scenarioThatCaptures(const QString &name, const Workspace &workspace, const QString &except)
{
    const auto files = scenarioFilesIn(workspace.folder);
    for (const QString &path : files ? *files : QStringList()) {
        if (const auto scenario = loadScenario(path);
            scenario && scenario->capture.contains(name) && QFileInfo(path) != QFileInfo(except))
            return path;
    }
    return std::nullopt;
}

} // namespace stallscope
