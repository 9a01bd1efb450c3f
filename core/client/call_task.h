#pragma once

#include "core/client/async_key_store.h"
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
    AsyncKeyStore *keys = nullptr; ///< Null without a key store.
    bool toLab = false;
    HopConsent consent;
};

/// One call: attempts, redirects and the waits between them, under one deadline.
class CallTask : public Task {
public:
    struct Order {
        HttpRequest request;
        std::optional<QByteArray> fixedKey;
        std::optional<Duration> deadline; ///< Counted from the call's start.
    };
    /// Called once, never from start(), with the last attempt's response.
    using Finished = std::function<void(const Call &, const RawResponse &)>;

    CallTask(const CallContext &context, int id, Order order, Finished finished);

    void start();
    void cancel();
    void shutDown() override;

private:
    Call &record() { return m_context.dial.recorder.call(m_id); }
    const Scenario &scenario() const { return m_context.dial.scenario; }
    QByteArray keyOnWire(const QByteArray &key) const;
    bool isShutOut() const;
    void claimKey();
    void claimAnswered(const Result<std::optional<Claim>> &holder);
    void startAttempt(Duration start);
    void attemptFinished(RawResponse response);
    std::optional<Decision> redirect(const Attempt &attempt, const Headers &responseHeaders);
    void finish(Reason reason, Duration end);
    void report(Reason reason, Duration end);

    const CallContext &m_context;
    int m_id;
    HttpRequest m_request;
    Origin m_ownOrigin;
    std::optional<QByteArray> m_key; ///< The same on every attempt; absent for none, or a key per attempt.
    Finished m_finished;
    RawResponse m_response;
    std::optional<Claim> m_claim; ///< Ours, or asked for.
    bool m_claiming = false;
    std::optional<Duration> m_deadline;
    RetryContext m_retryContext;
    int m_redirects = 0;
    Breaker::Pass m_pass = Breaker::Pass::Usual;
    std::unique_ptr<Pool> m_ownPool; ///< For the habit of a client per call.
    Owned<AttemptTask> m_attempt;
    DeadlineTimer m_wait;
};

} // namespace stallscope
