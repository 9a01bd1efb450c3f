#include "core/report/setting_relevance.h"

namespace stallscope {

void SettingRelevance::add(const Trace &trace)
{
    for (const Call &call : trace.calls) {
        m_hasRetries = m_hasRetries || call.attempts.size() > 1;
        for (const Attempt &attempt : call.attempts) {
            if (attempt.error && attempt.error->limit)
                m_fired << "timeouts." + nameOf(*attempt.error->limit);
        }
    }
}

SettingRelevance::Rank SettingRelevance::rankOf(const QString &key) const
{
    if (key == "preset" || key == "idempotency.key" || m_fired.contains(key))
        return Rank::Decisive;
    return key.startsWith("timeouts.") || (key.startsWith("retry.") && !m_hasRetries) ? Rank::Unused : Rank::Possible;
}

} // namespace stallscope
