#pragma once

#include "core/client/caller.h"
#include "core/client/dial_plans.h"
#include "core/client/recent_trace.h"
#include "core/client/stallscope/network_access_manager.h"
#include "core/http/challenge.h"

namespace stallscope {

/// A user and a password that a server or a proxy has asked for.
struct UserPassword {
    QString user;
    QString password;
    bool operator==(const UserPassword &) const = default;
};

/// A login that a server has been given. Later requests to its origin carry it unasked, as in Qt.
struct KnownLogin {
    UserPassword login;
    Challenge challenge;
};

/// What is behind a manager. Its replies share it, since they may outlast the manager.
class ManagerState {
public:
    static ManagerState &of(NetworkAccessManager &manager) { return *manager.m_state; }

    /// For the request of a PreparedCall. Unlike get() it connects none of the reply's signals to the manager's, which
    /// takes Qt a tenth of a fast call's time.
    static QNetworkReply *send(NetworkAccessManager &manager, const QNetworkRequest &prepared)
    {
        return manager.createRequest(QNetworkAccessManager::CustomOperation, prepared, nullptr);
    }

    /// `settings` has the defaults.
    explicit ManagerState(Scenario settings = {}) : m_settings(std::move(settings)) {}
    /// Lays KEY=VALUE entries over the settings, all of them or none.
    Status configure(const QStringList &entries);
    /// For a run, which has its setup already and takes the recorder's batches itself. The clock starts here.
    void adopt(const ClientPolicy &policy, const ClientSetup &setup, quint32 seed);
    /// Calls under way keep the pool that they have.
    void dropCaller() { m_caller.reset(); }

    const Scenario &settings() const { return m_settings; }
    /// Made at the first use, and so on the thread that uses the manager.
    Result<std::shared_ptr<Caller>> caller();
    /// Null if none has been made.
    const std::shared_ptr<Caller> &currentCaller() const { return m_caller; }
    DialPlans &dialPlans() { return *m_dialPlans; }
    /// To be called for each new call.
    void tidy();
    Result<Trace> trace();

    std::map<std::pair<Origin, QString>, KnownLogin> logins; ///< By origin and realm.
    std::map<Origin, UserPassword> proxyLogins;

private:
    Scenario m_settings;
    std::optional<ClientSetup> m_setup;
    std::shared_ptr<Recorder> m_recorder;
    std::shared_ptr<Caller> m_caller;
    std::optional<DialPlans> m_dialPlans;
    std::optional<RecentTrace> m_recent; ///< Absent in a run.
    qsizetype m_callsUntilTidy = 0;
};

} // namespace stallscope
