#pragma once

#include "core/diagnosis/segments.h"

namespace stallscope {

/// Maps instants to pixels and back.
struct TimeScale {
    TimeRange range;
    double left = 0;
    double width = 1;

    double x(Duration instant) const
    {
        return left + width * toSeconds(instant - range.from) / toSeconds(range.length());
    }
    Duration at(double x) const { return range.from + scaled(range.length(), (x - left) / width); }
    bool covers(double x) const { return x >= left - 8 && x <= left + width + 8; }
};

/// The round instants in a range, `step` apart.
std::vector<Duration> ticksOf(TimeRange range, Duration step);
/// As exact as the step, so that neighbours differ however far the view is zoomed in.
QString tickText(Duration instant, Duration step);
/// `range` made `factor` times as long around `pivot`, and kept within `whole`.
TimeRange zoomed(TimeRange range, Duration pivot, double factor, TimeRange whole);
TimeRange shifted(TimeRange range, Duration by, TimeRange whole);

} // namespace stallscope
