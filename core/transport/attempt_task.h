#pragma once

#include "core/http/body_decoder.h"
#include "core/transport/dialer.h"
#include "core/transport/dropped_response_reader.h"
#include "core/transport/phase_clock.h"
#include "core/transport/pool.h"

namespace stallscope {

/// A response as it came, with its credentials. The body is decoded, and cut at DialContext::bodyKept.
struct RawResponse {
    Headers headers;
    QByteArray body;
};

/// Carries out one attempt under its limits, and writes it into the trace as the last attempt of its call.
class AttemptTask : public Task, private PoolWaiter, private Exchange {
public:
    struct Order {
        int call = 0;
        HttpRequest request;
        std::optional<QByteArray> key;
        Duration start{};
        std::optional<Duration> deadline;
        bool ownOrigin = true;
        FaultStep fault;
    };
    /// Called once, never from start().
    using Finished = std::function<void(RawResponse)>;

    AttemptTask(const DialContext &context, Pool &pool, Order order, Finished finished);

    void start();
    void cancel();
    void shutDown() override { leave(CloseReason::Cancelled); }

private:
    void granted(Connection &connection) override;
    void mayDial() override;
    void queued() override;

    const HttpRequest &request() const override { return m_order.request; }
    const FaultStep &fault() const override { return m_order.fault; }
    std::optional<Duration> continueWait() const override;
    void requestStarted(const QByteArray &line, const Headers &headers, std::optional<int> stream) override;
    void sent(qint64 bytes) override;
    void holdingBodyUntil(Duration instant) override;
    void requestEnded(Duration instant) override;
    void received(qint64 bytes) override;
    void dropped(QByteArrayView bytes) override;
    void interimArrived(int status) override;
    void headArrived(const ResponseHead &head, Duration instant) override;
    void bodyArrived(QByteArrayView bytes) override;
    void responseEnded(Duration instant) override;
    void ended(std::optional<Failure> failure) override;
    void leaseAgain() override;

    Attempt &record() { return m_context.recorder.call(m_order.call).attempts.back(); }
    Duration now() const { return m_context.recorder.clock().now(); }
    void dialFinished(Result<Dialled, Failure> result);
    void enter(Phase phase, Duration instant);
    void armLimit();
    void limitFired();
    void leave(CloseReason reason);
    void finish(std::optional<Failure> failure, CloseReason reason);
    void recordBodies(Attempt &attempt);

    const DialContext &m_context;
    Pool &m_pool;
    Order m_order;
    Origin m_origin;
    Finished m_finished;
    PhaseClock m_phases;
    DeadlineTimer m_limit;
    bool m_waiting = false;
    Owned<Dialer> m_dialer;
    Connection *m_connection = nullptr;
    Headers m_responseHeaders;
    QList<QByteArray> m_responseSecrets;
    std::optional<BodyDecoder> m_body;
    std::unique_ptr<DroppedResponseReader> m_eavesdropper;
    std::optional<Duration> m_responseEnd;
    bool m_over = false;
};

} // namespace stallscope
