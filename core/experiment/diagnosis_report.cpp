#include "core/base/tr.h"
#include "core/diagnosis/observations.h"
#include "core/experiment/diagnosis.h"
#include "core/report/report.h"

#include <QJsonArray>

namespace stallscope {
namespace {

/// A longer limit was all that it took.
Verdict onlySlow(const Trial &patient, Duration limit)
{
    const Observations seen(*patient.trace);
    const Choice answered = seen.where(&Observation::succeeded);
    return {Tone::Warning, Tr::tr("Nothing hangs: the server takes up to %1 to answer, and timeouts.headers is %2. One "
                                  "change removes it: %3.")
                               .arg(formatDuration(answered.empty() ? limit : quantileOf(answered, 1)),
                                    formatDuration(limit), patient.label)};
}

} // namespace

QString Trial::resultText() const
{
    const QString count = Tr::tr("%1 of %n call(s) bad", nullptr, calls).arg(bad);
    return !helped ? count : (*helped ? Tr::tr("%1: helped") : Tr::tr("%1: did not help")).arg(count);
}

QJsonObject DiagnosisReport::toJson() const
{
    QJsonArray listed;
    for (const Trial &trial : trials)
        listed.append(QJsonObject{{"label", trial.label},
                                  {"settings", QJsonArray::fromStringList(trial.settings)},
                                  {"calls", trial.calls},
                                  {"bad", trial.bad},
                                  {"helped", trial.helped ? QJsonValue(*trial.helped) : QJsonValue()}});
    return {{"format", 1},
            {"outcome", nameOf(outcome)},
            {"verdict", verdict.sentence},
            {"detail", verdict.detail},
            {"findings", jsonOf(findings)},
            {"cure", QJsonArray::fromStringList(cure.settings)},
            {"trials", listed}};
}

DiagnosisReport Diagnosis::report() const
{
    using enum DiagnosisReport::Outcome;
    DiagnosisReport report{.findings = m_findings, .trials = m_trials};
    if (!m_reproduced) {
        report.outcome = wasStopped() || problem() ? Unclear : NotReproduced;
        report.verdict = {
            Tone::Neutral,
            Tr::tr("The trouble could not be reproduced: none of %n request(s) went wrong.", nullptr, m_sent),
            Tr::tr("If it is rare, wait for it with load.duration=forever and load.stop_after_failures=1.")};
        return report;
    }

    const Trial &before = m_trials[*m_reproduced];
    const bool hasCause = !m_findings.empty() && m_findings.front().severity == Severity::Warning;
    const QString cause = hasCause ? m_findings.front().claim : verdictOf(*before.trace).sentence;
    const auto changes = std::span(m_trials).subspan(m_firstChange);
    if (hasCause && m_findings.front().code == FindingCode::SlowBody) {
        report.cure = m_findings.front().cure.value_or(Cure());
        report.verdict = {Tone::Warning, Tr::tr("%1 Nothing hangs: one of our own limits ends it.").arg(cause),
                          m_findings.front().nextStep};
    } else if (m_isCured) {
        const Trial &helpful = m_trials[*m_helpful];
        report.outcome = Cured;
        report.cure = {helpful.label, helpful.settings};
        report.verdict = {Tone::Warning, Tr::tr("%1 One change removes it: %2.").arg(cause, helpful.label)};
        if (helpful.settings.first().startsWith("timeouts.headers")) {
            report.verdict = onlySlow(helpful, *before.trace->scenario.timeouts[Limit::Headers]);
            std::erase_if(report.findings, [](const Finding &finding) { return finding.code == FindingCode::Hang; });
        }
        report.verdict.detail = Tr::tr("%1 of %2 calls were bad with it, against %3 of %4 without.")
                                    .arg(helpful.bad)
                                    .arg(helpful.calls)
                                    .arg(before.bad)
                                    .arg(before.calls);
    } else if (m_helpful && m_stage == Stage::Over) {
        report.verdict = {Tone::Warning,
                          Tr::tr("%1 It then went away by itself, so no change can be credited.").arg(cause)};
    } else if (wasStopped()) {
        report.verdict = {Tone::Bad, Tr::tr("%1 The search for a cure was stopped.").arg(cause)};
    } else if (m_quota) {
        report.verdict = {
            Tone::Bad,
            m_pauseAsked > longestPause
                ? Tr::tr("%1 It asks for a pause of %2, so no more was sent.").arg(cause, formatDuration(m_pauseAsked))
                : Tr::tr("%1 No load was shown to stay within its limit.").arg(cause),
            Tr::tr("It let about %1 requests through. Look up its quota, and keep load.rate below that.")
                .arg(*m_quota)};
    } else if (!m_changes.empty() || m_helpful ||
               std::ranges::any_of(changes, [](const Trial &trial) { return !trial.helped; })) {
        report.verdict = {Tone::Bad,
                          Tr::tr("%1 No change was seen to remove it, but not all could be judged.").arg(cause),
                          Tr::tr("The trouble is too rare, or time or requests ran out.")};
    } else {
        report.outcome = NothingHelped;
        report.verdict = {
            Tone::Bad, Tr::tr("%1 No change on the client's side removes it.").arg(cause),
            Tr::tr("The cause is in the server or the network. \"advise\" suggests a policy that lives with it.")};
    }
    return report;
}

} // namespace stallscope
