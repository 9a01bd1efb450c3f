#include "core/experiment/drill.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/report/report.h"

namespace stallscope {
namespace {

constexpr int faultCount = static_cast<int>(DrillFault::LostReply) + 1;
constexpr std::size_t mostAttempts = 30;

QString scriptFor(DrillFault fault)
{
    const QString retryAfter = QString("429 retry-after=%1,200").arg(drilledRetryAfter / 1s);
    return QStringList{"200",     "hang",    "stall-body", "200",     "503",   "503",      retryAfter,
                       "408,200", "500,200", "502,200",    "504,200", "reset", "close,200"}
        .at(static_cast<int>(fault));
}

} // namespace

QJsonObject DrillReport::toJson() const
{
    return {{"format", 1},
            {"verdict", verdict.sentence},
            {"detail", verdict.detail},
            {"findings", jsonOf(findings)},
            {"policy", policy.toJson()}};
}

Drill::Drill(QStringList command, Duration patience, Scenario names)
    : m_words(std::move(command)), m_patience(patience), m_names(std::move(names))
{
}

bool Drill::isWorthTrying(DrillFault fault) const
{
    if (fault == DrillFault::None)
        return true;
    if (m_trials.at(DrillFault::None).trace->calls.empty())
        return false;
    return fault != DrillFault::UnavailableAgain ||
           std::ranges::any_of(m_trials.at(DrillFault::Unavailable).trace->calls,
                               [](const Call &call) { return call.attempts.size() > 1; });
}

bool Drill::hasSeenEnough(DrillFault fault, const Trace &trace) const
{
    // A program may take a while to start.
    if (trace.calls.empty())
        return trace.length > m_patience + 10s;
    Duration lastEvent{};
    std::size_t attempts = 0;
    for (const Call &call : trace.calls) {
        lastEvent = std::max({lastEvent, call.attempts.back().start, call.attempts.back().end.value_or(0s)});
        attempts = std::max(attempts, call.attempts.size());
    }
    const bool countsAttempts =
        fault == DrillFault::Unavailable || fault == DrillFault::UnavailableAgain || fault == DrillFault::Reset;
    const bool isSlow = fault == DrillFault::Silence || fault == DrillFault::BodyStall || fault == DrillFault::TlsStall;
    const bool mayRetryOnlyThis = fault == DrillFault::Silence && trace.length < 2 * m_patience;
    const Duration quiet = m_patience + (fault == DrillFault::TooManyRequests ? drilledRetryAfter : 0s) + 100ms;
    return trace.length - lastEvent > quiet || attempts > mostAttempts ||
           trace.length - trace.calls.front().start > 6 * m_patience + 5s || trace.calls.size() > 200 ||
           (!countsAttempts && !mayRetryOnlyThis && attempts > 1 && (isSlow || trace.calls.back().end));
}

void Drill::proceed()
{
    while (m_next < faultCount && !isWorthTrying(static_cast<DrillFault>(m_next)))
        ++m_next;
    if (m_next == faultCount)
        return;
    const auto fault = static_cast<DrillFault>(m_next++);

    // A program that logs in or reads before it writes is drilled on its first write.
    QString match;
    QStringList endpoints;
    for (const Call &call :
         fault == DrillFault::None ? std::deque<Call>() : m_trials.at(DrillFault::None).trace->calls) {
        endpoints << call.attempts.front().method + call.attempts.front().url.section('?', 0, 0);
        if (match.isEmpty() && !isIdempotent(call.attempts.front().method))
            match = call.attempts.front().method;
    }
    ProxySetup setup{.scenario = m_names,
                     .faults = *WatchFaults::parse(scriptFor(fault), match),
                     .offline = true,
                     .stallsTls = fault == DrillFault::TlsStall,
                     .oneCallAnEndpoint = !endpoints.isEmpty() && endpoints.removeDuplicates() == 0};
    auto watcher = Watcher::startProxy(setup);
    if (!watcher)
        return fail(watcher.error());
    m_command = std::make_unique<WatchedCommand>();
    m_command->useOwnGroup();
    m_command->setStandardInputFile(QProcess::nullDevice());
    m_command->setStandardOutputFile(QProcess::nullDevice());
    connect(m_command.get(), &QProcess::readyReadStandardError, this, [this, fault, command = m_command.get()] {
        const QByteArray said = command->readAllStandardError();
        m_firstOutput = fault == DrillFault::None ? (m_firstOutput + said).right(300) : m_firstOutput;
    });
    const QString url = setup.stallsTls ? QString((*watcher)->proxy()->url()).replace("http:", "https:") : QString();
    if (const Status launched = (*watcher)->launch(*m_command, m_words, url); !launched)
        return fail(launched.error());

    const auto ended = [this, fault](const TraceRef &trace) {
        if (!wasStopped())
            m_trials[fault] = {trace, m_command->state() == QProcess::NotRunning && !m_gaveUp};
        m_command.reset();
    };
    m_gaveUp = false;
    follow(std::move(*watcher), ended,
           [this, fault](const Trace &trace) { return m_gaveUp = m_gaveUp || hasSeenEnough(fault, trace); });
}

Experiment::Progress Drill::progress() const
{
    return {
        static_cast<double>(m_next) / (faultCount + 1),
        Tr::tr("Trial %1: %2").arg(QString::number(m_next), labelOf(static_cast<DrillFault>(std::max(m_next - 1, 0))))};
}

DrillReport Drill::report() const
{
    DrillReport report{.policy = DrilledPolicy::from(m_trials)};
    report.sawRequests = !report.policy.method.isEmpty();
    if (!report.sawRequests) {
        QStringList hints = m_trials.empty() ? QStringList() : m_trials.begin()->second.trace->hints;
        hints.replaceInStrings(WatchedCommand::whyNothingCame(m_words, true),
                               WatchedCommand::whyNothingCame(m_words, false));
        report.verdict = {Tone::Bad, Tr::tr("No request reached us."),
                          (hints.join(' ') + ' ' + Redactor().text(m_firstOutput).simplified()).trimmed()};
        return report;
    }
    const DrilledPolicy &policy = report.policy;
    report.findings = policy.findings(m_patience);
    const QString waits = policy.headers.length
                              ? Tr::tr("It waits %1 for a response.").arg(formatDuration(*policy.headers.length))
                              : QString();
    const QString tries = !policy.maxAttempts       ? QString()
                          : policy.maxAttempts == 1 ? Tr::tr("It never retries.")
                                                    : Tr::tr("It makes up to %1 attempts.").arg(*policy.maxAttempts);
    report.verdict = {report.findings.empty() ? wasStopped() || !policy.maxAttempts ? Tone::Neutral : Tone::Good
                                              : Tone::Warning,
                      QStringList{report.findings.empty() ? QString() : report.findings.front().claim, waits, tries}
                          .join(' ')
                          .simplified(),
                      policy.doubts.join(' ')};
    return report;
}

} // namespace stallscope
