#pragma once

#include "core/engine/secrets.h"
#include "core/engine/sign_in/credential.h"
#include "core/scenario/template.h"

#include <QPointer>

namespace stallscope {

/// How to get a scenario's credential, checked and with its variables filled in.
struct SignInOrder {
    /// Absent if the scenario does not sign in.
    static Result<std::optional<SignInOrder>> of(const Scenario &scenario, const Environment &environment);

    AuthSettings auth;
    QString folder; ///< Where the command runs: beside the file that names it, or else where we do.
    bool isCommandFromFile = false;
    Scenario provider; ///< How an OAuth provider is called.
    Environment environment;

    /// Orders that have the same one share their credential.
    QString identity() const;
};

/// Holds one credential, and gets the next. It belongs to the main thread.
class SignIn : public QObject {
public:
    using Tell = std::function<void(const QString &)>;

    const std::optional<Credential> &credential() const { return m_credential; }
    /// Whether it has one that will outlast the start of a run.
    bool isFresh() const;
    /// Those who ask meanwhile share one fetch. `done` comes from the event loop, unless `asker` has gone. Only with
    /// `tell` may a browser be opened.
    void fetch(const SignInOrder &order, const Tell &tell, QObject *asker, CredentialReady done);
    /// The askers get a problem with no message.
    void cancel() { finish(Problem()); }

private:
    void finish(const Result<Credential> &result);

    Secrets m_secrets; ///< Its own, since a refresh token must be stored for as long as a run may renew it.
    std::optional<Credential> m_credential;
    QString m_refreshToken;
    std::vector<std::pair<QPointer<QObject>, CredentialReady>> m_askers;
    QPointer<QObject> m_fetch; ///< Owns all of the work under way.
};

} // namespace stallscope
