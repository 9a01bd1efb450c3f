#pragma once

#include "core/trace/trace.h"

#include <map>

namespace stallscope {

/// The last calls of a client that may run for months, in bounded memory.
class RecentTrace {
public:
    void add(TraceUpdate update);
    bool isEmpty() const { return m_calls.empty(); }
    /// As a run that has finished, numbered from 1.
    Trace trace(Scenario settings) const;

private:
    void forgetUnusedConnections();

    QDateTime m_started = QDateTime::currentDateTimeUtc();
    Duration m_now{};
    std::deque<Call> m_calls; ///< In the order of ending.
    std::map<int, Call> m_underWay;
    std::size_t m_mostConnections = 100; ///< Before those that no call names are forgotten.
    std::map<int, ConnectionRecord> m_connections;
    qint64 m_bodyBytes = 0;
};

} // namespace stallscope
