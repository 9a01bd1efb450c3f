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
/// The age of the youngest of their connections, if no connection was much older and still served well.
std::optional<Duration> sharedAgeOf(const Observations &seen, const Choice &chosen);
Cure retiringBefore(Duration age);
/// For a finding that names a request number: at a steady pace, that comes at one age too.
void doubtByAge(Finding &finding, const Observations &seen, const Choice &chosen);

} // namespace stallscope
