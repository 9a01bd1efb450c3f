#pragma once

#include "core/net/tls_context.h"
#include "core/scenario/request_template.h"
#include "core/scenario/routes.h"
#include "core/trace/redactor.h"

namespace stallscope {

/// A scenario that has passed every check that can be made without sending anything.
struct Plan {
    static Result<Plan> make(const Scenario &scenario,
                             const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());

    /// What the user must agree to first, if the run could do harm to another machine.
    std::optional<QString> warning() const;

    Scenario scenario;
    RequestTemplate request;
    Origin origin; ///< Of the first call; for the lab, a stand-in.
    Routes routes;
    Redactor redactor;
    std::optional<TlsContext> tls; ///< Absent if the run cannot meet https.
};

/// The scenario as it may be stored without the user asking.
Scenario withoutCredentials(const Scenario &scenario);

/// The problems that lie between settings, each of which is fine by itself.
Status checkCombination(const Scenario &scenario);

} // namespace stallscope
