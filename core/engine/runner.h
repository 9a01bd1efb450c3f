#pragma once

#include "core/base/worker.h"
#include "core/engine/plan.h"
#include "core/engine/recording.h"

namespace stallscope {

class Engine;
class Lab;

/// Runs a plan on a thread of its own.
class Runner : public Recording {
public:
    /// A problem means that nothing was sent.
    static Result<std::unique_ptr<Runner>> start(Plan plan, std::optional<quint32> seed = std::nullopt);
    ~Runner() override;

    void stop() override;

private:
    Runner(const Plan &plan, std::optional<quint32> seed);
    void startEngine(const Plan &plan, quint32 seed, QObject *parent);
    void receive(TraceUpdate update, bool last);
    void finishWhenLabIsDone(Duration callsEnded);
    void hearLab();

    std::unique_ptr<Lab> m_lab;
    Engine *m_engine = nullptr; ///< Touched on the worker only.
    std::unique_ptr<Worker> m_worker;
};

} // namespace stallscope
