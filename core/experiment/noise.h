#pragma once

#include "core/base/units.h"
#include "core/diagnosis/statistics.h"

#include <span>
#include <vector>

namespace stallscope {

// Whether two runs differ by more than chance would make them, at about 95% confidence. Calls of one run are not
// independent, so a small difference counts as noise however many calls show it.

enum class Difference { None, TooFew, Noise, Real };
constexpr auto namesOf(Difference)
{
    return std::array{"none", "too_few", "noise", "real"};
}

Difference compareShares(Share one, Share other);

/// Of a count for each call.
struct Tally {
    int count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value);
};
Difference compareMeans(const Tally &one, const Tally &other);

/// Both sorted. `share` is 0.5 for the median.
Difference compareQuantiles(std::span<const Duration> one, std::span<const Duration> other, double share);

struct Rate {
    int events = 0;
    Duration length{};
    int inParallel = 1;
};
Difference compareRates(Rate one, Rate other);

} // namespace stallscope
