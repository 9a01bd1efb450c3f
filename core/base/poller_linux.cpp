#include "core/base/descriptor.h"
#include "core/base/poller.h"

#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <array>

namespace stallscope {

struct Poller::State {
    Descriptor epoll{::epoll_create1(EPOLL_CLOEXEC)};
    Descriptor timer{::timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK)};
};

Poller::Poller() : m_state(std::make_unique<State>())
{
    if (!m_state->epoll.isOpen() || !m_state->timer.isOpen())
        qFatal("Stallscope cannot start without two more file descriptors");
    change(m_state->timer.get(), {}, {.read = true}, nullptr);
}

Poller::~Poller() = default;

int Poller::descriptor() const
{
    return m_state->epoll.get();
}

void Poller::change(int descriptor, Interest before, Interest after, void *token) const
{
    epoll_event event{(after.read ? EPOLLIN : 0U) | (after.write ? EPOLLOUT : 0U), {token}};
    // A close is reported even with no interest, so such a descriptor must leave the set.
    ::epoll_ctl(m_state->epoll.get(),
                before == Interest()  ? EPOLL_CTL_ADD
                : after == Interest() ? EPOLL_CTL_DEL
                                      : EPOLL_CTL_MOD,
                descriptor, &event);
}

void Poller::wakeAt(std::chrono::steady_clock::time_point instant) const
{
    const auto seconds = std::chrono::floor<std::chrono::seconds>(instant);
    const itimerspec once{{},
                          {seconds.time_since_epoch().count(), std::chrono::nanoseconds(instant - seconds).count()}};
    ::timerfd_settime(m_state->timer.get(), TFD_TIMER_ABSTIME, &once, nullptr);
}

int Poller::takeEvents(std::span<Event, mostEvents> events) const
{
    std::array<epoll_event, mostEvents> native;
    const int found = ::epoll_wait(m_state->epoll.get(), native.data(), mostEvents, 0);
    int count = 0;
    for (const epoll_event &event : std::span(native).first(std::max(found, 0))) {
        const auto has = [&](quint32 flag) { return (event.events & (flag | EPOLLERR | EPOLLHUP)) != 0; };
        if (quint64 expiries = 0; !event.data.ptr)
            std::ignore = ::read(m_state->timer.get(), &expiries, sizeof expiries);
        else
            events[count++] = {event.data.ptr, {has(EPOLLIN), has(EPOLLOUT)}};
    }
    return count;
}

} // namespace stallscope
