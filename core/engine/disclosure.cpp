#include "core/engine/disclosure.h"

#include "core/base/tr.h"

namespace stallscope {

namespace {

std::vector<Template::Piece> referencesIn(const QStringList &texts, const Scenario &scenario)
{
    std::vector<Template::Piece> references;
    for (const QString &text : texts) {
        if (const auto outline = Template::outline(text, scenario.vars))
            std::ranges::copy_if(outline->pieces(), std::back_inserter(references),
                                 [](const Template::Piece &piece) { return !piece.name.isEmpty(); });
    }
    return references;
}

QString destinationOf(const Plan &plan, const Origin &origin)
{
    // The lab's port changes with every run.
    QString text =
        plan.request.usesLab() && origin == HttpUrl::parse(RunValues().lab)->origin() ? "lab" : origin.text();
    if (!plan.routes.unixSocket().isEmpty())
        return text + " @" + plan.routes.unixSocket();
    if (const auto pinned = plan.routes.knownAddresses(origin);
        !pinned.isEmpty() && QHostAddress(origin.host).isNull()) {
        for (const QHostAddress &address : pinned)
            text += " @" + address.toString();
    }
    if (const auto proxy = plan.routes.proxyFor(origin);
        proxy && *proxy && plan.scenario.network.proxy.toLower() != "env")
        text += " via " + (*proxy)->text();
    return text;
}

} // namespace

QString Disclosure::text() const
{
    const std::array forms{Tr::tr("the file %1, to %2"), Tr::tr("the secret %1, to %2"),
                           Tr::tr("the environment variable %1, to %2"),
                           Tr::tr("%1 requests, to the program behind %2"), Tr::tr("the captured value %1, to %2")};
    return forms.at(static_cast<std::size_t>(kind)).arg(name, destination);
}

std::vector<Disclosure> disclosuresOf(const Plan &plan)
{
    const Scenario &scenario = plan.scenario;
    // A host may come from the environment, and must be shown; one that comes from a secret must not.
    Redactor secrets;
    for (const QString &value : plan.environment.secrets) {
        secrets.addSecret(value.toUtf8());
        secrets.addSecret(value.toLower().toUtf8());
    }
    std::vector<Disclosure> disclosures;
    const auto add = [&](const QStringList &files, const QStringList &texts, const QString &destination, bool local) {
        const auto once = [&](Disclosure::Kind kind, const QString &name) {
            if (const Disclosure disclosure{kind, name, secrets.text(destination), local};
                !name.isEmpty() && std::ranges::count(disclosures, disclosure) == 0)
                disclosures.push_back(disclosure);
        };
        for (const QString &file : files)
            once(Disclosure::Kind::File, file);
        for (const Template::Piece &piece : referencesIn(texts, scenario)) {
            if (piece.kind != Template::Kind::Captured)
                once(piece.kind == Template::Kind::Secret ? Disclosure::Kind::Secret : Disclosure::Kind::Variable,
                     piece.name);
            else if (plan.environment.capturedFrom.value(piece.name) != destination)
                once(Disclosure::Kind::Captured, piece.name);
        }
    };
    for (const int call : {1, scenario.load.totalCalls()}) {
        const Origin origin = plan.request.build({call})->url.origin();
        add(bodyFiles(scenario) << scenario.tls.certFile, requestTexts(scenario), destinationOf(plan, origin),
            plan.routes.isLocal(origin));
    }
    // Such a socket, as Docker's, often has the run of the machine and asks for no login.
    if (!plan.routes.unixSocket().isEmpty())
        disclosures.push_back({Disclosure::Kind::Socket, scenario.request.method.toUpper(), plan.routes.unixSocket()});
    for (const Proxy &proxy : plan.routes.proxies())
        add({}, {scenario.network.proxy}, proxy.text(), Routes().isLocal(proxy.address));
    if (plan.store)
        add({}, {scenario.idempotency.store}, plan.store->text(),
            plan.store->host.isEmpty() || Routes().isLocal({false, plan.store->host}));
    return disclosures;
}

QStringList secretNamesOf(const Scenario &scenario)
{
    QStringList names;
    for (const Template::Piece &piece : referencesIn(
             requestTexts(scenario) << scenario.network.proxy << scenario.idempotency.store << scenario.tls.keyPassword,
             scenario)) {
        if (piece.kind == Template::Kind::Secret && !names.contains(piece.name))
            names << piece.name;
    }
    return names;
}

} // namespace stallscope
