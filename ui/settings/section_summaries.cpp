#include "ui/settings/section_summaries.h"

#include "core/base/tr.h"
#include "core/policy/worst_case.h"

#include <QFileInfo>

namespace stallscope {
namespace {

QString limitText(std::optional<Duration> limit)
{
    return limit ? formatDuration(*limit) : Tr::tr("off");
}

QString optionsSummary(const Scenario &scenario)
{
    return scenario.http.followRedirects ? Tr::tr("follow redirects") : Tr::tr("no redirects");
}

QString bodySummary(const Scenario &scenario)
{
    const RequestSettings &request = scenario.request;
    return !request.form.isEmpty()  ? Tr::tr("%n part(s)", nullptr, static_cast<int>(request.form.size()))
           : request.body.isEmpty() ? QFileInfo(request.bodyFile).fileName()
                                    : formatSize(request.body.toUtf8().size());
}

QString authSummary(const Scenario &scenario)
{
    if (!resolved(scenario).auth.command.isEmpty())
        return Tr::tr("from a command");
    return scenario.auth.type == AuthType::None ? Tr::tr("none") : nameOf(scenario.auth.type);
}

QString timeoutsSummary(const Scenario &scenario)
{
    if (const auto attempt = scenario.timeouts[Limit::Attempt]; attempt && !scenario.timeouts[Limit::Headers])
        return Tr::tr("attempt %1, call %2").arg(limitText(attempt), limitText(scenario.timeouts[Limit::Deadline]));
    return Tr::tr("headers %1, call %2")
        .arg(limitText(scenario.timeouts[Limit::Headers]), limitText(scenario.timeouts[Limit::Deadline]));
}

QString retrySummary(const Scenario &scenario)
{
    return scenario.retry.maxAttempts == 1
               ? Tr::tr("off")
               : Tr::tr("%1 attempts, jitter %2").arg(scenario.retry.maxAttempts).arg(nameOf(scenario.retry.jitter));
}

QString idempotencySummary(const Scenario &scenario)
{
    if (scenario.idempotency.key == KeyMode::Off)
        return sendsKey(scenario) ? Tr::tr("own header") : Tr::tr("no key");
    return Tr::tr("key %1").arg(nameOf(scenario.idempotency.key));
}

QString poolSummary(const Scenario &scenario)
{
    const QString idle =
        Tr::tr("%1 idle, %2").arg(scenario.pool.maxIdlePerHost).arg(limitText(scenario.pool.idleTimeout));
    return scenario.pool.maxPerHost ? Tr::tr("%1 open, %2").arg(*scenario.pool.maxPerHost).arg(idle) : idle;
}

QString loadSummary(const Scenario &scenario)
{
    const LoadSettings &load = scenario.load;
    const QString calls = load.calls || !load.duration             ? Tr::tr("%n call(s)", nullptr, load.totalCalls())
                          : load.duration == LoadSettings::endless ? Tr::tr("until stopped")
                                                                   : formatDuration(*load.duration);
    if (load.rate)
        return Tr::tr("%1, %2 a second").arg(calls).arg(*load.rate);
    if (load.burst)
        return Tr::tr("%1, bursts of %2").arg(calls).arg(*load.burst);
    return load.concurrency > 1 ? Tr::tr("%1, %2 at once").arg(calls).arg(load.concurrency) : calls;
}

QString tlsSummary(const Scenario &scenario)
{
    return !scenario.tls.verify              ? Tr::tr("not verified")
           : scenario.tls.certFile.isEmpty() ? Tr::tr("verified")
                                             : Tr::tr("client certificate");
}

QString networkSummary(const Scenario &scenario)
{
    if (!scenario.network.resolve.isEmpty())
        return Tr::tr("chosen addresses");
    return scenario.network.proxy == "env"   ? Tr::tr("proxy as in env")
           : scenario.network.proxy == "off" ? Tr::tr("direct")
                                             : Tr::tr("own proxy");
}

QString labSummary(const Scenario &scenario)
{
    if (!scenario.request.url.contains("{{lab}}"))
        return Tr::tr("not in use");
    if (scenario.lab.listener != ListenerMode::Accept)
        return nameOf(scenario.lab.listener);
    QStringList steps;
    for (const LabStep &step : scenario.lab.script)
        steps << labStepText(step).section(' ', 0, 0);
    return steps.join(", ");
}

QString breakerSummary(const Scenario &scenario)
{
    return scenario.breaker.enabled ? Tr::tr("opens at %1").arg(formatPercent(scenario.breaker.errorRate))
                                    : Tr::tr("off");
}

QString faultsSummary(const Scenario &scenario)
{
    QStringList steps;
    for (const FaultStep &step : scenario.inject.script)
        steps << nameOf(step.fault);
    return steps.isEmpty() ? Tr::tr("none") : steps.join(", ");
}

} // namespace

QString sectionSummary(const QString &id, const Scenario &scenario)
{
    static const QHash<QString, QString (*)(const Scenario &)> summaries{
        {"auth", authSummary},    {"body", bodySummary},       {"timeouts", timeoutsSummary},
        {"retry", retrySummary},  {"breaker", breakerSummary}, {"idempotency", idempotencySummary},
        {"pool", poolSummary},    {"load", loadSummary},       {"request", optionsSummary},
        {"tls", tlsSummary},      {"network", networkSummary}, {"lab", labSummary},
        {"inject", faultsSummary}};
    if (const NamedTable *table = namedTableOf(id + '.'))
        return (scenario.*table->values).keys().join(", ");
    return summaries.contains(id) ? summaries[id](scenario) : id == "about" ? scenario.name : QString();
}

} // namespace stallscope
