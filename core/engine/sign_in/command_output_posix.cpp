#include "core/engine/sign_in/command_output.h"

#include "core/base/tr.h"
#include "core/trace/redactor.h"

#include <QDir>
#include <QProcess>
#include <QTimer>

#include <csignal>
#include <unistd.h>

namespace stallscope {

namespace {

constexpr qint64 longestCommandOutput = 64 * kibibyte;

class ShellProcess : public QProcess {
public:
    ShellProcess(const ShellCommand &command, QObject *owner, std::function<void(const Result<QByteArray> &)> done)
        : QProcess(owner), m_done(std::move(done))
    {
        setWorkingDirectory(command.folder);
        setProcessEnvironment(command.variables);
        setStandardInputFile(nullDevice());
        setChildProcessModifier([] { ::setsid(); });
        connect(this, &QProcess::readyReadStandardError, this,
                [this] { m_errors = (m_errors + readAllStandardError()).right(600); });
        connect(this, &QProcess::readyReadStandardOutput, this, [this] {
            if (bytesAvailable() > longestCommandOutput)
                fail(Tr::tr("the command printed more than %1").arg(formatSize(longestCommandOutput)));
        });
        connect(
            this, &QProcess::errorOccurred, this, [this] { fail(Tr::tr("the command failed: %1").arg(errorString())); },
            Qt::QueuedConnection);
        connect(this, &QProcess::finished, this, [this](int status, ExitStatus how) {
            if (how == NormalExit && status == 0)
                end(readAllStandardOutput());
            else if (how == NormalExit)
                fail(Tr::tr("the command, run in %1, ended with status %2")
                         .arg(QDir(workingDirectory()).absolutePath(), QString::number(status)));
        });
        QTimer::singleShot(
            std::chrono::ceil<std::chrono::milliseconds>(command.limit), this, [this, limit = command.limit] {
                fail(Tr::tr("the command had not ended after %1, which is auth.timeout").arg(formatDuration(limit)));
            });
        start("/bin/sh", {"-c", command.text});
    }

    ~ShellProcess() override
    {
        m_done = {};
        killAll();
        waitForFinished(1000);
    }

private:
    void killAll()
    {
        if (processId() > 0)
            ::kill(-static_cast<pid_t>(processId()), SIGKILL);
    }

    void fail(const QString &why)
    {
        killAll();
        const QString said = QString::fromUtf8(Redactor().body(m_errors, true)).trimmed();
        end(Problem{said.isEmpty() ? why : why + ":\n" + said});
    }

    void end(const Result<QByteArray> &result)
    {
        deleteLater();
        if (m_done)
            std::exchange(m_done, {})(result);
    }

    std::function<void(const Result<QByteArray> &)> m_done;
    QByteArray m_errors;
};

} // namespace

void readCommandOutput(const ShellCommand &command, QObject *owner,
                       std::function<void(const Result<QByteArray> &)> done)
{
    new ShellProcess(command, owner, std::move(done));
}

} // namespace stallscope
