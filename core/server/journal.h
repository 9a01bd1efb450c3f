#pragma once

#include "core/trace/recorder.h"

#include <QHash>

#include <mutex>
#include <set>

namespace stallscope {

/// One request as its client must have lived it. Only a watched client's trace is made from these.
struct ObservedAttempt {
    AttemptRef ref;
    std::optional<QString> requestId;
    Attempt attempt;
};

/// What the lab has seen since it was last asked.
struct LabNews {
    Duration now{};
    std::vector<LabRequest> requests;
    std::vector<ObservedAttempt> observedAttempts;
    std::vector<ConnectionRecord> connections;
    QStringList hints;
    std::vector<int> completeCalls; ///< They will get no further attempt.
};

class Journal;

/// The lab or the watching proxy, on a thread of its own.
class ObservingServer {
public:
    virtual ~ObservingServer() = default;
    virtual Journal &journal() = 0;
    /// Notices clients that have only just gone, and closes everything. The journal is complete afterwards.
    virtual void stop() = 0;
};

/// All that a server's thread shares with others.
class Journal {
public:
    /// Instants in the journal count from this clock's start.
    void useClock(Clock clock);
    Clock clock() const;
    Duration now() const { return clock().now(); }

    /// Says which attempt is about to send from a port, so that the lab need not guess from headers.
    void expect(quint16 clientPort, AttemptRef attempt);
    std::optional<AttemptRef> expected(quint16 clientPort) const;

    void note(const LabRequest &request);
    void note(ObservedAttempt observed);
    void note(const ConnectionRecord &connection);
    void noteComplete(const std::vector<int> &calls);
    void hint(const QString &text);
    LabNews take();

private:
    mutable std::mutex m_mutex;
    Clock m_clock;
    QHash<quint16, AttemptRef> m_expected;
    std::map<int, LabRequest> m_requests;
    std::map<std::pair<int, int>, ObservedAttempt> m_observed;
    std::vector<int> m_completeCalls;
    QStringList m_hints;
    std::map<int, ConnectionRecord> m_connections;
};

} // namespace stallscope
