#include "core/engine/runner.h"

#include "core/base/tr.h"
#include "core/diagnosis/verdict.h"
#include "core/engine/credential_sources.h"

#include <QTimer>

namespace stallscope {

namespace {

/// How long a run waits, after its last call, for writes that the lab is still working on.
constexpr Duration labOvertime = 5s;
constexpr qsizetype mostCallsInTransit = 25'000;

} // namespace

Runner::Runner(const Plan &plan, std::optional<quint32> seed)
    : Recording(plan.redactor.scenario(plan.scenario), seed), m_plan(plan)
{
    record().isTrial = plan.isTrial;
    m_expiry.setSingleShot(true);
    m_expiry.callOnTimeout(this, [this] { renewCredential([](const Status &) {}); });
}

Runner::~Runner()
{
    Runner::stop();
}

Result<std::unique_ptr<Runner>> Runner::start(Plan plan, std::optional<quint32> seed, InHistory inHistory)
{
    const SignIn *signIn = signInOf(plan);
    const std::optional<Credential> credential = signIn ? signIn->credential() : std::nullopt;
    if (plan.signIn && !credential)
        return Problem{Tr::tr("this run's sign-in method differs from the one that you approved")};
    if (credential)
        credential->hideFrom(plan.redactor);
    std::unique_ptr<Runner> runner(new Runner(plan, seed));
    const quint32 drawn = runner->record().seed;
    if (plan.request.usesLab() && !plan.fixedValues) {
        auto lab = Lab::start(plan.scenario, drawn, plan.redactor, Lab::Client::Ours);
        if (!lab)
            return lab.error();
        runner->m_lab = std::move(*lab);
        runner->record().labUrl = runner->m_lab->url();
    }
    if (const auto &needs = plan.environment.needs; needs && needs->sent)
        runner->record().neededSteps = std::exchange(*needs->sent, {});
    Engine::Setup setup{std::move(plan), drawn, runner->m_lab.get()};
    setup.credential = credential;
    runner->renewBeforeExpiry();
    if (!CredentialSources::of(setup.plan).repeatable.empty() || (credential && !credential->aws))
        setup.renewLogin = [self = runner.get()] { QMetaObject::invokeMethod(self, &Runner::renewLogin); };
    runner->begin(inHistory);
    setup.journalFolder = runner->folder();
    runner->record().stopped = !runner->record().cutShort.isEmpty();
    runner->m_worker = std::make_unique<Worker>("engine");
    runner->m_worker->post([self = runner.get(), parent = runner->m_worker->context(),
                            sends = !runner->record().stopped, setup] { self->startEngine(setup, sends, parent); });
    return runner;
}

void Runner::startEngine(Engine::Setup setup, bool sends, QObject *parent)
{
    const Plan &plan = setup.plan;
    if (plan.tls && plan.scenario.tls.verify && plan.scenario.tls.caFile.isEmpty()) {
        if (m_lab && m_lab->tls())
            plan.tls->trustServer(*m_lab->tls());
        if (!m_lab || plan.scenario.http.followRedirects)
            plan.tls->trustSystem();
    }
    setup.report = [this](Engine::Batch batch) {
        m_callsInTransit += std::ssize(batch.update.calls);
        QMetaObject::invokeMethod(this, [this, taken = std::move(batch)]() mutable { receive(std::move(taken)); });
    };
    setup.keepsUp = [this] { return m_callsInTransit < mostCallsInTransit; };

    m_engine = new Engine(std::move(setup));
    m_engine->setParent(parent);
    QMetaObject::invokeMethod(this, [this, clock = m_engine->clock(), now = QDateTime::currentDateTimeUtc()] {
        useClock(clock);
        record().started = now;
    });
    sends ? m_engine->start() : m_engine->stop();
}

void Runner::stop()
{
    if (!record().finished)
        record().stopped = true;
    if (m_worker)
        m_worker->post([this] { m_engine->stop(); });
}

void Runner::endForLackOfRoom(bool isOwnBudget)
{
    if (!isOwnBudget)
        return stop();
    record().stopped = true;
    if (m_worker)
        m_worker->post([this] { m_engine->stopStarting(); });
}

void Runner::renewBeforeExpiry()
{
    const SignIn *signIn = signInOf(m_plan);
    if (!signIn || !signIn->credential()->expires)
        return;
    // Early, so that no call waits for it. A command may print the same token until that is nearly over.
    const std::chrono::milliseconds left(QDateTime::currentDateTimeUtc().msecsTo(*signIn->credential()->expires));
    if (left > 200ms)
        m_expiry.start(std::min<std::chrono::milliseconds>(left * 3 / 4, 24h));
}

void Runner::renewCredential(const std::function<void(const Status &)> &done)
{
    if (!m_worker)
        return;
    signInOf(m_plan)->fetch(*m_plan.signIn, {}, this, [this, done](const Result<Credential> &credential) {
        if (!m_worker)
            return;
        if (!credential) {
            m_loginProblem = {Tr::tr("the login could not be renewed: %1").arg(credential.error().text())};
            return done(credential.error());
        }
        m_worker->post([this, credential] { m_engine->adoptCredential(*credential); });
        renewBeforeExpiry();
        done(Done{});
    });
}

void Runner::renewLogin()
{
    if (!m_plan.signIn)
        return renewNeeded();
    renewCredential([this](const Status &renewed) {
        renewed ? renewNeeded() : m_worker->post([this, renewed] { m_engine->adoptLogin(renewed.error()); });
    });
}

void Runner::renewNeeded()
{
    const auto sent = [this](NeededStep step) { record().neededSteps.push_back(std::move(step)); };
    renewCredentials(m_plan, this, sent, [this](const Result<Plan> &renewed) {
        if (renewed)
            m_plan = *renewed;
        else
            m_loginProblem = {Tr::tr("the login could not be renewed: %1").arg(renewed.error().text())};
        if (m_worker)
            m_worker->post([this, renewed] { m_engine->adoptLogin(renewed); });
    });
}

void Runner::explainRefusals(bool refusesValidLogins)
{
    if (refusesValidLogins)
        record().hints << Tr::tr("The server accepted a login that it had just refused, so its 401s do not mean that "
                                 "the login had expired. Those 401s were kept as the calls' results.");
    const bool wasRefused = std::ranges::count(record().calls, 401, &Call::status) > 0;
    for (const QString &file : wasRefused ? CredentialSources::of(m_plan).writes : QStringList())
        record().hints
            << Tr::tr("%1 gave this request a credential, but is a write, so it was not sent again after the 401. "
                      "If it is a login, set request.login = \"yes\" in it.")
                   .arg(file);
}

void Runner::keepLogin(const std::optional<Result<Login>> &login)
{
    if (login && !*login)
        m_loginProblem = login->error();
    const bool failed = !login && !record().stopped && !record().calls.empty();
    const std::vector<Attempt> attempts = failed ? record().calls.front().attempts : std::vector<Attempt>();
    m_login = login ? *login
                    : Problem{attempts.empty()
                                  ? Tr::tr("it is needed first, and did not run")
                                  : Tr::tr("it is needed first, and failed: %1").arg(resultText(attempts.back()))};
    if (m_plan.environment.needs && (login || failed))
        m_plan.environment.needs->store->keep(m_plan.environment.needs->identity, m_login);
}

void Runner::receive(Engine::Batch batch)
{
    std::ranges::move(batch.unredacted, std::back_inserter(m_unredacted));
    m_callsInTransit -= std::ssize(batch.update.calls);
    record().checkTallies = std::move(batch.checkTallies);
    record().missedStarts = batch.missedStarts;
    if (batch.journalProblem)
        cutShort(*batch.journalProblem);
    if (m_lab)
        batch.update.labRequests = m_lab->journal().take().requests;
    const Duration now = batch.update.now;
    absorb(std::move(batch.update), batch.journalled);
    if (batch.last) {
        m_worker.reset();
        explainRefusals(batch.refusesValidLogins);
        keepLogin(batch.login);
        finishWhenLabIsDone(now, batch.journalled);
    }
}

void Runner::finishWhenLabIsDone(Duration callsEnded, qint64 journalled)
{
    if (!m_lab)
        return conclude();
    const bool waits =
        m_lab->hasPendingWrites() && !record().stopped && m_lab->journal().now() < callsEnded + labOvertime;
    if (!waits)
        m_lab->stop();
    absorb({.labRequests = m_lab->journal().take().requests}, journalled);
    if (waits)
        return QTimer::singleShot(20ms, this, [=, this] { finishWhenLabIsDone(callsEnded, journalled); });
    m_lab.reset();
    conclude();
}

} // namespace stallscope
