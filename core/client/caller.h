#pragma once

#include "core/client/call_task.h"
#include "core/engine/plan.h"

#include <unordered_map>

namespace stallscope {

/// Makes calls under one plan's policy, through one pool, on the thread that made it.
class Caller {
public:
    /// `plan` must outlive it. The recorder's clock starts here.
    Caller(const Plan &plan, quint32 seed);

    Recorder &recorder() { return m_recorder; }
    Breaker &breaker() { return m_breaker; }
    qsizetype callsUnderWay() const { return std::ssize(m_calls); }
    DialContext &dialContext() { return m_context.dial; }

    /// `id` is of a call just started in recorder().
    void start(int id, CallTask::Order order, CallTask::Finished finished);
    /// A call that has a key to settle finishes later, from the event loop.
    void cancel(int id);
    /// No call can be started afterwards.
    void cancelAll();
    /// For when every call has ended.
    void closeConnections() { m_pool.closeAll(CloseReason::RunEnded); }

private:
    std::unique_ptr<AsyncKeyStore> m_keys;
    Tap m_tap;
    Recorder m_recorder;
    Resolver m_resolver;
    Pool m_pool;
    RetryBudget m_budget;
    Breaker m_breaker;
    CallContext m_context;
    std::unordered_map<int, Owned<CallTask>> m_calls;
};

} // namespace stallscope
