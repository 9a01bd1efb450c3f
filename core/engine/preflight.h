#pragma once

#include "core/engine/disclosure.h"
#include "core/engine/secrets.h"

namespace stallscope {

/// Everything that stands between a scenario and its first byte: secrets, checks, and the user's consent.
class Preflight : public QObject {
public:
    enum class Answer { No, Once, Always };
    struct Question {
        QString text;
        bool onlyInforms = false; ///< Nothing leaves this machine, and no secret goes anywhere new.
        bool remembers = false;   ///< Answer::Always would spare the user some of it next time.
    };
    struct Asker {
        std::function<Answer(const Question &)> confirm;
        /// The value of a secret that the keychain did not give, to be kept in memory.
        std::function<std::optional<QString>(const QString &name, const QString &why)> secret;
        bool agreesToAll = false; ///< Also to what only a redirect brings up, when nobody can be asked.
    };
    struct Application {
        std::vector<Scenario> scenarios;
        bool foreign = false; ///< From a file or a paste, which may be someone else's.
        /// Words for the harm, in place of harmOf().
        std::function<std::optional<QString>(std::span<const Plan>)> harm = harmOf;
        /// Other machines that redirects are known to lead to.
        QStringList redirectedTo;
    };
    /// A problem with no message means that the user said no.
    using Cleared = std::function<void(const Result<std::vector<Plan>> &)>;

    Preflight(Secrets &secrets, Asker asker) : m_secrets(secrets), m_asker(std::move(asker)) {}

    /// Answers once: at once if no secret is needed, else from the event loop.
    void clear(Application application, Cleared cleared);
    /// As clear(), for a look into the scenario's key store.
    void clearStore(const Scenario &scenario, bool foreign, std::function<void(const Result<StoreAddress> &)> cleared);

private:
    void gather(const QStringList &names, std::function<void(const Result<Environment> &)> gathered);
    Status consent(const std::vector<Disclosure> &disclosures, bool foreign, const std::optional<QString> &harm);
    Result<std::vector<Plan>> plan(const Application &application, const Environment &environment);
    bool isKnownHost(const Disclosure &disclosure) const;

    Secrets &m_secrets;
    Asker m_asker;
};

} // namespace stallscope
