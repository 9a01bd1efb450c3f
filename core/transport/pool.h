#pragma once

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
    Pool(const PoolSettings &settings, Recorder &recorder, Tap &tap);
    virtual ~Pool() = default;

    void ask(const Origin &origin, PoolWaiter &waiter);
    void withdraw(const Origin &origin, PoolWaiter &waiter);
    void dialled(Dialled dialled, PoolWaiter &waiter);
    void dialFailed(const Origin &origin);

    /// Serves nobody from now on, so that cancelling one attempt does not start the next.
    void freeze() { m_frozen = true; }
    /// For when every attempt has ended.
    void closeAll(CloseReason reason);

private:
    struct Host {
        std::map<int, Owned<Connection>> open; ///< By id, so the oldest comes first.
        std::vector<Connection *> idle;        ///< The most recently used is last.
        std::deque<PoolWaiter *> waiters;
        int dialling = 0;
        bool multiplexes = false;
        bool serving = false;
    };
    struct Resting {
        Connection *connection = nullptr;
        Duration since{};
    };

    void connectionFreed(Connection &connection) override;
    void connectionClosed(Connection &connection) override;

    Host &hostOf(const Origin &origin);
    void serve(Host &host);
    Connection *findRoom(Host &host);
    bool hasLiveHttp2(const Host &host) const;
    bool canDial(const Host &host) const;
    bool isTooOld(const Connection &connection) const;
    void wake(Host &host, Connection &connection);
    void sweep();

    const PoolSettings &m_settings;
    Connection::Context m_context;
    std::map<Origin, Host> m_hosts;
    std::vector<Resting> m_resting; ///< Of all hosts, the longest idle first.
    DeadlineTimer m_sweeper;
    bool m_frozen = false;
};

} // namespace stallscope
