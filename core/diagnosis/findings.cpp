#include "core/diagnosis/findings.h"

#include <algorithm>

namespace stallscope {

std::vector<int> Finding::calls() const
{
    std::vector<int> ids(evidence.size());
    std::ranges::transform(evidence, ids.begin(), &AttemptRef::call);
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

Findings findingsOf(const Trace &trace)
{
    Findings findings;
    checkSafety(trace, findings);
    checkTiming(trace, findings);
    // A watched client's settings and pool are not ours to see or to change.
    if (trace.watched) {
        for (Finding &finding : findings)
            finding.cure.reset();
    } else {
        checkPool(trace, findings);
        std::ranges::move(findingsOf(trace.scenario), std::back_inserter(findings));
        checkSentLength(trace, findings);
    }
    for (Finding &finding : findings) {
        if (finding.code != FindingCode::TtlTooShort)
            continue;
        for (const Finding &other : findings) {
            if (other.code == FindingCode::DuplicateEffect)
                finding.evidence = other.evidence;
        }
    }
    std::ranges::sort(findings, {}, [](const Finding &finding) {
        return std::tuple(finding.severity, finding.code, -std::ssize(finding.evidence), finding.message);
    });
    return findings;
}

QStringList warningCodes(const Findings &findings)
{
    QStringList codes;
    for (const Finding &finding : findings) {
        if (finding.severity == Severity::Warning)
            codes << nameOf(finding.code);
    }
    codes.removeDuplicates();
    return codes;
}

} // namespace stallscope
