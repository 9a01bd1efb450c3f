#include "tests/support/runs.h"

#include "core/report/report.h"
#include "core/scenario/setting.h"
#include "tests/support/certificates.h"

#include <QBuffer>
#include <QEventLoop>
#include <QJsonDocument>
#include <QTimer>

#include <csignal>

namespace stallscope::test {
namespace {

template <typename Sender, typename Signal>
void spinUntil(Sender *sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    QTimer patience;
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(200s);
    loop.exec();
}

} // namespace

Scenario scenarioWith(const QString &url, const QStringList &settings)
{
    Scenario scenario;
    scenario.request.url = url;
    scenario.retry.base = 5ms;
    if (url.startsWith("https"))
        scenario.tls.caFile = certificateFile("ca.pem");
    for (const QString &setting : settings) {
        if (const Status applied = applyText(scenario, setting.section('=', 0, 0), setting.section('=', 1)); !applied)
            qFatal("%s", qPrintable(applied.error().text()));
    }
    return scenario;
}

std::unique_ptr<Runner> startRun(const Scenario &scenario, quint32 seed)
{
    const auto plan = Plan::make(scenario);
    auto runner = plan ? Runner::start(*plan, seed) : plan.error();
    if (!runner)
        qFatal("%s", qPrintable(runner.error().text()));
    return std::move(*runner);
}

Trace finish(Recording &recording)
{
    if (!recording.trace()->finished)
        spinUntil(&recording, &Recording::finished);
    if (!recording.trace()->finished)
        qFatal("the run did not end");
    return *recording.trace();
}

Trace run(const QString &url, const QStringList &settings)
{
    return finish(*startRun(scenarioWith(url, settings)));
}

QString story(const Call &call)
{
    QStringList attempts;
    for (const Attempt &attempt : call.attempts) {
        QString result = attempt.error ? nameOf(attempt.error->kind) : QString::number(*attempt.status);
        if (attempt.error)
            result += (attempt.error->limit ? ':' + nameOf(*attempt.error->limit) : QString()) + '@' +
                      nameOf(attempt.error->phase);
        attempts << result +
                        (!attempt.connection ? " "
                         : attempt.reused    ? " reused "
                                             : " new ") +
                        nameOf(attempt.decision->reason);
    }
    return attempts.join(" | ");
}

QStringList phasesOf(const Attempt &attempt)
{
    QStringList phases;
    for (const Span &span : attempt.spans)
        phases << nameOf(span.phase);
    return phases;
}

QString codesOf(const Trace &trace, Severity severity)
{
    QStringList codes;
    for (const Finding &finding : findingsOf(trace)) {
        // That one depends on how busy the machine is.
        if (finding.severity == severity && finding.code != FindingCode::ClientSaturated)
            codes << nameOf(finding.code);
    }
    codes.removeDuplicates();
    return codes.join(' ');
}

int requestsSent(const Trace &trace)
{
    qsizetype count = 0;
    for (const Call &call : trace.calls)
        count += std::ranges::count_if(call.attempts,
                                       [](const Attempt &attempt) { return attempt.processed != Processed::No; });
    return static_cast<int>(count);
}

int closedBecause(const Trace &trace, CloseReason reason)
{
    return static_cast<int>(std::ranges::count(trace.connections, reason, &ConnectionRecord::closedBecause));
}

QByteArray runFileOf(const Trace &trace)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeRun(buffer, trace);
    return buffer.data();
}

ToolResult runTool(const QString &program, const QStringList &arguments, const QStringList &environment)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("env", environment + QStringList(program) + arguments);
    spinUntil(&process, &QProcess::finished);
    const bool ended = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll()};
}

Program::Program(const QStringList &arguments, const QStringList &environment, const QString &prelude)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
        variables.remove(name);
    // A sanitised program would otherwise refuse the preloaded resolver.
    variables.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
    for (const QString &entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    m_process.setProcessEnvironment(variables);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.start("sh", QStringList{"-c", prelude + "\nexec \"$@\"", "sh", PROGRAM_PATH} + arguments);
}

Program::~Program()
{
    m_process.kill();
    m_process.waitForFinished();
}

int Program::wait()
{
    if (m_process.state() != QProcess::NotRunning)
        spinUntil(&m_process, &QProcess::finished);
    return m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit
               ? m_process.exitCode()
               : -1;
}

void Program::interrupt(int signal) const
{
    ::kill(static_cast<pid_t>(m_process.processId()), signal);
}

QString Program::output()
{
    return m_output += m_process.readAllStandardOutput();
}

QString Program::errors()
{
    return m_errors += m_process.readAllStandardError();
}

QJsonObject Program::json()
{
    wait();
    return QJsonDocument::fromJson(output().toUtf8()).object();
}

} // namespace stallscope::test
