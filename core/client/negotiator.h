#pragma once

#include "core/client/manager_state.h"
#include "core/client/qt_request.h"
#include "core/http/challenge.h"

#include <QPointer>
#include <QSslError>

namespace stallscope {

/// What Qt's manager settles between one request's attempts: cookies, HSTS, proxies, logins, certificates that fail
/// their checks, and redirects.
class Negotiator {
public:
    struct Step {
        enum class Kind { Conclude, SendAgain, Refuse, AwaitRedirect };
        Kind kind = Kind::Conclude;
        QString why;
        QNetworkReply::NetworkError error = QNetworkReply::NoError; ///< Of a refusal.
    };

    Negotiator(QNetworkAccessManager &manager, std::shared_ptr<ManagerState> state, const QNetworkRequest &request,
               const CallOrder &order);

    Status prepare(HttpRequest &request, std::shared_ptr<const DialPlan> &plan, Redactor &redactor);
    void noteHead(const ResponseHead &head);
    /// Whether decide() may have something to say about an attempt with this status.
    static bool asksForLogin(int status) { return status == 401 || status == 407; }
    /// Notes how the attempt ended. False if there is nothing to decide.
    bool review(const Attempt &attempt, const RawResponse &response, bool mayRedirect);
    /// Asks the program through its signals. The reply may be gone afterwards.
    Step decide(QNetworkReply &reply);

    const HttpUrl &url() const { return m_sent.url; }
    /// With the fragment of the Location that led to it.
    QUrl urlWithFragment() const;
    bool isAtRedirect() const { return m_matter == PendingQuestion::Redirect; }
    bool usesProxy() const { return m_proxy.has_value(); }
    bool ignoresAllErrors = false;
    QList<QSslError> ignoredErrors;

private:
    enum class PendingQuestion { None, UserPassword, ProxyLogin, Certificate, Redirect };

    void upgradeToHttps(HttpRequest &request) const;
    void addCookies(HttpRequest &request) const;
    void addLogin(HttpRequest &request);
    Step logIn(QNetworkReply &reply);
    Step logInToProxy();
    Step excuseCertificate(QNetworkReply &reply);
    Step followRedirect(QNetworkReply &reply);

    QPointer<QNetworkAccessManager> m_manager;
    std::shared_ptr<ManagerState> m_state;
    QNetworkRequest m_request;
    HttpUrl m_first;
    bool m_followsRedirects;
    HttpRequest m_sent;
    QString m_fragment;
    std::optional<Proxy> m_proxy;
    PendingQuestion m_matter = PendingQuestion::None;
    RawResponse m_response;
    std::optional<Challenge> m_challenge; ///< Of `m_loginOrigin`.
    std::optional<UserPassword> m_login;
    Origin m_loginOrigin;
    std::vector<UserPassword> m_refused;
    int m_logins = 0;
    std::map<Origin, QByteArray> m_excused;
};

} // namespace stallscope
