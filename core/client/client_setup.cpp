#include "core/client/client_setup.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/scenario/request_template.h"

namespace stallscope {
namespace {

Status fillIn(QString &text, const QString &key, const Scenario &scenario, const Environment &environment)
{
    const auto parsed = templateOf(scenario, key, text, environment);
    if (!parsed)
        return parsed.error();
    text = parsed->expand({});
    return Done{};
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

} // namespace

Result<ClientSetup> ClientSetup::make(const Scenario &scenario, const Environment &environment, bool needsTls)
{
    ClientSetup setup{.tlsSettings = scenario.tls, .redactor = Redactor::of(scenario, environment)};
    NetworkSettings network = scenario.network;
    const TlsSettings &tls = setup.tlsSettings;
    needsTls = needsTls || !(tls.caFile + tls.certFile + tls.keyFile).isEmpty();
    for (const Status &status :
         {fillIn(network.proxy, "network.proxy", scenario, environment),
          assign(setup.routes, Routes::make(network, environment.variables)),
          needsTls ? fillIn(setup.tlsSettings.keyPassword, "tls.key_password", scenario, environment) : Done{},
          needsTls ? assign(setup.tls, TlsContext::forClient(tls)) : Done{},
          assign(setup.store, storeOf(scenario, environment))}) {
        if (!status)
            return scenario.problem(status.error().key, status.error().message);
    }
    if (setup.store)
        setup.redactor.addSecret(setup.store->password.toUtf8());
    for (const Proxy &proxy : setup.routes.proxies()) {
        if (!proxy.user.isEmpty())
            setup.redactor.addSecretsOf(Header{"Proxy-Authorization", basicCredentials(proxy.user, proxy.password)});
    }
    return setup;
}

Status checkPolicy(const Scenario &scenario)
{
    if (scenario.idempotency.usesStore() && scenario.idempotency.key == KeyMode::PerAttempt)
        return scenario.problem("idempotency.store",
                                Tr::tr("a store needs one key for each call, not one per attempt"));
    for (const auto &[key, name] : {std::pair("request.request_id_header", scenario.http.requestIdHeader),
                                    std::pair("idempotency.header", scenario.idempotency.header)}) {
        const QStringList taken{"host", "content-length", "transfer-encoding", "connection", "expect"};
        if (taken.contains(name, Qt::CaseInsensitive))
            return scenario.problem(key, Tr::tr("%1 has a meaning of its own in HTTP").arg(name));
    }
    if (scenario.idempotency.header.compare(scenario.http.requestIdHeader, Qt::CaseInsensitive) == 0)
        return scenario.problem("idempotency.header",
                                Tr::tr("the request id uses that header; change request.request_id_header"));
    return Done{};
}

} // namespace stallscope
