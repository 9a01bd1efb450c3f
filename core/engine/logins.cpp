#include "core/engine/logins.h"

#include "core/base/tr.h"
#include "core/engine/runner.h"
#include "core/scenario/scenario_file.h"

#include <QFileInfo>

namespace stallscope {

QString LoginStore::identityOf(const Scenario &scenario)
{
    Scenario own = withAbsolutePaths(resolved(scenario));

    QStringList parts = requestTexts(own) + own.needs + own.network.resolve + own.vars.keys() + own.vars.values() +
                        own.capture.keys() + own.capture.values();
    parts << own.environment << own.request.method << own.request.bodyFile << own.network.unixSocket
          << own.tls.certFile;
    return parts.join(QChar::Null);
}

Needs Needs::of(std::size_t index) const
{
    const auto count = static_cast<std::ptrdiff_t>(index);
    return {{scenarios.begin(), scenarios.begin() + count},
            {agreed.begin(), agreed.begin() + count},
            store,
            inHistory,
            LoginStore::identityOf(scenarios[index].scenario)};
}

Result<Login> Login::from(const Scenario &scenario, const ResponseParts &response)
{
    Login login;
    for (const auto &[name, field] : scenario.capture.asKeyValueRange()) {
        const auto value = ResponseField::parse(field)->valueIn(response);
        if (!value || value->isNull())
            return Problem{value ? Tr::tr("%1 is null").arg(field) : value.error().message, "capture." + name};
        login.values.insert(name, *ResponseField::parse(field)->textIn(response));
    }
    return login;
}

const Result<Login> *LoginStore::find(const Scenario &scenario) const
{
    const auto found = m_logins.find(identityOf(scenario));
    return found == m_logins.end() ? nullptr : &found->second;
}

void LoginStore::keep(const QString &identity, Result<Login> login)
{
    m_logins.insert_or_assign(identity, std::move(login));
}

void LoginStore::forgetFailures()
{
    std::erase_if(m_logins, [](const auto &entry) { return !entry.second; });
}

std::optional<QDateTime> LoginStore::latest() const
{
    std::optional<QDateTime> newest;
    for (const auto &[identity, login] : m_logins) {
        if (login && (!login->values.isEmpty() || !login->cookies.isEmpty()))
            newest = std::max(newest.value_or(login->at), login->at);
    }
    return newest;
}

SignIn *signInOf(const Plan &plan)
{
    if (!plan.signIn || !plan.environment.needs)
        return nullptr;
    auto &all = plan.environment.needs->store->signIns;
    const auto found = all.find(plan.signIn->identity());
    return found == all.end() ? nullptr : &found->second;
}

Scenario asLogin(Scenario scenario)
{
    scenario.load = {};
    scenario.checks = {};
    scenario.inject = {};
    return scenario;
}

Scenario withCapturedNames(Scenario scenario, std::span<const NeededScenario> needed)
{
    for (const NeededScenario &each : needed) {
        for (const QString &name : each.scenario.capture.keys())
            scenario.vars[name] = "{{captured." + name + "}}";
    }
    return scenario;
}

Environment withLogins(Environment environment, std::span<const NeededScenario> needed, const LoginStore &store)
{

    for (const NeededScenario &each : needed) {
        const Result<Login> *login = store.find(each.scenario);
        if (!login || !*login)
            continue;
        environment.captured.insert((*login)->values);
        environment.cookies.add((*login)->cookies);
        for (const QString &name : (*login)->values.keys())
            environment.capturedFrom[name] = (*login)->origin;
    }
    return environment;
}

Result<Plan> planOfNeeded(const Needs &needs, std::size_t index, Environment environment)
{
    const auto own = std::make_shared<const Needs>(needs.of(index));
    environment.cookies = {};
    environment = withLogins(environment, own->scenarios, *needs.store);
    environment.needs = own;
    return Plan::make(asLogin(withCapturedNames(needs.scenarios[index].scenario, own->scenarios)), environment);
}

void runNeeded(const Result<Plan> &plan, const QString &path, InHistory inHistory, QObject *owner, NeededDone done)
{
    auto started = plan ? Runner::start(*plan, std::nullopt, inHistory) : plan.error();
    if (!started)
        return done(started.error(), {});
    Runner *runner = started->release();
    runner->setParent(owner);
    QObject::connect(
        runner, &Recording::finished, runner,
        [runner, path, done = std::move(done)] {
            runner->deleteLater();
            const Trace &trace = *runner->trace();
            std::vector<NeededStep> sent;
            if (!trace.calls.empty() && !trace.calls.front().attempts.empty())
                sent.push_back({QFileInfo(path).fileName(), trace.started, false, trace.calls.front()});
            std::ranges::copy(trace.neededSteps, std::back_inserter(sent));
            done(runner->login() ? Status(Done{}) : Problem{runner->login().error().text(), {}, {path}},
                 std::move(sent));
        },
        Qt::QueuedConnection);
}

} // namespace stallscope
