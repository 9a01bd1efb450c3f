#pragma once

#include "core/diagnosis/observations.h"

namespace stallscope {

/// Where an attempt stands in its connection's life.
struct PlaceInLife {
    const Observation *seen = nullptr;
    Duration age{};
    int number = 0; ///< Among the connection's requests, from 1; 0 if some of them were not kept.
    /// Other connections were busy too. Otherwise the server's own count or clock fits as well.
    bool hadRivals = false;
};

/// They must all have had a connection.
std::vector<PlaceInLife> placesOf(const Observations &seen, const Choice &chosen);
/// The request number, above 1, that they all had on their connections.
std::optional<int> sharedNumberOf(const Observations &seen, const Choice &chosen);

} // namespace stallscope
