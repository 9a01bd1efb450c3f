#include "core/experiment/idle_probe.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/trace/json_writer.h"

#include <cmath>

namespace stallscope {

namespace {

/// Not a round figure, so that no rest ends just as a server's timer does.
constexpr Duration shortestRest = 110ms;
/// Across a doubling, this many steps put the middle of any one within 4% of its ends.
constexpr int fineSteps = 10;

/// A fifth below, in two digits, so that a slow request never meets the close.
Duration safelyBelow(Duration timeout)
{
    const double milliseconds = std::max(0.8 * toMilliseconds(timeout), 1.0);
    const double unit = std::max(std::pow(10, std::floor(std::log10(milliseconds)) - 1), 1.0);
    return fromMilliseconds(std::round(milliseconds / unit) * unit);
}

QString idleAdvice(Duration recommended)
{
    return Tr::tr("Set pool.idle_timeout to %1.").arg(durationSetting(recommended));
}

} // namespace

QJsonObject IdleReport::toJson() const
{
    return {{"format", 1},
            {"idle_timeout_ms", JsonWriter::toJson(timeout)},
            {"ending", nameOf(ending)},
            {"target", target},
            {"alive_after_ms", JsonWriter::toJson(alive)},
            {"dead_after_ms", JsonWriter::toJson(dead)},
            {"recommended_idle_timeout", recommended ? durationSetting(*recommended) : QJsonValue()},
            {"verdict", (verdict.sentence + ' ' + verdict.detail).trimmed()}};
}

Result<Duration> IdleProbe::parseLongest(const QString &text)
{
    auto longest = parseDuration(text);
    if (longest && (*longest < 100ms || *longest > 24h))
        return Problem{Tr::tr("the longest idle time must be from 100ms to 24h")};
    return longest;
}

Scenario IdleProbe::scenarioFor(const Scenario &original)
{
    Scenario scenario = singleShot(original);
    if (isWrite(scenario.request.method.toUpper().toUtf8())) {
        scenario.request.method = "GET";
        scenario.request = {.url = scenario.request.url, .headers = scenario.request.headers};
        scenario.request.headers.removeIf(
            [](const QString &line) { return line.trimmed().startsWith("content-", Qt::CaseInsensitive); });
        scenario.lab.script = LabSettings().script;
    }
    scenario.idempotency = {};
    // The runs go side by side, each with a lab of its own.
    scenario.lab.port = 0;
    // Keepalive probes would keep a firewall's entry fresh, and hide what is being measured.
    scenario.pool.tcpKeepalive = scenario.pool.idleTimeout = std::nullopt;
    scenario.timeouts[Limit::Attempt] = scenario.timeouts[Limit::Attempt].value_or(30s);
    return scenario;
}

void IdleProbe::proceed()
{
    if (m_stage == Stage::Start) {
        m_stage = Stage::Trial;
        return launch(m_plan, [this](const TraceRef &trace) {
            const Attempt *attempt =
                trace->calls.empty() || trace->calls[0].attempts.empty() ? nullptr : trace->calls[0].attempts.data();
            m_status = attempt ? attempt->status : std::nullopt;
            m_caveat = attempt && !attempt->error ? proxyCaveat(*trace, *attempt) : QString();
            if (!attempt || attempt->error)
                m_failure = verdictOf(*trace).sentence;
            else if (!noteClose(*trace))
                m_patience = std::max<Duration>(1s, 10 * (*attempt->end - attempt->start));
        });
    }
    if (!m_failure.isEmpty() || m_closed)
        return;
    std::vector<Duration> rests;
    if (m_stage == Stage::Trial) {
        for (Duration rest = shortestRest; rest < m_longest; rest *= 2)
            rests.push_back(rest);
        rests.push_back(m_longest);
        m_stage = Stage::Coarse;
    } else if (m_stage == Stage::Coarse && !m_died.empty()) {
        // One step beyond the first death as well, to confirm that it was no accident.
        const double high = toMilliseconds(m_died.begin()->first);
        const double ratio = std::pow(high < 1.5 * toMilliseconds(shortestRest) ? 16 : 2, 1.0 / fineSteps);
        for (int step = 1 - fineSteps; step <= 1; ++step)
            rests.push_back(fromMilliseconds(high * std::pow(ratio, step)));
        m_stage = Stage::Fine;
    }
    restFor(rests);
}

void IdleProbe::restFor(const std::vector<Duration> &rests)
{
    m_stageClock = {};
    for (const Duration rest : rests) {
        m_stageLength = rest;
        Plan plan = m_plan;
        plan.scenario.load = {.calls = 2, .pause = rest};
        plan.scenario.timeouts[Limit::Headers] = m_patience;
        launch(
            plan,
            [this](const TraceRef &trace) {
                if (!noteClose(*trace))
                    noteRest(*trace);
                if (m_closed || (m_stage == Stage::Coarse && !m_died.empty()))
                    stopRuns();
            },
            [this](const Trace &trace) { return noteClose(trace); });
    }
}

bool IdleProbe::noteClose(const Trace &trace)
{
    if (trace.calls.empty() || !trace.calls[0].end || trace.calls[0].attempts.empty())
        return false;
    const Attempt &first = trace.calls[0].attempts.back();
    if (first.error || !first.connection)
        return false;
    const ConnectionRecord &connection = trace.connection(*first.connection);
    using enum CloseReason;
    if (connection.requests > 1 ||
        std::ranges::count(std::array{ServerClosed, ServerReset, ConnectionClose, GoAway, SpokeWhileIdle},
                           connection.closedBecause) == 0)
        return false;
    if (!m_closed)
        m_closed = {std::max<Duration>(*connection.closed - *first.end, 0s), *connection.closedBecause};
    return true;
}

void IdleProbe::noteRest(const Trace &trace)
{
    if (trace.calls.size() < 2 || trace.calls[1].attempts.empty() || !trace.calls[1].attempts[0].reused)
        return;
    const Attempt &second = trace.calls[1].attempts[0];
    const Duration rest = second.start - *trace.calls[0].end;
    if (second.status)
        m_survived.push_back(rest);
    else if (second.error->kind != ErrorKind::Cancelled && second.error->kind != ErrorKind::Local)
        m_died.emplace(rest, second.error->kind);
}

IdleReport IdleProbe::report() const
{
    IdleReport report = conclusion();
    report.target = targetOf(m_plan) + (m_status ? " → " + QString::number(*m_status) : QString());
    if (report.ending == IdleReport::Ending::NotKept && m_status >= 400)
        report.verdict.detail =
            Tr::tr("The reply was %1, and many servers close after an error. Probe a URL that succeeds.")
                .arg(*m_status);
    report.verdict.detail = (report.verdict.detail + ' ' + m_caveat).trimmed();
    return report;
}

IdleReport IdleProbe::conclusion() const
{
    using Ending = IdleReport::Ending;
    if (!m_failure.isEmpty() && !wasStopped())
        return {.verdict = {Tone::Bad, Tr::tr("The first request got no answer, so there was no connection to watch."),
                            m_failure}};
    if (m_closed && m_closed->first < 5ms)
        return {.ending = Ending::NotKept,
                .timeout = 0s,
                .verdict = {Tone::Warning, Tr::tr("The server keeps no connection: it closes each after the reply."),
                            Tr::tr("Every call pays for a new one, whatever the pool's settings.")}};
    if (m_closed) {
        const auto &[rest, reason] = *m_closed;
        return {.ending = Ending::Closed,
                .timeout = rest,
                .dead = rest,
                .recommended = safelyBelow(rest),
                .verdict = {
                    Tone::Good, Tr::tr("The server closes an idle connection after %1.").arg(formatDuration(rest)),
                    Tr::tr("How it ended: %1.").arg(closeReasonText(reason)) + ' ' + idleAdvice(safelyBelow(rest))}};
    }
    return silentReport();
}

IdleReport IdleProbe::silentReport() const
{
    IdleReport report;
    if (!m_survived.empty())
        report.alive = std::ranges::max(m_survived);
    if (!m_died.empty())
        report.dead = m_died.begin()->first;
    const QString alive = formatDuration(report.alive.value_or(0s));
    if (wasStopped()) {
        report.verdict = {Tone::Neutral,
                          Tr::tr("Stopped. The longest idle time that a connection survived was %1.").arg(alive)};
    } else if (!report.dead && report.alive >= m_longest) {
        report.ending = IdleReport::Ending::Outlived;
        report.recommended = safelyBelow(m_longest);
        report.verdict = {Tone::Good, Tr::tr("A connection still worked after %1 idle.").arg(formatDuration(m_longest)),
                          Tr::tr("Any pool.idle_timeout up to %1 is safe; probe for longer to find the limit.")
                              .arg(durationSetting(*report.recommended))};
    } else if (m_died.size() < 2 || !report.alive || *report.alive > scaled(*report.dead, 1.03)) {
        report.verdict = {Tone::Warning, Tr::tr("No idle timeout explains what was seen."),
                          Tr::tr("Connections that failed after being idle: %1. Connections that survived: %2, the "
                                 "longest after %3 idle.")
                              .arg(m_died.size())
                              .arg(m_survived.size())
                              .arg(alive)};
    } else {
        report.ending = IdleReport::Ending::Dropped;
        report.timeout = (*report.alive + *report.dead) / 2;
        report.recommended = safelyBelow(*report.timeout);
        const QString symptom =
            m_died.begin()->second == ErrorKind::Timeout
                ? Tr::tr("A connection still worked after %1 idle; after %2 idle, a request hung.")
                : Tr::tr("A connection still worked after %1 idle; after %2 idle, a request was cut off.");
        report.verdict = {
            Tone::Warning,
            Tr::tr("An idle connection is dropped silently after about %1, with no close to tell the client.")
                .arg(formatDuration(*report.timeout)),
            symptom.arg(alive, formatDuration(*report.dead)) + ' ' + idleAdvice(*report.recommended)};
    }
    return report;
}

Experiment::Progress IdleProbe::progress() const
{
    if (m_stage < Stage::Coarse)
        return {0, Tr::tr("Sending a first request")};
    const Duration rested = std::min(m_stageClock.now(), m_stageLength);
    return {toSeconds(rested) / toSeconds(m_stageLength),
            (m_stage == Stage::Coarse ? Tr::tr("Connections have been idle for %1 of at most %2")
                                      : Tr::tr("Narrowing down a silent drop: %1 of %2"))
                .arg(formatDuration(rested), formatDuration(m_stageLength))};
}

} // namespace stallscope
