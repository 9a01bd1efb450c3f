#pragma once

#include "core/diagnosis/findings.h"
#include "core/engine/runner.h"
#include "core/trace/summary.h"

#include <QJsonObject>
#include <QProcess>

#include <csignal>

namespace stallscope::test {

/// `settings` are KEY=VALUE, as for --set. Waits are short, and the test CA is trusted.
Scenario scenarioWith(const QString &url, const QStringList &settings = {});
std::unique_ptr<Runner> startRun(const Scenario &scenario, quint32 seed = 1);
/// Keeps the event loop turning, so that servers in the test can answer.
Trace finish(Recording &recording);
Trace run(const QString &url, const QStringList &settings = {});

/// "503 new transient | timeout:headers@headers reused deadline"
QString story(const Call &call);
QStringList phasesOf(const Attempt &attempt);
/// The codes of its warnings, or of its notes, each once.
QString codesOf(const Trace &trace, Severity severity = Severity::Warning);
int requestsSent(const Trace &trace);
int closedBecause(const Trace &trace, CloseReason reason);
QByteArray runFileOf(const Trace &trace);

/// The real program.
class Program {
public:
    /// `environment` is NAME=VALUE. `prelude` is shell code to run first, such as a ulimit.
    explicit Program(const QStringList &arguments, const QStringList &environment = {}, const QString &prelude = {});
    ~Program();

    /// Its exit status, or -1 if it crashed or would not end.
    int wait();
    void interrupt(int signal = SIGINT) const;
    void kill() { m_process.kill(); }
    QString output();
    QString errors();
    QJsonObject json();

private:
    QProcess m_process;
    QByteArray m_output;
    QByteArray m_errors;
};

struct ToolResult {
    int status = -1;
    QString output; ///< With standard error.
};
/// Runs another program to its end, with the event loop turning. A missing one gives the status 127.
ToolResult runTool(const QString &program, const QStringList &arguments, const QStringList &environment = {});

} // namespace stallscope::test
