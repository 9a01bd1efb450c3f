#include "tests/support/daemon.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

namespace stallscope::test {

quint16 freePort()
{
    static QList<quint16> given;
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    if (given.contains(probe.serverPort()))
        return freePort();
    return given.emplaceBack(probe.serverPort());
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeTo(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

Daemon::~Daemon()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Daemon::start(const QString &program, const QStringList &arguments, quint16 port)
{
    const QString found =
        QStandardPaths::findExecutable(program, qEnvironmentVariable("PATH").split(':') << "/usr/sbin");
    if (found.isEmpty())
        qFatal("%s is not installed; ./dev test installs it", qPrintable(program));
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(path("output"));
    m_process.start(found, arguments);
    const QByteArray listening =
        ':' + QByteArray::number(port, 16).rightJustified(4, '0').toUpper() + " 00000000:0000 0A";
    if (!QTest::qWaitFor([&] { return contentOf("/proc/net/tcp").contains(listening); }, 20'000))
        qFatal("%s did not start: %s", qPrintable(program), qPrintable(output()));
}

} // namespace stallscope::test
