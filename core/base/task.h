#pragma once

#include "core/base/reactor.h"

#include <QObject>

#include <memory>

namespace stallscope {

/// Something driven by the event loop, whose owner may drop it from inside one of its own callbacks.
class Task : public QObject {
public:
    /// Lets go of everything outside itself and makes no callback afterwards. May be called twice.
    virtual void shutDown() = 0;
};

struct ShutDownThenDelete {
    void operator()(Task *task) const
    {
        const auto reactor = Reactor::ofThisThread();
        task->shutDown();
        reactor->dispose(task);
    }
};

/// Dropping it stops the task at once; its memory stays valid until control returns to the event loop.
template <typename T>
using Owned = std::unique_ptr<T, ShutDownThenDelete>;

template <typename T, typename... Arguments>
Owned<T> makeOwned(Arguments &&...arguments)
{
    return Owned<T>(new T(std::forward<Arguments>(arguments)...));
}

} // namespace stallscope
