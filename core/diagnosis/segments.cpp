#include "core/diagnosis/segments.h"

#include "core/http/server_timing.h"

#include <algorithm>

namespace stallscope {

std::vector<Segment> segmentsOf(const Call &call, std::size_t index, Duration now)
{
    const Attempt &attempt = call.attempts.at(index);
    std::vector<Segment> segments;
    if (index == 0 && call.claimTime)
        segments.push_back({std::nullopt, call.start, attempt.start, true});
    Duration at = attempt.start;
    for (const Span &span : attempt.spans) {
        segments.push_back({span.phase, at, at + span.length});
        at += span.length;
    }
    if (attempt.progress)
        segments.push_back({attempt.progress->phase, at, std::max(at, now)});
    if (attempt.decision && attempt.decision->wait > 0s) {
        const Duration until =
            index + 1 < call.attempts.size() ? call.attempts[index + 1].start : call.end.value_or(now);
        segments.push_back({std::nullopt, *attempt.end, std::max(*attempt.end, until)});
    }
    return segments;
}

std::vector<Segment> segmentsOf(const Call &call, Duration now)
{
    std::vector<Segment> segments;
    if (call.attempts.empty() && (call.claimTime || !call.end))
        segments.push_back({std::nullopt, call.start, call.end.value_or(now), true});
    for (std::size_t i = 0; i < call.attempts.size(); ++i)
        std::ranges::copy(segmentsOf(call, i, now), std::back_inserter(segments));
    return segments;
}

std::vector<ServerSegment> serverSegmentsOf(const Attempt &attempt)
{
    std::vector<ServerSegment> segments;
    if (!attempt.end || !attempt.response)
        return segments;
    const Duration to = *attempt.end - attempt.timeIn(Phase::Body).value_or(0s);
    const Duration from = to - attempt.timeIn(Phase::Headers).value_or(0s);
    Duration at = from;
    for (const auto &[name, length] :
         parseServerTiming(findHeader(headersOf(*attempt.response), "server-timing").value_or(""))) {
        const Duration start = at + length > to ? from : std::exchange(at, at + length);
        segments.push_back({name, start, std::min(start + length, to)});
    }
    return segments;
}

Duration roundStep(Duration length, int pieces)
{
    for (Duration decade = 1us;; decade *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (decade * factor * std::max(pieces, 1) >= length)
                return decade * factor;
        }
    }
}

} // namespace stallscope
