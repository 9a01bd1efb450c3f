#pragma once

#include "core/engine/disclosure.h"
#include "core/engine/logins.h"
#include "core/engine/secrets.h"

namespace stallscope {

/// Everything that stands between a scenario and its first byte: secrets, checks, the user's consent, and the scenarios
/// that it needs.
class Preflight : public QObject {
public:
    enum class Answer { No, Once, Always };
    struct Question {
        QString text;
        bool onlyInforms = false;     ///< Nothing leaves this machine, and no secret goes anywhere new.
        bool remembers = false;       ///< Answer::Always would spare the user some of it next time.
        bool followsRequests = false; ///< Needed scenarios have been sent already, and the text lists them.
        bool runsCommand = false;     ///< The text shows an `auth.command` that has not been agreed to.
    };
    struct PromptCallbacks {
        std::function<Answer(const Question &)> confirm;
        /// The value of a secret that the keychain did not give, to be kept in memory.
        std::function<std::optional<QString>(const QString &name, const QString &why)> secret;
        bool agreesToAll = false; ///< Also to what only a redirect brings up, when nobody can be asked.
        /// What the user has to know or do while signing in.
        SignIn::Tell tell = [](const QString &) {};
    };
    struct Application {
        std::vector<Scenario> scenarios;
        bool foreign = false; ///< From a file or a paste, which may be someone else's.
        /// Words for the harm, in place of harmOf().
        std::function<std::optional<QString>(std::span<const Plan>)> harm = harmOf;
        /// Other machines that redirects are known to lead to.
        QStringList redirectedTo;
        /// The scenarios of its folder that have run before it, in order. They are not run again.
        std::vector<NeededScenario> earlier;
        Cookies cookies; ///< That those were given.
    };
    /// A problem with no message means that the user said no.
    using Cleared = std::function<void(const Result<std::vector<Plan>> &)>;

    Preflight(Secrets &secrets, PromptCallbacks asker, InHistory inHistory)
        : m_secrets(secrets), m_asker(std::move(asker)), m_inHistory(inHistory)
    {
    }

    /// Where logins are looked for and kept from now on. Runs under way keep the store that they began with.
    void useLogins(std::shared_ptr<LoginStore> store) { m_logins = std::move(store); }
    /// So that it is not run after all, by a later scenario that needs it.
    void noteNotRun(const Scenario &scenario);
    /// Stops a needed scenario that is running. Its clear() then answers as if the user had said no.
    void stop();
    bool isLoggingIn() const { return m_loggingIn > 0; }
    Status agreeTo(const QString &harm) { return consent({}, false, harm); }

    /// Asks one question for scenarios that will be cleared one after another, and spares them what it covers until the
    /// next call. What depends on a value that is captured on the way cannot be covered.
    Status agreeToAll(std::span<const Scenario> scenarios, const std::optional<QString> &harm);
    /// Answers once: at once if no secret or other scenario is needed, else from the event loop.
    void clear(Application application, Cleared cleared);
    /// As clear(), for a look into the scenario's key store.
    void clearStore(const Scenario &scenario, bool foreign, std::function<void(const Result<StoreAddress> &)> cleared);

    std::function<void()> loggingInChanged = [] {};

private:
    struct Clearance;
    void proceed(const std::shared_ptr<Clearance> &clearance);
    void runNextNeeded(const std::shared_ptr<Clearance> &clearance, Needs &needs);
    Status agreeBeforeNeeds(Clearance &clearance);
    /// Gives the plans from `next` on their credentials.
    void signIn(Result<std::vector<Plan>> plans, std::size_t next, const Cleared &done);
    void runCleared(const std::shared_ptr<Clearance> &clearance, const Plan &needed, const QString &path);
    Result<std::vector<Plan>> agree(const Application &application, std::vector<Plan> plans,
                                    const Clearance &clearance);
    void gather(const QStringList &names, std::function<void(const Result<Environment> &)> gathered);
    Status consent(const std::vector<Disclosure> &disclosures, bool foreign, const std::optional<QString> &harm,
                   const QString &name = {}, const QString &alreadySent = {});
    bool isKnownHost(const Disclosure &disclosure) const;

    Secrets &m_secrets;
    PromptCallbacks m_asker;
    InHistory m_inHistory;
    std::shared_ptr<LoginStore> m_logins = std::make_shared<LoginStore>();
    int m_loggingIn = 0;
    int m_stops = 0;
    std::vector<Disclosure> m_agreedDisclosures; ///< These two are by agreeToAll().
    QStringList m_agreedHarms;
    QPointer<SignIn> m_signingIn;
};

} // namespace stallscope
