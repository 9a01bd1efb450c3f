#pragma once

#include "core/trace/records.h"

namespace stallscope {

/// What charts and lists need of an attempt, small enough to keep in memory for every one. A call that made no attempt
/// has one too. Index files hold its bytes as they are.
struct AttemptMark {
    Duration start{};
    Duration length{};    ///< So far, if it is under way.
    quint32 poolWait = 0; ///< Microseconds, up to what fits.
    int call = 0;
    int connection = 0; ///< 0 for none.
    int standsFor = 1;
    quint16 index = 0;
    quint16 status = 0; ///< 0 for none.
    bool unsent : 1 = false;
    bool underWay : 1 = false;
    bool reused : 1 = false;
    bool dialled : 1 = false;
    bool waited : 1 = false;
    bool failed : 1 = false;
    bool timedOut : 1 = false;
    bool cancelled : 1 = false;
    bool unread : 1 = false;   ///< An HTTP/1 response that was left before its end.
    bool troubled : 1 = false; ///< Its call is.

    Duration end() const { return start + length; }
    AttemptRef ref() const { return {call, unsent ? std::nullopt : std::optional<int>(index)}; }
};

struct ConnectionMark {
    Duration opened{};
    Duration closed{}; ///< Duration::max() while it is open.
    int id = 0;
    bool leaked = false;
};

/// `index` is 0 for a call that made no attempt.
AttemptMark markOf(const Call &call, std::size_t index, Duration now);
ConnectionMark markOf(const ConnectionRecord &connection);

inline std::size_t markCountOf(const Call &call)
{
    return std::max<std::size_t>(call.attempts.size(), 1);
}

} // namespace stallscope
