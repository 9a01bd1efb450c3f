#pragma once

#include "core/base/deadline_timer.h"
#include "core/base/fresh_id.h"
#include "core/client/manager_state.h"
#include "core/diagnosis/checks.h"
#include "core/engine/load_shape.h"
#include "core/engine/login_renewal.h"
#include "core/engine/logins.h"
#include "core/engine/plan.h"
#include "core/engine/send_journal.h"
#include "core/engine/unredacted.h"
#include "core/server/lab.h"

namespace stallscope {

/// Carries out one run, on the thread that made it.
class Engine : public QObject, private CallObserver {
public:
    struct Batch {
        TraceUpdate update;
        std::vector<CheckTally> checkTallies;
        int missedStarts = 0;
        qint64 journalled = 0;
        std::optional<Problem> journalProblem;
        std::optional<Result<Login>> login; ///< Of the last call that succeeded, in the last batch.
        std::vector<Unredacted> unredacted;
        bool refusesValidLogins = false;
        bool last = false; ///< After it the engine does nothing more.
    };

    struct Setup {
        Plan plan;
        quint32 seed = 0;
        Lab *lab = nullptr;    ///< It must outlive the engine.
        QString journalFolder; ///< Empty for no SendJournal.
        /// Is given a batch some thirty times a second.
        std::function<void(Batch)> report;
        /// While this is false no call starts, so that batches do not pile up.
        std::function<bool()> keepsUp;
        /// Asks for adoptLogin(). Empty if no needed scenario can renew the request's credentials.
        std::function<void()> renewLogin;
        std::optional<Credential> credential;
    };

    /// The run's clock starts here.
    explicit Engine(Setup setup);

    const Clock &clock() const { return m_caller.recorder().clock(); }
    void start();
    void stop();
    void stopStarting() { m_load.stop(); }
    void adoptLogin(const Result<Plan> &renewed);
    /// For every attempt from now on.
    void adoptCredential(const Credential &credential);

private:
    void callStarting(Call &call) override;
    Status attemptStarting(const Call &call, const HttpRequest &request, const std::optional<QString> &key) override;
    Status sign(HttpRequest &request) override;
    bool attemptEnded(CallTask &call, const HttpUrl &url, const RawResponse &response) override;
    void callEnding(Call &call, const RawResponse &response) override;

    Caller &adoptPlan();
    RunValues valuesOf(int call) const;
    Result<QNetworkRequest> requestOf(const RunValues &values);
    void resend(CallTask &call, const QString &why);
    void noteLogin(const Call &call, const RawResponse &response);
    void noteUnredacted(const Call &call, const RawResponse &response);
    void startCall(std::optional<Duration> due);
    void noticeSuspension();
    void finishIfOver();
    void sendBatch(bool last);

    Setup m_setup;
    const Plan &m_plan = m_setup.plan;
    NetworkAccessManager m_manager;
    Caller &m_caller;
    std::optional<QNetworkRequest> m_request; ///< Built once, unless it varies by call.
    QByteArray m_salt = freshId();
    std::map<int, RunValues> m_values; ///< Of the calls under way, if they may have to be built again.
    int m_started = 0;
    std::optional<Duration> m_due; ///< Of the call that is being started.
    LoadShape m_load;
    std::optional<SendJournal> m_journal;
    std::optional<Problem> m_journalProblem;
    std::vector<ResponseCheck> m_checks;
    std::vector<CheckTally> m_tallies;
    std::optional<LoginRenewal> m_renewal;
    Cookies m_cookies; ///< That the responses have set, if another scenario may need them.
    std::optional<Result<Login>> m_login;
    std::vector<Unredacted> m_unredacted;
    int m_unredactedLeft = Unredacted::mostInRun;
    int m_failures = 0;
    std::size_t m_suspensions = RunningTime::suspensionCount();
    std::optional<Duration> m_lastSuspension;
    DeadlineTimer m_reporter;
    Duration m_reportDue{};
    bool m_over = false;
};

} // namespace stallscope
