#pragma once

#include "core/client/call_task.h"

namespace stallscope {

/// Makes calls under one policy, through one pool, on the thread that made it.
class Caller {
public:
    Caller(ClientPolicy policy, const ClientSetup &setup, std::shared_ptr<Recorder> recorder, quint32 seed);
    ~Caller();
    Q_DISABLE_COPY_MOVE(Caller)

    const ClientPolicy &policy() const { return m_policy; }
    Recorder &recorder() { return *m_recorder; }
    Breaker &breaker() { return m_guards.breaker; }
    Pool &pool() { return m_pool; }
    CallContext &context() { return m_context; }
    qsizetype callsUnderWay() const { return std::ssize(m_calls); }

    /// It is to be started, and lasts until it has finished.
    CallTask &add(CallOrder order, CallReader *reader, CallTask::Finished finished);
    /// No call can be started afterwards. One that has a key to settle finishes later, from the event loop.
    void cancelAll();

private:
    ClientPolicy m_policy;
    std::shared_ptr<Recorder> m_recorder;
    std::unique_ptr<AsyncKeyStore> m_keys;
    Resolver m_resolver;
    Pool m_pool;
    RetryGuards m_guards;
    CallContext m_context;
    std::map<int, Owned<CallTask>> m_calls;
};

} // namespace stallscope
