#include "core/policy/backoff.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace stallscope {
namespace {

/// Stands for any longer wait, so that sums of instants cannot overflow.
constexpr Duration longestRetryAfter = 10 * 365 * 24h;

QDateTime parseHttpDate(const QString &text, int thisYear)
{
    // RFC 9110, 5.6.7: IMF-fixdate and the RFC 850 form, then asctime.
    static const std::array forms{
        QRegularExpression(R"(^\w+, (?<day>\d\d?)[ -](?<month>\w{3})[ -](?<year>\d\d|\d{4}) (?<time>[\d:]{8}) GMT$)"),
        QRegularExpression(R"(^\w+ (?<month>\w{3}) +(?<day>\d\d?) (?<time>[\d:]{8}) (?<year>\d{4})$)")};
    for (const QRegularExpression &form : forms) {
        const auto match = form.match(text);
        if (!match.hasMatch())
            continue;
        int year = match.captured("year").toInt();
        if (year < 100) {
            year += thisYear / 100 * 100;
            year -= year > thisYear + 50 ? 100 : 0;
        }
        const int month = QLocale::c().toDate(match.captured("month"), "MMM").month();
        const QTime time = QTime::fromString(match.captured("time"), "HH:mm:ss");
        if (time.isValid())
            return {QDate(year, month, match.captured("day").toInt()), time, QTimeZone::utc()};
    }
    return {};
}

Duration jittered(const RetrySettings &settings, int retry, std::optional<Duration> previous, double draw)
{
    const double base = toMilliseconds(settings.base);
    const double cap = toMilliseconds(settings.cap);
    const double wait = base == 0 ? 0 : std::min(cap, base * std::pow(settings.multiplier, retry - 1));
    const double spread = wait * settings.jitterFactor;
    const auto between = [draw](double low, double high) { return fromMilliseconds(std::lerp(low, high, draw)); };
    switch (settings.jitter) {
    case Jitter::None:
        break;
    case Jitter::Full:
        return between(0, wait);
    case Jitter::Equal:
        return between(wait / 2, wait);
    case Jitter::Centered:
        return between(wait - spread, wait + spread);
    case Jitter::Added:
        return between(wait, wait + spread);
    case Jitter::Decorrelated:
        return std::min(settings.cap,
                        between(base, std::max(base, 3 * toMilliseconds(previous.value_or(settings.base)))));
    }
    return fromMilliseconds(wait);
}

} // namespace

Duration backoff(const RetrySettings &settings, int retry, std::optional<Duration> previous, double draw)
{
    return retry == 1 && settings.firstAtOnce ? 0s
                                              : std::max(settings.minWait, jittered(settings, retry, previous, draw));
}

std::optional<Duration> parseRetryAfter(const QByteArray &value, const QDateTime &now)
{
    const QByteArray text = value.trimmed();
    if (!text.isEmpty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; })) {
        bool fits = false;
        const double seconds = text.toDouble(&fits);
        return fits && seconds < toSeconds(longestRetryAfter) ? fromMilliseconds(seconds * 1000) : longestRetryAfter;
    }
    const QDateTime date = parseHttpDate(QString::fromLatin1(text), now.date().year());
    if (!date.isValid())
        return std::nullopt;
    return std::clamp<Duration>(std::chrono::milliseconds(now.msecsTo(date)), 0s, longestRetryAfter);
}

} // namespace stallscope
