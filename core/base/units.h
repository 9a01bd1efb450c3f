#pragma once

#include "core/base/result.h"

#include <chrono>
#include <optional>

namespace stallscope {

using namespace std::chrono_literals;

/// A length of time, or an instant counted from the start of the run.
using Duration = std::chrono::microseconds;

constexpr qint64 kibibyte = 1024;
constexpr qint64 mebibyte = kibibyte * 1024;
constexpr qint64 gibibyte = mebibyte * 1024;

inline double toMilliseconds(Duration time)
{
    return static_cast<double>(time.count()) / 1000.0;
}
inline double toSeconds(Duration time)
{
    return static_cast<double>(time.count()) / 1e6;
}
inline Duration fromMilliseconds(double milliseconds)
{
    return Duration(qRound64(milliseconds * 1000.0));
}
inline Duration scaled(Duration time, double factor)
{
    return fromMilliseconds(toMilliseconds(time) * factor);
}

/// Reads `250ms`, `1.5s`, `2m` or `24h`, up to seven days.
Result<Duration> parseDuration(const QString &text);
/// Reads `100`, `100B`, `64KiB`, `1MiB` or `2GiB`, up to 1024 GiB.
Result<qint64> parseSize(const QString &text);

/// Exact, and read back by parseDuration() and parseSize().
QString durationSetting(Duration time);
QString sizeSetting(qint64 bytes);

/// For people: three significant digits.
QString formatDuration(Duration time);
QString formatSize(qint64 bytes);
/// For people: to the microsecond.
QString formatExact(Duration time);
/// Never rounds to 0% or 100% what is neither.
QString formatPercent(double share);

} // namespace stallscope
