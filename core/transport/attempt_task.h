#pragma once

#include "core/base/deadline_timer.h"
#include "core/transport/attempt_recorder.h"
#include "core/transport/dialer.h"
#include "core/transport/fault_injector.h"
#include "core/transport/pool.h"
#include "core/transport/request_body.h"

namespace stallscope {

/// Whoever follows an attempt as it goes. It is told from deep inside the transport, so it may only take note, and
/// call setReading() or readWhole().
class AttemptListener {
public:
    virtual void startedConnecting() = 0;
    /// A new connection's TLS is up. What it sets to ring soon comes before any byte of the request leaves.
    virtual void secured() = 0;
    virtual void bodySent(qint64 bytes, std::optional<qint64> size) = 0;
    virtual void requestLeft() = 0;
    virtual void headArrived(const ResponseHead &head, bool decodes) = 0;
    /// For the response whose head has just arrived.
    virtual DecodingLimit decodingLimit() const = 0;
    virtual void decodingStopped(const QString &why) = 0;
    virtual void bodyArrived(QByteArrayView decoded, QByteArrayView asSent) = 0;

protected:
    ~AttemptListener() = default;
};

/// What an attempt leaves beside its record, with its credentials.
struct RawResponse {
    Headers headers;
    QByteArray body; ///< The start of it, decoded.
    CertificateRejection distrust;
    QString silentPeer; ///< The address that was reached and gave no answer.
};

/// Carries out one attempt under its limits, and writes it into the trace as the last attempt of its call.
class AttemptTask : public Task, private PoolWaiter, private Exchange {
public:
    struct Order {
        Recorder::Entry<Call> &call;
        HttpRequest request;
        Destination destination;
        std::optional<QString> key; ///< Redacted.
        Duration start{};
        const Timeouts &timeouts;
        std::optional<Duration> deadline;
        FaultStep fault;
        bool followsRedirects = false;
        qint64 bodyKept = Recorder::bodyCap;
        AttemptListener *listener = nullptr;
        QStringList avoided;       ///< Addresses to dial last.
        QList<QByteArray> secrets; ///< Of this request alone.
    };
    /// Called once, never from start().
    using Finished = std::function<void(RawResponse)>;

    AttemptTask(const TransportContext &context, Pool &pool, Order order, Finished finished);
    void start();
    /// While it is not reading, the body's silence is nobody's fault.
    void setReading(bool reading);
    /// The body has a reader, so that `pool.drain_limit` no longer applies.
    void readWhole() { m_readsWhole = true; }
    void dropListener() { m_order.listener = nullptr; }
    void cancel();
    void shutDown() override { leave(CloseReason::Cancelled); }

private:
    void granted(Connection &connection) override;
    void mayDial() override;
    void queued() override;

    const HttpRequest &request() const override { return m_order.request; }
    bool sendsBody() const override { return m_body.isSent(); }
    Upload::Piece nextBody(qint64 most) override;
    void requestStarted(const QByteArray &line, const Headers &headers, std::optional<int> stream) override;
    void sent(qint64 bytes) override;
    void requestEnded(Duration instant) override;
    void report(const ResponseEvent &event) override;
    void detached() override { m_connection = nullptr; }

    Attempt &record() { return m_order.call.change().attempts.back(); }
    Duration now() const { return m_context.recorder.clock().now(); }
    void dialFinished(Result<Dialled, Failure> result);
    void injectFault();
    void failSoon(Failure failure);
    void goOn();
    void take(const ResponseEvent &event);
    void takeHead(const ResponseEvent &event);
    void takeBody(QByteArrayView bytes);
    void takeDropped(const ResponseEvent &event);
    void enter(Phase phase, Duration instant);
    void armLimit();
    void limitFired();
    void noteStall(std::optional<Failure> &failure, Duration end);
    void leave(CloseReason reason);
    void finish(std::optional<Failure> failure, CloseReason reason, std::optional<Duration> responseEnd = {});

    /// What few attempts need.
    struct Rare {
        std::optional<Failure> failure; ///< To end with, from the event loop.
        std::optional<Dialled> dialled; ///< Until the listener has seen it.
        std::optional<FaultInjector> injector;

        QString silentPeer;
        CertificateRejection distrust;
    };
    Rare &rare() { return m_rare ? *m_rare : *(m_rare = std::make_unique<Rare>()); }
    FaultInjector *injector() const { return m_rare && m_rare->injector ? &*m_rare->injector : nullptr; }

    const TransportContext &m_context;
    Pool &m_pool;
    Order m_order;
    Finished m_finished;
    AttemptRecorder m_recorder;
    PhaseClock &m_phases = m_recorder.phases();
    DeadlineTimer m_limit;
    DeadlineTimer m_later; ///< Ends the hold for 100 Continue, and does what must wait for the event loop.
    RequestBody m_body;
    Owned<Dialer> m_dialer;
    Connection *m_connection = nullptr;

    std::unique_ptr<Rare> m_rare;

    bool m_hasStalled = false;
    bool m_requestLeft = false;
    bool m_waiting = false;
    bool m_holdsBody = false;
    bool m_starved = false; ///< The body's device has nothing yet.
    bool m_reading = true;
    bool m_readsWhole = false;
    bool m_over = false;
};

} // namespace stallscope
