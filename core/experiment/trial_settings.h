#pragma once

#include "core/diagnosis/symptoms.h"

#include <deque>

namespace stallscope {

/// One of a host's addresses, as `network.resolve` can pin it.
struct HostAddress {
    QString authority; ///< HOST:PORT
    QString address;   ///< In brackets if it is IPv6.
};

/// A way to make trouble show.
struct ReproductionLoad {
    Cure load;
    Duration length{};
    std::optional<int> calls; ///< Absent for as many as the cap allows one trial.
    std::optional<Change> change;
};

/// First the scenario as it is. Then heavier loads, and what the user's own client may do and ours does not.
std::deque<ReproductionLoad> provocationsFor(const Scenario &scenario, bool isSecure,
                                             std::span<const HostAddress> addresses);

/// What makes the change in the run that showed the symptom. Absent if it would change nothing there, or could only
/// seem to help.
std::optional<Cure> settingsFor(Change change, const Symptom &symptom, std::span<const HostAddress> addresses);
/// So many callers in place of the load's own shape.
Cure withCallers(int callers);
/// Less load shows that the load matters, and mends nothing.
bool isCure(Change change, const Symptom &symptom);

/// Whether the symptom may be a quota's refusals, so that any change would seem to help once the quota is fresh.
bool mayBeQuota(const Symptom &symptom);
/// The longest Retry-After, which is the best guess at how long a rate limit remembers requests. At least a second.
Duration pauseAskedIn(const Trace &trace);

} // namespace stallscope
