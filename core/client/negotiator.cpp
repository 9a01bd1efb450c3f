#include "core/client/negotiator.h"

#include "core/base/fresh_id.h"
#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/http/cookies.h"
#include "core/http/redirect.h"

#include <QAuthenticator>
#include <QHstsPolicy>
#include <QNetworkCookie>
#include <QNetworkCookieJar>
#include <QNetworkProxy>
#include <QRegularExpression>

namespace stallscope {
namespace {

/// A program that keeps offering new passwords must come to an end too.
constexpr int mostLogins = 10;

bool isAutomatic(const QNetworkRequest &request, QNetworkRequest::Attribute attribute)
{
    return request.attribute(attribute, QNetworkRequest::Automatic).toInt() == QNetworkRequest::Automatic;
}

QUrl asQUrl(const HttpUrl &url)
{
    return QUrl::fromEncoded(url.text());
}

} // namespace

Negotiator::Negotiator(QNetworkAccessManager &manager, std::shared_ptr<ManagerState> state,
                       const QNetworkRequest &request, const CallOrder &order)
    : m_manager(&manager), m_state(std::move(state)), m_request(request), m_first(order.request.url),
      m_followsRedirects(order.followsRedirects)
{
}

Status Negotiator::prepare(HttpRequest &request, std::shared_ptr<const DialPlan> &plan, Redactor &redactor)
{
    upgradeToHttps(request);
    addCookies(request);
    addLogin(request);
    redactor.addSecretsOf(request);
    m_sent = request;
    auto wish = m_state->dialPlans().wishOf(m_manager, m_request, request.url);
    if (!wish)
        return wish.error();
    if (const auto known = wish->proxy ? m_state->proxyLogins.find(wish->proxy->address) : m_state->proxyLogins.end();
        known != m_state->proxyLogins.end())
        std::tie(wish->proxy->user, wish->proxy->password) = std::tie(known->second.user, known->second.password);
    m_proxy = wish->proxy;
    if (m_proxy && !m_proxy->user.isEmpty())
        redactor.addSecretsOf(Header{"Proxy-Authorization", basicCredentials(m_proxy->user, m_proxy->password)});
    if (const auto excused = m_excused.find(request.url.origin()); excused != m_excused.end())
        wish->excusedCertificate = excused->second;
    if (request.url.origin().host != m_first.origin().host)
        wish->peerName.clear();
    return assign(plan, m_state->dialPlans().planFor(*wish));
}

void Negotiator::upgradeToHttps(HttpRequest &request) const
{
    const Origin origin = request.url.origin();
    if (origin.secure || !m_manager || !m_manager->isStrictTransportSecurityEnabled())
        return;
    for (const QHstsPolicy &policy : m_manager->strictTransportSecurityHosts()) {
        const QString host = policy.host(QUrl::EncodeUnicode);
        if (policy.isExpired() ||
            (origin.host != host && (!policy.includesSubDomains() || !origin.host.endsWith('.' + host))))
            continue;
        // RFC 6797, 8.3.
        const QString authority = origin.port == 80 ? origin.host : origin.authority();
        request.url = HttpUrl::parse("https://" + authority)->withTarget(request.url.target());
        removeHeader(request.headers, "host");
        return request.headers.prepend({"Host", authority.toLatin1()});
    }
}

void Negotiator::addCookies(HttpRequest &request) const
{
    if (!m_manager || !isAutomatic(m_request, QNetworkRequest::CookieLoadControlAttribute))
        return;
    QByteArrayList pairs;
    for (const QNetworkCookie &cookie : m_manager->cookieJar()->cookiesForUrl(asQUrl(request.url)))
        pairs << cookie.toRawForm(QNetworkCookie::NameAndValueOnly);
    if (const QByteArray value = pairs.join("; "); !value.isEmpty() && isFieldValue(value)) {
        removeHeader(request.headers, "cookie");
        request.headers.append({"Cookie", value});
    }
}

void Negotiator::addLogin(HttpRequest &request)
{
    if (m_loginOrigin != request.url.origin()) {
        m_login.reset();
        m_refused.clear();
    }
    // Only Basic can be answered before it is asked, since a Digest answer is good for one nonce.
    const bool mayGoUnasked = !m_login && request.lacks("authorization") && request.url.user().isEmpty() &&
                              isAutomatic(m_request, QNetworkRequest::AuthenticationReuseAttribute);
    for (const auto &[realm, known] : m_state->logins) {
        if (mayGoUnasked && realm.first == request.url.origin() && !known.challenge.isDigest) {
            std::tie(m_login, m_challenge, m_loginOrigin) = std::tie(known.login, known.challenge, realm.first);
        }
    }
    if (!m_login)
        return;
    removeHeader(request.headers, "authorization");
    if (const QByteArray value = m_challenge->answer(request, m_login->user, m_login->password, freshId());
        isFieldValue(value))
        request.headers.append({"Authorization", value});
}

void Negotiator::noteHead(const ResponseHead &head)
{
    if (!m_manager)
        return;
    QList<QNetworkCookie> cookies;
    for (const Header &header : head.headers) {
        if (header.is("set-cookie") && isAutomatic(m_request, QNetworkRequest::CookieSaveControlAttribute))
            cookies += parseSetCookie(header.value);
    }
    if (!cookies.isEmpty())
        m_manager->cookieJar()->setCookiesFromUrl(cookies, asQUrl(url()));

    const QByteArray *strict = firstHeader(head.headers, "strict-transport-security");
    const Origin &origin = url().origin();
    if (!strict || !origin.secure || !m_manager->isStrictTransportSecurityEnabled() || m_excused.contains(origin) ||
        !QHostAddress(origin.host).isNull())
        return;
    static const QRegularExpression maxAge(R"((?i)(?:\A|;)\s*max-age\s*=\s*"?(\d{1,10}))");
    if (const auto age = maxAge.match(QString(*strict)); age.hasMatch())
        m_manager->addStrictTransportSecurityHosts(
            {{QDateTime::currentDateTimeUtc().addSecs(age.captured(1).toLongLong()),
              strict->toLower().contains("includesubdomains") ? QHstsPolicy::IncludeSubDomains
                                                              : QHstsPolicy::PolicyFlags(),
              origin.host}});
}

bool Negotiator::review(const Attempt &attempt, const RawResponse &response, bool mayRedirect)
{
    const int status = attempt.status.value_or(0);
    const bool cancelled = attempt.error && attempt.error->kind == ErrorKind::Cancelled;
    m_matter = PendingQuestion::None;
    if (!response.distrust.faults.isEmpty() && m_excused[url().origin()] != response.distrust.certificate)
        m_matter = PendingQuestion::Certificate;
    else if (m_proxy && (status == 407 || (attempt.error && attempt.error->wantsLogin)))
        m_matter = PendingQuestion::ProxyLogin;
    else if (status == 401 && !attempt.error && Challenge::among(response.headers, "www-authenticate"))
        m_matter = PendingQuestion::UserPassword;
    else if (m_followsRedirects && mayRedirect && !attempt.error && isRedirect(status) &&
             firstHeader(response.headers, "location"))
        m_matter = PendingQuestion::Redirect;
    m_response = m_matter == PendingQuestion::None ? RawResponse() : response;
    return m_matter != PendingQuestion::None && !cancelled;
}

Negotiator::Step Negotiator::decide(QNetworkReply &reply)
{
    switch (m_matter) {
    case PendingQuestion::UserPassword:
        return ++m_logins > mostLogins ? Step() : logIn(reply);
    case PendingQuestion::ProxyLogin:
        return ++m_logins > mostLogins ? Step() : logInToProxy();
    case PendingQuestion::Certificate:
        return excuseCertificate(reply);
    default:
        return followRedirect(reply);
    }
}

Negotiator::Step Negotiator::logIn(QNetworkReply &reply)
{
    const QString lastRealm = m_challenge ? m_challenge->realm() : QString();
    m_challenge = Challenge::among(m_response.headers, "www-authenticate");
    m_loginOrigin = url().origin();
    const std::pair realm(m_loginOrigin, m_challenge->realm());
    if (m_login && lastRealm == realm.second && m_challenge->parameters.value("stale").toLower() != "true") {
        m_refused.push_back(*m_login);
        m_state->logins.erase(realm);
    }
    const auto isUntried = [this](const UserPassword &login) {
        return !(login.user + login.password).isEmpty() && std::ranges::count(m_refused, login) == 0;
    };
    const bool reuses = isAutomatic(m_request, QNetworkRequest::AuthenticationReuseAttribute);
    UserPassword login =
        m_loginOrigin == m_first.origin() ? UserPassword{m_first.user(), m_first.password()} : UserPassword();
    if (const auto known = m_state->logins.find(realm); !isUntried(login) && reuses && known != m_state->logins.end())
        login = known->second.login;
    if (!isUntried(login) && m_manager) {
        QAuthenticator authenticator;
        authenticator.setRealm(m_challenge->realm());
        authenticator.setOption("realm", m_challenge->realm());
        emit m_manager->authenticationRequired(&reply, &authenticator);
        login = {authenticator.user(), authenticator.password()};
    }
    if (!isUntried(login))
        return {};
    m_login = login;
    if (reuses)
        m_state->logins.insert_or_assign(realm, KnownLogin{login, *m_challenge});
    return {Step::Kind::SendAgain, Tr::tr("The server asked for a login.")};
}

Negotiator::Step Negotiator::logInToProxy()
{
    const UserPassword used{m_proxy->user, m_proxy->password};
    // Another request may have been given the login meanwhile.
    const auto known = m_state->proxyLogins.find(m_proxy->address);
    UserPassword login = known == m_state->proxyLogins.end() ? used : known->second;
    if (login == used && m_manager) {
        m_state->proxyLogins.erase(m_proxy->address);
        QAuthenticator authenticator;
        if (const auto challenge = Challenge::among(m_response.headers, "proxy-authenticate"))
            authenticator.setRealm(challenge->realm());
        emit m_manager->proxyAuthenticationRequired(
            {m_proxy->kind == Proxy::Kind::Http ? QNetworkProxy::HttpProxy : QNetworkProxy::Socks5Proxy,
             m_proxy->address.host, m_proxy->address.port},
            &authenticator);
        login = {authenticator.user(), authenticator.password()};
    }
    if (login == used || login.user.isEmpty())
        return {};
    m_state->proxyLogins[m_proxy->address] = login;
    return {Step::Kind::SendAgain, Tr::tr("The proxy asked for a login.")};
}

Negotiator::Step Negotiator::excuseCertificate(QNetworkReply &reply)
{
    QList<QSslError> errors;
    for (const CertificateFault &fault : m_response.distrust.faults)
        errors << sslErrorOf(fault);
    emit reply.sslErrors(errors);
    const auto isIgnored = [this](const QSslError &error) { return ignoresAllErrors || ignoredErrors.contains(error); };
    if (!std::ranges::all_of(errors, isIgnored) || ++m_logins > mostLogins)
        return {};
    m_excused[url().origin()] = m_response.distrust.certificate;
    return {Step::Kind::SendAgain, Tr::tr("The program chose to ignore what is wrong with the certificate.")};
}

QUrl Negotiator::urlWithFragment() const
{
    QUrl whole = asQUrl(url());
    whole.setFragment(m_fragment);
    return whole;
}

Negotiator::Step Negotiator::followRedirect(QNetworkReply &reply)
{
    const auto target = url().resolved(*firstHeader(m_response.headers, "location"));
    if (!target)
        return {Step::Kind::Refuse, target.error().message, QNetworkReply::ProtocolUnknownError};
    const QNetworkRequest::RedirectPolicy policy = redirectPolicyOf(m_request);
    if ((policy == QNetworkRequest::NoLessSafeRedirectPolicy && url().origin().secure && !target->origin().secure) ||
        (policy == QNetworkRequest::SameOriginRedirectPolicy && url().origin() != target->origin()))
        return {Step::Kind::Refuse, Tr::tr("the redirect policy does not allow it"),
                QNetworkReply::InsecureRedirectError};
    QUrl next = asQUrl(*target);
    next.setFragment(m_fragment =
                         QUrl::fromEncoded(*firstHeader(m_response.headers, "location")).fragment(QUrl::FullyEncoded));
    emit reply.redirected(next);
    return {policy == QNetworkRequest::UserVerifiedRedirectPolicy ? Step::Kind::AwaitRedirect : Step::Kind::Conclude};
}

} // namespace stallscope
