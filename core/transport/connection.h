#pragma once

#include "core/net/channel.h"
#include "core/trace/recorder.h"
#include "core/transport/destination.h"
#include "core/transport/exchange.h"

namespace stallscope {

/// A connection that is ready for HTTP.
struct Dialled {
    int id = 0; ///< In the trace.
    Destination destination;
    Owned<Channel> channel;
    bool http2 = false;
    std::optional<Proxy> forwardProxy; ///< Set if requests go to a proxy as they are, with no tunnel.
};

/// Carries exchanges to one server, in either protocol.
class Connection : public Task {
public:
    class Owner {
    public:
        /// It may have room for another exchange.
        virtual void connectionFreed(Connection &connection) = 0;
        /// The owner must drop it.
        virtual void connectionClosed(Connection &connection) = 0;

    protected:
        ~Owner() = default;
    };
    struct Context {
        Recorder &recorder;
        Owner &owner;
    };

    int id() const { return m_id; }
    const Destination &destination() const { return m_destination; }
    Duration opened() const { return m_opened; }
    const QString &peer() const { return m_peer; }
    bool wasUsed() const { return m_used; }
    /// When an exchange last left it.
    Duration lastFreed() const { return m_lastFreed; }
    virtual bool isMultiplexed() const = 0;
    virtual bool isIdle() const = 0;
    virtual bool hasRoom() const = 0;
    /// Whether it will take no further exchange.
    bool isRetired() const { return m_retired.has_value(); }
    /// Finds a close that is already here, so that it is not blamed on the next request.
    void catchUp() { m_server->catchUp(); }

    /// Keeps room for the exchange until release(), or until the exchange is told that it is detached.
    virtual void take(Exchange &exchange) = 0;
    /// Reports no event before it returns.
    virtual void send(Exchange &exchange) = 0;
    virtual void resumeBody(Exchange &exchange) = 0;
    /// Holds the server back, as far as the protocol's buffers allow.
    virtual void setReading(Exchange &exchange, bool reading) = 0;
    /// If the response is not whole, the exchange is broken off, and `reason` is recorded if the connection has to
    /// close for that. For CloseReason::Leaked it stays open and taken instead.
    virtual void release(Exchange &exchange, CloseReason reason) = 0;

    virtual bool isWindowShut(const Exchange &) const { return false; }
    /// Its counts are those since it was last asked.
    std::optional<TcpState> tcpState();
    /// For `network.probe_stalls`: a keepalive probe each second, while any exchange has stalled.
    void startProbing();
    void stopProbing(std::optional<Duration> usualInterval);

    /// Closes now if idle, else once its exchanges are over.
    void retire(CloseReason reason);
    /// For when no exchange is left, but it may have been leaked.
    void closeNow(CloseReason reason) { close(m_retired.value_or(reason)); }
    void shutDown() override;

protected:
    Connection(const Context &context, Dialled &dialled);

    const Clock &clock() const { return m_context.recorder.clock(); }
    Duration now() const { return clock().now(); }
    Recorder &recorder() const { return m_context.recorder; }
    Channel &server() const { return *m_server; }
    bool isClosed() const { return m_closed; }
    void countRequest();
    /// To be called when an exchange has left. The owner hears of it once all that has arrived is read.
    void settle();
    /// Asks the peer for a sign of life, if the protocol has a way.
    virtual void ping() {}
    void setPingAnswered(bool answered) { m_pingAnswered = answered; }
    void close(CloseReason reason);

private:
    Context m_context;
    int m_id;
    Destination m_destination;
    Duration m_opened;
    QString m_peer;
    Duration m_lastFreed{};
    Owned<Channel> m_server;
    DeadlineTimer m_freed;
    std::optional<CloseReason> m_retired;
    int m_retransmitsSeen = 0;
    int m_outOfOrderSeen = 0;
    std::optional<bool> m_pingAnswered;
    int m_stalled = 0;
    bool m_used = false;
    bool m_closed = false;
};

/// What the end of a channel means for whoever was waiting on it. `inBody`: the response had begun.
Failure failureOf(const ChannelEnd &end, bool inBody);
CloseReason closeReasonOf(const ChannelEnd &end);
Failure localFailure(const QString &cause);

} // namespace stallscope
