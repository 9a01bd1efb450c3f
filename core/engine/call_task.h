#pragma once

#include "core/engine/plan.h"
#include "core/policy/decide.h"
#include "core/policy/guards.h"
#include "core/transport/attempt_task.h"

namespace stallscope {

/// What the calls of one run share.
struct CallContext {
    DialContext dial;
    Pool &pool;
    Tap &tap;
    RetryBudget &budget;
    Breaker &breaker;
    quint32 seed = 0;
};

/// One call: attempts, redirects and the waits between them, under one deadline.
class CallTask : public Task {
public:
    /// `finished` is called once, and never from start().
    CallTask(const CallContext &context, int id, HttpRequest request, std::optional<QByteArray> fixedKey,
             std::function<void()> finished);

    void start();
    void cancel();
    void shutDown() override;

private:
    Call &record() { return m_context.dial.recorder.call(m_id); }
    const Scenario &scenario() const { return m_context.dial.scenario; }
    QByteArray keyOnWire(const QByteArray &key) const;
    bool isShutOut() const;
    void startAttempt(Duration start);
    void attemptFinished(const Headers &responseHeaders);
    std::optional<Decision> redirect(const Attempt &attempt, const Headers &responseHeaders);
    void finish(Reason reason, Duration end);

    const CallContext &m_context;
    int m_id;
    HttpRequest m_request;
    Origin m_ownOrigin;
    std::optional<QByteArray> m_key; ///< The same on every attempt; absent for none, or a key per attempt.
    std::function<void()> m_finished;
    std::optional<Duration> m_deadline;
    Situation m_situation;
    int m_redirects = 0;
    Breaker::Pass m_pass = Breaker::Pass::Usual;
    std::unique_ptr<Pool> m_ownPool; ///< For the habit of a client per call.
    Owned<AttemptTask> m_attempt;
    Alarm m_wait;
};

} // namespace stallscope
