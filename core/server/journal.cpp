#include "core/server/journal.h"

namespace stallscope {
namespace {

template <typename Key, typename Record>
std::vector<Record> drain(std::map<Key, Record> &records)
{
    std::vector<Record> list;
    list.reserve(records.size());
    for (auto &[id, record] : records)
        list.push_back(std::move(record));
    records.clear();
    return list;
}

} // namespace

void Journal::useClock(Clock clock)
{
    const std::scoped_lock lock(m_mutex);
    m_clock = clock;
}

Clock Journal::clock() const
{
    const std::scoped_lock lock(m_mutex);
    return m_clock;
}

void Journal::expect(quint16 clientPort, AttemptRef attempt)
{
    const std::scoped_lock lock(m_mutex);
    m_expected.insert(clientPort, attempt);
}

std::optional<AttemptRef> Journal::expected(quint16 clientPort) const
{
    const std::scoped_lock lock(m_mutex);
    return m_expected.contains(clientPort) ? std::optional(m_expected[clientPort]) : std::nullopt;
}

void Journal::note(const LabRequest &request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests[request.id] = request;
}

void Journal::note(ObservedAttempt observed)
{
    const std::scoped_lock lock(m_mutex);
    const std::pair place(observed.ref.call, *observed.ref.attempt);
    m_observed[place] = std::move(observed);
}

void Journal::noteComplete(const std::vector<int> &calls)
{
    const std::scoped_lock lock(m_mutex);
    m_completeCalls.insert(m_completeCalls.end(), calls.begin(), calls.end());
}

void Journal::note(const ConnectionRecord &connection)
{
    const std::scoped_lock lock(m_mutex);
    m_connections[connection.id] = connection;
}

void Journal::hint(const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    if (m_hints.size() < 10 && !m_hints.contains(text))
        m_hints << text;
}

LabNews Journal::take()
{
    const std::scoped_lock lock(m_mutex);
    return {m_clock.now(),        drain(m_requests), drain(m_observed),
            drain(m_connections), m_hints,           std::exchange(m_completeCalls, {})};
}

} // namespace stallscope
