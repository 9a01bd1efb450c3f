#pragma once

#include "core/engine/logins.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace stallscope {

/// The window's workspace, if it has one, as it is on disk; its environment; and the logins made in that environment.
class OpenWorkspace : public QObject {
    Q_OBJECT

public:
    struct File {
        QString path;
        QString method; ///< Empty if the file cannot be read.
        QString name;
    };

    OpenWorkspace();

    /// A folder with no stallscope.toml is a workspace that shares nothing. An unknown environment is the usual one.
    Status open(const QString &folder, const QString &environment = {});
    void close();
    void reload();

    const std::optional<Workspace> &workspace() const { return m_workspace; }
    const std::vector<File> &files() const { return m_files; }
    /// Those that hold scenarios or nothing at all, without the workspace's own.
    const QStringList &folders() const { return m_folders; }
    QString environment() const { return m_shared ? m_shared->environment : QString(); }
    void setEnvironment(const QString &name);
    /// What lies beneath this file, which may belong to another workspace. An empty path is a new scenario of this one.
    Result<std::shared_ptr<const Scenario>> sharedFor(const QString &path) const;

    const std::shared_ptr<LoginStore> &logins() const { return m_logins; }
    void forgetLogins() { m_logins = std::make_shared<LoginStore>(); }

signals:
    /// The settings, the variables or the environment.
    void changed();
    void filesChanged();
    void failed(const Problem &problem);

private:
    Status read(const QString &folder, const QString &environment);
    Status listFiles();

    std::optional<Workspace> m_workspace;
    std::shared_ptr<const Scenario> m_shared;
    std::vector<File> m_files;
    QStringList m_folders;
    std::shared_ptr<LoginStore> m_logins = std::make_shared<LoginStore>();
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace stallscope
