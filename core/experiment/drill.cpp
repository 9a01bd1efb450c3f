#include "core/experiment/drill.h"

#include "core/base/tr.h"
#include "core/diagnosis/attempt_table.h"
#include "core/policy/classify.h"
#include "core/report/report.h"
#include "core/server/catching/connection_catcher.h"
#include "core/server/catching/syscall_filter.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace stallscope {

namespace {

constexpr std::size_t mostAttempts = 30;
constexpr std::size_t mostEndpoints = 20;
constexpr std::size_t mostCallsInTrial = 200;

QString scriptFor(DrillFault fault)
{
    const QString retryAfter = QString("429 retry-after=%1,200").arg(drilledRetryAfter / 1s);
    return QStringList{"200",
                       "hang",
                       "stall-body",
                       "200",
                       "503",
                       "503",
                       retryAfter,
                       "408,200",
                       "500,200",
                       "502,200",
                       "504,200",
                       "reset",
                       "close,200",
                       "stream every=2ms stall=1h pings=100ms",
                       "stream every=2ms end=close,200"}
        .at(static_cast<int>(fault));
}

std::optional<QString> whyUnrestricted(const QStringList &command)
{
    const QString &program = command.first();
    if (needsOtherIdentity(program.contains('/') ? program : QStandardPaths::findExecutable(program)))
        return Tr::tr("%1 is setuid or setgid").arg(program);
    return whyFilterIsUnavailable();
}

/// A second token does no harm, and neither does a GraphQL query.
bool isHarmlessToRepeat(const QString &endpoint)
{
    static const QRegularExpression login(R"((?i)/(token|log_?in|sign[-_]?in|authenticate|auth)/?\z)");
    return (endpoint.contains(login) && !endpoint.contains('*')) || endpoint.contains(" (query ");
}

QString summaryOf(const DrilledPolicy &policy)
{
    const QString waits = policy.headers.length
                              ? Tr::tr("It waits %1 for a response.").arg(formatDuration(*policy.headers.length))
                              : QString();
    const QString tries = !policy.maxAttempts       ? QString()
                          : policy.maxAttempts == 1 ? Tr::tr("It never retries.")
                                                    : Tr::tr("It makes up to %1 attempts.").arg(*policy.maxAttempts);
    return (waits + ' ' + tries).trimmed();
}

} // namespace

std::optional<QString> harmOfDrill(const QStringList &command)
{
    const auto why = whyUnrestricted(command);
    return why ? std::optional(
                     Tr::tr("The command's connections cannot be caught, since %1. Any request that ignores the proxy "
                            "variables will reach its real server, in each of a dozen runs or more.")
                         .arg(*why))
               : std::nullopt;
}

QJsonObject DrillReport::toJson() const
{
    QJsonArray each;
    for (const Endpoint &endpoint : endpoints)
        each.append(QJsonObject{{"endpoint", endpoint.name},
                                {"policy", endpoint.policy.toJson()},
                                {"findings", jsonOf(endpoint.findings)}});
    return {{"format", 1},
            {"verdict", verdict.sentence},
            {"detail", verdict.detail},
            {"findings", jsonOf(findings)},
            {"policy", policy.toJson()},
            {"endpoints", each}};
}

std::vector<QStringList> DrillReport::rows(Duration patience) const
{
    const bool anyStreams = std::ranges::any_of(endpoints, [](const Endpoint &each) { return each.policy.streams; });
    std::vector<QStringList> table{{Tr::tr("Endpoint")}};
    for (const QStringList &row : policy.rows(patience, anyStreams))
        table.push_back({row.first()});
    for (const Endpoint &endpoint : endpoints) {
        table.front() << endpoint.name;
        for (std::size_t i = 0; const QStringList &row : endpoint.policy.rows(patience, anyStreams))
            table.at(++i) << row.last();
    }
    return table;
}

Drill::Drill(DrillOrder order) : m_order(std::move(order)) {}

void Drill::planTrials()
{
    const Trace &control = *m_control->trace;
    const RequestPattern chosen = *RequestPattern::parse(m_order.match);
    for (const Call &call : control.calls) {
        const Attempt &first = call.attempts.front();
        const auto url = HttpUrl::parse(first.url);
        if (first.method == "CONNECT" || (url && !chosen.matches(first.method, *url)))
            continue;
        const QString name = drilledEndpointOf(first, control.proxyUrl);
        const auto known = std::ranges::find(m_targets, name, [](const Target &each) { return each.call.endpoint; });
        // The last call to an endpoint gets the fault, so that whatever follows it there is a retry.
        if (known != m_targets.end())
            known->call.callsBefore += m_control->endedByItself ? 1 : 0;
        else
            m_targets.push_back({{name, 0, m_control->endedByItself},
                                 {{DrillFault::None, {m_control->trace, true, call.id, m_controlStatus}}}});
    }
    for (Target &target : m_targets) {
        for (const Call &call : control.calls) {
            if (const QString name = drilledEndpointOf(call.attempts.front(), control.proxyUrl);
                name != target.call.endpoint && !target.call.siblings.contains(name))
                target.call.siblings << name;
        }
    }
    if (m_targets.size() > mostEndpoints) {
        std::ranges::stable_partition(m_targets, [](const Target &each) {
            return !isIdempotent(each.call.endpoint.section(' ', 0, 0).toUtf8());
        });
        m_leftOut = static_cast<int>(m_targets.size() - mostEndpoints);
        m_targets.resize(mostEndpoints);
    }
    for (std::size_t i = 0; i < m_targets.size(); ++i) {
        for (int fault = 1; fault <= static_cast<int>(DrillFault::StreamCut); ++fault)
            m_plan.emplace_back(i, static_cast<DrillFault>(fault));
    }
}

bool Drill::isWorthTrying(std::size_t endpoint, DrillFault fault) const
{
    // A handshake comes before any request, so only the program's first can be stalled.
    if (fault == DrillFault::TlsStall)
        return endpoint == 0;
    if (fault == DrillFault::StreamStall || fault == DrillFault::StreamCut)
        return m_targets[endpoint].trials.at(DrillFault::None).call()->attempts.front().isStream;
    const Call *unavailable =
        fault == DrillFault::UnavailableAgain ? m_targets[endpoint].trials.at(DrillFault::Unavailable).call() : nullptr;
    return fault != DrillFault::UnavailableAgain || (unavailable && unavailable->attempts.size() > 1);
}

bool Drill::hasSeenEnough(DrillFault fault, const Trace &trace) const
{
    const Duration patience = m_order.patience;
    // A program may take a while to start.
    if (trace.calls.empty())
        return trace.length > patience + 10s;
    const Call *hit = fault == DrillFault::None ? nullptr : callThatMetFault(trace);
    Duration lastEvent{};
    for (const Call &call : trace.calls) {
        if (!hit || &call == hit)
            lastEvent = std::max({lastEvent, call.attempts.back().start, call.attempts.back().end.value_or(0s)});
    }
    const std::size_t attempts = hit ? hit->attempts.size() : 0;
    const bool countsAttempts =
        fault == DrillFault::Unavailable || fault == DrillFault::UnavailableAgain || fault == DrillFault::Reset;
    const bool isSlow = fault == DrillFault::Silence || fault == DrillFault::BodyStall ||
                        fault == DrillFault::TlsStall || fault == DrillFault::StreamStall;
    const bool mayRetryOnlyThis = fault == DrillFault::Silence && trace.length < 2 * patience;
    const Duration quiet = patience + (fault == DrillFault::TooManyRequests ? drilledRetryAfter : 0s) + 100ms;
    return trace.length - lastEvent > quiet || attempts > mostAttempts ||
           trace.length - (hit ? *hit : trace.calls.front()).start > 6 * patience + 5s ||
           trace.calls.size() > (fault == DrillFault::None ? mostCallsInTrial : 2 * mostCallsInTrial) ||
           (!countsAttempts && !mayRetryOnlyThis && attempts > 1 && (isSlow || hit->end));
}

void Drill::proceed()
{
    if (!m_control)
        return runTrial(0, DrillFault::None);
    while (m_next < m_plan.size() && !isWorthTrying(m_plan[m_next].first, m_plan[m_next].second))
        ++m_next;
    if (m_next == m_plan.size())
        return;
    const auto [endpoint, fault] = m_plan[m_next++];
    runTrial(endpoint, fault);
}

void Drill::runTrial(std::size_t endpoint, DrillFault fault)
{
    const bool isControl = fault == DrillFault::None;
    const ProxySetup setup{.scenario = m_order.names,
                           .catchesConnections = !whyUnrestricted(m_order.command),
                           .faults = isControl || fault == DrillFault::TlsStall ? WatchFaults()
                                                                                : *WatchFaults::parse(scriptFor(fault)),
                           .allowlist = m_order.allowlist,
                           .stallsTls = fault == DrillFault::TlsStall,
                           .drilled = isControl ? std::nullopt : std::optional(m_targets[endpoint].call),
                           .replies = m_order.replies};
    auto watcher = Watcher::startProxy(setup);
    if (!watcher)
        return fail(watcher.error());
    m_command = std::make_unique<WatchedCommand>();
    m_command->useOwnGroup();
    m_command->setStandardInputFile(QProcess::nullDevice());
    m_command->setStandardOutputFile(QProcess::nullDevice());
    connect(m_command.get(), &QProcess::readyReadStandardError, this, [this, isControl, command = m_command.get()] {
        const QByteArray said = command->readAllStandardError();
        m_firstOutput = isControl ? (m_firstOutput + said).right(300) : m_firstOutput;
    });
    const QString url = setup.stallsTls ? QString((*watcher)->proxy()->url()).replace("http:", "https:") : QString();
    if (const Status launched = (*watcher)->launch(*m_command, m_order.command, url); !launched)
        return fail(launched.error());

    const auto ended = [this, endpoint, fault, isControl](const TraceRef &trace) {
        const Call *hit = callThatMetFault(*trace);
        const bool endedByItself = m_command->state() == QProcess::NotRunning && !m_gaveUp;
        const DrillTrial trial{trace, endedByItself, hit ? hit->id : 0, endedByItself ? m_command->status() : 0};
        m_controlStatus = isControl ? trial.status : m_controlStatus;
        m_command.reset();
        if (wasStopped())
            return;
        (isControl ? m_control.emplace() : m_targets[endpoint].trials[fault]) = trial;
        if (isControl)
            planTrials();
    };
    m_gaveUp = false;
    follow(std::move(*watcher), ended,
           [this, fault](const Trace &trace) { return m_gaveUp = m_gaveUp || hasSeenEnough(fault, trace); });
}

Experiment::Progress Drill::progress() const
{
    if (m_next == 0)
        return {0, Tr::tr("Trial %1: %2").arg("1", labelOf(DrillFault::None))};
    const auto [endpoint, fault] = m_plan[m_next - 1];
    return {static_cast<double>(m_next) / static_cast<double>(m_plan.size() + 1),
            Tr::tr("Trial %1: %2")
                .arg(QString::number(m_next + 1), m_targets[endpoint].call.endpoint + ", " + labelOf(fault))};
}

QStringList Drill::reservations() const
{
    QStringList all = m_control ? m_control->trace->hints : QStringList();
    if (m_controlStatus != 0)
        all << Tr::tr("It ended with status %1 even with no fault, so it may not have come as far as all its requests. "
                      "If it "
                      "needs real responses, record them with watch -o and give them to --replies.")
                   .arg(m_controlStatus);
    if (m_leftOut > 0)
        all << Tr::tr("%n more endpoint(s) were not drilled; choose them with --match.", nullptr, m_leftOut);
    return all;
}

DrillReport Drill::report() const
{
    DrillReport report{.sawRequests = !m_targets.empty()};
    QStringList details = reservations();
    if (!report.sawRequests) {
        const bool sawOthers = m_control && !m_control->trace->calls.empty() && !m_order.match.isEmpty();
        report.verdict = {Tone::Bad,
                          sawOthers ? Tr::tr("No request was one that --match chooses.")
                                    : Tr::tr("No request reached us."),
                          (details.join(' ') + ' ' + Redactor().text(m_firstOutput).simplified()).trimmed()};
        return report;
    }
    const auto named = [&](const QString &endpoint, const QString &text) {
        return m_targets.size() > 1 && !text.isEmpty() ? Tr::tr("%1: %2").arg(endpoint, text) : text;
    };
    bool isAllKnown = !wasStopped() && m_controlStatus == 0 && m_leftOut == 0;
    for (const Target &target : m_targets) {
        auto &[name, policy, findings] = report.endpoints.emplace_back(
            DrillReport::Endpoint{target.call.endpoint, DrilledPolicy::from(target.trials)});
        findings = policy.findings(m_order.patience);
        for (Finding &finding : findings) {
            if (finding.code == FindingCode::UnsafeRetry && isHarmlessToRepeat(name)) {
                finding.severity = Severity::Note;
                finding.doubt(Tr::tr("For a login or a query that is usually harmless."));
            }
            report.findings.emplace_back(finding).claim = named(name, finding.claim);
        }
        for (const QString &doubt : policy.doubts)
            details << named(name, doubt);
        isAllKnown = isAllKnown && policy.maxAttempts;
    }
    std::ranges::stable_sort(report.findings, {}, [](const Finding &each) {
        return std::pair(each.severity, !isAboutRepeatedWrites(each.code));
    });
    const DrillReport::Endpoint &chief =
        *std::ranges::max_element(report.endpoints.rbegin(), report.endpoints.rend(), {}, [](const auto &each) {
            return std::tuple(!isHarmlessToRepeat(each.name),
                              each.policy.repeatsUnkeyedWrite == true || each.policy.key == KeyMode::PerAttempt,
                              !isIdempotent(each.policy.method));
        });
    report.policy = chief.policy;
    if (std::ranges::all_of(report.endpoints, [](const auto &each) { return isIdempotent(each.policy.method); }))
        details << Tr::tr("It sent no POST or PATCH, so how it treats writes is not known.");
    const bool warns = !warningCodes(report.findings).isEmpty();
    report.verdict = {
        warns        ? Tone::Warning
        : isAllKnown ? Tone::Good
                     : Tone::Neutral,
        ((warns ? report.findings.front().claim : QString()) + ' ' + named(chief.name, summaryOf(chief.policy)))
            .trimmed(),
        details.join(' ')};
    return report;
}

} // namespace stallscope
