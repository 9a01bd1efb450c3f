#pragma once

#include "core/server/call_grouper.h"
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

/// A value in a call's response has turned out to be a secret.
struct LateSecret {
    int call = 0;
    QByteArray value;
};

/// What the lab has seen since it was last asked.
struct LabUpdate {
    Duration now{};
    std::vector<LabRequest> requests;
    std::vector<ObservedAttempt> observedAttempts;
    std::vector<ConnectionRecord> connections;
    QStringList hints;
    std::vector<int> completeCalls;      ///< They will get no further attempt.
    std::vector<Regrouping> regroupings; ///< The attempts above are placed as they are after these.
    std::vector<LateSecret> lateSecrets;
    bool missedRequests = false;
    qint64 writesLogged = 0; ///< By logWrite(), since the start.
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
    void note(LateSecret secret);
    /// Takes in what has changed since its last placement.
    void noteChangesOf(CallGrouper &grouper, const AttemptRef &placed);
    /// As note(), for a write that is about to leave. The log gets it at once, on this thread.
    void logWrite(const ObservedAttempt &observed);
    void useWriteLog(std::function<bool(const ObservedAttempt &)> log);
    void hint(const QString &text);
    /// As hint(), about requests that may have passed unseen.
    void hintAtMissed(const QString &text);
    LabUpdate take();

private:
    mutable std::mutex m_mutex;
    Clock m_clock;
    QHash<quint16, AttemptRef> m_expected;
    std::map<int, LabRequest> m_requests;
    std::map<std::pair<int, int>, ObservedAttempt> m_observed;
    std::vector<int> m_completeCalls;
    std::vector<Regrouping> m_regroupings;
    /// Calls whose first attempt is placed and not yet noted. A batch with only their linkage would lose it.
    std::set<int> m_awaitedCalls;
    std::vector<LateSecret> m_lateSecrets;
    std::function<bool(const ObservedAttempt &)> m_writeLog;
    qint64 m_writesLogged = 0;
    bool m_missedRequests = false;
    QStringList m_hints;
    std::map<int, ConnectionRecord> m_connections;
};

} // namespace stallscope
