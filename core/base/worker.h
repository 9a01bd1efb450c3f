#pragma once

#include "core/base/reactor.h"

#include <QThread>

#include <functional>

namespace stallscope {

/// A thread with an event loop. Objects made on it as children of context() are destroyed on it.
class Worker {
public:
    explicit Worker(const QString &name) : m_context(new QObject)
    {
        m_thread.setObjectName(name);
        m_context->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
        m_thread.start();
    }

    /// Waits for the jobs already posted.
    ~Worker()
    {
        post([this] {
            while (!m_context->children().isEmpty())
                delete m_context->children().last();
            Reactor::disposeNow();
            m_thread.quit();
        });
        m_thread.wait();
    }

    QObject *context() const { return m_context; }
    void post(std::function<void()> job) const
    {
        QMetaObject::invokeMethod(m_context, std::move(job), Qt::QueuedConnection);
    }
    void call(std::function<void()> job) const
    {
        QMetaObject::invokeMethod(m_context, std::move(job), Qt::BlockingQueuedConnection);
    }

private:
    QThread m_thread;
    QObject *m_context;
};

} // namespace stallscope
