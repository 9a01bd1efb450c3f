#pragma once

#include "core/client/client_setup.h"
#include "core/engine/sign_in/sign_in.h"
#include "core/scenario/request_template.h"

#include <span>

namespace stallscope {

/// A scenario that has passed every check that can be made without sending anything.
struct Plan : ClientSetup {
    static Result<Plan> make(const Scenario &own, const Environment &environment = {});

    Scenario scenario;
    Environment environment;
    RequestTemplate request;
    std::optional<SignInOrder> signIn;
    Origin origin; ///< Of the first call; for the lab, a stand-in.
    /// Makes every call the same request, to a lab that is already running.
    std::optional<RunValues> fixedValues;
    bool isTrial = false; ///< Of a diagnosis.
};

/// What the user must agree to first, if these runs together could do harm to another machine.
std::optional<QString> harmOf(std::span<const Plan> plans);

/// As harmOf(), if redirects lead all of their calls to these other machines.
std::optional<QString> harmAt(std::span<const Plan> plans, const QStringList &hosts);
/// What these runs together may take to another machine with no question asked.
HopConsent harmlessHops(std::span<const Plan> plans);

/// The problems that lie between settings, each of which is fine by itself.
Status checkCombination(const Scenario &scenario);

} // namespace stallscope
