#pragma once

#include "core/base/reactor.h"

#include <functional>

namespace stallscope {

/// Calls back from the event loop for as long as a descriptor is ready for what is wanted. Want nothing before
/// closing the descriptor.
class SocketWatch {
public:
    using Interest = Poller::Interest;

    SocketWatch(int descriptor, std::function<void(Interest ready)> ready)
        : m_descriptor(descriptor), m_ready(std::move(ready))
    {
    }
    ~SocketWatch() { want({}); }
    Q_DISABLE_COPY_MOVE(SocketWatch)

    void want(Interest interest)
    {
        if (interest == m_interest)
            return;
        m_reactor->m_poller.change(m_descriptor, std::exchange(m_interest, interest), interest, this);
        if (interest == Interest())
            m_reactor->forget(*this);
    }

private:
    friend class Reactor;
    void notify(Interest ready) const { m_ready({ready.read && m_interest.read, ready.write && m_interest.write}); }

    std::shared_ptr<Reactor> m_reactor = Reactor::ofThisThread();
    int m_descriptor;
    std::function<void(Interest)> m_ready;
    Interest m_interest;
};

} // namespace stallscope
