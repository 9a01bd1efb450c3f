#pragma once

#include "core/policy/client_policy.h"
#include "core/trace/attempt.h"

namespace stallscope {

/// Times the phases of one attempt, and knows which limit is due next. Instants are arguments.
class PhaseClock {
public:
    PhaseClock(const Timeouts &timeouts, Duration start, std::optional<Duration> deadline);
    /// With no limit, for someone else's attempt.
    explicit PhaseClock(Duration start) : m_start(start), m_phaseStart(start), m_limitFrom(start) {}

    /// The span that this ends, if any. The first phase begins with the attempt.
    std::optional<Span> enter(Phase phase, Duration instant);
    std::optional<Span> stop(Duration instant);

    /// Restarts a limit on silence. The instant may be in the future, to excuse a silence of our own.
    void noteActivity(Duration instant);
    void startLimitAt(Duration instant) { m_limitFrom = instant; }
    void resumeSilenceLimit(Duration instant) { m_limitFrom = std::min(m_limitFrom, instant); }

    /// The response is no stream, or none of its events is awaited any longer.
    void stopAwaitingEvents() { m_eventLimit.reset(); }
    /// Starts the wait for the next event. The instant may be in the future, as for noteActivity().
    void awaitEvent(Limit limit, Duration from) { m_eventLimit = {limit, from}; }

    std::optional<Phase> phase() const { return m_phase; }
    Duration phaseStart() const { return m_phaseStart; }
    /// The tightest limit wins; of two that are due together, the outer one.
    Progress progress() const;

private:
    const Timeouts *m_timeouts = nullptr;
    Duration m_start;
    std::optional<Duration> m_deadline;
    std::optional<Phase> m_phase;
    Duration m_phaseStart;
    Duration m_limitFrom;
    std::optional<Duration> m_dialStart;
    std::optional<std::pair<Limit, Duration>> m_eventLimit; ///< And from when it counts.
};

/// What to tell the user when `limit` has fired in `phase`.
Failure timeoutFailure(Limit limit, Phase phase, const Timeouts &timeouts);

} // namespace stallscope
