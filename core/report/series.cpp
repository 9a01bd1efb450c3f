#include "core/report/series.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace stallscope {
namespace {

constexpr std::size_t mostPoints = 600;

std::vector<LatencyPoint> merged(const std::vector<LatencyPoint> &points, TimeRange range)
{
    constexpr qint64 columns = 80;
    constexpr double rowsPerDecade = 8;
    std::unordered_map<qint64, LatencyPoint> cells;
    for (const LatencyPoint &point : points) {
        const qint64 column = (point.start - range.from) * columns / (range.length() + 1us);
        const auto row = static_cast<qint64>(std::log10(static_cast<double>(point.latency.count())) * rowsPerDecade);
        LatencyPoint &kept = cells[(row * columns + column) * 3 + static_cast<int>(point.kind)];
        if (point.latency > kept.latency)
            kept = point;
    }
    std::vector<LatencyPoint> result;
    result.reserve(cells.size());
    for (const auto &[cell, point] : cells)
        result.push_back(point);
    return result;
}

} // namespace

std::vector<LatencyPoint> latencyPoints(const Trace &trace, TimeRange range)
{
    using Kind = LatencyPoint::Kind;
    std::vector<LatencyPoint> points;
    for (const Call &call : trace.calls) {
        for (int index = 0; const Attempt &attempt : call.attempts) {
            const bool stopped = attempt.error && attempt.error->kind == ErrorKind::Cancelled;
            if (attempt.end && !stopped && range.contains(attempt.start)) {
                const Kind kind = !attempt.succeeded() ? Kind::Failed : attempt.dialled() ? Kind::New : Kind::Reused;
                points.push_back(
                    {kind, attempt.start, std::max<Duration>(*attempt.end - attempt.start, 1us), {call.id, index}});
            }
            ++index;
        }
    }
    return points.size() > mostPoints ? merged(points, range) : points;
}

PoolBuckets poolBuckets(const Trace &trace, TimeRange range, int wanted)
{
    PoolBuckets buckets;
    buckets.width = roundStep(range.length(), wanted);
    buckets.from = range.from - range.from % buckets.width;
    buckets.counts.resize((range.to - buckets.from) / buckets.width + 1);
    for (const Call &call : trace.calls) {
        for (const Attempt &attempt : call.attempts) {
            if (attempt.start < buckets.from)
                continue;
            if (const auto index = static_cast<std::size_t>((attempt.start - buckets.from) / buckets.width);
                index < buckets.counts.size())
                buckets.counts[index].count(attempt);
        }
    }
    return buckets;
}

} // namespace stallscope
