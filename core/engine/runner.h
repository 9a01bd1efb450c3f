#pragma once

#include "core/engine/engine.h"
#include "core/engine/recording.h"

#include <QTimer>
#include <atomic>

namespace stallscope {

/// Runs a plan on a thread of its own.
class Runner : public Recording {
public:
    /// A problem means that nothing was sent.
    static Result<std::unique_ptr<Runner>> start(Plan plan, std::optional<quint32> seed = std::nullopt,
                                                 InHistory inHistory = InHistory::No);
    ~Runner() override;

    void stop() override;

    /// Once it has finished: what it has captured, or why nothing.
    const Result<Login> &login() const { return m_login; }
    /// Why a capture found nothing, or a login could not be renewed.
    const std::optional<Problem> &loginProblem() const { return m_loginProblem; }
    const std::vector<Unredacted> &unredacted() const { return m_unredacted; }

private:
    Runner(const Plan &plan, std::optional<quint32> seed);

    void endForLackOfRoom(bool isOwnBudget) override;
    void startEngine(Engine::Setup setup, bool sends, QObject *parent);
    void receive(Engine::Batch batch);
    /// After a 401.
    void renewLogin();
    void renewNeeded();
    void renewCredential(const std::function<void(const Status &)> &done);
    void renewBeforeExpiry();
    void explainRefusals(bool refusesValidLogins);
    void keepLogin(const std::optional<Result<Login>> &login);
    void finishWhenLabIsDone(Duration callsEnded, qint64 journalled);

    Plan m_plan;
    QTimer m_expiry;
    Result<Login> m_login = Problem();
    std::optional<Problem> m_loginProblem;
    std::vector<Unredacted> m_unredacted;
    std::unique_ptr<Lab> m_lab;
    std::atomic<qsizetype> m_callsInTransit = 0; ///< In batches that this thread has yet to take.
    Engine *m_engine = nullptr;                  ///< Touched on the worker only.
    std::unique_ptr<Worker> m_worker;
};

} // namespace stallscope
