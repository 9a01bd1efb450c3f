#include "core/trace/histogram.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace stallscope {

namespace {

constexpr std::size_t mostBins = 65'536;
constexpr int significantBits = 12;

Duration roundedDown(Duration value)
{
    const auto bits = static_cast<quint64>(value.count());
    const int surplus = std::max(static_cast<int>(std::bit_width(bits)) - significantBits, 0);
    return Duration(bits >> surplus << surplus);
}

} // namespace

void Histogram::add(Duration value)
{
    greatest = std::max(greatest, value);
    added.push_back(value);
    if (added.size() >= mostBins / 4)
        compact();
}

void Histogram::add(const Histogram &other)
{
    greatest = std::max(greatest, other.greatest);
    added.insert(added.end(), other.added.begin(), other.added.end());
    const auto middle = bins.insert(bins.end(), other.bins.begin(), other.bins.end());
    std::ranges::inplace_merge(bins, middle, {}, &Bin::value);
    compact();
}

void Histogram::compact()
{
    std::ranges::sort(added);
    const auto before = std::ssize(bins);
    for (const Duration value : std::exchange(added, {}))
        bins.push_back({value, 1});
    std::ranges::inplace_merge(bins, bins.begin() + before, {}, &Bin::value);

    std::vector<Bin> joined;
    for (const Bin &bin : bins) {
        const Duration value = isRounded ? roundedDown(bin.value) : bin.value;
        if (joined.empty() || joined.back().value != value)
            joined.push_back({value});
        joined.back().count += bin.count;
    }
    bins = std::move(joined);
    if (bins.size() > mostBins && !std::exchange(isRounded, true))
        compact();
}

qint64 Histogram::count() const
{
    return std::transform_reduce(bins.begin(), bins.end(), qint64(0), std::plus(),
                                 [](const Bin &bin) { return bin.count; });
}

Duration Histogram::quantile(double share) const
{
    const qint64 all = count();
    qint64 rank = nearestRank(all, share);
    if (rank == all)
        return greatest;
    return std::ranges::find_if(bins, [&](const Bin &bin) { return (rank -= bin.count) <= 0; })->value;
}

qint64 nearestRank(qint64 count, double share)
{
    // In whole millionths, since 0.07 times 100 is a little more than 7.
    constexpr qint64 million = 1'000'000;
    return std::max<qint64>((count * std::llround(share * million) + million - 1) / million, 1);
}

} // namespace stallscope
