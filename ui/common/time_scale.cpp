#include "ui/common/time_scale.h"

#include "core/base/tr.h"

#include <algorithm>

namespace stallscope {

std::vector<Duration> ticksOf(TimeRange range, Duration step)
{
    std::vector<Duration> ticks;
    for (Duration tick = (range.from + step - 1us) / step * step; tick <= range.to; tick += step)
        ticks.push_back(tick);
    return ticks;
}

QString tickText(Duration instant, Duration step)
{
    return step >= 100ms ? Tr::tr("%1 s").arg(toSeconds(instant), 0, 'g', 12)
                         : Tr::tr("%1 ms").arg(toMilliseconds(instant), 0, 'g', 12);
}

TimeRange zoomed(TimeRange range, Duration pivot, double factor, TimeRange whole)
{
    const Duration length = std::min(std::max<Duration>(scaled(range.length(), factor), 50us), whole.length());
    const Duration from = pivot - scaled(length, toSeconds(pivot - range.from) / toSeconds(range.length()));
    return shifted({from, from + length}, 0s, whole);
}

TimeRange shifted(TimeRange range, Duration by, TimeRange whole)
{
    const Duration from = std::max(whole.from, std::min(range.from + by, whole.to - range.length()));
    return {from, from + range.length()};
}

} // namespace stallscope
