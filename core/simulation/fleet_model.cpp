#include "core/simulation/fleet_model.h"
#include "core/evidence/evidence.h"

#include "core/base/tr.h"
#include "core/scenario/setting.h"

#include <numeric>

namespace stallscope {

namespace {

/// From the request's leaving to the response's end, without connecting.
Result<std::vector<Duration>> serviceTimesIn(const QString &reference)
{
    constexpr std::size_t most = 1'000'000;
    const auto run = loadRun(reference);
    if (!run)
        return run.error();
    std::vector<Duration> times;
    forEachRecord<Call>(*run, [&](const Call &call) {
        for (const Attempt &attempt : call.attempts) {
            if (attempt.succeeded() && times.size() < most)
                times.insert(times.end(), call.standsFor,
                             std::max<Duration>(attempt.timeIn(Phase::Headers).value_or(0s) +
                                                    attempt.timeIn(Phase::Body).value_or(0s),
                                                1us));
        }
    });
    if (times.empty())
        return Problem{Tr::tr("%1 has no successful attempt to take a time from").arg(reference)};
    return times;
}

Status checkFleet(const FleetModel &model)
{
    const Scenario &scenario = model.scenario;
    const FleetSettings &fleet = scenario.fleet;
    for (const auto &[key, period] : {std::pair("fleet.outage", fleet.outage), std::pair("fleet.spike", fleet.spike)}) {
        if (period && period->to >= fleet.duration)
            return scenario.problem(key, Tr::tr("it must end before fleet.duration, %1, or no recovery can be seen")
                                             .arg(durationSetting(fleet.duration)));
    }
    const double requests = model.expectedCalls() * std::pow(scenario.retry.maxAttempts, fleet.layers);
    if (model.expectedCalls() > FleetModel::mostCalls || requests > FleetModel::mostRequests)
        return scenario.problem(
            "fleet.rate",
            Tr::tr("this would simulate %L1 calls and up to %L2 requests, but the limits are %L3 calls and %L4 "
                   "requests; lower the rate and the workers in proportion, or shorten the duration")
                .arg(model.expectedCalls(), 0, 'f', 0)
                .arg(requests, 0, 'f', 0)
                .arg(FleetModel::mostCalls, 0, 'f', 0)
                .arg(FleetModel::mostRequests, 0, 'f', 0));
    return Done{};
}

} // namespace

Result<FleetModel> FleetModel::make(const Scenario &own)
{
    FleetModel model{resolved(own), {}, own.fleet.serviceTime.mean};
    if (const Status checked = checkFleet(model); !checked)
        return checked.error();
    if (own.fleet.serviceTime.kind != ServiceTime::Kind::FromRun)
        return model;
    const auto times = serviceTimesIn(own.fleet.serviceTime.run);
    if (!times)
        return own.problem("fleet.service_time", times.error().text());
    model.serviceTimes = *times;
    model.meanService = std::reduce(times->begin(), times->end()) / std::ssize(*times);
    return model;
}

Result<FleetModel> FleetModel::changed(const QStringList &settings) const
{
    FleetModel model = *this;
    const Status applied = applyCure(model.scenario, {{}, settings});
    const Status checked = applied ? checkFleet(model) : applied;
    return checked ? Result<FleetModel>(model) : checked.error();
}

double FleetModel::expectedCalls() const
{
    const auto &spike = scenario.fleet.spike;
    return scenario.fleet.rate * (toSeconds(scenario.fleet.duration) +
                                  (spike ? toSeconds(spike->to - spike->from) * (*spike->factor - 1) : 0));
}

std::optional<FleetPeriod> FleetModel::trouble() const
{
    const FleetSettings &fleet = scenario.fleet;
    if (fleet.outage && fleet.spike)
        return FleetPeriod{std::min(fleet.outage->from, fleet.spike->from),
                           std::max(fleet.outage->to, fleet.spike->to)};
    return fleet.outage ? fleet.outage : fleet.spike;
}

} // namespace stallscope
