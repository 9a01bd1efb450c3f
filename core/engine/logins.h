#pragma once

#include "core/engine/plan.h"
#include "core/engine/recording.h"
#include "core/scenario/workspace.h"

namespace stallscope {

/// What a scenario's response leaves for those that need it. It is never written anywhere.
struct Login {
    Variables values;
    Cookies cookies;
    QString origin;
    QDateTime at = QDateTime::currentDateTimeUtc();

    /// The problem names the field that the response lacks.
    static Result<Login> from(const Scenario &scenario, const ResponseParts &response);
};

/// How each scenario last fared. One that differs in its request, its variables or its environment is another.
class LoginStore {
public:
    /// Null if it has not run.
    const Result<Login> *find(const Scenario &scenario) const;
    void keep(const Scenario &scenario, Result<Login> login);
    /// So that they are tried again.
    void forgetFailures();
    std::optional<QDateTime> latest() const;

private:
    std::map<QString, Result<Login>> m_logins;
};

/// The scenarios that a run needs. It belongs to the main thread.
struct Needs {
    std::vector<NeededScenario> scenarios;
    std::vector<Origin> agreed; ///< Where each of them was to go when the user was asked.
    std::shared_ptr<LoginStore> store;
    InHistory inHistory = InHistory::No;
};

/// A needed scenario as it runs: one call, with no staged fault.
Scenario asLogin(Scenario scenario);

/// Makes each name that `needed` capture a variable of the scenario.
Scenario withCapturedNames(Scenario scenario, std::span<const NeededScenario> needed);

/// With what `needed` have left in the store.
Environment withLogins(Environment environment, std::span<const NeededScenario> needed, const LoginStore &store);

/// Runs it into the store. `done` comes from the event loop, unless `owner` has gone by then, which stops the run.
void logIn(const Result<Plan> &plan, const QString &path, InHistory inHistory, QObject *owner,
           std::function<void(const Status &)> done);

/// After a 401: runs again what gave the plan its credentials, and gives the plan with the new ones.
void renewLogins(const Plan &plan, QObject *owner, std::function<void(const Result<Plan> &)> done);

} // namespace stallscope
