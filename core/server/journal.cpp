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
    m_awaitedCalls.erase(observed.ref.call);
    m_observed[place] = std::move(observed);
}

void Journal::note(LateSecret secret)
{
    const std::scoped_lock lock(m_mutex);
    m_lateSecrets.push_back(std::move(secret));
}

void Journal::noteChangesOf(CallGrouper &grouper, const AttemptRef &placed)
{
    const std::scoped_lock lock(m_mutex);
    if (placed.attempt == 0)
        m_awaitedCalls.insert(placed.call);
    for (const Regrouping &change : grouper.takeRegroupings()) {
        m_regroupings.push_back(change);
        const auto &from = change.takenFrom;
        for (auto entry = from ? m_observed.lower_bound({from->call, *from->attempt}) : m_observed.end();
             entry != m_observed.end() && entry->first.first == from->call;) {
            const int index = entry->first.second - *from->attempt;
            entry->second.ref = {change.call, index};
            m_observed[{change.call, index}] = std::move(entry->second);
            entry = m_observed.erase(entry);
        }
    }
    std::ranges::copy(grouper.forgetOldCalls(), std::back_inserter(m_completeCalls));
}

void Journal::logWrite(const ObservedAttempt &observed)
{
    const std::scoped_lock lock(m_mutex);
    m_writesLogged += m_writeLog && m_writeLog(observed) ? 1 : 0;
    m_awaitedCalls.erase(observed.ref.call);
    m_observed[{observed.ref.call, *observed.ref.attempt}] = observed;
}

void Journal::useWriteLog(std::function<bool(const ObservedAttempt &)> log)
{
    const std::scoped_lock lock(m_mutex);
    m_writeLog = std::move(log);
}

void Journal::hintAtMissed(const QString &text)
{
    hint(text);
    const std::scoped_lock lock(m_mutex);
    m_missedRequests = true;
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

LabUpdate Journal::take()
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Regrouping> ready;
    for (const Regrouping &change : std::exchange(m_regroupings, {}))
        (m_awaitedCalls.contains(change.call) ? m_regroupings : ready).push_back(change);
    return {m_clock.now(),     drain(m_requests),
            drain(m_observed), drain(m_connections),
            m_hints,           std::exchange(m_completeCalls, {}),
            std::move(ready),  std::exchange(m_lateSecrets, {}),
            m_missedRequests,  m_writesLogged};
}

} // namespace stallscope
