#pragma once

#include "core/engine/secrets.h"
#include "core/engine/sign_in/sign_in.h"

#include "core/client/stallscope/network_access_manager.h"

#include <QJsonObject>

namespace stallscope {

/// Gets one access token: with the refresh token if that works, and else by the authorization code grant with PKCE
/// (RFC 7636). Qt Network Authorization has PKCE only from Qt 6.8 on.
class OAuthFlow : public QObject {
public:
    /// `refreshToken` and `secrets` must outlive it. With no `tell`, no browser is opened.
    OAuthFlow(SignInOrder order, QString &refreshToken, Secrets &secrets, SignIn::Tell tell, CredentialReady done,
              QObject *owner);
    void start();

private:
    using Form = QList<std::pair<QString, QString>>;
    using Answered = std::function<void(int status, const QJsonObject &)>;

    void discover(const QStringList &places);
    void refreshOrAsk();
    void askInBrowser();
    void requestToken(Form form, const Answered &answered);
    void takeToken(int status, const QJsonObject &answer);
    /// A POST if there is a body. If no response comes, the flow ends.
    void send(const QString &url, const QByteArray &body, const Headers &headers, const Answered &answered);
    void end(const Result<Credential> &result);

    SignInOrder m_order;
    QString m_secretName; ///< Of the refresh token.
    QString &m_refreshToken;
    Secrets &m_secrets;
    SignIn::Tell m_tell;
    CredentialReady m_done;
    bool m_postsSecret = false; ///< The provider takes the client's secret only in the form.
    NetworkAccessManager m_manager;
};

/// A token may travel only over TLS, or within this machine.
Status checkProviderUrl(const QString &url, const QString &key);

} // namespace stallscope
