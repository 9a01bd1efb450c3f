#include "core/engine/plan.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/policy/worst_case.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/trace/recorder.h"

#include <QFile>

namespace stallscope {
namespace {

/// Knows the credentials that the scenario's text shows, even if the scenario cannot run.
Redactor redactorFor(const Scenario &scenario, const Environment &environment)
{
    Redactor redactor;
    const CredentialMap learn = [&](const QString &text) {
        if (const auto parsed = Template::parse(text, scenario.vars, environment)) {
            redactor.addSecret(parsed->expand({}).toUtf8());
            for (const QString &name : parsed->variables()) {
                redactor.addSecretVariable(name);
                if (const auto part = Template::parse(scenario.vars[name], scenario.vars, environment))
                    redactor.addSecret(part->expand({}).toUtf8());
            }
        }
        return text;
    };
    mapUrlCredentials(scenario.request.url, learn);
    mapUrlCredentials(scenario.network.proxy, learn);
    mapBodyCredentials(scenario.request.body, learn);
    learn(scenario.tls.keyPassword);
    learn(scenario.auth.value.isEmpty() ? scenario.auth.user : scenario.auth.value);
    mapUrlCredentials(scenario.idempotency.store, learn);
    for (const QString &line : scenario.request.headers)
        mapHeaderCredentials(line.section(':', 0, 0).trimmed(), line.section(':', 1).trimmed(), learn);
    for (const auto &[name, value] : scenario.vars.asKeyValueRange()) {
        if (isCredentialName(name))
            learn(value);
    }
    return redactor;
}

/// Adds the credentials that appear only once the variables are filled in.
void learnCredentials(Plan &plan, const HttpRequest &first)
{
    Redactor &redactor = plan.redactor;
    const CredentialMap learnExpanded = [&](const QString &text) {
        redactor.addSecret(text.toUtf8());
        return text;
    };
    mapUrlCredentials(first.url.toString(QUrl::FullyEncoded), learnExpanded);
    mapBodyCredentials(QString::fromUtf8(first.startOfBody(Recorder::bodyCap)), learnExpanded);
    for (const Header &header : first.headers) {
        redactor.addSecretsOf(header);
        mapUrlCredentials(header.value, learnExpanded);
    }
    for (const QString &value : plan.request.outsideValues())
        learnExpanded(value);
    if (plan.store)
        learnExpanded(plan.store->password);
    for (const Proxy &proxy : plan.routes.proxies()) {
        if (!proxy.user.isEmpty())
            redactor.addSecretsOf({"Proxy-Authorization", basicCredentials(proxy.user, proxy.password)});
    }
}

Status checkKey(const Plan &plan, const HttpRequest &request)
{
    const Scenario &scenario = plan.scenario;
    if (scenario.idempotency.key != KeyMode::Off && findHeader(request.headers, scenario.idempotency.header.toUtf8()))
        return scenario.problem("idempotency.key",
                                Tr::tr("the request has its own %1 header; remove that, or set this to off")
                                    .arg(scenario.idempotency.header));
    if (scenario.idempotency.key == KeyMode::Fixed) {
        if (const auto key = plan.request.fixedKey({}); !key)
            return key.error();
    }
    return Done{};
}

Status planRoutes(Plan &plan, const Environment &environment)
{
    const Scenario &scenario = plan.scenario;
    const auto proxy = templateOf(scenario, "network.proxy", scenario.network.proxy, environment);
    if (!proxy)
        return proxy.error();
    // An office's proxy cannot reach a lab on this machine.
    const bool skipsEnvironment = plan.request.usesLab() && scenario.network.proxy.toLower() == "env";
    if (const Status made = assign(
            plan.routes, Routes::make(scenario, skipsEnvironment ? "off" : proxy->expand({}), environment.variables));
        !made)
        return made;
    if (const auto first = plan.routes.proxyFor(plan.origin); !first)
        return first.error();
    return Done{};
}

Status planTls(Plan &plan, const Environment &environment)
{
    const Scenario &scenario = plan.scenario;
    const bool namesFiles = !(scenario.tls.caFile + scenario.tls.certFile + scenario.tls.keyFile).isEmpty();
    const bool labIsSecure = plan.request.usesLab() && scenario.lab.isSecure();
    if (!plan.origin.secure && !scenario.request.followRedirects && !namesFiles && !labIsSecure)
        return Done{};
    const auto password = templateOf(scenario, "tls.key_password", scenario.tls.keyPassword, environment);
    if (!password)
        return password.error();
    return assign(plan.tls, TlsContext::forClient(scenario, password->expand({})));
}

Result<std::optional<StoreAddress>> storeOf(const Scenario &scenario, const Environment &environment)
{
    if (!scenario.idempotency.usesStore())
        return std::optional<StoreAddress>();
    const auto text = templateOf(scenario, "idempotency.store", scenario.idempotency.store, environment);
    if (!text)
        return text.error();
    const auto address = StoreAddress::parse(*text);
    if (!address)
        return scenario.problem("idempotency.store", address.error().message);
    return std::optional(*address);
}

/// The worst that some runs could send.
struct Traffic {
    void add(const Scenario &scenario)
    {
        calls += scenario.load.totalCalls();
        requests += worstCaseRequests(scenario);
        methods << scenario.request.method.toUpper();
        writes = writes || isWrite(methods.last().toUtf8());
        methods.removeDuplicates();
        blindly = blindly || scenario.retry.replayStale == ReplayStale::Any ||
                  (scenario.retry.maxAttempts > 1 &&
                   (scenario.retry.unsafe || scenario.idempotency.key == KeyMode::PerAttempt));
    }
    bool isMany() const { return calls > 100; }
    bool repeatsWrite() const { return writes && (calls > 1 || blindly); }

    QString text(const QString &where) const
    {
        const QString count = Tr::tr("This may send up to %1 %2 requests to %3.")
                                  .arg(QString::number(requests), methods.join('/'), where);
        return repeatsWrite() ? Tr::tr("%1 Each of them may change data there.").arg(count) : count;
    }

    qint64 calls = 0;
    qint64 requests = 0;
    bool writes = false;
    bool blindly = false;
    QStringList methods;
};

Traffic trafficOf(std::span<const Plan> plans)
{
    Traffic traffic;
    for (const Plan &plan : plans)
        traffic.add(plan.scenario);
    return traffic;
}

} // namespace

Status checkCombination(const Scenario &scenario)
{
    if (scenario.load.burst && scenario.load.concurrency > 1)
        return scenario.problem("load.burst", Tr::tr("set either load.burst or load.concurrency, not both"));
    if (scenario.load.rate && (scenario.load.burst || scenario.load.concurrency > 1 || scenario.load.pause > 0s))
        return scenario.problem("load.rate",
                                Tr::tr("a rate cannot be combined with load.concurrency, load.burst or load.pause"));
    if (scenario.needsHttp1() && scenario.pool.http2 == Http2Mode::PriorKnowledge)
        return scenario.problem("pool.http2",
                                Tr::tr("injected faults and leak-body work on HTTP/1.1 connections only"));
    if (Scenario cured = scenario; !applyCure(cured, scenario.cure))
        return applyCure(cured, scenario.cure).error();
    if (scenario.idempotency.usesStore() && (!sendsKey(scenario) || scenario.idempotency.key == KeyMode::PerAttempt))
        return scenario.problem(
            "idempotency.store",
            Tr::tr("a store needs one key for each call; set idempotency.key to fixed, or add your own key header"));
    if (scenario.auth.type == AuthType::None && !scenario.auth.value.isEmpty())
        return scenario.problem("auth.value", Tr::tr("a credential is sent only when auth.type is set"));
    if (scenario.auth.type != AuthType::Basic && !scenario.auth.user.isEmpty())
        return scenario.problem("auth.user", Tr::tr("a user is sent only when auth.type is basic"));
    if (scenario.idempotency.key != KeyMode::Fixed && !scenario.idempotency.value.isEmpty())
        return scenario.problem("idempotency.value", Tr::tr("a value is sent only when idempotency.key is fixed"));
    for (const auto &[key, name] : {std::pair("request.request_id_header", scenario.request.requestIdHeader),
                                    std::pair("idempotency.header", scenario.idempotency.header)}) {
        const QStringList taken{"host", "content-length", "transfer-encoding", "connection", "expect"};
        if (taken.contains(name, Qt::CaseInsensitive))
            return scenario.problem(key, Tr::tr("%1 has a meaning of its own in HTTP").arg(name));
    }
    if (scenario.idempotency.header.compare(scenario.request.requestIdHeader, Qt::CaseInsensitive) == 0)
        return scenario.problem("idempotency.header",
                                Tr::tr("the request id uses that header; change request.request_id_header"));
    return Done{};
}

Scenario withoutCredentials(const Scenario &scenario)
{
    return redactorFor(scenario, {}).scenario(scenario);
}

Result<Plan> Plan::make(const Scenario &scenario, const Environment &environment)
{
    Plan plan{withAbsolutePaths(scenario), environment};
    if (const Status made = assign(plan.request, RequestTemplate::make(scenario, environment)); !made)
        return made.error();
    const auto first = plan.request.build({});
    if (!first)
        return first.error();
    if (const auto last = plan.request.build({scenario.load.totalCalls()}); !last)
        return last.error();
    plan.origin = Origin::of(first->url);
    for (const Status &status : {checkCombination(scenario), checkKey(plan, *first), planRoutes(plan, environment),
                                 planTls(plan, environment), assign(plan.store, storeOf(scenario, environment))}) {
        if (!status)
            return status.error();
    }
    plan.redactor = redactorFor(scenario, environment);
    learnCredentials(plan, *first);
    return plan;
}

std::optional<QString> harmOf(std::span<const Plan> plans)
{
    Traffic traffic;
    QStringList hosts;
    bool follows = false;
    for (const Plan &plan : plans) {
        const Origin last = Origin::of(plan.request.build({plan.scenario.load.totalCalls()})->url);
        if (plan.routes.isLocal(plan.origin) && plan.routes.isLocal(last))
            continue;
        traffic.add(plan.scenario);
        hosts << plan.redactor.text(plan.origin.authority());
        follows = follows || plan.scenario.request.followRedirects;
    }
    if (!traffic.repeatsWrite() && !traffic.isMany())
        return std::nullopt;
    hosts.removeDuplicates();
    return traffic.text(follows ? Tr::tr("%1, and wherever it redirects them").arg(hosts.join(", "))
                                : hosts.join(", "));
}

std::optional<QString> harmAt(std::span<const Plan> plans, const QStringList &hosts)
{
    const QString text =
        trafficOf(plans).text(Tr::tr("%1, or wherever else they are redirected").arg(hosts.mid(0, 5).join(", ")));
    const QString file = plans.front().scenario.request.bodyFile;
    return file.isEmpty() ? text : text + ' ' + Tr::tr("They carry the file %1.").arg(file);
}

HopConsent harmlessHops(std::span<const Plan> plans)
{
    const Traffic traffic = trafficOf(plans);
    return {.reads = !traffic.isMany(), .writes = !traffic.isMany() && !traffic.repeatsWrite()};
}

} // namespace stallscope
