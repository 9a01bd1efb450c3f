#include "core/scenario/fleet_settings.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace stallscope {

Result<ServiceTime> ServiceTime::parse(const QString &text)
{
    static const QRegularExpression form(R"((?i)\A\s*(?:exp\s*\((.*)\)|([-\d.]+\s*[a-zµ]*))\s*\z)");
    const auto match = form.match(text);
    if (!match.hasMatch() || text.endsWith(".json", Qt::CaseInsensitive)) {
        if (!text.endsWith(".json", Qt::CaseInsensitive) && !text.startsWith('@') && !text.contains('/'))
            return Problem{Tr::tr("write it like 50ms, exp(50ms) or RUN.json")};
        return ServiceTime{Kind::FromRun, {}, text};
    }
    const auto mean = parseDuration(match.captured(1) + match.captured(2));
    if (!mean || *mean <= 0s)
        return mean ? Problem{Tr::tr("it must be more than zero")} : mean.error();
    return ServiceTime{match.hasCaptured(1) ? Kind::Exponential : Kind::Fixed, *mean};
}

QString ServiceTime::text() const
{
    return kind == Kind::FromRun ? run
           : kind == Kind::Fixed ? durationSetting(mean)
                                 : "exp(" + durationSetting(mean) + ')';
}

Result<FleetPeriod> FleetPeriod::parse(const QString &text, bool hasFactor)
{
    static const QRegularExpression form(R"(\A\s*(\S+?)\s*\.\.\s*([^\sx×]+)\s*(?:[x×]\s*(\S+))?\s*\z)");
    const auto match = form.match(text);
    if (!match.hasMatch() || match.hasCaptured(3) != hasFactor)
        return Problem{Tr::tr("write such as %1").arg(hasFactor ? "10s..20s x3" : "10s..20s")};
    FleetPeriod period;
    for (const Status &read :
         {assign(period.from, parseDuration(match.captured(1))), assign(period.to, parseDuration(match.captured(2))),
          hasFactor ? assign(period.factor, parseNumber(match.captured(3), 1, 100'000)) : Done{}}) {
        if (!read)
            return read.error();
    }
    if (period.to <= period.from)
        return Problem{Tr::tr("it must end after it begins")};
    return period;
}

QString FleetPeriod::text() const
{
    return durationSetting(from) + ".." + durationSetting(to) + (factor ? " x" + QString::number(*factor) : QString());
}

} // namespace stallscope
