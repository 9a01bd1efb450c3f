#include "core/engine/logins.h"

#include "core/base/tr.h"
#include "core/engine/runner.h"
#include "core/scenario/scenario_file.h"

namespace stallscope {

namespace {

QString identityOf(const Scenario &scenario)
{
    Scenario own = withAbsolutePaths(resolved(scenario));
    own.vars.removeIf([](const auto &entry) { return entry.value().startsWith("{{captured."); });
    QStringList parts = requestTexts(own) + own.needs + own.network.resolve + own.vars.keys() + own.vars.values() +
                        own.capture.keys() + own.capture.values();
    parts << own.environment << own.request.method << own.request.bodyFile << own.network.unixSocket
          << own.tls.certFile;
    return parts.join(QChar::Null);
}

/// How many of the needed scenarios, from the first, it takes to renew the request's credentials. The rest, such as one
/// that creates an order, must not run twice.
std::size_t countOfLogins(const Plan &plan)
{
    const Needs &needs = *plan.environment.needs;
    Redactor credentials;
    credentials.addSecretsOf(*plan.request.build({}));
    const auto isCredential = [&](const QString &value) { return credentials.holdsSecret(value.toUtf8()); };
    std::size_t byValue = 0;
    std::size_t byCookie = 0;
    for (std::size_t i = 0; i < needs.scenarios.size(); ++i) {
        const Result<Login> *login = needs.store->find(needs.scenarios[i].scenario);
        if (!login || !*login)
            return i + 1;
        byValue = std::ranges::any_of((*login)->values, isCredential) ? i + 1 : byValue;
        byCookie = (*login)->cookies.isEmpty() || byCookie > 0 ? byCookie : i + 1;
    }
    return byValue > 0 ? byValue : std::max<std::size_t>(byCookie, 1);
}

void renewFrom(std::size_t index, std::size_t count, const Plan &plan, QObject *owner,
               std::function<void(const Result<Plan> &)> done)
{
    const Needs &needs = *plan.environment.needs;
    const std::span before = std::span(needs.scenarios).first(index == count ? needs.scenarios.size() : index);
    Environment environment = withLogins(plan.environment, before, *needs.store);
    if (index < count)
        environment.needs = std::make_shared<const Needs>(Needs{.store = needs.store});
    auto next =
        Plan::make(index == count ? plan.scenario : asLogin(withCapturedNames(needs.scenarios[index].scenario, before)),
                   environment);
    if (next && next->origin != (index == count ? plan.origin : needs.agreed[index]))
        next = Problem{Tr::tr("the new login leads to another server")};
    if (!next || index == count)
        return done(next);
    next->consent = harmlessHops(std::span(&*next, 1));
    logIn(next, needs.scenarios[index].path, needs.inHistory, owner,
          [=, done = std::move(done)](const Status &renewed) {
              renewed ? renewFrom(index + 1, count, plan, owner, done) : done(renewed.error());
          });
}

} // namespace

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

void LoginStore::keep(const Scenario &scenario, Result<Login> login)
{
    m_logins.insert_or_assign(identityOf(scenario), std::move(login));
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
    environment.cookies = {};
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

void logIn(const Result<Plan> &plan, const QString &path, InHistory inHistory, QObject *owner,
           std::function<void(const Status &)> done)
{
    auto started = plan ? Runner::start(*plan, std::nullopt, inHistory) : plan.error();
    if (!started)
        return done(started.error());
    Runner *runner = started->release();
    runner->setParent(owner);
    QObject::connect(
        runner, &Recording::finished, runner,
        [runner, path, done = std::move(done)] {
            runner->deleteLater();
            done(runner->login() ? Status(Done{}) : Problem{runner->login().error().text(), {}, {path}});
        },
        Qt::QueuedConnection);
}

void renewLogins(const Plan &plan, QObject *owner, std::function<void(const Result<Plan> &)> done)
{
    renewFrom(0, countOfLogins(plan), plan, owner, std::move(done));
}

} // namespace stallscope
