#include "ui/model/open_workspace.h"

#include "core/scenario/scenario_file.h"

#include <QDir>

namespace stallscope {

OpenWorkspace::OpenWorkspace()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(200ms);
    m_settling.callOnTimeout(this, &OpenWorkspace::reload);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
}

Status OpenWorkspace::open(const QString &folder, const QString &environment)
{
    if (!QFileInfo(folder).isDir())
        return Problem{tr("there is no such folder"), {}, {folder}};
    if (const auto files = scenarioFilesIn(folder); !files)
        return files.error();
    const Status opened = read(folder, environment);
    if (opened)
        forgetLogins();
    return opened ? listFiles() : opened;
}

Status OpenWorkspace::read(const QString &folder, const QString &environment)
{
    const auto found = Workspace::around(folder);
    if (!found)
        return found.error();
    const Workspace workspace = found->value_or(Workspace{QDir(folder).absolutePath()});
    const auto shared = workspace.shared(workspace.environments.contains(environment) ? environment : QString());
    if (!shared)
        return shared.error();
    const auto contentOf = [](const Workspace &each, const Scenario &beneath) {
        return std::tuple(each.folder, each.environments, beneath.environment, scenarioText(beneath));
    };
    const bool isSame = m_workspace && contentOf(*m_workspace, *m_shared) == contentOf(workspace, **shared);
    m_workspace = workspace;
    if (isSame)
        return Done{};
    m_shared = *shared;
    emit changed();
    return Done{};
}

Status OpenWorkspace::listFiles()
{
    const auto paths = m_workspace ? scenarioFilesIn(m_workspace->folder) : QStringList();
    if (!paths)
        return paths.error();
    m_files.clear();
    QStringList watched;
    if (m_workspace)
        watched << m_workspace->folder << m_workspace->path();
    for (const QString &path : *paths) {
        const auto scenario = loadScenario(path);
        m_files.push_back(
            {path, scenario ? scenario->request.method.toUpper() : QString(),
             scenario && !scenario->name.isEmpty() ? scenario->name : QFileInfo(path).completeBaseName()});
        watched << QFileInfo(path).path();
    }
    watched.removeDuplicates();
    m_folders.clear();
    for (const QString &folder : std::as_const(watched)) {
        m_folders << (folder == m_workspace->folder || folder == m_workspace->path() ? QString() : folder);
        for (const QFileInfo &inner : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            m_folders << (QDir(inner.filePath()).isEmpty() ? inner.filePath() : QString());
    }
    m_folders.removeAll(QString());
    m_folders.sort();
    watched << m_folders;
    watched.removeDuplicates();
    watched.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (const QStringList before = m_watcher.files() + m_watcher.directories(); !before.isEmpty())
        m_watcher.removePaths(before);
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);
    emit filesChanged();
    return Done{};
}

void OpenWorkspace::close()
{
    m_workspace.reset();
    m_shared.reset();
    forgetLogins();
    emit changed();
    std::ignore = listFiles();
}

void OpenWorkspace::reload()
{
    if (!m_workspace)
        return;
    for (const Status &done : {read(QString(m_workspace->folder), environment()), listFiles()}) {
        if (!done)
            emit failed(done.error());
    }
}

void OpenWorkspace::setEnvironment(const QString &name)
{
    if (name == environment())
        return;
    forgetLogins();
    if (const Status done = read(QString(m_workspace->folder), name); !done)
        emit failed(done.error());
}

Result<std::shared_ptr<const Scenario>> OpenWorkspace::sharedFor(const QString &path) const
{
    if (path.isEmpty())
        return m_shared;
    const auto found = Workspace::around(path);
    if (!found || !*found)
        return found ? Result<std::shared_ptr<const Scenario>>(nullptr) : found.error();
    return m_workspace && (*found)->folder == m_workspace->folder ? m_shared : (*found)->shared({});
}

} // namespace stallscope
