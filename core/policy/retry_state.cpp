#include "core/policy/retry_state.h"

namespace stallscope {

RetryState::RetryState(const RetrySettings &settings, RetryGuards &guards, Duration start,
                       std::optional<Duration> deadline)
    : m_settings(settings), m_guards(guards), m_deadline(deadline), m_pass(guards.breaker.admit(start))
{
}

bool RetryState::isShutOut() const
{
    return m_pass == Breaker::Pass::Refused ||
           (m_pass == Breaker::Pass::Usual && m_guards.breaker.state() != BreakerState::Closed);
}

std::optional<Reason> RetryState::refusal(Duration now) const
{
    if (isShutOut())
        return Reason::BreakerOpen;
    return m_deadline && now >= *m_deadline ? std::optional(Reason::Deadline) : std::nullopt;
}

void RetryState::count(const AttemptResult &attempt)
{
    if (attempt.isSuccess())
        m_guards.budget.noteSuccess();
    else if (isTransient(attempt, m_settings) && (!attempt.error || !attempt.error->turnedAway))
        m_guards.budget.noteFailure();
}

Decision RetryState::preview(const AttemptResult &attempt, Duration now, std::optional<Duration> retryAfter,
                             double draw) const
{
    RetryContext context = m_context;
    context.timeLeft = m_deadline ? std::optional(*m_deadline - now) : std::nullopt;
    context.retryAfter = retryAfter;
    context.budgetAllows = m_guards.budget.allowsRetry();
    context.breakerOpen = isShutOut();
    context.draw = draw;
    return decide(attempt, context, m_settings);
}

Decision RetryState::next(const AttemptResult &attempt, Duration now, std::optional<Duration> retryAfter, double draw)
{
    count(attempt);
    const Decision decision = preview(attempt, now, retryAfter, draw);
    if (decision.reason == Reason::Transient) {
        ++m_context.retries;
        m_context.previousWait = decision.retryAfter ? m_context.previousWait : decision.wait;
    }
    m_context.replays += decision.reason == Reason::Replay ? 1 : 0;
    return decision;
}

void RetryState::finish(const AttemptResult *last, Duration now)
{
    // A 404 is the caller's trouble, not the server's.
    if (last)
        m_guards.breaker.noteCall(m_pass, last->error || last->status >= 500 || isTransient(*last, m_settings), now);
    else if (m_pass == Breaker::Pass::Trial)
        m_guards.breaker.withdrawTrial(now);
}

} // namespace stallscope
