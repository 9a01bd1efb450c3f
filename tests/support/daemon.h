#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace stallscope::test {

/// Nothing listens on it, and nothing will unless it is told to.
quint16 freePort();
QByteArray contentOf(const QString &path);
/// Returns the path.
QString writeTo(const QString &path, const QByteArray &content);

/// A real server in a folder of its own. A missing program is fatal, not a reason to skip.
class Daemon {
public:
    ~Daemon();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Returns when `port` is in use. It does not connect, which the server would count.
    void start(const QString &program, const QStringList &arguments, quint16 port);
    /// Standard output and standard error.
    QString output() const { return contentOf(path("output")); }

private:
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace stallscope::test
