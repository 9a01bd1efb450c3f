#include "core/client/recent_trace.h"

#include "core/scenario/template.h"

#include <ranges>
#include <set>

namespace stallscope {
namespace {

constexpr std::size_t mostRecent = 1000;
constexpr qint64 mostBodyBytes = 32 * mebibyte;

qint64 bodyBytesOf(const Call &call)
{
    qint64 bytes = 0;
    for (const Attempt &attempt : call.attempts)
        bytes += attempt.request.body.size() + (attempt.response ? attempt.response->body.size() : 0);
    return bytes;
}

template <typename Calls>
void addConnectionsOf(const Calls &calls, std::set<int> &ids)
{
    for (const Call &call : calls) {
        for (const Attempt &attempt : call.attempts) {
            if (attempt.connection)
                ids.insert(*attempt.connection);
        }
    }
}

} // namespace

void RecentTrace::add(TraceUpdate update)
{
    m_now = update.now;
    for (ConnectionRecord &connection : update.connections)
        m_connections[connection.id] = std::move(connection);
    for (Call &call : update.calls) {
        if (!call.end) {
            m_underWay[call.id] = std::move(call);
            continue;
        }
        m_underWay.erase(call.id);
        m_bodyBytes += bodyBytesOf(m_calls.emplace_back(std::move(call)));
    }
    for (; m_calls.size() > mostRecent || (m_bodyBytes > mostBodyBytes && m_calls.size() > 1); m_calls.pop_front())
        m_bodyBytes -= bodyBytesOf(m_calls.front());
    if (m_connections.size() > m_mostConnections)
        forgetUnusedConnections();
}

void RecentTrace::forgetUnusedConnections()
{
    std::set<int> used;
    addConnectionsOf(m_calls, used);
    addConnectionsOf(std::views::values(m_underWay), used);
    std::erase_if(m_connections, [&](const auto &entry) { return entry.second.closed && !used.contains(entry.first); });
    m_mostConnections = 2 * m_connections.size() + 100;
}

Trace RecentTrace::trace(Scenario settings) const
{
    Trace trace{{.version = STALLSCOPE_VERSION, .started = m_started, .length = m_now, .finished = true}, m_calls};
    std::set<int> used;
    addConnectionsOf(m_calls, used);
    std::map<int, int> numbers;
    for (const int id : used) {
        ConnectionRecord &connection = trace.connections.emplace_back(m_connections.at(id));
        numbers[id] = connection.id = static_cast<int>(trace.connections.size());
        connection.closed = connection.closed.value_or(m_now);
        connection.closedBecause = connection.closedBecause.value_or(CloseReason::RunEnded);
    }
    std::ranges::sort(trace.calls, {}, &Call::id);
    for (int number = 0; Call & call : trace.calls) {
        call.id = ++number;
        for (Attempt &attempt : call.attempts) {
            if (attempt.connection)
                attempt.connection = numbers[*attempt.connection];
            if (settings.request.url.isEmpty())
                settings.request = {attempt.method, Template::literal(attempt.url)};
        }
    }
    settings.load.calls = static_cast<int>(trace.calls.size());
    trace.scenario = std::move(settings);
    return trace;
}

} // namespace stallscope
