#pragma once

#include "core/engine/plan.h"
#include "core/engine/recording.h"
#include "core/scenario/workspace.h"

namespace stallscope {

/// What a scenario's response leaves for those that need it. It is never written anywhere.
struct Login {
    Variables values;
    Cookies cookies;
    QString origin; ///< As the question before harm names it.
    Origin server;
    QDateTime at = QDateTime::currentDateTimeUtc();

    /// The problem names the field that the response lacks.
    static Result<Login> from(const Scenario &scenario, const ResponseParts &response);
};

/// How each scenario last fared. One that differs in its request, its variables or its environment is another.
class LoginStore {
public:
    /// Of a scenario as its file has it, before the names that it captures from others are filled in.
    static QString identityOf(const Scenario &scenario);

    /// Null if it has not run.
    const Result<Login> *find(const Scenario &scenario) const;
    void keep(const QString &identity, Result<Login> login);
    /// So that they are tried again.
    void forgetFailures();
    std::optional<QDateTime> latest() const;

    /// By SignInOrder::identity().
    std::map<QString, SignIn> signIns;

private:
    std::map<QString, Result<Login>> m_logins;
};

/// The scenarios that a run needs. It belongs to the main thread.
struct Needs {
    std::vector<NeededScenario> scenarios;
    std::vector<Origin> agreed; ///< Where each of them was to go when the user was asked.
    std::shared_ptr<LoginStore> store;
    InHistory inHistory = InHistory::No;
    QString identity; ///< Under which the run's own captures are kept.
    /// What was sent for it and is in no trace yet. The first run to start takes it.
    std::shared_ptr<std::vector<NeededStep>> sent;

    /// Those of the needed scenario at `index`.
    Needs of(std::size_t index) const;
};

/// Null unless the plan signs in, and has been through a Preflight.
SignIn *signInOf(const Plan &plan);

/// A needed scenario as it runs: one call, with no staged fault.
Scenario asLogin(Scenario scenario);

/// Makes each name that `needed` capture a variable of the scenario.
Scenario withCapturedNames(Scenario scenario, std::span<const NeededScenario> needed);

/// With what `needed` have left in the store laid over what it has.
Environment withLogins(Environment environment, std::span<const NeededScenario> needed, const LoginStore &store);

/// The plan of the needed scenario at `index`, with what those before it have left in the store.
Result<Plan> planOfNeeded(const Needs &needs, std::size_t index, Environment environment);

/// Runs it into the store. `done` comes from the event loop, unless `owner` has gone by then, which stops the run.
using NeededDone = std::function<void(const Status &, std::vector<NeededStep> sent)>;
void runNeeded(const Result<Plan> &plan, const QString &path, InHistory inHistory, QObject *owner, NeededDone done);

} // namespace stallscope
