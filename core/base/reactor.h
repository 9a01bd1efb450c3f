#pragma once

#include "core/base/poller.h"

#include <QSocketNotifier>

#include <deque>
#include <memory>
#include <vector>

namespace stallscope {

class DeadlineTimer;
class SocketWatch;

/// Serves all of a thread's sockets and timers from one place in Qt's event loop, whose own cost grows with their
/// number. It lasts as long as anything holds it. A callback may run a nested event loop.
class Reactor : public QObject, public std::enable_shared_from_this<Reactor> {
public:
    static std::shared_ptr<Reactor> ofThisThread();
    Reactor();
    ~Reactor() override;

    /// Deletes it once no callback of the reactor's is in the middle of using it.
    void dispose(QObject *object);
    /// For an owner that goes, perhaps together with the event loop. Does nothing from inside a callback.
    static void disposeNow();

private:
    friend class DeadlineTimer;
    friend class SocketWatch;
    using Time = std::chrono::steady_clock::time_point;
    struct Scheduled {
        Time time;
        DeadlineTimer *timer = nullptr;
    };

    void turn();
    void deleteDisposed();
    void runDueTimers();
    void runSoon();
    void wake();
    void arm();
    void schedule(DeadlineTimer &timer, Time time);
    void unschedule(DeadlineTimer &timer);
    void place(std::size_t index, Scheduled entry);
    void runSoon(DeadlineTimer &timer);
    void withdraw(DeadlineTimer &timer);
    void forget(const SocketWatch &watch);

    Poller m_poller;
    QSocketNotifier m_notifier;
    std::array<Poller::Event, Poller::mostEvents> m_events;
    int m_nextEvent = 0;
    int m_eventCount = 0;
    std::vector<Scheduled> m_timers;    ///< A heap, the earliest on top.
    Time m_armed = Time::max();         ///< On the steady clock; the timers are in running time.
    std::deque<DeadlineTimer *> m_soon; ///< Null where one was withdrawn.
    quint64 m_soonTaken = 0;
    std::vector<QObject *> m_disposed;
    int m_depth = 0;
    bool m_waking = false;
};

} // namespace stallscope
