#include "core/engine/sign_in/sign_in.h"

#include "core/base/tr.h"
#include "core/engine/sign_in/aws_profiles.h"
#include "core/engine/sign_in/command_output.h"
#include "core/engine/sign_in/oauth_flow.h"
#include "core/scenario/request_template.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace stallscope {

namespace {

Status checkSignIn(const AuthSettings &auth)
{
    const bool takesCommand = auth.type != AuthType::AwsSigV4 && auth.type != AuthType::OAuth2;
    if (!auth.command.isEmpty() && !takesCommand)
        return Problem{Tr::tr("%1 gets its own credentials, and takes no command").arg(nameOf(auth.type)),
                       "auth.command"};
    if (!auth.value.isEmpty())
        return Problem{Tr::tr("the credential comes from signing in, so this must be empty"), "auth.value"};
    if (auth.command.contains(redactedMark()))
        return Problem{Tr::tr("a credential in this command was not saved; write the command again"), "auth.command"};
    if (auth.type != AuthType::ApiKey && auth.header != AuthSettings().header)
        return Problem{Tr::tr("it is used only when auth.type is %1").arg(nameOf(AuthType::ApiKey)), "auth.header"};
    if (auth.type == AuthType::AwsSigV4 && auth.service.isEmpty())
        return Problem{Tr::tr("name the service to sign for, such as s3 or execute-api"), "auth.service"};
    if (auth.type != AuthType::OAuth2)
        return Done{};
    if (auth.clientId.isEmpty())
        return Problem{Tr::tr("OAuth 2 needs the client's id"), "auth.client_id"};
    const bool hasIssuer = !auth.issuer.isEmpty();
    if (hasIssuer != auth.authorizeUrl.isEmpty() || hasIssuer != auth.tokenUrl.isEmpty())
        return Problem{Tr::tr("set either this, or both auth.authorize_url and auth.token_url"), "auth.issuer"};
    if (hasIssuer)
        return checkProviderUrl(auth.issuer, "auth.issuer");
    const Status first = checkProviderUrl(auth.authorizeUrl, "auth.authorize_url");
    return first ? checkProviderUrl(auth.tokenUrl, "auth.token_url") : first;
}

/// By the request's own proxy and trust, but with none of its faults, retries or identity.
Scenario providerScenarioOf(const Scenario &scenario)
{
    Scenario provider{.vars = scenario.vars};
    provider.network = {
        .proxy = scenario.network.proxy, .noProxy = scenario.network.noProxy, .resolve = scenario.network.resolve};
    provider.tls = {.verify = scenario.tls.verify, .caFile = scenario.tls.caFile};
    provider.retry.maxAttempts = 1;
    provider.timeouts.values = {};
    provider.timeouts[Limit::Attempt] = scenario.auth.timeout;
    return provider;
}

} // namespace

Result<std::optional<SignInOrder>> SignInOrder::of(const Scenario &scenario, const Environment &environment)
{
    SignInOrder order{.auth = scenario.auth, .environment = {environment.variables, environment.secrets}};
    for (const auto &[key, value, type] : signInTexts) {
        if (type != scenario.auth.type && !(scenario.auth.*value).isEmpty())
            return scenario.problem(key, Tr::tr("it is used only when auth.type is %1").arg(nameOf(type)));
    }
    if (!scenario.auth.signsIn())
        return std::optional<SignInOrder>();
    std::vector<SignInText> texts{{"auth.user", &AuthSettings::user, AuthType::Basic}};
    texts.insert(texts.end(), signInTexts.begin(), signInTexts.end());
    for (const SignInText &text : texts) {
        const auto parsed = templateOf(scenario, text.key, scenario.auth.*text.value, environment);
        if (!parsed)
            return parsed.error();
        order.auth.*text.value = parsed->expand({}).trimmed();
    }
    if (const Status checked = checkSignIn(order.auth); !checked)
        return scenario.problem(checked.error().key, checked.error().message);
    const QFileInfo file(scenario.chosen.value("auth.command").file);
    order.isCommandFromFile = !order.auth.command.isEmpty() && file.isFile();
    if (!order.auth.command.isEmpty())
        order.folder = file.isFile() ? file.absolutePath() : QDir::currentPath();
    order.provider = providerScenarioOf(scenario);
    return std::optional(order);
}

QString SignInOrder::identity() const
{
    // A token must not be refreshed through a detour that it was not got through.
    return (QStringList{auth.command, folder, auth.region, auth.service, auth.profile, auth.issuer, auth.authorizeUrl,
                        auth.tokenUrl, auth.clientId, auth.scope, provider.network.proxy, provider.tls.caFile,
                        provider.tls.verify ? "" : "insecure"} +
            provider.network.resolve)
        .join(QChar::Null);
}

bool SignIn::isFresh() const
{
    // AWS's files and variables are cheap to read again, and may have changed.
    return m_credential && (m_credential->expires ? *m_credential->expires > QDateTime::currentDateTimeUtc().addSecs(1)
                                                  : !m_credential->aws);
}

void SignIn::fetch(const SignInOrder &order, const Tell &tell, QObject *asker, CredentialReady done)
{
    m_askers.emplace_back(asker, std::move(done));
    if (m_fetch)
        return;
    m_fetch = new QObject(this);
    const auto ready = [this, own = m_fetch](const Result<Credential> &result) {
        if (own == m_fetch)
            finish(result);
    };
    if (order.auth.type == AuthType::OAuth2)
        return (new OAuthFlow(order, m_refreshToken, m_secrets, tell, ready, m_fetch))->start();
    if (order.auth.type == AuthType::AwsSigV4)
        return findAwsCredential(order.auth, order.environment.variables, m_fetch, ready);
    readCommandOutput(
        {order.auth.command, order.folder, order.environment.variables, order.auth.timeout}, m_fetch,
        [ready](const Result<QByteArray> &output) {
            static const QRegularExpression scheme("\\ABearer +", QRegularExpression::CaseInsensitiveOption);
            const auto credential =
                output ? Credential::ofToken(QString::fromUtf8(*output).trimmed().remove(scheme)) : output.error();
            ready(credential ? credential : Problem{credential.error().message, "auth.command"});
        });
}

void SignIn::finish(const Result<Credential> &result)
{
    if (m_fetch)
        std::exchange(m_fetch, nullptr)->deleteLater();
    if (result)
        m_credential = *result;
    for (auto &[asker, done] : std::exchange(m_askers, {})) {
        if (asker)
            QMetaObject::invokeMethod(
                asker, [answer = std::move(done), result] { answer(result); }, Qt::QueuedConnection);
    }
}

} // namespace stallscope
