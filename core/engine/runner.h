#pragma once

#include "core/base/worker.h"
#include "core/engine/plan.h"
#include "core/trace/trace.h"

namespace stallscope {

class Engine;
class Lab;

/// Runs a plan on a thread of its own, and keeps its trace on the caller's. Destroying it stops the run.
class Runner : public QObject {
    Q_OBJECT

public:
    /// With no seed, one is drawn. A problem means that nothing was sent.
    static Result<std::unique_ptr<Runner>> start(Plan plan, std::optional<quint32> seed = std::nullopt);
    ~Runner() override;

    /// Cancels every call. What was recorded stays, and finished() follows.
    void stop();
    std::shared_ptr<const Trace> trace() const { return m_trace; }

signals:
    /// Some thirty times a second, with the ids of the calls that changed, in order.
    void updated(const std::vector<int> &calls);
    /// Once, after the last updated(). Every socket of the run is closed by then.
    void finished();

private:
    Runner();
    void receive(TraceUpdate update, bool last);

    std::shared_ptr<Trace> m_trace = std::make_shared<Trace>();
    std::unique_ptr<Lab> m_lab;
    Engine *m_engine = nullptr; ///< Touched on the worker only.
    std::unique_ptr<Worker> m_worker;
};

} // namespace stallscope
