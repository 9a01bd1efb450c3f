#include "core/simulation/fleet_result.h"

#include "core/trace/histogram.h"

#include <numeric>

namespace stallscope {

namespace {

constexpr double binsInOctave = 16;

std::size_t lateCount(const FleetResult &result)
{
    return std::min(std::max<std::size_t>(result.series.size() / 5, 1), result.series.size());
}

} // namespace

void FleetInterval::addLatency(Duration latency)
{
    const auto bin =
        static_cast<std::size_t>(qRound(std::log2(static_cast<double>(latency.count() + 1)) * binsInOctave));
    latencies.resize(std::max(latencies.size(), bin + 1));
    ++latencies[bin];
}

std::optional<Duration> FleetInterval::latency(double share) const
{
    qint64 rank = latencies.empty() ? 0 : nearestRank(std::reduce(latencies.begin(), latencies.end()), share);
    for (std::size_t bin = 0; bin < latencies.size(); ++bin) {
        rank -= latencies[bin];
        if (rank <= 0)
            return Duration(qRound64(std::exp2(static_cast<double>(bin) / binsInOctave)) - 1);
    }
    return std::nullopt;
}

std::optional<Duration> FleetResult::recoveredAfter(const FleetModel &model) const
{
    const auto trouble = model.trouble();
    if (!trouble || !drained || end != End::Whole || succeeded == 0)
        return std::nullopt;
    const FleetSettings &fleet = model.scenario.fleet;
    const Duration settled = std::max(*drained, unwellUntil);
    const bool lasts = settled <= fleet.duration - (fleet.duration - trouble->to) / 10;
    return lasts && !isFailing(model, settled, fleet.duration) ? std::optional(settled - trouble->to) : std::nullopt;
}

bool FleetResult::isFailing(const FleetModel &model, Duration from, Duration to) const
{
    double started = 0;
    double useful = 0;
    for (qint64 i = from / step; i < std::min<qint64>(to / step, std::ssize(series)); ++i) {
        started += static_cast<double>(series[i].calls);
        useful += static_cast<double>(series[i].useful);
    }
    return started >= 50 && useful < 0.6 * (1 - model.scenario.fleet.failureRate) * started;
}

double FleetResult::lateRate(qint64 FleetInterval::*count) const
{
    double sum = 0;
    for (const FleetInterval &interval : std::span(series).last(lateCount(*this)))
        sum += static_cast<double>(interval.*count);
    return series.empty() ? 0 : sum / (toSeconds(step) * static_cast<double>(lateCount(*this)));
}

double FleetResult::lateQueueGrowth() const
{
    if (series.size() < 2)
        return 0;
    const std::size_t count = lateCount(*this);
    return static_cast<double>(series.back().queue - series[series.size() - 1 - count].queue) /
           (toSeconds(step) * static_cast<double>(count));
}

std::optional<Duration> FleetResult::meanQueueWait() const
{
    return served == 0 ? std::nullopt
                       : std::optional(fromMilliseconds(1000 * waitedSeconds / static_cast<double>(served)));
}

} // namespace stallscope
