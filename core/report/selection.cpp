#include "core/report/selection.h"

namespace stallscope {

namespace {

/// Leaves the `most` worst, the worst first.
void keepWorst(std::vector<const Call *> &calls, std::size_t most, const std::vector<int> &evidence)
{
    most = std::min(most, calls.size());
    std::ranges::partial_sort(calls, calls.begin() + static_cast<std::ptrdiff_t>(most), std::greater(),
                              [&](const Call *call) {
                                  return std::tuple(std::ranges::binary_search(evidence, call->id), call->failed(),
                                                    call->failed() && call->status.value_or(0) / 100 != 4,
                                                    call->attempts.size(), *call->end - call->start, -call->id);
                              });
    calls.resize(most);
}

} // namespace

std::vector<const Call *> worstCalls(const Trace &trace, std::size_t most, const Findings &findings)
{
    std::vector<const Call *> calls;
    calls.reserve(trace.calls.size());
    for (const Call &call : trace.calls)
        calls.push_back(&call);
    if (calls.size() <= most)
        return calls;
    keepWorst(calls, most, findings.empty() ? std::vector<int>() : findings.front().calls());
    // With no timings, one success is no worse than another.
    if (!trace.hasTimes() && calls.front()->failed())
        std::erase_if(calls, [](const Call *call) { return !call->isTroubled(); });
    std::ranges::sort(calls, {}, &Call::id);
    return calls;
}

std::vector<const Call *> callsWorthReporting(const Trace &trace, std::size_t most, const std::vector<int> &evidence)
{
    constexpr std::size_t mostHealthy = 5;
    std::vector<const Call *> calls;
    for (const Call &call : trace.calls) {
        if (std::ranges::binary_search(evidence, call.id) || call.isTroubled() || !call.succeeded)
            calls.push_back(&call);
    }
    if (calls.empty())
        return worstCalls(trace, mostHealthy, {});
    // A quarter of the room is for other trouble, so that a common fault does not hide a graver one.
    const auto rest =
        std::ranges::partition(calls, [&](const Call *call) { return std::ranges::binary_search(evidence, call->id); });
    std::vector<const Call *> others(rest.begin(), rest.end());
    calls.erase(rest.begin(), rest.end());
    keepWorst(calls, most - std::min(others.size(), most / 4), {});
    keepWorst(others, most - calls.size(), {});
    calls.insert(calls.end(), others.begin(), others.end());
    std::ranges::sort(calls, {}, [&](const Call *call) {
        return std::pair(!std::ranges::binary_search(evidence, call->id), call->id);
    });
    return calls;
}

} // namespace stallscope
