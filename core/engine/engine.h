#pragma once

#include "core/base/deadline_timer.h"
#include "core/engine/load_shape.h"
#include "core/server/lab.h"
#include "core/client/manager_state.h"
#include "core/engine/plan.h"

namespace stallscope {

/// Carries out one run, on the thread that made it.
class Engine : public QObject {
public:
    /// Is given a batch some thirty times a second. After the one marked `last` the engine does nothing more.
    using Report = std::function<void(TraceUpdate update, bool last)>;

    /// The run's clock starts here. `lab` may be null, and must outlive the engine.
    Engine(Plan plan, quint32 seed, Lab *lab, Report report);

    void stop();

private:
    Caller &adoptPlan(quint32 seed);
    Result<QNetworkRequest> requestOf(int call) const;
    void startCall();
    void callEnded();
    void finishIfOver();
    void sendBatch(bool last);

    Plan m_plan;
    Lab *m_lab;
    Report m_report;
    NetworkAccessManager m_manager;
    Caller &m_caller;
    std::optional<QNetworkRequest> m_request; ///< Built once, unless it uses {{call}}.
    QByteArray m_method;
    int m_started = 0;
    LoadShape m_load;

    DeadlineTimer m_reporter;
    Duration m_reportDue{};
    bool m_over = false;
};

} // namespace stallscope
