#include "core/report/cause_report.h"

#include "core/report/report.h"
#include "core/trace/json_writer.h"

namespace stallscope {

QString causeHeadline(const Analysis &analysis)
{
    if (analysis.causes.empty())
        return analysis.unexplained.isEmpty() ? QString()
                                              : analysis.unexplained.first() + ' ' + Tr::tr("The cause is unknown.");
    const CauseFound &best = analysis.causes.front();
    if (best.confidence == Confidence::Possible)
        return best.symptom + ' ' + Tr::tr("The evidence does not single out a cause.");
    return Tr::tr("%1: %2").arg(best.confidenceText(), best.cause.title);
}

Facts factsOf(const CauseFound &found)
{
    Facts facts{{Tr::tr("Seen"), found.symptom},
                {Tr::tr("Evidence"), found.evidence.join(' ')},
                {Tr::tr("Check"), found.checkText()},
                {Tr::tr("Fix"), found.cause.fix}};
    std::erase_if(facts, [](const Fact &fact) { return fact.value.isEmpty(); });
    return facts;
}

QString symptomName(const SymptomKey &key)
{
    if (key.kind == SymptomKind::AckDelay)
        return Tr::tr("the 40 ms delay");
    if (key.kind == SymptomKind::ErrorStatus)
        return Tr::tr("status %1").arg(key.status);
    return key.phase ? Tr::tr("stalls in the %1 phase").arg(nameOf(*key.phase)) : '"' + nameOf(key.kind) + '"';
}

QStringList trialColumns()
{
    return {Tr::tr("Trial"), Tr::tr("Bad calls"), Tr::tr("What that shows")};
}

QStringList trialCells(const TrialRecord &trial)
{
    const std::array meanings{Tr::tr("Nothing went wrong"),       Tr::tr("The trouble occurs"),
                              Tr::tr("This does not help"),       Tr::tr("This helped"),
                              Tr::tr("This removes the trouble"), Tr::tr("The trouble had gone by itself"),
                              Tr::tr("Too few calls to tell")};
    QStringList shows{meanings.at(static_cast<std::size_t>(trial.result))};
    if (trial.leavesTroubleOut && trial.symptom)
        shows << Tr::tr("counts only %1").arg(symptomName(*trial.symptom));
    if (trial.pathAnswered)
        shows << (*trial.pathAnswered ? Tr::tr("probes are answered") : Tr::tr("probes go unanswered"));
    if (trial.pingAnswered)
        shows << (*trial.pingAnswered ? Tr::tr("a PING is answered") : Tr::tr("a PING goes unanswered"));
    return {trial.label, Tr::tr("%1 of %2").arg(trial.bad).arg(trial.calls), shows.join("; ")};
}

QJsonObject jsonOf(const Cause &cause)
{
    return {{"id", cause.id},
            {"title", cause.title},
            {"place", nameOf(cause.place)},
            {"check", CauseFound{cause}.checkText()},
            {"fix", cause.fix},
            {"source", cause.source}};
}

QJsonObject jsonOf(const Analysis &analysis)
{
    QJsonArray causes;
    for (const CauseFound &found : analysis.causes) {
        QJsonObject json = jsonOf(found.cause);
        json.insert("confidence", nameOf(found.confidence));
        json.insert("evidence", (found.symptom + ' ' + found.evidence.join(' ')).trimmed());
        json.insert("calls", JsonWriter::toJson(found.calls));
        causes.append(json);
    }
    QJsonArray ruledOut;
    for (const RuledOut &each : analysis.ruledOut)
        ruledOut.append(QJsonObject{{"id", each.id}, {"title", each.title}, {"reason", each.reason}});
    return {{"findings", jsonOf(analysis.findings)},
            {"causes", causes},
            {"ruled_out", ruledOut},
            {"unexplained", QJsonArray::fromStringList(analysis.unexplained)}};
}

} // namespace stallscope
