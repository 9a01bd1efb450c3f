#pragma once

#include "core/base/deadline_timer.h"
#include "core/transport/connection.h"

#include <map>

namespace stallscope {

/// Whoever needs a connection. After ask(), exactly one of the first two is called, at once or later.
class PoolWaiter {
public:
    virtual void granted(Connection &connection) = 0;
    /// It must answer with Pool::dialled() or Pool::dialFailed().
    virtual void mayDial() = 0;
    /// Neither can be had yet.
    virtual void queued() = 0;

protected:
    ~PoolWaiter() = default;
};

/// Decides who gets which connection, and which connections are kept, as Go's transport does: the most recently
/// used goes out first, waiters are served in order, and a connection beyond the idle limits is closed.
class Pool : private Connection::Owner {
public:
    Pool(const PoolSettings &settings, Recorder &recorder);
    virtual ~Pool() = default;

    void ask(const Destination &destination, PoolWaiter &waiter);
    void withdraw(const Destination &destination, PoolWaiter &waiter);
    void dialled(Dialled dialled, PoolWaiter &waiter);
    void dialFailed(const Destination &destination);

    /// Where the destination's TLS session is kept.
    std::shared_ptr<TlsTicket> ticketFor(const Destination &destination) { return hostOf(destination).ticket; }
    /// Connections that are open or being dialled.
    int size() const { return m_size; }
    /// Each closes as soon as it is idle.
    void retireAll(CloseReason reason);
    /// Serves nobody from now on, so that cancelling one attempt does not start the next.
    void freeze() { m_frozen = true; }
    /// For when every attempt has ended.
    void closeAll(CloseReason reason);

private:
    struct Host {
        std::map<int, Owned<Connection>> open; ///< By id, so the oldest comes first.
        std::vector<Connection *> idle;        ///< The most recently used is last.
        std::deque<PoolWaiter *> waiters;
        std::shared_ptr<TlsTicket> ticket = std::make_shared<TlsTicket>();
        int dialling = 0;
        bool multiplexes = false;
        bool serving = false;
    };
    struct IdleConnection {
        Connection *connection = nullptr;
        Duration since{};
    };

    void connectionFreed(Connection &connection) override;
    void connectionClosed(Connection &connection) override;

    Host &hostOf(const Destination &destination);
    void serve(Host &host);
    Connection *findRoom(Host &host);
    bool hasLiveHttp2(const Host &host) const;
    bool canDial(const Host &host) const;
    bool isTooOld(const Connection &connection) const;
    void wake(Host &host, Connection &connection);
    void sweep();
    void forgetUnusedHosts();
    std::vector<Connection *> connections() const;

    const PoolSettings &m_settings;
    Connection::Context m_context;
    std::map<Destination, Host> m_hosts;
    std::size_t m_mostHosts = 256; ///< Before those with no connection are forgotten.
    int m_size = 0;
    std::vector<IdleConnection> m_resting; ///< Of all hosts, the longest idle first.
    DeadlineTimer m_sweeper;
    bool m_frozen = false;
};

} // namespace stallscope
