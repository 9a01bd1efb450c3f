#pragma once

#include "core/policy/decide.h"
#include "core/policy/guards.h"

namespace stallscope {

/// What all of one client's calls share.
struct RetryGuards {
    explicit RetryGuards(const ClientPolicy &policy) : budget(policy.retry), breaker(policy.breaker) {}

    RetryBudget budget;
    Breaker breaker;
};

/// One call's way through the retry rules, the budget and the breaker. Time and randomness are arguments.
class RetryState {
public:
    /// `settings` and `guards` must outlive it. `deadline` is an instant.
    RetryState(const RetrySettings &settings, RetryGuards &guards, Duration start, std::optional<Duration> deadline);

    /// Why no attempt may start now, if none may.
    std::optional<Reason> refusal(Duration now) const;
    /// Whether the call goes on after this attempt, which ended at `now`. `draw` is in [0, 1].
    Decision next(const AttemptResult &attempt, Duration now, std::optional<Duration> retryAfter, double draw);
    /// What next() would say, with nothing counted.
    Decision preview(const AttemptResult &attempt, Duration now, std::optional<Duration> retryAfter, double draw) const;
    /// For an attempt whose sequel is no retry, such as a redirect, in place of next().
    void count(const AttemptResult &attempt);
    /// Tells the breaker how the call went. `last` is null if it says nothing about the server.
    void finish(const AttemptResult *last, Duration now);

    int retries() const { return m_context.retries; }
    std::optional<Duration> deadline() const { return m_deadline; }
    void postponeDeadline(Duration by) { m_deadline = m_deadline ? std::optional(*m_deadline + by) : std::nullopt; }

private:
    bool isShutOut() const;

    const RetrySettings &m_settings;
    RetryGuards &m_guards;
    std::optional<Duration> m_deadline;
    Breaker::Pass m_pass;
    RetryContext m_context;
};

} // namespace stallscope
