#pragma once

#include "core/scenario/workspace.h"

#include <QFile>

namespace stallscope {

// Changes to a workspace's files. Comments and layout in them stay, and no file is ever overwritten.

/// The path of the copy, which stands beside the original.
Result<QString> duplicateScenario(const QString &path);
/// Sets its `name`. The file keeps its own, which orders the workspace and is what other scenarios refer to.
Status renameScenario(const QString &path, const QString &name);
/// Its new path. Its own relative paths, and `needs` in the workspace's other scenarios, are made to follow.
Result<QString> moveScenario(const QString &path, const QString &folder, const Workspace &workspace);
Status makeScenarioFolder(const QString &parent, const QString &name);
/// Paths in the workspace's scenarios and settings that lead into it are made to follow.
Status renameScenarioFolder(const QString &folder, const QString &name, const Workspace &workspace);
/// The path, once the file or folder `from` has become `to`. All three are absolute.
QString pathAfterMove(const QString &path, const QString &from, const QString &to);
/// Does that to each of the scenario's paths, and tells whether any has changed.
bool redirectPaths(Scenario &scenario, const QString &from, const QString &to);
/// Only one that is empty.
Status removeScenarioFolder(const QString &folder);
/// The paths of the workspace's scenarios that list this one in `needs`.
QStringList scenariosThatNeed(const QString &path, const Workspace &workspace);

struct DeletedScenario {
    /// The file goes to the desktop's trash, if there is one.
    static Result<DeletedScenario> remove(const QString &path);
    Status restore() const;

    QString path;
    QByteArray content;
    QFile::Permissions permissions;
};

/// The first of the workspace's other scenarios that captures this variable.
std::optional<QString> scenarioThatCaptures(const QString &name, const Workspace &workspace, const QString &except);

} // namespace stallscope
