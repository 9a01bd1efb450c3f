#pragma once

#include "core/engine/recording.h"

#include <QTimer>

namespace stallscope {

class Lab;
struct ObservedAttempt;

/// Serves the lab to someone else's client, and makes a trace of that client from the server's side.
class Watcher : public Recording {
public:
    /// Uses the scenario's `[lab]`, and the names of its key and request id headers.
    static Result<std::unique_ptr<Watcher>> start(const Scenario &scenario, std::optional<quint32> seed = std::nullopt,
                                                  InHistory inHistory = InHistory::No);
    ~Watcher() override;

    void stop() override;
    /// Empty unless the lab serves TLS.
    QByteArray certificatePem() const;

private:
    Watcher(const Scenario &scenario, std::optional<quint32> seed);
    void hearLab();
    void addAttempt(ObservedAttempt observed, std::map<int, Call> &changed) const;

    std::unique_ptr<Lab> m_lab;
    QTimer m_timer;
    bool m_stopping = false;
};

} // namespace stallscope
