#include "core/engine/plan.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/diagnosis/checks.h"
#include "core/engine/logins.h"
#include "core/policy/classify.h"
#include "core/policy/worst_case.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"

#include <QFile>

namespace stallscope {
namespace {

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

QString paceText(const LoadSettings &load, qint64 requestsInCall)
{
    const QString pace =
        load.rate         ? Tr::tr("%1 calls a second").arg(*load.rate)
        : load.pause > 0s ? Tr::tr("up to %1 calls a second").arg(load.usualCalls() / toSeconds(load.pause), 0, 'g', 6)
                          : Tr::tr("calls as fast as the server answers, %1 at once").arg(load.usualCalls());
    const QString sentence = !load.duration ? Tr::tr("It makes %1.").arg(pace)
                             : load.duration == LoadSettings::endless
                                 ? Tr::tr("It makes %1, until it is stopped.").arg(pace)
                                 : Tr::tr("It makes %1, for %2.").arg(pace, durationSetting(*load.duration));
    return requestsInCall > 1 ? sentence + ' ' + Tr::tr("A call may take %1 requests.").arg(requestsInCall) : sentence;
}

/// The worst that some runs could send.
struct Traffic {
    void add(const Scenario &scenario)
    {
        calls += scenario.load.totalCalls();
        requests += qint64(scenario.load.totalCalls()) * worstCaseRequests(scenario);
        if (const LoadSettings &load = scenario.load; load.duration || load.rate)
            paces << paceText(load, worstCaseRequests(scenario));
        isOpenEnded = isOpenEnded || scenario.load.totalCalls() == mostCalls;
        methods << scenario.request.method.toUpper();
        paces.removeDuplicates();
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
        const QString amount =
            isOpenEnded ? Tr::tr("This may send any number of %1 requests to %2.").arg(methods.join('/'), where)
                        : Tr::tr("This may send up to %1 %2 requests to %3.")
                              .arg(QString::number(requests), methods.join('/'), where);
        const QString count = (QStringList(amount) + paces).join(' ');
        return repeatsWrite() ? Tr::tr("%1 Each of them may change data there.").arg(count) : count;
    }

    qint64 calls = 0;
    qint64 requests = 0;
    bool writes = false;
    bool blindly = false;
    bool isOpenEnded = false;
    QStringList methods;
    QStringList paces;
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

    if (Scenario cured = scenario; !applyCure(cured, scenario.cure))
        return applyCure(cured, scenario.cure).error();
    if (scenario.idempotency.usesStore() && !sendsKey(scenario))
        return scenario.problem(
            "idempotency.store",
            Tr::tr("a store needs one key for each call; set idempotency.key to fixed, or add your own key header"));
    if (scenario.auth.type == AuthType::None && !scenario.auth.value.isEmpty())
        return scenario.problem("auth.value", Tr::tr("a credential is sent only when auth.type is set"));
    if (scenario.auth.type != AuthType::Basic && !scenario.auth.user.isEmpty())
        return scenario.problem("auth.user", Tr::tr("a user is sent only when auth.type is basic"));
    if (scenario.idempotency.key != KeyMode::Fixed && !scenario.idempotency.value.isEmpty())
        return scenario.problem("idempotency.value", Tr::tr("a value is sent only when idempotency.key is fixed"));
    const Status named = checkFindingNames(scenario);
    return named ? checkPolicy(scenario) : named;
}

Result<Plan> Plan::make(const Scenario &own, const Environment &environment)
{
    const Scenario scenario = resolved(own);
    Plan plan{{}, withAbsolutePaths(scenario), environment};
    if (const Status made = assign(plan.request, RequestTemplate::make(scenario, environment)); !made)
        return made.error();
    const auto first = plan.request.build({});
    if (!first)
        return first.error();
    if (const auto last = plan.request.build({scenario.load.totalCalls()}); !last)
        return last.error();
    plan.origin = first->url.origin();
    const bool needsTls =
        plan.origin.secure || scenario.http.followRedirects || (plan.request.usesLab() && scenario.lab.isSecure());
    for (const Status &status :
         {assign(plan.signIn, SignInOrder::of(plan.scenario, environment)), checkCombination(scenario),
          checkKey(plan, *first),
          assign(static_cast<ClientSetup &>(plan), ClientSetup::make(plan.scenario, environment, needsTls))}) {
        if (!status)
            return status.error();
    }
    if (const auto proxy = plan.routes.proxyFor(plan.origin); !proxy)
        return proxy.error();
    // Some credentials appear only once the variables are filled in.
    plan.redactor.addSecretsOf(*first);
    if (const SignIn *known = signInOf(plan); known && known->credential())
        known->credential()->hideFrom(plan.redactor);
    for (const QString &value : plan.request.outsideValues())
        plan.redactor.addSecret(value.toUtf8());
    return plan;
}

std::optional<QString> harmOf(std::span<const Plan> plans)
{
    Traffic traffic;
    QStringList hosts;
    bool follows = false;
    for (const Plan &plan : plans) {
        const Origin last = plan.request.build({plan.scenario.load.totalCalls()})->url.origin();
        if (plan.routes.isLocal(plan.origin) && plan.routes.isLocal(last))
            continue;
        traffic.add(plan.scenario);
        hosts << plan.redactor.text(plan.origin.authority());
        follows = follows || plan.scenario.http.followRedirects;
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
    const QString file = bodyFiles(plans.front().scenario).join(", ");
    return file.isEmpty() ? text : text + ' ' + Tr::tr("They carry the file %1.").arg(file);
}

HopConsent harmlessHops(std::span<const Plan> plans)
{
    const Traffic traffic = trafficOf(plans);
    return {.reads = !traffic.isMany(), .writes = !traffic.isMany() && !traffic.repeatsWrite()};
}

} // namespace stallscope
