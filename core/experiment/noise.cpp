#include "core/experiment/noise.h"

#include <cmath>

namespace stallscope {

namespace {

constexpr double confidence = 1.96;
constexpr int fewestToTell = 5;
/// What the same run varies by from one minute to the next.
constexpr double usualDrift = 0.1;
constexpr Duration usualJitter = 1ms;

/// Wilson's interval.
std::pair<double, double> intervalOf(Share share)
{
    const double z2 = confidence * confidence;
    const double middle = (share.part + z2 / 2) / (share.whole + z2);
    const double half = confidence / (share.whole + z2) *
                        std::sqrt(static_cast<double>(share.part) * (share.whole - share.part) / share.whole + z2 / 4);
    return {middle - half, middle + half};
}

/// The order statistics between which the true quantile lies; nothing if they are beyond the sample.
std::optional<std::pair<Duration, Duration>> intervalOf(std::span<const Duration> sorted, double share)
{
    const auto count = static_cast<double>(sorted.size());
    const double half = confidence * std::sqrt(count * share * (1 - share));
    const double low = std::floor(count * share - half);
    const double high = std::ceil(count * share + half);
    if (sorted.empty() || low < 0 || high > count)
        return std::nullopt;
    return std::pair(sorted[static_cast<std::size_t>(low)], sorted[static_cast<std::size_t>(high) - 1]);
}

Difference realIf(bool real)
{
    return real ? Difference::Real : Difference::Noise;
}

} // namespace

Difference compareShares(Share one, Share other)
{
    if (one.part * other.whole == other.part * one.whole)
        return Difference::None;
    if (std::min(one.whole, other.whole) < fewestToTell)
        return Difference::TooFew;
    if (one.part * other.whole < other.part * one.whole)
        std::swap(one, other);
    // Newcombe's interval for the difference.
    const double high = static_cast<double>(one.part) / one.whole;
    const double low = static_cast<double>(other.part) / other.whole;
    return realIf(high - low > std::hypot(high - intervalOf(one).first, intervalOf(other).second - low));
}

void Tally::add(double value)
{
    ++count;
    sum += value;
    squares += value * value;
}

Difference compareMeans(const Tally &one, const Tally &other)
{
    if (one.sum * other.count == other.sum * one.count)
        return Difference::None;
    if (std::min(one.count, other.count) < fewestToTell)
        return Difference::TooFew;
    const auto error = [](const Tally &tally) {
        return (tally.squares - tally.sum * tally.sum / tally.count) / (tally.count - 1) / tally.count;
    };
    return realIf(std::abs(one.sum / one.count - other.sum / other.count) >
                  confidence * std::sqrt(error(one) + error(other)));
}

Difference compareQuantiles(std::span<const Duration> one, std::span<const Duration> other, double share)
{
    auto lower = intervalOf(one, share);
    auto upper = intervalOf(other, share);
    if (!lower || !upper)
        return Difference::TooFew;
    if (lower->first > upper->first)
        std::swap(lower, upper);
    if (upper->first - lower->second > std::max(usualJitter, scaled(lower->second, usualDrift)))
        return Difference::Real;
    // Intervals that overlap only because one spans a gap between fast and slow calls do not show that the runs are
    // alike.
    const auto at = [share](std::span<const Duration> sorted) {
        return sorted[static_cast<std::size_t>(std::ceil(static_cast<double>(sorted.size()) * share)) - 1];
    };
    const Duration less = std::min(at(one), at(other));
    return std::max(at(one), at(other)) > 2 * less + usualJitter ? Difference::TooFew : Difference::Noise;
}

Difference compareRates(Rate one, Rate other)
{
    if (one.events == 0 && other.events == 0)
        return Difference::None;
    if (one.events + other.events < 2 * fewestToTell)
        return Difference::TooFew;
    const auto perSecond = [](Rate rate) { return rate.events / std::max(toSeconds(rate.length), 1e-6); };
    const auto variance = [&](Rate rate) { return perSecond(rate) * perSecond(rate) / std::max(rate.events, 1); };
    const auto turn = [](Rate rate) { return rate.length * rate.inParallel / std::max(rate.events, 1); };
    const double gap = std::abs(perSecond(one) - perSecond(other));
    return realIf(gap > confidence * std::sqrt(variance(one) + variance(other)) &&
                  gap > usualDrift * std::max(perSecond(one), perSecond(other)) &&
                  std::chrono::abs(turn(one) - turn(other)) > usualJitter);
}

} // namespace stallscope
