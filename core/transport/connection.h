#pragma once

#include "core/net/routes.h"
#include "core/trace/recorder.h"
#include "core/transport/exchange.h"
#include "core/transport/leg.h"

namespace stallscope {

/// A connection that is ready for HTTP.
struct Dialled {
    int id = 0; ///< In the trace.
    Origin origin;
    Owned<Channel> channel;
    bool http2 = false;
    std::optional<Proxy> forwardProxy; ///< Set if requests go to a proxy as they are, with no tunnel.
};

/// Relays between Qt and one server connection, and reports what passes.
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
        Tap &tap;
        Owner &owner;
    };

    int id() const { return m_id; }
    const Origin &origin() const { return m_origin; }
    Duration opened() const { return m_opened; }
    bool wasUsed() const { return m_used; }

    virtual bool isMultiplexed() const = 0;
    virtual bool isIdle() const = 0;
    virtual bool hasRoom() const = 0;
    /// Whether it will take no further exchange.
    bool isRetired() const { return m_retired.has_value(); }

    /// Reports nothing to the exchange before it returns.
    virtual void start(Exchange &exchange) = 0;
    /// Forgets the exchange. `reason` is recorded if the connection has to close for it. For
    /// CloseReason::Leaked it stays open and taken instead.
    virtual void abandon(Exchange &exchange, CloseReason reason) = 0;
    /// Closes now if idle, else once its exchanges are over.
    void retire(CloseReason reason);
    /// For when no exchange is left, but it may have been leaked.
    void closeNow(CloseReason reason) { close(m_retired.value_or(reason)); }

protected:
    Connection(const Context &context, Dialled &dialled);

    Clock clock() const { return m_context.recorder.clock(); }
    Duration now() const { return clock().now(); }
    Tap &tap() const { return m_context.tap; }
    Channel &server() const { return *m_server; }
    bool isClosed() const { return m_closed; }
    void countRequest();
    /// To be called when an exchange has left.
    void settle();
    void close(CloseReason reason);

private:
    Context m_context;
    int m_id;
    Origin m_origin;
    Duration m_opened;
    Owned<Channel> m_server;
    std::optional<CloseReason> m_retired;
    bool m_used = false;
    bool m_closed = false;
};

/// What the end of a channel means for whoever was waiting on it. `inBody`: the response had begun.
Failure failureOf(const ChannelEnd &end, bool inBody);
CloseReason closeReasonOf(const ChannelEnd &end);
Failure localFailure(const QString &cause);

} // namespace stallscope
