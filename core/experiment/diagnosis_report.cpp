#include "core/base/tr.h"
#include "core/experiment/diagnosis.h"
#include "core/report/cause_report.h"
#include "core/report/report.h"

#include <QJsonArray>

namespace stallscope {

QJsonObject DiagnosisReport::toJson() const
{
    QJsonArray listed;
    for (const TrialRecord &trial : run ? run->trials : std::vector<TrialRecord>()) {
        const bool helped = trial.result == TrialResult::Helped || trial.result == TrialResult::Confirmed;
        listed.append(
            QJsonObject{{"label", trial.label},
                        {"settings", QJsonArray::fromStringList(trial.settings)},
                        {"calls", trial.calls},
                        {"bad", trial.bad},
                        {"result", nameOf(trial.result)},
                        {"helped", helped || trial.result == TrialResult::Stayed ? QJsonValue(helped) : QJsonValue()}});
    }
    QJsonObject json = jsonOf(analysis);
    const QJsonObject own{{"format", 1},
                          {"outcome", nameOf(outcome)},
                          {"verdict", verdict.sentence},
                          {"detail", verdict.detail},
                          {"cure", QJsonArray::fromStringList(cure.settings)},
                          {"trials", listed},
                          {"requests_sent", requestsSent},
                          {"max_requests", mostRequests}};
    for (const QString &key : own.keys())
        json.insert(key, own[key]);
    return json;
}

Verdict Diagnosis::verdictFor(DiagnosisReport &report) const
{
    using enum DiagnosisReport::Outcome;
    const QString cause = causeHeadline(report.analysis);
    const auto say = [&](Tone tone, const QString &sentence, const QString &detail = {}) {
        return Verdict{tone, (cause + ' ' + sentence).trimmed(), detail};
    };
    if (m_inquiries.empty())
        return say(Tone::Warning, Tr::tr("It is too rare for a trial."),
                   Tr::tr("To catch more of it, run with load.duration=forever and load.stop_after_failures=10."));
    const SymptomInvestigation &inquiry = m_inquiries.front();
    const Symptom &symptom = inquiry.judge.symptom();
    const auto had = [&](TrialResult result) {
        return std::ranges::any_of(m_trials, [&](const TrialRecord &trial) {
            return trial.symptom == symptom.key && trial.change && trial.result == result;
        });
    };
    if (inquiry.cure) {
        const TrialRecord &helpful = m_trials[*inquiry.cure];
        report.outcome = Cured;
        report.cure = {helpful.label, helpful.settings};
        const QString counts = Tr::tr("With the change, %1 of %2 calls went wrong. Without it, %3 of %4 did.")
                                   .arg(helpful.bad)
                                   .arg(helpful.calls)
                                   .arg(inquiry.judge.usual().part)
                                   .arg(inquiry.judge.usual().whole);
        return say(Tone::Warning, Tr::tr("One change on the client removes the trouble: %1.").arg(helpful.label),
                   helpful.leavesTroubleOut
                       ? counts + ' ' +
                             Tr::tr("That counts only %1; the run had other trouble too.").arg(symptomName(symptom.key))
                       : counts);
    }
    if (symptom.key.kind == SymptomKind::SlowBody) {
        report.cure = symptom.finding->cure.value_or(Cure());
        return say(
            Tone::Warning,
            Tr::tr("Nothing hangs: the response is still arriving when one of the client's own timeouts ends it."),
            symptom.finding->nextStep);
    }
    if (had(TrialResult::WentAway))
        return say(Tone::Warning, Tr::tr("The trouble then went away by itself, so no change can be credited."));
    if (wasStopped())
        return say(Tone::Bad, Tr::tr("The trials were stopped."));
    if (mayBeQuota(symptom))
        return say(Tone::Bad,
                   m_pauseAsked > longestPause
                       ? Tr::tr("The server asks for a pause of %1, so no more requests were sent.")
                             .arg(formatDuration(m_pauseAsked))
                       : Tr::tr("No load level was shown to stay within the server's rate limit."),
                   Tr::tr("It let about %1 requests through. Look up its quota, and keep load.rate below that.")
                       .arg(m_sentUntilReproduced - weightOf(symptom.rows)));
    if (inquiry.dependsOnLoad)
        return say(Tone::Bad,
                   Tr::tr("The trouble goes away with one caller. That shows that load brings it on, and is no fix."));
    const QString shortage = requestsLeft() <= 0
                                 ? Tr::tr("The requests ran out before everything was tried; raise --max-requests.")
                                 : Tr::tr("The time ran out before everything was tried.");
    if (had(TrialResult::Unclear) || had(TrialResult::Helped))
        return say(Tone::Bad, Tr::tr("No change was seen to remove the trouble, but not all could be judged."),
                   inquiry.wasThorough ? Tr::tr("The trouble is too rare for some of the trials.") : shortage);
    if (!inquiry.wasThorough)
        return say(Tone::Bad,
                   had(TrialResult::Stayed)
                       ? Tr::tr("None of the changes that were tried on the client removes the trouble.")
                       : QString(),
                   shortage);
    report.outcome = NothingHelped;
    return say(Tone::Bad, had(TrialResult::Stayed)
                              ? Tr::tr("None of the changes that were tried on the client removes the trouble.")
                              : QString());
}

DiagnosisReport Diagnosis::report() const
{
    DiagnosisReport report{.requestsSent = m_sent, .mostRequests = m_mostRequests};
    const auto run =
        m_traces.empty() ? nullptr : std::make_shared<Trace>(m_reproduced ? *m_reproduced : *m_traces.front());
    if (run) {
        run->trials = m_trials;
        run->isTrial = false;
        run->scenario.name = m_plan.redactor.text(m_plan.scenario.name);
        report.analysis = analysisOf(*run);
        std::erase_if(report.analysis.findings, [](const Finding &finding) {
            return finding.evidence.empty() || finding.code == FindingCode::PoolChurn;
        });
        report.run = run;
    }
    if (m_reproduced) {
        report.verdict = verdictFor(report);
        run->scenario.cure = report.cure;
        return report;
    }
    report.outcome =
        wasStopped() || problem() ? DiagnosisReport::Outcome::Unclear : DiagnosisReport::Outcome::NotReproduced;
    report.verdict = {
        Tone::Neutral,
        Tr::tr("The trouble could not be reproduced: none of %n request(s) went wrong.", nullptr, m_sent),
        report.analysis.causes.empty()
            ? Tr::tr("If it is rare, wait for it with load.duration=forever and load.stop_after_failures=1.")
            : Tr::tr("Every answer takes a second or more. If that is the trouble, the causes below fit it.")};
    return report;
}

} // namespace stallscope
