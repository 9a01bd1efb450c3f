#include "core/diagnosis/examination.h"

#include "core/diagnosis/client_code.h"
#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/symptom_findings.h"

namespace stallscope {

Examination::Examination(const Trace &trace)
{
    AttemptTable &whole = m_tables.emplace_back(trace);
    if (trace.watched)
        examineEndpoints();
    else
        m_findings = examine(whole);

    Findings ofClient;
    findSaturation(trace, ofClient);
    if (!trace.watched)
        findPoolTrouble(trace, ofClient);
    noteSymptomsOf(ofClient, whole);
    std::ranges::move(ofClient, std::back_inserter(m_findings));
    if (!trace.watched) {
        std::ranges::move(findingsOf(trace.scenario), std::back_inserter(m_findings));
        findWrongLength(trace, m_findings);
    }

    if (trace.isFrom(EvidenceKind::Har))
        findBrowserLimit(whole, m_findings);

    if (auto wait = m_symptoms.empty() && !trace.trials.empty() ? steadyWaitIn(whole) : std::nullopt)
        m_symptoms.push_back(std::move(*wait));

    const auto duplicate = std::ranges::find(m_findings, FindingCode::DuplicateEffect, &Finding::code);
    for (Finding &finding : m_findings) {
        if (weightOf(trace, finding.evidence) > std::ssize(finding.evidence))
            finding.grounds += ' ' + Tr::tr("The count is estimated from a sample of the run.");
        if (trace.watched)
            addClientCode(finding, trace);
        if (finding.code == FindingCode::TtlTooShort && duplicate != m_findings.end())
            finding.evidence = duplicate->evidence;
    }
    std::ranges::sort(m_findings, {}, [](const Finding &finding) {
        return std::tuple(finding.severity, finding.code, -std::ssize(finding.evidence), finding.claim);
    });
    // That a proxy's timeout fires says less than what most of the failures have in common.
    if (const auto shared = std::ranges::find(m_findings, FindingCode::CommonFactor, &Finding::code);
        shared != m_findings.end() && m_findings.front().code == FindingCode::UpstreamLimit &&
        shared->severity == Severity::Warning && shared->evidence.size() > m_findings.front().evidence.size())
        std::rotate(m_findings.begin(), shared, shared + 1);
    std::ranges::stable_sort(m_symptoms, std::greater(), [](const Symptom &symptom) { return weightOf(symptom.rows); });
}

void Examination::noteSymptomsOf(const Findings &facts, const AttemptTable &table)
{
    for (const Finding &fact : facts) {
        if (auto symptom = symptomOf(fact, table))
            m_symptoms.push_back(std::move(*symptom));
    }
}

Findings Examination::examine(AttemptTable &table)
{
    Findings findings;
    for (const auto rule :
         {findRepeatedWrites, findLoggedDuplicates, findUnreadBodies, findAuthLoop, findBadFraming, findUploadTrouble,
          findRedirectLoop, findErrorsInSuccess, findStreamTrouble, findSlowBodies, findDeadAddress, findRetryLoad})
        rule(table, findings);
    noteSymptomsOf(findings, table);

    std::vector<Symptom> symptoms = symptomsIn(table);
    for (Symptom &symptom : symptoms) {
        symptom.finding = findingOf(symptom);
        if (symptom.finding)
            findings.push_back(*symptom.finding);
    }
    findSlowTail(symptoms, findings);
    findOutage(table, findings);
    findHangs(table, findings);
    std::ranges::move(symptoms, std::back_inserter(m_symptoms));
    return findings;
}

/// Each endpoint has its own usual speed. A watched client's settings and pool are not ours to see or to change.
void Examination::examineEndpoints()
{
    const AttemptTable &whole = table();
    std::map<QString, Rows> endpoints;
    for (const AttemptRow &row : whole.all())
        endpoints[endpointOf(row.call->attempts.front())].push_back(&row);
    for (const auto &[endpoint, rows] : endpoints) {
        const bool hasDoubtfulLinks = std::ranges::any_of(
            rows, [&](const AttemptRow *row) { return doubtOfLinks(whole.trace(), *row->call).has_value(); });
        for (Finding &finding : examine(m_tables.emplace_back(whole, rows))) {
            finding.cure.reset();
            const bool countsRetries =
                finding.code == FindingCode::Amplification || finding.code == FindingCode::Lockstep;
            if (countsRetries && finding.certain && hasDoubtfulLinks)
                finding.doubt(Tr::tr("The requests had no key or id, so it is not certain that they were one call."));
            if (finding.code == FindingCode::UnsafeRetry && whole.trace().isFrom(EvidenceKind::Log))
                finding.doubt(Tr::tr("It may have had a key, which a log does not show."));
            if (endpoints.size() > 1)
                finding.claim = Tr::tr("%1: %2").arg(endpoint, finding.claim);
            m_findings.push_back(std::move(finding));
        }
    }
}

} // namespace stallscope
