#include "core/trace/call_thinner.h"

#include "core/trace/repeated_write.h"
#include "core/trace/summary.h"

namespace stallscope {

namespace {

/// On each side.
constexpr int neighbours = 4;

} // namespace

CallThinner::CallThinner(const Trace &trace) : m_trace(trace)
{
    if (const auto usual = summarize(trace).percentiles)
        m_slow = std::max<Duration>(usual->p50 + 50ms, std::min(3 * usual->p90, 10 * usual->p50));
}

void CallThinner::notice(const Call &call)
{
    if (!call.succeeded || call.isTroubled() || isSlow(call) || traitsOf(call) != 0)
        m_notable.insert(call.id);
}

CallThinner::StorageDecision CallThinner::decide(Call &call, double used, bool now)
{
    if (const auto notable = m_notable.lower_bound(call.id - neighbours);
        notable != m_notable.end() && *notable <= call.id + neighbours)
        return StorageDecision::Whole;
    bool waits = call.id + neighbours > m_trace.calls.back().id;
    for (auto other = placeOf(m_trace.calls, call.id - neighbours);
         other != m_trace.calls.end() && other->id <= call.id + neighbours; ++other) {
        if (!other->end && isSlow(*other))
            return StorageDecision::Whole;
        waits = waits || !other->end;
    }
    if (waits && !now)
        return StorageDecision::Undecided;

    // The last quarter of the budget is for trouble.
    const double room = std::max(3 - 4 * used, 0.01);
    if (++m_thinnedInARow < 64 / (room * room))
        return StorageDecision::Thinned;
    call.standsFor = std::exchange(m_thinnedInARow, 0);
    return StorageDecision::Whole;
}

void CallThinner::forgetBefore(int id)
{
    m_notable.erase(m_notable.begin(), m_notable.lower_bound(id - neighbours));
}

} // namespace stallscope
