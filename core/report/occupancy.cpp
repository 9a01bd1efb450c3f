#include "core/report/occupancy.h"

#include "core/trace/trace_store.h"

namespace stallscope {

Occupancy::Occupancy(const Trace &trace)
{
    forEachConnectionMark(trace, [this](const ConnectionMark &mark) { m_lanes.push_back({mark}); });
    std::ranges::sort(m_lanes, {}, [](const Lane &lane) { return lane.connection.id; });

    forEachMark(trace, [&](const AttemptMark &mark) {
        const auto lane = laneOf(mark.connection);
        if (!lane)
            return;
        auto &[connection, uses] = m_lanes[*lane];
        const Duration closed = std::max(std::min(connection.closed, trace.length), connection.opened);
        const Duration from = std::clamp(mark.start + Duration(mark.poolWait), connection.opened, closed);
        const Duration to = connection.leaked && mark.unread ? closed : std::clamp(mark.end(), from, closed);
        uses.push_back({{from, to}, mark.ref(), mark.reused, mark.failed || mark.cancelled});
    });

    m_busy.rises.reserve(markCountOf(trace));
    m_busy.falls.reserve(m_busy.rises.capacity());
    for (auto &[connection, uses] : m_lanes) {
        uses.shrink_to_fit();
        std::ranges::sort(uses, {}, [](const ConnectionUse &use) { return use.time.from; });
        m_open.rises.push_back(connection.opened);
        m_open.falls.push_back(connection.closed);
        for (const ConnectionUse &use : uses) {
            if (&use != uses.data() && use.time.from <= m_busy.falls.back()) {
                m_busy.falls.back() = std::max(m_busy.falls.back(), use.time.to);
            } else {
                m_busy.rises.push_back(use.time.from);
                m_busy.falls.push_back(use.time.to);
            }
        }
    }
    for (auto *instants : {&m_open.rises, &m_open.falls, &m_busy.rises, &m_busy.falls})
        std::ranges::sort(*instants);
}

std::optional<int> Occupancy::laneOf(int connection) const
{
    const auto place =
        std::ranges::lower_bound(m_lanes, connection, {}, [](const Lane &lane) { return lane.connection.id; });
    return place != m_lanes.end() && place->connection.id == connection ? std::optional<int>(place - m_lanes.begin())
                                                                        : std::nullopt;
}

int Occupancy::Changes::peakIn(Duration from, Duration to) const
{
    auto rise = std::ranges::upper_bound(rises, from);
    auto fall = std::ranges::upper_bound(falls, from);
    auto peak = (rise - rises.begin()) - (fall - falls.begin());
    for (; rise != rises.end() && *rise < to; ++rise) {
        fall = std::find_if(fall, falls.end(), [&](Duration instant) { return instant > *rise; });
        peak = std::max(peak, (rise + 1 - rises.begin()) - (fall - falls.begin()));
    }
    return static_cast<int>(peak);
}

std::vector<Occupancy::Level> Occupancy::levels(TimeRange range, int steps) const
{
    std::vector<Level> peaks;
    for (int step = 0; step < steps; ++step) {
        const Duration from = range.from + range.length() * step / steps;
        const Duration to = range.from + range.length() * (step + 1) / steps;
        const int open = m_open.peakIn(from, to);
        const int busy = m_busy.peakIn(from, to);
        // What is left at the busiest: between two calls every connection is idle for a microsecond.
        peaks.push_back({from, open, busy, open - busy});
    }
    return peaks;
}

} // namespace stallscope
