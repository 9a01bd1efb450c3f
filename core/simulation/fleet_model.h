#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// A scenario that has passed every check for a simulation.
struct FleetModel {
    static constexpr double mostCalls = 50e6;
    /// If every attempt of every layer failed.
    static constexpr double mostRequests = 400e6;

    static Result<FleetModel> make(const Scenario &own);
    /// With these KEY=VALUE entries, and the same service times.
    Result<FleetModel> changed(const QStringList &settings) const;

    /// Requests a second.
    double capacity() const { return scenario.fleet.workers / toSeconds(meanService); }
    double expectedCalls() const;
    /// From the start of the first outage or spike to the end of the last.
    std::optional<FleetPeriod> trouble() const;

    Scenario scenario;
    std::vector<Duration> serviceTimes; ///< To draw from, if they are a run's.
    Duration meanService{};
};

} // namespace stallscope
