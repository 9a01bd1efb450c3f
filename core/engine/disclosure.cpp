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

QStringList signInTextsOf(const Scenario &scenario)
{
    QStringList texts;
    for (const SignInText &text : signInTexts)
        texts << scenario.auth.*text.value;
    return texts;
}

Origin providerOf(const AuthSettings &auth)
{
    return HttpUrl::parse(auth.issuer.isEmpty() ? auth.tokenUrl : auth.issuer)->origin();
}

Disclosure signInDisclosure(const SignInOrder &order, const QString &destination, bool local)
{
    const AuthSettings &auth = order.auth;
    if (auth.type == AuthType::OAuth2)
        return {Disclosure::Kind::OAuthToken, providerOf(auth).text(), destination,
                local && Routes().isLocal(providerOf(auth))};
    if (auth.type == AuthType::AwsSigV4)
        return {Disclosure::Kind::AwsKeys, (auth.profile + ' ' + auth.service).trimmed(), destination, local};
    // Nothing in it may hide or rewrite a part of it on the screen.
    QString shown;
    for (const QChar each : auth.command)
        shown += each.isPrint() ? QString(each) : QString("\\u%1").arg(uint{each.unicode()}, 4, 16, QChar('0'));
    return {Disclosure::Kind::Command, shown + "    # in " + order.folder, destination};
}

} // namespace

QString Disclosure::text() const
{
    const std::array forms{Tr::tr("the file %1, to %2"),
                           Tr::tr("the secret %1, to %2"),
                           Tr::tr("the environment variable %1, to %2"),
                           Tr::tr("%1 requests, to the program behind %2"),
                           Tr::tr("the captured value %1, to %2"),
                           Tr::tr("a token to %2, which it gets by running this command:\n    %1"),
                           Tr::tr("requests signed with your AWS credentials (%1), to %2"),
                           Tr::tr("your token from %1, to %2")};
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
    if (plan.signIn) {
        const Origin reader = scenario.auth.type == AuthType::OAuth2 ? providerOf(plan.signIn->auth) : plan.origin;
        add({}, signInTextsOf(scenario), destinationOf(plan, reader), plan.routes.isLocal(reader));
        disclosures.push_back(signInDisclosure(*plan.signIn, secrets.text(destinationOf(plan, plan.origin)),
                                               plan.routes.isLocal(plan.origin)));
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
    for (const Template::Piece &piece :
         referencesIn(requestTexts(scenario) << signInTextsOf(scenario) << scenario.network.proxy
                                             << scenario.idempotency.store << scenario.tls.keyPassword,
                      scenario)) {
        if (piece.kind == Template::Kind::Secret && !names.contains(piece.name))
            names << piece.name;
    }
    return names;
}

} // namespace stallscope
