#include "core/simulation/recovery_watch.h"

#include <cmath>

namespace stallscope {

void RecoveryWatch::note(Duration now, Duration callStart, bool succeeded)
{
    if (m_trouble.holds(now))
        return;
    if (now >= m_trouble.to && !std::exchange(m_isAfter, true)) {
        m_count = m_succeeded = 0;
        m_usual =
            m_countBefore >= 30 ? static_cast<double>(m_succeededBefore) / static_cast<double>(m_countBefore) : m_usual;
    }
    m_countBefore += m_isAfter ? 0 : 1;
    m_succeededBefore += !m_isAfter && succeeded ? 1 : 0;
    m_succeeded += succeeded ? 1 : 0;
    m_lastFailure = succeeded ? m_lastFailure : now;
    m_follows = m_follows || (!succeeded && callStart < m_unwellUntil);
    if (++m_count == 100)
        judge();
}

void RecoveryWatch::judge()
{
    const double count = std::exchange(m_count, 0);
    const double share = std::exchange(m_succeeded, 0) / std::max(count, 1.0);
    // A tenth below the usual share, and beyond what chance would do, or did before.
    const double least =
        std::min(0.9 * m_usual - 4 * std::sqrt(m_usual * (1 - m_usual) / std::max(count, 1.0)), m_worstBefore - 0.05);
    if (!m_isAfter) {
        m_worstBefore = std::min(m_worstBefore, share);
        return;
    }
    m_badInRow = share < least && count >= 5 ? m_badInRow + 1 : 0;
    m_badSince = m_badInRow == 1 ? m_lastFailure : m_badSince;
    m_follows = m_badInRow > 0 && (m_follows || (m_badInRow >= 2 && m_lastFailure - m_badSince >= 5s));
    if (m_follows)
        m_unwellUntil = m_lastFailure;
}

Duration RecoveryWatch::unwellUntil()
{
    judge();
    return m_unwellUntil;
}

} // namespace stallscope
