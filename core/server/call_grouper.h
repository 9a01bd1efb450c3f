#pragma once

#include "core/trace/trace.h"

#include <QHash>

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

private:
    struct Failed {
        int call = 0;
        Duration at{};
    };

    std::vector<int> m_attempts; ///< So far, by call.
    QHash<QByteArray, int> m_byKey;
    QHash<QByteArray, int> m_byRequestId;
    QHash<QByteArray, QList<Failed>> m_failed; ///< By fingerprint, the oldest first.
};

} // namespace stallscope
