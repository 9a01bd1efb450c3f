#pragma once

#include "core/simulation/simulator.h"

namespace stallscope {

struct FleetCure {
    Cure cure;
    Duration recoveredAfter{};
    double succeededShare = 0;
};

/// Simulates one change after another, from the least to the greatest, and gives those that recover. It goes on after
/// the first only if that is quick. `stopped` is asked often, with the label of the change.
std::vector<FleetCure> curesFor(const FleetModel &model, quint32 seed,
                                const std::function<bool(const QString &)> &stopped);

} // namespace stallscope
