#include "core/base/tr.h"
#include "core/server/catching/caught_socket.h"
#include "core/server/catching/connection_catcher.h"
#include "core/server/catching/syscall_filter.h"

#include <QProcess>

namespace stallscope {

// With no seccomp a command is watched through the proxy variables, and needs no supervisor.

std::optional<QString> whyFilterIsUnavailable()
{
    return Tr::tr("that needs Linux");
}

bool needsOtherIdentity(const QString &)
{
    return false;
}

QStringList Supervision::commandFor(const QStringList &words) const
{
    return words;
}

void superviseIfAsked(int, char **) {}

QList<qint64> commandProcessesOf(qint64 started)
{
    QProcess ps;
    ps.start("ps", {"-A", "-o", "pid=", "-o", "ppid="});
    ps.waitForFinished(2000);
    const QByteArrayList numbers = ps.readAllStandardOutput().simplified().split(' ');
    QList<qint64> all{started};
    for (qsizetype known = 0; known < all.size(); ++known) {
        for (qsizetype i = 0; i + 1 < numbers.size(); i += 2) {
            if (numbers[i + 1].toLongLong() == all[known])
                all << numbers[i].toLongLong();
        }
    }
    return all;
}

// The proxy names the rest, and reaches none of it unless the filter is available.

ConnectionCatcher::ConnectionCatcher(Endpoint, std::optional<ConnectionAllowlist>, Handlers)
{
    qFatal("Connections cannot be caught on this system");
}

ConnectionCatcher::~ConnectionCatcher() = default;
PausedCall::~PausedCall() = default;
int PausedCall::processId()
{
    Q_UNREACHABLE();
}
QString PausedCall::processName()
{
    Q_UNREACHABLE();
}
QByteArray PausedCall::environment() const
{
    Q_UNREACHABLE();
}
void PausedCall::proceed()
{
    Q_UNREACHABLE();
}
void PausedCall::finishWithFile(const QByteArray &, bool)
{
    Q_UNREACHABLE();
}
CaughtSocket::CaughtSocket(std::shared_ptr<PausedCall>, bool) {}
void CaughtSocket::keepConnecting()
{
    Q_UNREACHABLE();
}
bool CaughtSocket::isWanted()
{
    Q_UNREACHABLE();
}
Socket CaughtSocket::connect(Listeners &)
{
    Q_UNREACHABLE();
}
void CaughtSocket::fail(int)
{
    Q_UNREACHABLE();
}

} // namespace stallscope
