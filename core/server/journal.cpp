#include "core/server/journal.h"

namespace stallscope {
namespace {

template <typename Record>
std::vector<Record> drain(std::map<int, Record> &records)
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

Duration Journal::now() const
{
    const std::scoped_lock lock(m_mutex);
    return m_clock.now();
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
    const int id = observed.request;
    m_sightings[id] = std::move(observed);
}

void Journal::note(const ConnectionRecord &connection)
{
    const std::scoped_lock lock(m_mutex);
    m_connections[connection.id] = connection;
}

LabNews Journal::take()
{
    const std::scoped_lock lock(m_mutex);
    return {m_clock.now(), drain(m_requests), drain(m_sightings), drain(m_connections)};
}

} // namespace stallscope
