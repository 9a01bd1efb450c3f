#pragma once

#include "core/client/key_store.h"
#include "core/net/routes.h"
#include "core/net/tls_context.h"
#include "core/scenario/request_template.h"
#include "core/trace/redactor.h"

#include <span>

namespace stallscope {

/// What a redirect may take to another machine.
struct HopConsent {
    bool reads = true;
    bool writes = true;
    bool file = true; ///< The body's.
};

/// A scenario that has passed every check that can be made without sending anything.
struct Plan {
    static Result<Plan> make(const Scenario &scenario, const Environment &environment = {});

    Scenario scenario;
    Environment environment;
    RequestTemplate request;
    Origin origin; ///< Of the first call; for the lab, a stand-in.
    Routes routes;
    Redactor redactor;
    std::optional<TlsContext> tls; ///< Absent if the run cannot meet https.
    std::optional<StoreAddress> store;
    HopConsent consent;
    /// Makes every call the same request, to a lab that is already running.
    std::optional<RunValues> fixedValues;
};

/// What the user must agree to first, if these runs together could do harm to another machine.
std::optional<QString> harmOf(std::span<const Plan> plans);

/// As harmOf(), if redirects lead all of their calls to these other machines.
std::optional<QString> harmAt(std::span<const Plan> plans, const QStringList &hosts);
/// What these runs together may take to another machine with no question asked.
HopConsent harmlessHops(std::span<const Plan> plans);

/// The scenario as it may be stored without the user asking.
Scenario withoutCredentials(const Scenario &scenario);

/// The problems that lie between settings, each of which is fine by itself.
Status checkCombination(const Scenario &scenario);

} // namespace stallscope
