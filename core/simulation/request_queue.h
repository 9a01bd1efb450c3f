#pragma once

#include "core/base/units.h"

#include <deque>
#include <functional>

namespace stallscope {

/// One attempt of a simulated call. It is stale once that attempt has ended.
struct CallTurn {
    quint32 slot = 0;
    quint32 turn = 0;
};

/// The simulated server's queue. Requests whose callers have left are only counted, so its memory is bounded by the
/// callers that still wait.
class RequestQueue {
public:
    struct Request {
        Duration arrived{};
        std::optional<CallTurn> caller;
    };

    qint64 size() const { return m_size; }

    template <typename IsStale>
    void push(Duration now, CallTurn caller, const IsStale &isStale)
    {
        m_recent.emplace_back(now, caller);
        ++m_size;
        for (; m_recent.size() > keptExactly && isStale(m_recent.front().second); m_recent.pop_front()) {
            if (m_abandoned.empty() || m_abandoned.back().count >= groupSize)
                m_abandoned.push_back({m_recent.front().first});
            m_abandoned.back().last = m_recent.front().first;
            ++m_abandoned.back().count;
        }
    }

    Request pop()
    {
        --m_size;
        if (m_abandoned.empty()) {
            const auto [arrived, caller] = m_recent.front();
            m_recent.pop_front();
            return {arrived, caller};
        }
        Group &group = m_abandoned.front();
        const Request request{group.first};
        if (--group.count == 0)
            m_abandoned.pop_front();
        else
            group.first += (group.last - group.first) / group.count;
        return request;
    }

private:
    static constexpr std::size_t keptExactly = 100'000;
    static constexpr qint64 groupSize = 1000;

    /// Taken to have come evenly between the two instants.
    struct Group {
        Duration first{};
        Duration last{};
        qint64 count = 0;
    };

    std::deque<Group> m_abandoned; ///< They are ahead of the others.
    std::deque<std::pair<Duration, CallTurn>> m_recent;
    qint64 m_size = 0;
};

} // namespace stallscope
