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

} // namespace

Result<QString> duplicateScenario(const QString &path)
{
    const QFileInfo file(path);
    QString copy = path;
    int number = 1;
    while (QFile::exists(copy))
        copy = file.dir().filePath(QString("%1-%2.toml").arg(file.completeBaseName()).arg(++number));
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
    const auto files = scenarioFilesIn(workspace.folder);
    if (const Status copied = files ? rewriteScenario(path, target, [](Scenario &) { return Done{}; }) : files.error();
        !copied)
        return copied.error();
    for (const QString &other : *files) {
        const auto scenario = loadScenario(other);
        QStringList needs = scenario ? withAbsolutePaths(*scenario).needs : QStringList();
        const auto isMoved = [&](const QString &needed) { return QFileInfo(needed) == QFileInfo(path); };
        if (std::ranges::none_of(needs, isMoved))
            continue;
        std::ranges::replace_if(needs, isMoved, target);
        if (const Status followed = rewriteScenario(
                other, other,
                [&](Scenario &each) { return applyValue(each, "needs", QJsonArray::fromStringList(needs)); });
            !followed)
            return followed.error();
    }
    QFile original(path);
    return original.remove() ? Result<QString>(target) : Problem{original.errorString(), {}, {path}};
}

Status makeScenarioFolder(const QString &parent, const QString &name)
{
    if (name.contains('/') || name.startsWith('.'))
        return Problem{Tr::tr("a folder's name cannot hold a slash, or start with a dot")};
    return QDir(parent).mkdir(name)
               ? Status(Done{})
               : Problem{Tr::tr("the folder exists already, or cannot be made"), {}, {QDir(parent).filePath(name)}};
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
