#pragma once

#include "core/base/clock.h"
#include "core/base/reactor.h"

#include <functional>
#include <optional>

namespace stallscope {

/// Calls back once for each set(), from the event loop, and never before the instant asked for.
class DeadlineTimer {
public:
    DeadlineTimer(Clock clock, std::function<void()> ring) : m_clock(clock), m_ring(std::move(ring)) {}
    ~DeadlineTimer() { cancel(); }
    Q_DISABLE_COPY_MOVE(DeadlineTimer)

    /// Replaces the instant. Moving it later is cheap, so an idle limit can be pushed on at every read.
    void set(Duration due);
    /// As soon as the current callback has returned, and before any other socket is served. Timers that are set so
    /// ring in order.
    void setSoon();
    void cancel();
    bool isSet() const { return m_heapPlace || m_soonPlace; }

private:
    friend class Reactor;

    std::shared_ptr<Reactor> m_reactor = Reactor::ofThisThread();
    Clock m_clock;
    std::function<void()> m_ring;
    Reactor::Time m_due;
    std::optional<std::size_t> m_heapPlace;
    std::optional<quint64> m_soonPlace;
};

} // namespace stallscope
