#include "core/engine/preflight.h"

#include "core/base/data_folder.h"
#include "core/base/tr.h"
#include "core/diagnosis/wording.h"
#include "core/engine/needed_writes.h"

#include <QCryptographicHash>
#include <QSettings>

namespace stallscope {

namespace {

std::unique_ptr<QSettings> agreedDisclosures()
{
    const auto path = dataFile("agreed.ini");
    return std::make_unique<QSettings>(path ? *path : QString(), QSettings::IniFormat);
}

QString markOf(const Disclosure &disclosure)
{
    const QString text =
        QString::number(static_cast<int>(disclosure.kind)) + disclosure.name + '\n' + disclosure.destination;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

struct Preflight::Clearance {
    Application application;
    Cleared cleared;
    std::vector<Needs> needs; ///< Of each scenario.
    Environment environment;
    std::shared_ptr<std::vector<NeededStep>> sent;
    std::optional<QString> agreedHarm; ///< Of the run itself, before anything was sent for it.

    QString sentText() const
    {
        QStringList lines;
        for (const NeededStep &step : *sent)
            lines << "• " + neededStepText(step);
        return lines.isEmpty() ? QString() : Tr::tr("Already sent:") + '\n' + lines.join('\n');
    }

    void fail(Problem problem) const
    {
        if (!problem.message.isEmpty() && !sent->empty())
            problem.message += '\n' + sentText();
        cleared(problem);
    }
};

void Preflight::clear(Application application, Cleared cleared)
{
    std::vector<Needs> needs;
    QStringList names;
    const auto sent = std::make_shared<std::vector<NeededStep>>();
    for (Scenario &scenario : application.scenarios) {
        const QString identity = LoginStore::identityOf(scenario);
        const auto needed = neededBy(scenario, application.earlier);
        if (!needed)
            return cleared(needed.error());
        scenario = withCapturedNames(resolved(scenario), *needed);
        // What is plainly wrong with it is said before anything is sent for it.
        for (const QString &text : needed->empty() ? QStringList() : requestTexts(scenario)) {
            if (const auto outline = Template::outline(text, scenario.vars); !outline)
                return cleared(Problem{outline.error().message, {}, {scenario.chosen.value("needs").file}});
        }
        names << secretNamesOf(scenario);
        for (const NeededScenario &each : *needed)
            names << secretNamesOf(withCapturedNames(each.scenario, *needed));
        needs.push_back({*needed, {}, m_logins, m_inHistory, identity, sent});
    }
    names.removeDuplicates();
    gather(names, [this, clearance = std::make_shared<Clearance>(
                             Clearance{std::move(application), std::move(cleared), needs, {}, sent})](
                      const Result<Environment> &environment) {
        if (!environment)
            return clearance->cleared(environment.error());
        clearance->environment = *environment;
        if (const Status agreed = agreeBeforeNeeds(*clearance); !agreed)
            return clearance->cleared(agreed.error());
        proceed(clearance);
    });
}

Status Preflight::agreeToAll(std::span<const Scenario> scenarios, const std::optional<QString> &harm)
{
    m_agreedDisclosures.clear();
    m_agreedHarms.clear();
    std::vector<Disclosure> disclosures;
    QStringList harms;
    Environment environment;
    std::vector<NeededScenario> earlier;
    for (const Scenario &each : scenarios) {
        const Scenario scenario = withCapturedNames(resolved(each), earlier);
        // It could be a port, and is long enough to be redacted like the real value.
        const QString standIn = "50505";
        for (const QString &name : secretNamesOf(scenario))
            environment.secrets[name] = standIn;
        const auto plan = Plan::make(scenario, environment);
        for (const QString &name : scenario.capture.keys()) {
            environment.captured[name] = standIn;
            environment.capturedFrom[name] = plan ? plan->origin.text() : QString();
        }
        earlier.push_back({{}, scenario});
        if (!plan || plan->origin.text().contains(standIn))
            continue;
        std::ranges::copy_if(disclosuresOf(*plan), std::back_inserter(disclosures),
                             [&](const Disclosure &one) { return std::ranges::count(disclosures, one) == 0; });
        harms << harmOf(std::span(&*plan, 1)).value_or("");
    }
    QStringList paragraphs = QStringList(harm.value_or("")) + harms;
    paragraphs.removeAll(QString());
    paragraphs.removeDuplicates();
    Status agreed =
        consent(disclosures, true, paragraphs.isEmpty() ? std::nullopt : std::optional(paragraphs.join("\n\n")));
    if (agreed) {
        m_agreedDisclosures = disclosures;
        m_agreedHarms = harms;
    }
    return agreed;
}

Status Preflight::agreeBeforeNeeds(Clearance &clearance)
{
    const Application &application = clearance.application;
    const std::vector<NeededScenario> pending = pendingAmong(clearance.needs);
    if (pending.empty())
        return Done{};
    const auto plans = application.redirectedTo.isEmpty()
                           ? plansBeforeNeeds(application.scenarios, clearance.needs, clearance.environment)
                           : std::nullopt;
    clearance.agreedHarm = plans ? application.harm(*plans) : std::nullopt;

    QStringList paragraphs{neededWritesText(pending), clearance.agreedHarm.value_or("")};
    paragraphs.removeAll(QString());
    return paragraphs.isEmpty() ? Done{} : agreeTo(paragraphs.join("\n\n"));
}

void Preflight::proceed(const std::shared_ptr<Clearance> &clearance)
{
    std::vector<Plan> plans;
    for (Needs &needs : clearance->needs) {
        if (needs.agreed.size() < needs.scenarios.size())
            return runNextNeeded(clearance, needs);
    }
    for (const Needs &needs : clearance->needs) {
        Environment environment = withLogins(clearance->environment, needs.scenarios, *needs.store);
        environment.cookies.add(clearance->application.cookies);
        environment.needs = std::make_shared<const Needs>(needs);
        auto made = Plan::make(clearance->application.scenarios[plans.size()], environment);
        if (!made)
            return clearance->fail(made.error());
        plans.push_back(std::move(*made));
    }
    signIn(agree(clearance->application, std::move(plans), *clearance), 0, clearance->cleared);
}

void Preflight::signIn(Result<std::vector<Plan>> plans, std::size_t next, const Cleared &done)
{
    while (plans && next < plans->size() && !(*plans)[next].signIn)
        ++next;
    if (!plans || next == plans->size())
        return done(plans);
    const Plan &plan = (*plans)[next];
    SignIn &source = plan.environment.needs->store->signIns[plan.signIn->identity()];
    const auto take = [this, plans, next, done](const Result<Credential> &credential) mutable {
        if (!credential)
            return done(credential.error());
        credential->hideFrom((*plans)[next].redactor);
        signIn(std::move(plans), next + 1, done);
    };
    if (source.isFresh())
        return CredentialReady(take)(*source.credential());
    m_signingIn = &source;
    ++m_loggingIn;
    loggingInChanged();
    source.fetch(*plan.signIn, m_asker.tell, this,
                 [this, taken = CredentialReady(take)](const Result<Credential> &credential) {
                     m_signingIn = nullptr;
                     --m_loggingIn;
                     loggingInChanged();
                     taken(credential);
                 });
}

void Preflight::runNextNeeded(const std::shared_ptr<Clearance> &clearance, Needs &needs)
{
    const NeededScenario &next = needs.scenarios[needs.agreed.size()];
    const Result<Login> *known = needs.store->find(next.scenario);
    if (known && !*known)
        return clearance->fail({known->error().text(), {}, {next.path}});
    if (known) {
        needs.agreed.push_back((*known)->server);
        return proceed(clearance);
    }
    const auto plan = planOfNeeded(needs, needs.agreed.size(), clearance->environment);
    if (!plan)
        return clearance->fail(plan.error());
    needs.agreed.push_back(plan->origin);
    signIn(agree({.foreign = true}, {*plan}, *clearance), 0,
           [this, clearance, path = next.path](const Result<std::vector<Plan>> &ready) {
               ready ? runCleared(clearance, ready->front(), path) : clearance->cleared(ready.error());
           });
}

void Preflight::runCleared(const std::shared_ptr<Clearance> &clearance, const Plan &needed, const QString &path)
{
    ++m_loggingIn;
    loggingInChanged();
    runNeeded(needed, path, m_inHistory, this,
              [this, clearance, stops = m_stops](const Status &done, std::vector<NeededStep> sent) {
                  --m_loggingIn;
                  loggingInChanged();
                  std::ranges::move(sent, std::back_inserter(*clearance->sent));
                  if (stops != m_stops)
                      return clearance->cleared(Problem());
                  done ? proceed(clearance) : clearance->fail(done.error());
              });
}

void Preflight::noteNotRun(const Scenario &scenario)
{
    m_logins->keep(LoginStore::identityOf(scenario), Problem{Tr::tr("it is needed first, and did not run")});
}

void Preflight::stop()
{
    ++m_stops;
    if (m_signingIn)
        m_signingIn->cancel();
    for (Recording *login : findChildren<Recording *>())
        login->stop();
}

void Preflight::clearStore(const Scenario &scenario, bool foreign,
                           std::function<void(const Result<StoreAddress> &)> cleared)
{
    // A plan that sends nothing of the user's anywhere but to the store.
    Scenario probe{.vars = resolved(scenario).vars, .request = {.url = "{{lab}}"}};
    probe.idempotency = {.key = KeyMode::PerCall,
                         .store = scenario.idempotency.usesStore() ? scenario.idempotency.store : "local"};
    clear({{probe}, foreign}, [cleared = std::move(cleared)](const Result<std::vector<Plan>> &plans) {
        cleared(plans ? Result<StoreAddress>(*plans->front().store) : plans.error());
    });
}

void Preflight::gather(const QStringList &names, std::function<void(const Result<Environment> &)> gathered)
{
    if (names.isEmpty())
        return gathered(Environment());
    m_secrets.load(names, this, [this, names, gathered = std::move(gathered)](const Secrets::Found &found) {
        Environment environment{.secrets = found.values};
        for (const QString &name : names) {
            if (found.values.contains(name))
                continue;
            const QString why = found.keyringFailed
                                    ? Tr::tr("the secret %1 cannot be read: %2").arg(name, Secrets::noKeyringText())
                                    : Tr::tr("there is no secret named %1").arg(name);
            const auto typed = m_asker.secret(name, why);
            if (!typed)
                return gathered(Problem{why});
            m_secrets.keepInMemory(name, *typed, m_secrets.hostsOf(name));
            environment.secrets.insert(name, *typed);
        }
        gathered(environment);
    });
}

Result<std::vector<Plan>> Preflight::agree(const Application &application, std::vector<Plan> plans,
                                           const Clearance &clearance)
{
    std::vector<Disclosure> disclosures;
    for (const Plan &plan : plans) {
        std::ranges::copy_if(disclosuresOf(plan), std::back_inserter(disclosures), [&](const Disclosure &disclosure) {
            return std::ranges::count(disclosures, disclosure) + std::ranges::count(m_agreedDisclosures, disclosure) ==
                   0;
        });
    }
    // A workspace's command is in a file too, whoever wrote the request.
    const bool hasFilesCommand =
        std::ranges::any_of(plans, [](const Plan &plan) { return plan.signIn && plan.signIn->isCommandFromFile; });
    const bool asksForHops = !application.redirectedTo.isEmpty() && plans.front().scenario.http.followRedirects;
    const auto harm = asksForHops ? harmAt(plans, application.redirectedTo) : application.harm(plans);
    if (const Status agreed = consent(
            disclosures, application.foreign || hasFilesCommand,
            harm == clearance.agreedHarm || m_agreedHarms.contains(harm.value_or("")) ? std::nullopt : harm,
            plans.empty() ? QString() : plans.front().scenario.name.simplified().left(80), clearance.sentText());
        !agreed)
        return agreed.error();
    HopConsent hops = harm || m_asker.agreesToAll ? HopConsent() : harmlessHops(plans);
    hops.file = !application.foreign || asksForHops || m_asker.agreesToAll;
    for (Plan &made : plans)
        made.consent = hops;
    return plans;
}

bool Preflight::isKnownHost(const Disclosure &disclosure) const
{
    const QStringList hosts = m_secrets.hostsOf(disclosure.name);
    // A bare name, as a person gives it, stands for any port, but not for a detour.
    return hosts.contains(disclosure.destination) ||
           (!disclosure.destination.contains(' ') &&
            hosts.contains(QUrl(disclosure.destination).host(), Qt::CaseInsensitive));
}

Status Preflight::consent(const std::vector<Disclosure> &disclosures, bool foreign, const std::optional<QString> &harm,
                          const QString &name, const QString &alreadySent)
{
    QStringList paragraphs;
    QStringList unseen;
    bool onlyInforms = !harm;
    bool runsCommand = false;
    for (const Disclosure &disclosure : disclosures) {
        if (const QStringList hosts =
                disclosure.kind == Disclosure::Kind::Secret ? m_secrets.hostsOf(disclosure.name) : QStringList();
            !hosts.isEmpty() && !isKnownHost(disclosure)) {
            paragraphs << Tr::tr("The secret %1 belongs to %2, and would now go to %3.")
                              .arg(disclosure.name, hosts.join(", "), disclosure.destination);
            onlyInforms = false;
        } else if (foreign && !agreedDisclosures()->contains(markOf(disclosure))) {
            unseen << "• " + disclosure.text();
            onlyInforms = onlyInforms && disclosure.local;
            runsCommand = runsCommand || disclosure.kind == Disclosure::Kind::Command;
        }
    }
    if (!unseen.isEmpty())
        paragraphs.prepend((onlyInforms ? Tr::tr("Within this machine, the scenario sends:")
                                        : Tr::tr("From this machine, the scenario sends:")) +
                           '\n' + unseen.join('\n'));
    const bool remembers = !paragraphs.isEmpty();
    if (remembers && !name.isEmpty())
        paragraphs.front().prepend('"' + name + "\". ");
    if (harm)
        paragraphs << *harm;

    const bool followsRequests = !onlyInforms && !alreadySent.isEmpty();
    if (followsRequests)
        paragraphs << alreadySent;
    const Answer answer =
        paragraphs.isEmpty()
            ? Answer::Once
            : m_asker.confirm({paragraphs.join("\n\n"), onlyInforms, remembers, followsRequests, runsCommand});
    if (answer == Answer::No)
        return Problem();
    for (const Disclosure &disclosure : disclosures) {
        // A secret's first host is the one that it was made for.
        if (disclosure.kind == Disclosure::Kind::Secret &&
            (answer == Answer::Always || m_secrets.hostsOf(disclosure.name).isEmpty()))
            m_secrets.allow(disclosure.name, disclosure.destination);
        if (answer == Answer::Always)
            agreedDisclosures()->setValue(markOf(disclosure), true);
    }
    return Done{};
}

} // namespace stallscope
