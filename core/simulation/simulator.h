#pragma once

#include "core/simulation/fleet_result.h"

namespace stallscope {

/// More calls under way than this end a simulation, which would else have no bound on its memory.
constexpr std::size_t mostSimulatedAtOnce = 1'000'000;

/// Is asked after each interval, with the result so far. Any answer but `Whole` ends the simulation.
using SimulationWatcher = std::function<FleetResult::End(const FleetResult &)>;

/// Plays the fleet through in virtual time, on this thread. The same seed gives the same result, and under another
/// policy the same calls.
FleetResult simulate(const FleetModel &model, quint32 seed, const SimulationWatcher &watcher = {});

} // namespace stallscope
