#pragma once

#include "core/simulation/simulator.h"

namespace stallscope {

struct FleetCure {
    Cure cure;
    Duration recoveredAfter{};
    double succeededShare = 0;
};

/// Simulates one change after another, from the least to the greatest, until the fleet recovers. `stopped` is asked
/// often, with the label of the change.
std::optional<FleetCure> leastCureFor(const FleetModel &model, quint32 seed, const std::function<bool(const QString &)> &stopped);

} // namespace stallscope
