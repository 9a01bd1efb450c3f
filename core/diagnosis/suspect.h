#pragma once

#include "core/diagnosis/factors.h"

namespace stallscope {

/// A value that most of the bad attempts have, and the healthy ones less often.
struct Suspect {
    Factor factor;
    QString value;
    Share bad; ///< How many of the bad attempts have it.
    Share good;
    double chance = 1;          ///< Allowing for every value that could have been picked instead.
    bool namesABackend = false; ///< A header that tells backends apart, which those of a gateway's own page do not.

    bool isCertain() const { return chance < 1e-3; }
};

/// Absent if none fits, or there are too few attempts to tell. The bad ones are all slow replies, or all failures.
std::optional<Suspect> likeliestSuspect(const Observations &seen, const Choice &bad);
/// Those on connections that hardly ever did well while others did, if that is four fifths of them and no chance.
Choice onBadConnections(const Observations &seen, const Choice &bad);
/// Whether they come from one backend among several, which is then the cause.
bool comeFromOneBackend(const Observations &seen, const Choice &failures);

} // namespace stallscope
