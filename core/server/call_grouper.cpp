#include "core/server/call_grouper.h"

namespace stallscope {
namespace {

/// An equal request after a longer gap than this counts as a new call.
constexpr Duration longestRetryGap = 2min;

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
    if (call == 0) {
        m_attempts.push_back(0);
        call = static_cast<int>(m_attempts.size());
    }
    if (clues.key)
        m_byKey.insert(*clues.key, call);
    if (clues.requestId)
        m_byRequestId.insert(*clues.requestId, call);
    return {call, m_attempts[call - 1]++};
}

void CallGrouper::noteFailure(int call, const Clues &clues, Duration now)
{
    if (!clues.key && !clues.requestId)
        m_failed[clues.fingerprint].append({call, now});
}

} // namespace stallscope
