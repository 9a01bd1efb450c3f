#pragma once

#include <QtGlobal>

#include <chrono>
#include <memory>
#include <span>

namespace stallscope {

/// The seam to the system's way of waiting for many descriptors and one instant, all behind a single descriptor.
class Poller {
public:
    struct Interest {
        bool read = false;
        bool write = false;
        bool operator==(const Interest &) const = default;
    };
    struct Event {
        void *token = nullptr;
        Interest ready; ///< An error, or the peer's close, counts as both.
    };
    static constexpr int mostEvents = 64;

    Poller();
    ~Poller();
    Q_DISABLE_COPY_MOVE(Poller)

    /// Readable whenever takeEvents() has any, or the instant has come.
    int descriptor() const;
    void change(int descriptor, Interest before, Interest after, void *token) const;
    /// Replaces the instant.
    void wakeAt(std::chrono::steady_clock::time_point instant) const;
    /// Never blocks. Returns how many it wrote.
    int takeEvents(std::span<Event, mostEvents> events) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stallscope
