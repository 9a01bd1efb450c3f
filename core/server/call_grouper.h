#pragma once

#include "core/http/http_request.h"
#include "core/scenario/scenario.h"
#include "core/trace/records.h"

#include <QCache>
#include <QHash>

#include <list>

namespace stallscope {

/// Tells, from outside a client, which requests are attempts of one call.
class CallGrouper {
public:
    struct Clues {
        std::optional<QByteArray> key;
        std::optional<QByteArray> requestId;
        QByteArray endpoint;    ///< The method and the target.
        QByteArray fingerprint; ///< Those and the body.
    };

    /// What two attempts of a call have in common: the request, less what clients make anew for each, such as a
    /// timestamp, a signature or a form's boundary.
    static QByteArray fingerprintOf(const HttpRequest &request);
    /// `names` has the names of the two headers.
    static Clues cluesIn(const Headers &headers, const Scenario &names, const QByteArray &method,
                         const QByteArray &target, QByteArray fingerprint);

    /// By key, else by request id, else as the retry of an equal request that has just failed, unless it keeps the
    /// pace at which that request is polled.
    AttemptRef place(const Clues &clues, Duration now);
    void noteEnd(int call, const AttemptResult &result, Duration now);
    /// Forgets the calls that have been quiet longest, beyond some thousands, and gives their ids. No attempt is placed
    /// in them afterwards.
    std::vector<int> forgetOldCalls();

private:
    struct Known {
        int call = 0;
        int attempts = 0;
        Clues clues; ///< Of its latest attempt.
        Duration start{};
        std::optional<Duration> failedAt;
        bool succeeded = false;
        bool keepsItsIds = false; ///< It has been retried under the same key or request id.
    };

    /// How an equal request has been repeated after its successes.
    struct Pace {
        Duration lastStart{};
        std::optional<Duration> lastSuccess;
        std::optional<Duration> pause;
        std::optional<Duration> period;
    };

    Known *byIds(const Clues &clues);
    Known *byFailure(const Clues &clues, Duration now);
    void notePace(const Clues &clues, Duration now);
    void unlist(const Known &known);

    int m_lastCall = 0;
    std::list<Known> m_calls; ///< The one that has been quiet longest comes first.
    QHash<int, std::list<Known>::iterator> m_byId;
    QHash<QByteArray, int> m_byKey;
    QHash<QByteArray, int> m_byRequestId;
    QHash<QByteArray, QList<int>> m_failed; ///< By fingerprint, the oldest first.
    QCache<QByteArray, Pace> m_paces{1000}; ///< Of reads.
};

} // namespace stallscope
