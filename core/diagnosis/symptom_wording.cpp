#include "core/base/tr.h"
#include "core/diagnosis/symptom_findings.h"
#include "core/diagnosis/wording.h"

namespace stallscope {

QString symptomText(const Symptom &symptom)
{
    const AttemptRow &first = *symptom.rows.front();
    const QString count =
        Tr::tr("%1 of %n attempt(s)", nullptr, weightOf(symptom.table->where([](const AttemptRow &) { return true; })))
            .arg(weightOf(symptom.rows));
    std::vector<Duration> times;
    for (const AttemptRow *row : symptom.rows)
        times.push_back(symptom.timeOf(*row));
    const QString time = formatDuration(quantileOf(times, 0.5));
    if (symptom.key.kind == SymptomKind::Stall) {
        const bool hung = shareOf(symptom.rows, &AttemptRow::succeeded) < 0.5;
        return (hung ? Tr::tr("%1 hung in the %2 phase, and were given up after %3.")
                     : Tr::tr("%1 were slow in the %2 phase, and took about %3."))
            .arg(count, nameOf(*symptom.key.phase), time);
    }
    const bool isDelay = symptom.slowerThan != Duration::max();
    if (symptom.finding &&
        (isDelay || !first.attempt->failed() || symptom.key.kind == SymptomKind::BadFraming || first.explained))
        return (symptom.finding->claim + ' ' + symptom.finding->grounds).trimmed();
    if (!symptom.trace().hasTimes())
        return Tr::tr("%1 failed: %2.").arg(count, resultText(*first.attempt));
    return Tr::tr("%1 failed after about %2: %3.").arg(count, time, resultText(*first.attempt));
}

QString patternClaim(const Pattern &pattern, const Symptom &symptom)
{
    const bool areSlow = shareOf(pattern.rows, &AttemptRow::succeeded) > 0.5;
    const int count = qRound(pattern.threshold);
    switch (pattern.column) {
    case Column::Idle:
        return Tr::tr("The trouble comes when a connection has been idle for %1.").arg(formatDuration(pattern.time()));
    case Column::FirstIdle:
        return Tr::tr("The trouble comes the first time that a connection is used after being idle.");
    case Column::Reused:
        return Tr::tr("The trouble comes only on reused connections.");
    case Column::NewConnection:
        return pattern.inside.value() >= 0.8 ? Tr::tr("The trouble comes with the first request on a connection.")
                                             : Tr::tr("Some new connections fail from the start, while others work.");
    case Column::Number:
        return Tr::tr("The trouble comes with request number %1 on a connection.").arg(count);
    case Column::Age:
        return Tr::tr("The trouble comes when a connection is %1 old.").arg(formatDuration(pattern.time()));
    case Column::InFlight:
        return symptom.key.kind == SymptomKind::ErrorStatus
                   ? Tr::tr("The server refuses requests beyond %1 at once.").arg(count)
                   : Tr::tr("The trouble comes with more than %n request(s) at once.", nullptr, count);
    case Column::OtherConnections:
        return Tr::tr("The server serves %n connection(s), and no more while those stay open.", nullptr, count);
    case Column::Rate:
        return Tr::tr("The server refuses requests above about %1 a second.").arg(roughNumber(pattern.threshold));
    case Column::Factor:
        return (areSlow ? Tr::tr("The slow replies have %1 in common.") : Tr::tr("The failures have %1 in common."))
            .arg(Tr::tr("%1: %2").arg(pattern.factor.label(), pattern.value));
    case Column::Connections:
        return areSlow
                   ? Tr::tr("The slow replies are confined to %n connection(s), while others are fast.", nullptr, count)
                   : Tr::tr("The failures are confined to %n connection(s), while others succeed.", nullptr, count);
    case Column::Cadence:
        return Tr::tr("The trouble comes about once in %1 requests, whatever their connection.").arg(count);
    case Column::FirstTry:
        break;
    }
    return Tr::tr("First attempts fail, and their retries do not.");
}

QString columnName(Column column)
{
    switch (column) {
    case Column::Idle:
    case Column::FirstIdle:
        return Tr::tr("their connections' idle time");
    case Column::Reused:
    case Column::NewConnection:
    case Column::Number:
        return Tr::tr("their request number on a connection");
    case Column::Age:
        return Tr::tr("their connections' age");
    case Column::InFlight:
        return Tr::tr("the number of requests under way");
    case Column::OtherConnections:
        return Tr::tr("the number of open connections");
    case Column::Rate:
        return Tr::tr("the rate of requests");
    case Column::Factor:
    case Column::Connections:
        return Tr::tr("their address, connection, size or headers");
    case Column::Cadence:
    case Column::FirstTry:
        break;
    }
    return Tr::tr("their place in the run");
}

QString patternGrounds(const Pattern &pattern)
{
    if (pattern.column == Column::Rate)
        return Tr::tr("%n attempt(s) were refused.", nullptr, weightOf(pattern.rows));
    return Tr::tr("%1 of %2 such attempts went wrong, against %3 of %4 others.")
        .arg(pattern.inside.part)
        .arg(pattern.inside.whole)
        .arg(pattern.outside.part)
        .arg(pattern.outside.whole);
}

} // namespace stallscope
