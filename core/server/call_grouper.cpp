#include "core/server/call_grouper.h"

namespace stallscope {
namespace {

/// An equal request after a longer gap than this counts as a new call.
constexpr Duration longestRetryGap = 2min;
constexpr std::size_t mostKnownCalls = 10'000;

} // namespace

AttemptRef CallGrouper::place(const Clues &clues, Duration now)
{
    int call = clues.key ? m_byKey.value(*clues.key) : 0;
    if (call == 0 && clues.requestId)
        call = m_byRequestId.value(*clues.requestId);
    if (const auto failed = m_failed.find(clues.fingerprint);
        !clues.key && !clues.requestId && failed != m_failed.end()) {
        while (call == 0 && !failed->isEmpty()) {
            const Failed oldest = failed->takeFirst();
            call = now - oldest.at <= longestRetryGap ? oldest.call : 0;
        }
    }
    if (!m_byId.contains(call)) {
        call = ++m_lastCall;
        m_byId.insert(call, m_calls.insert(m_calls.end(), {call}));
    }
    m_calls.splice(m_calls.end(), m_calls, m_byId[call]);
    m_calls.back().clues.push_back(clues);
    if (clues.key)
        m_byKey.insert(*clues.key, call);
    if (clues.requestId)
        m_byRequestId.insert(*clues.requestId, call);
    return {call, m_calls.back().attempts++};
}

std::vector<int> CallGrouper::forgetOldCalls()
{
    std::vector<int> forgotten;
    for (; m_calls.size() > mostKnownCalls; m_calls.pop_front()) {
        const int call = forgotten.emplace_back(m_calls.front().call);
        m_byId.remove(call);
        for (const Clues &clues : m_calls.front().clues) {
            if (clues.key && m_byKey.value(*clues.key) == call)
                m_byKey.remove(*clues.key);
            if (clues.requestId && m_byRequestId.value(*clues.requestId) == call)
                m_byRequestId.remove(*clues.requestId);
            if (const auto failed = m_failed.find(clues.fingerprint); failed != m_failed.end()) {
                failed->removeIf([call](const Failed &entry) { return entry.call == call; });
                if (failed->isEmpty())
                    m_failed.erase(failed);
            }
        }
    }
    return forgotten;
}

void CallGrouper::noteFailure(int call, const Clues &clues, Duration now)
{
    if (!clues.key && !clues.requestId && m_byId.contains(call))
        m_failed[clues.fingerprint].append({call, now});
}

} // namespace stallscope
