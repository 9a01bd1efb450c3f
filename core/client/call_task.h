#pragma once

#include "core/client/async_key_store.h"
#include "core/client/client_setup.h"
#include "core/http/cookies.h"
#include "core/policy/retry_state.h"
#include "core/transport/attempt_task.h"

namespace stallscope {

class CallTask;

/// Whoever has a say in all the calls of a client, as a run has.
class CallObserver {
public:
    /// It may move the call's start back to when it was due.
    virtual void callStarting(Call &call) = 0;
    /// The attempt is not made if this fails. `key` is redacted.
    virtual Status attemptStarting(const Call &call, const HttpRequest &request, const std::optional<QString> &key) = 0;
    /// Adds the credentials that last only a while, to an attempt at the call's own origin.
    virtual Status sign(HttpRequest &request) = 0;
    /// If true, the call waits for conclude() or sendInstead().
    virtual bool attemptEnded(CallTask &call, const HttpUrl &url, const RawResponse &response) = 0;
    virtual void callEnding(Call &call, const RawResponse &response) = 0;

protected:
    ~CallObserver() = default;
};

/// What the calls of one client share.
struct CallContext {
    TransportContext transport;
    std::shared_ptr<const DialPlan> plan;
    Pool &pool;
    RetryGuards &guards;
    QByteArray requestIdHeader;
    QByteArray keyHeader;
    HopConsent consent;
    AsyncKeyStore *keys = nullptr; ///< Null without a key store.
    quint32 seed = 0;
    QString claimOrigin; ///< If set, keys are claimed for it, wherever they go.
    CallObserver *observer = nullptr;
    Cookies cookies; ///< What each call begins with.
};

struct CallOrder {
    CallOrder(HttpRequest own, const ClientPolicy &policy)
        : request(std::move(own)), timeouts(policy.timeouts), followsRedirects(policy.http.followRedirects),
          mostRedirects(policy.http.maxRedirects), anyMethodBecomesGet(policy.http.redirectAllToGet)
    {
    }

    HttpRequest request;
    std::optional<QByteArray> fixedKey;
    Timeouts timeouts;
    bool followsRedirects;
    int mostRedirects;
    bool anyMethodBecomesGet; ///< After a 301 or a 302, as in Qt, and not only POST.
    qint64 bodyKept = Recorder::bodyCap;
};

/// Whoever reads a call's response as it comes, and has a say in its attempts.
class CallReader : public AttemptListener {
public:
    /// Before each attempt, which is not made if this fails. The changes hold for that attempt alone.
    virtual Status prepare(HttpRequest &request, std::shared_ptr<const DialPlan> &plan) = 0;
    /// After each attempt. If true, the call waits for conclude(), sendAgain() or stop().
    virtual bool intervenes(const Attempt &attempt, const RawResponse &response) = 0;

protected:
    ~CallReader() = default;
};

/// One call: attempts, redirects and the waits between them, under one deadline.
class CallTask : public Task {
public:
    /// Called once, with the last attempt's response, perhaps from start().
    using Finished = std::function<void(const Call &, const RawResponse &)>;

    CallTask(const CallContext &context, CallOrder order, CallReader *reader, Finished finished);
    const Call &record() const { return m_record.get(); }
    void start();
    void cancel();
    /// Neither the reader nor `finished` hears any more.
    void disown();
    void shutDown() override;

    /// Once the head has arrived: makes this the last attempt, unless its status would lead to another.
    bool commit(const ResponseHead &head);
    void setReading(bool reading);
    bool mayRedirect() const { return m_redirects < m_order.mostRedirects; }

    /// Goes on as if the reader had not intervened.
    void conclude();
    /// At once, and outside `retry.max_attempts`.
    void sendAgain(const QString &why);
    /// As sendAgain(), with another request under the same key, and the client's present cookies. One with another body
    /// gets a new request id; if the id is the user's own, the call is concluded instead.
    void sendInstead(HttpRequest request, const QString &why);
    /// Leaves the time since the last attempt out of the call's latency and its deadline.
    void noteSignIn();
    /// It waits for its reader or its observer, and has not been cancelled or dropped meanwhile.
    bool isHeld() const { return m_awaitsReader && released; }
    bool wasRedirected() const { return m_redirects > 0; }
    void stop(Reason reason, const QString &why);

    std::function<void()> released; ///< After `finished`, for the owner to drop it.

private:
    const ClientPolicy &policy() const { return m_context.transport.policy; }
    Recorder &recorder() const { return m_context.transport.recorder; }
    Duration now() const { return recorder().clock().now(); }
    double draw() const;
    bool canRepeat() const;
    QByteArray keyOnWire(const QByteArray &key) const;
    void claimKey();
    void claimAnswered(const Result<std::optional<Claim>> &holder);
    void startAttempt(Duration start);
    void attemptFinished(RawResponse response);
    std::optional<Decision> redirect(const Attempt &attempt);
    void follow(Decision decision);
    void finish(Reason reason, Duration end);
    void report(Reason reason, Duration end);

    const CallContext &m_context;
    Recorder::Entry<Call> &m_record;
    CallOrder m_order; ///< Its request is the current hop's.
    Origin m_ownOrigin;
    std::optional<QByteArray> m_key; ///< The same on every attempt; absent for none, or a key per attempt.
    CallReader *m_reader;
    Finished m_finished;
    RawResponse m_response;
    Duration m_begun; ///< Limits count from here, even if the call was due earlier.
    RetryState m_retry;
    std::unique_ptr<Claim> m_claim;  ///< Ours, or asked for.
    std::unique_ptr<Pool> m_ownPool; ///< For the habit of a client per call.
    Owned<AttemptTask> m_attempt;
    DeadlineTimer m_wait;
    Cookies m_cookies = m_context.cookies;
    QStringList m_avoided; ///< Addresses that gave no answer, the latest last.
    int m_redirects = 0;
    bool m_claiming = false;
    bool m_awaitsReader = false;
    bool m_committed = false;
    bool m_http1Only = false;
};

} // namespace stallscope
