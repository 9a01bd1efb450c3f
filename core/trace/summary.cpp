#include "core/trace/summary.h"

#include <algorithm>

namespace stallscope {

std::optional<Percentiles> percentilesOf(std::vector<Duration> values)
{
    if (values.empty())
        return std::nullopt;
    const auto rank = [&](std::size_t percent) {
        const auto nth = values.begin() + static_cast<std::ptrdiff_t>((values.size() * percent + 99) / 100 - 1);
        std::ranges::nth_element(values, nth);
        return *nth;
    };
    return Percentiles{rank(50), rank(90), rank(99), rank(100)};
}

void PoolCounts::count(const Attempt &attempt)
{
    if (attempt.dialled())
        ++misses;
    else if (attempt.reused)
        ++hits;
    waits += attempt.waited() ? 1 : 0;
}

std::optional<double> PoolCounts::reuse() const
{
    if (hits + misses == 0)
        return std::nullopt;
    return static_cast<double>(hits) / (hits + misses);
}

Summary summarize(const Trace &trace)
{
    Summary summary;
    summary.calls = static_cast<int>(trace.calls.size());
    summary.connections = static_cast<int>(trace.connections.size());
    if (!trace.labUrl.isEmpty())
        summary.effects = static_cast<int>(std::ranges::count_if(
            trace.labRequests, [](const LabRequest &request) { return request.effect.has_value(); }));
    std::vector<Duration> latencies;
    latencies.reserve(trace.calls.size());
    for (const Call &call : trace.calls) {
        summary.attempts += static_cast<int>(call.attempts.size());
        for (const Attempt &attempt : call.attempts)
            summary.pool.count(attempt);
        summary.succeeded += call.succeeded ? 1 : 0;
        summary.failed += call.failed() ? 1 : 0;
        if (call.end)
            latencies.push_back(*call.end - call.start);
    }
    summary.goodput = trace.length > 0s ? summary.succeeded / toSeconds(trace.length) : 0;
    summary.ended = static_cast<int>(latencies.size());
    summary.latency = percentilesOf(std::move(latencies));
    return summary;
}

} // namespace stallscope
