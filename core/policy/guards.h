#pragma once

#include "core/policy/client_policy.h"
#include <QList>

// What protects a failing server from a whole run's retries. Time is an argument.
namespace stallscope {

/// gRPC's retry throttling: a transient failure takes a token, a success gives a fraction back, and there is no
/// retry while half the tokens or fewer are left.
class RetryBudget {
public:
    explicit RetryBudget(const RetrySettings &settings);

    void noteSuccess();
    void noteFailure();
    bool allowsRetry() const { return m_most == 0 || 2 * m_tokens > m_most; }

private:
    // In thousandths, so that ten times 0.1 is exactly 1.
    qint64 m_most;
    qint64 m_refill;
    qint64 m_tokens;
};

enum class BreakerState { Closed, Open, HalfOpen };
constexpr auto namesOf(BreakerState)
{
    return std::array{"closed", "open", "half_open"};
}

struct BreakerChange {
    Duration at{};
    BreakerState state = BreakerState::Closed;
};

/// Hystrix's circuit breaker, over whole calls.
class Breaker {
public:
    enum class Pass { Refused, Usual, Trial };

    explicit Breaker(const BreakerSettings &settings) : m_settings(settings) {}

    Pass admit(Duration now);
    /// For every call that was admitted.
    void noteCall(Pass pass, bool failed, Duration now);
    /// For a trial call that ended with nothing learnt, so that the next call may try.
    void withdrawTrial(Duration now);
    BreakerState state() const { return m_state; }
    std::vector<BreakerChange> takeChanges() { return std::exchange(m_changes, {}); }

private:
    void become(BreakerState state, Duration now);

    BreakerSettings m_settings;
    BreakerState m_state = BreakerState::Closed;
    Duration m_since{};
    QList<std::pair<Duration, bool>> m_recent;
    int m_failures = 0;
    std::vector<BreakerChange> m_changes;
};

} // namespace stallscope
