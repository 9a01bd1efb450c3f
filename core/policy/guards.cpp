#include "core/policy/guards.h"

namespace stallscope {

RetryBudget::RetryBudget(const RetrySettings &settings)
    : m_most(settings.budget.value_or(0) * 1000LL), m_refill(qRound64(settings.budgetRefill * 1000)), m_tokens(m_most)
{
}

void RetryBudget::noteSuccess()
{
    m_tokens = std::min(m_most, m_tokens + m_refill);
}

void RetryBudget::noteFailure()
{
    m_tokens = std::max<qint64>(0, m_tokens - 1000);
}

Breaker::Pass Breaker::admit(Duration now)
{
    if (m_state == BreakerState::Closed)
        return Pass::Usual;
    if (m_state == BreakerState::HalfOpen || now < m_since + m_settings.openFor)
        return Pass::Refused;
    become(BreakerState::HalfOpen, now);
    return Pass::Trial;
}

void Breaker::noteCall(Pass pass, bool failed, Duration now)
{
    if (pass == Pass::Trial)
        return become(failed ? BreakerState::Open : BreakerState::Closed, now);
    if (!m_settings.enabled || m_state != BreakerState::Closed)
        return;
    m_recent.emplace_back(now, failed);
    m_failures += failed ? 1 : 0;
    for (; m_recent.front().first <= now - m_settings.window; m_recent.pop_front())
        m_failures -= m_recent.front().second ? 1 : 0;
    if (std::ssize(m_recent) >= m_settings.minCalls &&
        m_failures >= m_settings.errorRate * static_cast<double>(m_recent.size()))
        become(BreakerState::Open, now);
}

void Breaker::withdrawTrial(Duration now)
{
    become(BreakerState::Open, now);
    m_since -= m_settings.openFor;
}

void Breaker::become(BreakerState state, Duration now)
{
    m_state = state;
    m_since = now;
    m_recent.clear();
    m_failures = 0;
    m_changes.push_back({now, state});
}

} // namespace stallscope
