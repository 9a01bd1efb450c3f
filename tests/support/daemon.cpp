#include "tests/support/daemon.h"

#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>
#include <QUdpSocket>

namespace stallscope::test {

quint16 freePort()
{
    // Below the ports that the kernel hands out, or the next listener on port 0 might be given this one. Its UDP
    // twin stays bound, which keeps other suites from choosing it.
    while (true) {
        const auto port = static_cast<quint16>(QRandomGenerator::global()->bounded(20'000, 32'000));
        auto twin = std::make_unique<QUdpSocket>();
        if (twin->bind(QHostAddress::LocalHost, port, QUdpSocket::DontShareAddress) &&
            QTcpServer().listen(QHostAddress::LocalHost, port)) {
            twin.release()->setParent(QCoreApplication::instance());
            return port;
        }
    }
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
