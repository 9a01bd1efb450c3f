#pragma once

#include "core/trace/records.h"

#include <QHash>

#include <list>

namespace stallscope {

/// Tells, from the server's side, which requests are attempts of one call.
class CallGrouper {
public:
    struct Clues {
        std::optional<QByteArray> key;
        std::optional<QByteArray> requestId;
        QByteArray fingerprint;
    };

    /// By key, else by request id. A request with neither is a retry of an equal one that has just failed.
    AttemptRef place(const Clues &clues, Duration now);
    void noteFailure(int call, const Clues &clues, Duration now);
    /// Forgets the calls that have been quiet longest, beyond some thousands, and gives their ids. No attempt is placed
    /// in them afterwards.
    std::vector<int> forgetOldCalls();

private:
    struct Known {
        int call = 0;
        int attempts = 0;
        std::vector<Clues> clues;
    };
    struct Failed {
        int call = 0;
        Duration at{};
    };

    int m_lastCall = 0;
    std::list<Known> m_calls; ///< The one that has been quiet longest comes first.
    QHash<int, std::list<Known>::iterator> m_byId;
    QHash<QByteArray, int> m_byKey;
    QHash<QByteArray, int> m_byRequestId;
    QHash<QByteArray, QList<Failed>> m_failed; ///< By fingerprint, the oldest first.
};

} // namespace stallscope
