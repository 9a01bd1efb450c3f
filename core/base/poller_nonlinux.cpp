#include "core/base/descriptor.h"
#include "core/base/poller.h"

#include <fcntl.h>
#include <poll.h>

#include <array>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace stallscope {

class WakePipe {
public:
    WakePipe()
    {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0)
            qFatal("Stallscope cannot start without four more file descriptors");
        for (const int end : ends) {
            ::fcntl(end, F_SETFL, O_NONBLOCK);
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        m_out = Descriptor(ends[0]);
        m_in = Descriptor(ends[1]);
    }

    int descriptor() const { return m_out.get(); }
    void wake() const { std::ignore = ::write(m_in.get(), "", 1); }
    void drain() const
    {
        for (std::array<char, 256> bytes{}; ::read(m_out.get(), bytes.data(), bytes.size()) > 0;) {
        }
    }

private:
    Descriptor m_out;
    Descriptor m_in;
};

/// poll() has no descriptor of its own, so a thread waits in it and then makes a pipe readable.
struct Poller::State {
    using Clock = std::chrono::steady_clock;

    std::vector<pollfd> list() const
    {
        std::vector<pollfd> all;
        all.reserve(watched.size() + 1);
        for (const auto &[descriptor, event] : watched)
            all.push_back({descriptor,
                           static_cast<short>((event.ready.read ? POLLIN : 0) | (event.ready.write ? POLLOUT : 0)), 0});
        return all;
    }

    void wait()
    {
        for (std::unique_lock lock(mutex); !isOver;) {
            changed.drain();
            std::vector<pollfd> all = list();
            all.push_back({changed.descriptor(), POLLIN, 0});
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(
                std::clamp<Clock::duration>(instant - Clock::now(), {}, std::chrono::hours(1)));
            lock.unlock();
            const int found = ::poll(all.data(), all.size(), static_cast<int>(left.count()));
            lock.lock();
            if (found > (all.back().revents != 0 ? 1 : 0) || instant <= Clock::now()) {
                isReported = true;
                ready.wake();
                taken.wait(lock, [this] { return !isReported || isOver; });
            }
        }
    }

    WakePipe ready;
    WakePipe changed;
    std::mutex mutex;
    std::condition_variable taken;
    std::map<int, Event> watched; ///< Each with the interest in it.
    Clock::time_point instant = Clock::time_point::max();
    std::size_t next = 0; ///< Where the last takeEvents() ran out of room.
    bool isReported = false;
    bool isOver = false;
    std::thread thread{&State::wait, this};
};

Poller::Poller() : m_state(std::make_unique<State>()) {}

Poller::~Poller()
{
    {
        const std::scoped_lock lock(m_state->mutex);
        m_state->isOver = true;
    }
    m_state->changed.wake();
    m_state->taken.notify_one();
    m_state->thread.join();
}

int Poller::descriptor() const
{
    return m_state->ready.descriptor();
}

void Poller::change(int descriptor, Interest, Interest after, void *token) const
{
    const std::scoped_lock lock(m_state->mutex);
    if (after == Interest())
        m_state->watched.erase(descriptor);
    else
        m_state->watched[descriptor] = {token, after};
    m_state->changed.wake();
}

void Poller::wakeAt(std::chrono::steady_clock::time_point instant) const
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->instant = instant;
    m_state->changed.wake();
}

int Poller::takeEvents(std::span<Event, mostEvents> events) const
{
    State &state = *m_state;
    const std::scoped_lock lock(state.mutex);
    state.ready.drain();
    if (state.instant <= State::Clock::now())
        state.instant = State::Clock::time_point::max();
    std::vector<pollfd> all = state.list();
    ::poll(all.data(), all.size(), 0);
    int count = 0;
    for (std::size_t seen = 0; seen < all.size() && count < mostEvents; ++seen) {
        const pollfd &each = all[state.next++ % all.size()];
        const auto has = [&](int flag) { return (each.revents & (flag | POLLERR | POLLHUP)) != 0; };
        if (each.revents != 0)
            events[count++] = {state.watched.at(each.fd).token, {has(POLLIN), has(POLLOUT)}};
    }
    state.isReported = false;
    state.taken.notify_one();
    return count;
}

} // namespace stallscope
