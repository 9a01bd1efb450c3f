#include "core/engine/sign_in/oauth_flow.h"

#include "core/base/tr.h"
#include "core/client/call_reply.h"
#include "core/client/manager_state.h"
#include "core/diagnosis/wording.h"
#include "core/engine/sign_in/browser_redirect.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTimer>

namespace stallscope {

namespace {

constexpr auto browserPatience = 5min;

QString base64Url(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString unguessableText()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return base64Url({reinterpret_cast<const char *>(words.data()), sizeof words});
}

QByteArray formText(const QList<std::pair<QString, QString>> &form)
{
    QByteArrayList fields;
    for (const auto &[name, value] : form) {
        if (!value.isEmpty())
            fields << name.toUtf8() + '=' + QUrl::toPercentEncoding(value);
    }
    return fields.join('&');
}

Problem providerRefusal(const QString &error, const QString &description)
{
    return {Tr::tr("the provider refused the sign-in: %1")
                .arg((description.isEmpty() ? error : error + " (" + description + ')').simplified().left(300))};
}

} // namespace

Status checkProviderUrl(const QString &url, const QString &key)
{
    const auto parsed = HttpUrl::parse(url);
    if (!parsed)
        return Problem{parsed.error().message, key};
    if (!parsed->origin().secure && !Routes().isLocal(parsed->origin()))
        return Problem{Tr::tr("a provider on another machine must be reached over https"), key};
    return Done{};
}

OAuthFlow::OAuthFlow(SignInOrder order, QString &refreshToken, Secrets &secrets, SignIn::Tell tell,
                     CredentialReady done, QObject *owner)
    : QObject(owner), m_order(std::move(order)),
      m_secretName("oauth2_" +
                   QCryptographicHash::hash(m_order.identity().toUtf8(), QCryptographicHash::Sha256).toHex().left(16)),
      m_refreshToken(refreshToken), m_secrets(secrets), m_tell(std::move(tell)), m_done(std::move(done))
{
}

void OAuthFlow::start()
{
    const auto setup = ClientSetup::make(m_order.provider, m_order.environment, true);
    if (!setup)
        return end(setup.error());
    setup->tls->trustSystem();
    ManagerState::of(m_manager).adopt(m_order.provider, *setup, 0);
    connect(&m_manager, &QNetworkAccessManager::finished, this, [](QNetworkReply *reply) { reply->deleteLater(); });
    const auto proceed = [this] {
        if (m_order.auth.issuer.isEmpty())
            return refreshOrAsk();
        // OpenID Connect appends its path to the issuer's, and RFC 8414 puts it in front.
        const QString issuer = m_order.auth.issuer.chopped(m_order.auth.issuer.endsWith('/') ? 1 : 0);
        discover({issuer + "/.well-known/openid-configuration",
                  issuer.section('/', 0, 2) + "/.well-known/oauth-authorization-server" +
                      issuer.section('/', 3, -1, QString::SectionIncludeLeadingSep)});
    };
    if (!m_secrets.names().contains(m_secretName))
        return proceed();
    // Another run may have spent the token that we hold, and stored the next.
    m_secrets.load({m_secretName}, this, [this, proceed](const Secrets::Found &found) {
        m_refreshToken = found.values.value(m_secretName, m_refreshToken);
        proceed();
    });
}

void OAuthFlow::discover(const QStringList &places)
{
    send(places.first(), {}, {}, [this, places](int status, const QJsonObject &metadata) {
        if (status != 200 || !metadata.contains("token_endpoint"))
            return places.size() > 1 ? discover(places.mid(1))
                                     : end(Problem{Tr::tr("the provider publishes no endpoints there; set "
                                                          "auth.authorize_url and auth.token_url instead"),
                                                   "auth.issuer"});
        m_order.auth.authorizeUrl = metadata["authorization_endpoint"].toString();
        m_order.auth.tokenUrl = metadata["token_endpoint"].toString();
        const QJsonArray ways = metadata["token_endpoint_auth_methods_supported"].toArray();
        m_postsSecret = !ways.isEmpty() && !ways.contains("client_secret_basic");
        for (const QString &url : {m_order.auth.authorizeUrl, m_order.auth.tokenUrl}) {
            if (const Status safe = checkProviderUrl(url, "auth.issuer"); !safe)
                return end(safe.error());
        }
        refreshOrAsk();
    });
}

void OAuthFlow::refreshOrAsk()
{
    if (m_refreshToken.isEmpty())
        return askInBrowser();
    requestToken({{"grant_type", "refresh_token"}, {"refresh_token", m_refreshToken}},
                 [this](int status, const QJsonObject &answer) {
                     // A provider that is down has not said that the token is bad.
                     if (answer.contains("access_token") || status >= 500 || status == 429)
                         return takeToken(status, answer);
                     m_refreshToken.clear();
                     askInBrowser();
                 });
}

void OAuthFlow::askInBrowser()
{
    if (!m_tell)
        return end(Problem{Tr::tr("there is no valid refresh token; start the run again to sign in in the browser")});
    const QString verifier = unguessableText();
    const QString state = unguessableText();
    const auto uri = std::make_shared<QString>();
    auto *redirect = new BrowserRedirect(
        state,
        [this, verifier, uri](const QUrlQuery &query) {
            const auto field = [&](const QString &name) { return query.queryItemValue(name, QUrl::FullyDecoded); };
            if (field("code").isEmpty())
                return end(providerRefusal(field("error"), field("error_description")));
            requestToken({{"grant_type", "authorization_code"},
                          {"code", field("code")},
                          {"redirect_uri", *uri},
                          {"code_verifier", verifier}},
                         std::bind_front(&OAuthFlow::takeToken, this));
        },
        this);
    const AuthSettings &auth = m_order.auth;
    if (const Status opened = redirect->open(auth.redirectPort); !opened)
        return end(opened.error());
    *uri = redirect->uri();
    // OpenID Connect, 11: offline_access is ignored unless consent is asked for.
    const bool asksConsent = auth.scope.split(' ').contains("offline_access") && !auth.authorizeUrl.contains("prompt=");
    const QString url =
        auth.authorizeUrl + (auth.authorizeUrl.contains('?') ? '&' : '?') +
        formText(
            {{"response_type", "code"},
             {"client_id", auth.clientId},
             {"redirect_uri", *uri},
             {"scope", auth.scope},
             {"state", state},
             {"code_challenge", base64Url(QCryptographicHash::hash(verifier.toLatin1(), QCryptographicHash::Sha256))},
             {"code_challenge_method", "S256"},
             {"prompt", asksConsent ? "consent" : ""}});
    QTimer::singleShot(browserPatience, this, [this] {
        end(Problem{Tr::tr("nobody signed in in the browser within %1").arg(formatDuration(browserPatience))});
    });
    m_tell(Tr::tr("Sign in in your browser. If it does not open, go to: %1").arg(url));
    openInBrowser(url);
}

void OAuthFlow::requestToken(Form form, const Answered &answered)
{
    const AuthSettings &auth = m_order.auth;
    Headers headers{{"Content-Type", "application/x-www-form-urlencoded"}};
    if (auth.clientSecret.isEmpty() || m_postsSecret)
        form += Form{{"client_id", auth.clientId}, {"client_secret", auth.clientSecret}};
    else
        headers << Header{"Authorization", basicCredentials(QUrl::toPercentEncoding(auth.clientId),
                                                            QUrl::toPercentEncoding(auth.clientSecret))};
    send(auth.tokenUrl, formText(form), headers, answered);
}

void OAuthFlow::takeToken(int status, const QJsonObject &answer)
{
    if (status == 200 && !answer.contains("access_token") && !answer.contains("error"))
        return end(Problem{Tr::tr("the provider's reply is not JSON with an access_token")});
    if (!answer.contains("access_token"))
        return end(providerRefusal(answer["error"].toString(Tr::tr("status %1").arg(status)),
                                   answer["error_description"].toString()));
    auto credential = Credential::ofToken(answer["access_token"].toString());
    if (const int seconds = answer["expires_in"].toVariant().toInt(); credential && seconds > 0)
        credential->expires = QDateTime::currentDateTimeUtc().addSecs(seconds);
    const QString next = answer["refresh_token"].toString();
    if (next.isEmpty() || std::exchange(m_refreshToken, next) == next)
        return end(credential);
    m_secrets.store(
        m_secretName, next, {HttpUrl::parse(m_order.auth.tokenUrl)->origin().text()}, this,
        [this, credential](const Status &stored) {
            if (!stored && m_tell)
                m_tell(Tr::tr("You will have to sign in again next time, because %1.").arg(stored.error().message));
            end(credential);
        });
}

void OAuthFlow::send(const QString &url, const QByteArray &body, const Headers &headers, const Answered &answered)
{
    HttpRequest request{body.isEmpty() ? "GET" : "POST",
                        *HttpUrl::parse(url),
                        headers + Headers{{"Accept", "application/json"}},
                        {},
                        body};
    request.addUsualHeaders(true, false);
    CallOrder order(request, m_order.provider);
    order.bodyKept = mebibyte;
    const auto finished = [this, answered, host = request.url.origin().authority()](const Call &call,
                                                                                    const RawResponse &response) {
        const Attempt &attempt = call.attempts.back();
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (attempt.error)
                    return end(Problem{Tr::tr("the provider at %1 did not answer: %2").arg(host, resultText(attempt))});
                answered(*attempt.status, QJsonDocument::fromJson(response.body).object());
            },
            Qt::QueuedConnection);
    };
    ManagerState::send(m_manager, requestFor({order, finished}));
}

void OAuthFlow::end(const Result<Credential> &result)
{
    deleteLater();
    if (m_done)
        std::exchange(m_done, {})(result);
}

} // namespace stallscope
