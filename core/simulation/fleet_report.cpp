#include "core/simulation/fleet_report.h"

#include "core/base/tr.h"
#include "core/diagnosis/statistics.h"

#include <QJsonArray>

#include <cmath>

namespace stallscope {

namespace {

double perCall(const FleetResult &result, qint64 count)
{
    return Share{count, result.calls}.value();
}

QJsonValue millisecondsOrNull(std::optional<Duration> time)
{
    return time ? QJsonValue(toMilliseconds(*time)) : QJsonValue();
}

QString troubleText(const FleetSettings &fleet)
{
    const auto length = [](const FleetPeriod &period) { return formatDuration(period.to - period.from); };
    return fleet.outage && fleet.spike ? Tr::tr("After the outage and the spike")
           : fleet.outage              ? Tr::tr("After a %1 outage").arg(length(*fleet.outage))
                                       : Tr::tr("After a %1 spike").arg(length(*fleet.spike));
}

/// It has an outage or a spike, and would be well without.
bool isKnockedOver(const FleetModel &model)
{
    return model.trouble() && model.scenario.fleet.rate <= model.capacity() && model.scenario.fleet.failureRate < 1;
}

Verdict afterTrouble(const FleetModel &model, const FleetResult &result)
{
    const QString after = troubleText(model.scenario.fleet);
    const QString load = roughNumber(result.lateRate(&FleetInterval::offered) / model.capacity());
    const double lost = 1 - perCall(result, result.succeeded);
    if (const auto recovered = result.recoveredAfter(model))
        return {lost > 0.01 ? Tone::Warning : Tone::Good,
                *recovered == 0s ? Tr::tr("%1 this fleet recovers immediately.").arg(after)
                                 : Tr::tr("%1 this fleet recovers in %2.").arg(after, formatDuration(*recovered))};
    if (result.lateQueueGrowth() < 0 && result.lateRate(&FleetInterval::offered) < model.capacity() && !result.drained)
        return {
            Tone::Bad,
            Tr::tr("%1 this fleet has not recovered when the simulation ends: at the current pace, clearing the "
                   "backlog takes another %2. Raise fleet.duration to see it.")
                .arg(after, formatDuration(fromMilliseconds(-1000 * static_cast<double>(result.series.back().queue) /
                                                            result.lateQueueGrowth())))};
    // Below its capacity even if every attempt is used, a server works off any backlog in the end.
    const FleetSettings &fleet = model.scenario.fleet;
    if (fleet.rate * std::pow(model.scenario.retry.maxAttempts, fleet.layers) < model.capacity() && !result.drained)
        return {Tone::Bad, Tr::tr("%1 this fleet has not recovered when the simulation ends: the backlog shrinks too "
                                  "slowly. Raise fleet.duration to see.")
                               .arg(after)};
    if (result.lateRate(&FleetInterval::offered) > model.capacity() &&
        result.lateRate(&FleetInterval::offered) > 1.05 * result.lateRate(&FleetInterval::calls))
        return {Tone::Bad,
                Tr::tr("%1 this fleet never recovers: retries hold the load at %2 times capacity.").arg(after, load)};
    if (model.scenario.breaker.enabled &&
        result.lateRate(&FleetInterval::offered) < 0.8 * result.lateRate(&FleetInterval::calls))
        return {Tone::Bad,
                Tr::tr("%1 this fleet has not recovered when the simulation ends: breakers still refuse calls.")
                    .arg(after)};
    return {Tone::Bad,
            Tr::tr("%1 this fleet has not recovered when the simulation ends: the load is %2 times capacity.")
                .arg(after, load)};
}

Verdict inCalm(const FleetModel &model, const FleetResult &result)
{
    const double load = result.lateRate(&FleetInterval::offered) / model.capacity();
    const double share = perCall(result, result.succeeded);
    if (result.calls == 0)
        return {Tone::Neutral, Tr::tr("No call started; raise fleet.rate or fleet.duration.")};
    if (const double own = model.scenario.fleet.rate / model.capacity(); own > 1)
        return {Tone::Bad, Tr::tr("The server is too small: even without retries the load is %1 times its capacity, "
                                  "and with them %2 times.")
                               .arg(roughNumber(own), roughNumber(load))};
    if (load > 1.05)
        return {Tone::Bad,
                Tr::tr("This fleet overloads the server by itself: retries hold the load at %1 times capacity.")
                    .arg(roughNumber(load))};
    const QString factor = QString::number(perCall(result, result.backendRequests), 'g', 3);
    const QString sentence =
        factor == "1" ? Tr::tr("Retries add no load. The server runs at %1 of its capacity.").arg(formatPercent(load))
                      : Tr::tr("The server gets %1 requests for each call, and runs at %2 of its capacity.")
                            .arg(factor, formatPercent(load));
    return {share < 0.9 ? Tone::Bad : share < 0.99 ? Tone::Warning : Tone::Good, sentence};
}

} // namespace

bool FleetReport::needsCure() const
{
    return isKnockedOver(model) && result.end != FleetResult::End::Stopped && !result.recoveredAfter(model);
}

Verdict FleetReport::verdict() const
{
    const QString reached = formatDuration(result.step * std::ssize(result.series));
    Verdict verdict =
        result.end == FleetResult::End::Stopped
            ? Verdict{Tone::Neutral, Tr::tr("Stopped after %1 of simulated time.").arg(reached)}
        : result.end == FleetResult::End::TooManyWaiting
            ? Verdict{Tone::Bad, Tr::tr("After %1, %L2 calls are waiting at once, which is the most that is simulated.")
                                     .arg(reached)
                                     .arg(mostSimulatedAtOnce)}
        : isKnockedOver(model) && result.calls > 0 ? afterTrouble(model, result)
                                                   : inCalm(model, result);
    verdict.detail =
        Tr::tr("%1 of %L2 calls succeed.").arg(formatPercent(perCall(result, result.succeeded))).arg(result.calls);
    if (const auto trouble = model.trouble(); trouble && result.isFailing(model, trouble->from / 2, trouble->from))
        verdict.detail += ' ' + Tr::tr("It was failing before that too.");
    const auto describe = [&](const QString &form, const FleetCure &cure) {
        verdict.detail += ' ' + form.arg(cure.cure.label, cure.cure.settings.join(", "),
                                         formatDuration(cure.recoveredAfter), formatPercent(cure.succeededShare));
    };
    if (!cures.empty())
        describe(Tr::tr("The smallest change that lets the fleet recover is %1 (%2): it recovers in %3, and %4 of "
                        "calls succeed."),
                 cures.front());
    if (const auto best = std::ranges::max_element(cures, {}, &FleetCure::succeededShare);
        best != cures.end() && best->succeededShare > cures.front().succeededShare + 0.05)
        describe(Tr::tr("A better result comes from %1 (%2): the fleet recovers in %3, and %4 of calls succeed."),
                 *best);
    if (cures.empty() && searched)
        verdict.detail += ' ' + Tr::tr("No change that was tried recovers within the simulation.");
    return verdict;
}

QJsonObject FleetReport::toJson() const
{
    QJsonArray series;
    for (const FleetInterval &each : result.series) {
        const auto rate = [this](qint64 count) { return static_cast<double>(count) / toSeconds(result.step); };
        series.append(QJsonObject{{"at_ms", toMilliseconds(result.step * series.size())},
                                  {"calls_per_s", rate(each.calls)},
                                  {"offered_per_s", rate(each.offered)},
                                  {"useful_per_s", rate(each.useful)},
                                  {"wasted_per_s", rate(each.wasted)},
                                  {"queue", each.queue},
                                  {"p50_ms", millisecondsOrNull(each.latency(0.5))},
                                  {"p99_ms", millisecondsOrNull(each.latency(0.99))}});
    }
    const QJsonObject summary{{"calls", result.calls},
                              {"succeeded", result.succeeded},
                              {"attempts", result.attempts},
                              {"backend_requests", result.backendRequests},
                              {"mean_queue_wait_ms", millisecondsOrNull(result.meanQueueWait())},
                              {"recovered_after_ms", millisecondsOrNull(result.recoveredAfter(model))},
                              {"capacity_per_s", model.capacity()}};
    return {{"verdict", verdict().sentence},
            {"summary", summary},
            {"cut_short", result.end != FleetResult::End::Whole},
            {"interval_ms", toMilliseconds(result.step)},
            {"series", series},
            {"cure", QJsonArray::fromStringList(cures.empty() ? QStringList() : cures.front().cure.settings)},
            {"cure_recovers_after_ms",
             millisecondsOrNull(cures.empty() ? std::nullopt : std::optional(cures.front().recoveredAfter))}};
}

std::vector<QStringList> fleetTable(const std::vector<FleetReport> &reports)
{
    std::vector<QStringList> rows{{Tr::tr("Calls that succeed")},     {Tr::tr("Server requests per call")},
                                  {Tr::tr("Peak load ÷ capacity")},   {Tr::tr("Longest queue")},
                                  {Tr::tr("Mean wait in the queue")}, {Tr::tr("Recovers after")}};
    for (const auto &[name, model, result, cures, searched] : reports) {
        const auto recovered = result.recoveredAfter(model);
        rows[0] << formatPercent(perCall(result, result.succeeded));
        rows[1] << QString::number(perCall(result, result.backendRequests), 'g', 3);
        rows[2] << roughNumber(static_cast<double>(result.mostInSecond) / model.capacity());
        rows[3] << QString::number(result.longestQueue);
        rows[4] << (result.meanQueueWait() ? formatDuration(*result.meanQueueWait()) : "–");
        rows[5] << (!model.trouble() ? "–" : recovered ? formatDuration(*recovered) : Tr::tr("not by the end"));
    }
    return rows;
}

QString fleetCaveat()
{
    return Tr::tr("This is a model, and nothing was sent. It leaves out the network, connections and their pool, "
                  "Retry-After, caches, load balancers, "
                  "and a server that slows down under load. The scenario's load, faults and checks do not apply.");
}

} // namespace stallscope
