#pragma once

#include "core/trace/trace.h"

#include <QObject>

#include <memory>

namespace stallscope {

/// A trace that is being made. It lives, and signals, on the thread that started it. Destroying it stops it.
class Recording : public QObject {
    Q_OBJECT

public:
    /// What was recorded stays, and finished() follows from the event loop.
    virtual void stop() = 0;
    std::shared_ptr<const Trace> trace() const { return m_trace; }

signals:
    /// Up to thirty times a second, with the ids of the calls that changed, in order.
    void updated(const std::vector<int> &calls);
    /// Once, after the last updated(). Every socket is closed by then.
    void finished();

protected:
    /// With no seed, one is drawn.
    Recording(Scenario redacted, std::optional<quint32> seed);
    Trace &record() const { return *m_trace; }

private:
    std::shared_ptr<Trace> m_trace = std::make_shared<Trace>();
};

} // namespace stallscope
