#include "core/report/occupancy.h"

#include "core/diagnosis/findings.h"

namespace stallscope {

Occupancy::Occupancy(const Trace &trace) : m_uses(trace.connections.size()), m_busy(trace.connections.size())
{
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &ref) {
        if (!attempt.connection || *attempt.connection > connections())
            return;
        const ConnectionRecord &connection = trace.connection(*attempt.connection);
        const Duration closed = connection.closed.value_or(trace.length);
        const Duration from = std::clamp(attempt.start + attempt.timeIn(Phase::PoolWait).value_or(0s),
                                         connection.opened, std::max(closed, connection.opened));
        const Duration to = connection.closedBecause == CloseReason::Leaked && !attempt.stream && attempt.response &&
                                    attempt.response->cut
                                ? closed
                                : attempt.end.value_or(trace.length);
        m_uses[connection.id - 1].push_back(
            {{from, std::max(from, std::min(to, closed))}, ref, attempt.reused, attempt.end && !attempt.succeeded()});
    });

    std::vector<Level> changes;
    for (const ConnectionRecord &connection : trace.connections) {
        if (connection.id == 0)
            continue;
        auto &uses = m_uses[connection.id - 1];
        auto &busy = m_busy[connection.id - 1];
        std::ranges::sort(uses, {}, [](const ConnectionUse &use) { return use.time.from; });
        for (const ConnectionUse &use : uses) {
            if (!busy.empty() && use.time.from <= busy.back().to)
                busy.back().to = std::max(busy.back().to, use.time.to);
            else
                busy.push_back(use.time);
        }
        changes.push_back({connection.opened, 1});
        changes.push_back({connection.closed.value_or(Duration::max()), -1});
        for (const TimeRange &stretch : busy) {
            changes.push_back({stretch.from, 0, 1});
            changes.push_back({stretch.to, 0, -1});
        }
    }
    std::ranges::sort(changes, {}, &Level::at);
    for (Level level; const Level &change : changes) {
        level = {change.at, level.open + change.open, level.busy + change.busy};
        level.idle = level.open - level.busy;
        (!m_levels.empty() && m_levels.back().at == level.at ? m_levels.back() : m_levels.emplace_back()) = level;
    }
}

std::vector<Occupancy::Level> Occupancy::levels(TimeRange range, int steps) const
{
    std::vector<Level> peaks;
    for (int step = 0; step < steps; ++step) {
        const Duration from = range.from + range.length() * step / steps;
        const Duration to = range.from + range.length() * (step + 1) / steps;
        auto level = std::ranges::upper_bound(m_levels, from, {}, &Level::at);
        Level peak = level == m_levels.begin() ? Level() : *(level - 1);
        for (; level != m_levels.end() && level->at < to; ++level) {
            peak.open = std::max(peak.open, level->open);
            peak.busy = std::max(peak.busy, level->busy);
        }
        // What is left at the busiest: between two calls every connection is idle for a microsecond.
        peaks.push_back({from, peak.open, peak.busy, peak.open - peak.busy});
    }
    return peaks;
}

} // namespace stallscope
