#include "core/engine/watched_command.h"

#include "core/base/tr.h"
#include "core/net/socket.h"

#include <QDir>

#include <QStandardPaths>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace stallscope {

WatchedCommand::~WatchedCommand()
{
    disconnect();
    // One may be forking as it is killed.
    for (int round = 0; round < 50 && state() != NotRunning; ++round) {
        signalAll(SIGKILL);
        waitForFinished(20);
    }
}

Status WatchedCommand::launch(const QStringList &words, const QProcessEnvironment &environment,
                              const Supervision &supervision)
{
    const QString &name = words.first();
    const QFileInfo program(name.contains('/') ? QDir(workingDirectory()).filePath(name)
                                               : QStandardPaths::findExecutable(name));
    if (!program.isFile() || !program.isExecutable())
        return Problem{Tr::tr("cannot start %1: %2").arg(name, qt_error_string(program.exists() ? EACCES : ENOENT))};
    setProcessEnvironment(environment);
    setChildProcessModifier([line = supervision.line, hasOwnGroup = m_hasOwnGroup] {
        if (hasOwnGroup)
            ::setpgid(0, 0);
        ::fcntl(line, F_SETFD, 0);
        restoreDescriptorLimit();
    });
    const QStringList command = supervision.commandFor(words);
    start(command.first(), command.mid(1));
    if (!waitForStarted())
        return Problem{Tr::tr("cannot start %1: %2").arg(words.first(), errorString())};
    return Done{};
}

int WatchedCommand::status() const
{
    return exitStatus() == CrashExit ? 128 + exitCode() : exitCode();
}

void WatchedCommand::signalAll(int number) const
{
    for (const qint64 each : processId() > 0 ? commandProcessesOf(processId()) : QList<qint64>())
        ::kill(static_cast<pid_t>(each), number);
}

QString WatchedCommand::askToEnd(bool wasSent)
{
    constexpr std::array steps{std::pair(SIGINT, "SIGINT"), std::pair(SIGTERM, "SIGTERM"),
                               std::pair(SIGKILL, "SIGKILL")};
    const auto [number, name] = steps.at(std::min(m_timesAsked++, steps.size() - 1));
    if (!wasSent || number != SIGINT)
        signalAll(number);
    return name;
}

QString WatchedCommand::nameOf(QStringList words)
{
    // What only prepares the program does not tell it apart, and may hold a credential.
    static const QRegularExpression shell(R"((\A|/)(ba|da|z)?sh\z)");
    static const QRegularExpression preparation(R"(\A(\w+=.*|env|exec|time|nice|nohup)\z)",
                                                QRegularExpression::DotMatchesEverythingOption);
    if (words.value(0).contains(shell) && words.value(1) == "-c" && words.size() == 3)
        words = QProcess::splitCommand(words[2].section("&&", -1).replace('\'', '"'));
    while (words.size() > 1 && words.first().contains(preparation))
        words.removeFirst();
    if (words.value(0).contains('='))
        return "sh";
    static const QRegularExpression script(R"(\A[\w./-]+\.[a-z]{1,4}\z)");
    return QFileInfo(words.value(0)).fileName() +
           (words.value(1).contains(script) ? ' ' + QFileInfo(words[1]).fileName() : QString());
}

} // namespace stallscope
