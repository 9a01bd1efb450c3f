#include "core/base/units.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <span>

namespace stallscope {
namespace {

struct Unit {
    const char *name;
    qint64 factor;
};

constexpr std::array timeUnits{Unit{"h", 3'600'000'000}, Unit{"m", 60'000'000}, Unit{"s", 1'000'000}, Unit{"ms", 1000}};
constexpr std::array sizeUnits{Unit{"GiB", gibibyte}, Unit{"MiB", mebibyte}, Unit{"KiB", kibibyte}, Unit{"B", 1}};

std::optional<double> quantity(const QString &text, std::span<const Unit> units)
{
    static const QRegularExpression form(R"(^\s*(\d+\.?\d*|\.\d+)\s*([A-Za-z]+)\s*$)");
    const auto match = form.match(text);
    for (const Unit &unit : units) {
        if (match.captured(2).compare(QLatin1String(unit.name), Qt::CaseInsensitive) == 0)
            return match.captured(1).toDouble() * static_cast<double>(unit.factor);
    }
    return std::nullopt;
}

QString significant(double value)
{
    QString text = QString::number(value, 'f', value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.')))
        text.chop(1);
    return text;
}

} // namespace

Result<Duration> parseDuration(const QString &text)
{
    bool bare = false;
    if (text.toDouble(&bare) >= 0 && bare)
        return Problem{Tr::tr("%1 needs a unit: write %1ms or %1s").arg(text.trimmed())};
    const auto micros = quantity(text, timeUnits);
    if (!micros)
        return Problem{Tr::tr("\"%1\" is not a duration; write it like 250ms, 1.5s or 2m").arg(text)};
    if (*micros > static_cast<double>(Duration(7 * 24h).count()))
        return Problem{Tr::tr("%1 is longer than the most allowed, 168h").arg(text)};
    return Duration(qRound64(*micros));
}

Result<qint64> parseSize(const QString &text)
{
    bool bare = false;
    text.toULongLong(&bare);
    const auto bytes = quantity(bare ? text + 'B' : text, sizeUnits);
    if (!bytes)
        return Problem{Tr::tr("\"%1\" is not a size; write it like 100, 64KiB or 1MiB").arg(text)};
    if (*bytes > static_cast<double>(1024 * gibibyte))
        return Problem{Tr::tr("%1 is larger than the most allowed, 1024GiB").arg(text)};
    return qRound64(*bytes);
}

QString durationSetting(Duration time)
{
    if (time >= 1h && time % 1h == 0s)
        return QString::number(time / 1h) + 'h';
    if (time >= 2min && time % 1min == 0s)
        return QString::number(time / 1min) + 'm';
    if (time == 0s || (time >= 1s && time % 1ms == 0s))
        return QString::number(toSeconds(time), 'g', 15) + 's';
    return QString::number(toMilliseconds(time), 'g', 15) + "ms";
}

QString sizeSetting(qint64 bytes)
{
    for (const Unit &unit : sizeUnits) {
        if (bytes != 0 && bytes % unit.factor == 0)
            return QString::number(bytes / unit.factor) + unit.name;
    }
    return "0B";
}

QString formatDuration(Duration time)
{
    if (time >= 2h)
        return Tr::tr("%1 h").arg(significant(toSeconds(time) / 3600));
    if (time >= 10min)
        return Tr::tr("%1 min").arg(significant(toSeconds(time) / 60));
    if (time >= 999'500us || time == 0s)
        return Tr::tr("%1 s").arg(significant(toSeconds(time)));
    return Tr::tr("%1 ms").arg(time < 10us ? QString::number(toMilliseconds(time)) : significant(toMilliseconds(time)));
}

QString formatSize(qint64 bytes)
{
    for (const Unit &unit : sizeUnits) {
        if (bytes >= unit.factor)
            return significant(static_cast<double>(bytes) / static_cast<double>(unit.factor)) + ' ' + unit.name;
    }
    return "0 B";
}

QString formatExact(Duration time)
{
    return Tr::tr("%1 ms").arg(toMilliseconds(time), 0, 'f', 3);
}

QString formatPercent(double share)
{
    const double fromEnd = 100 * std::min(share, 1 - share);
    const double scale = fromEnd > 1e-9 && fromEnd < 1 ? std::pow(10, std::ceil(-std::log10(fromEnd))) : 1;
    return Tr::tr("%1%").arg(
        QString::number(std::round(100 * share * scale) / scale, 'f', QLocale::FloatingPointShortest));
}

} // namespace stallscope
