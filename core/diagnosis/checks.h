#pragma once

#include "core/diagnosis/findings.h"
#include "core/scenario/check.h"

namespace stallscope {

struct CheckResult {
    QString check;
    bool passed = false;
    QString actual;
};

/// For a finished run, those of its scenario: first of the run, then of the responses. A response check that the run
/// did not make is made on what it recorded. If there are any, earlyEndOf() follows them.
std::vector<CheckResult> checksOf(const Trace &trace, const Findings &findings);
/// A failed check, for a run that did not reach the end that its scenario planned, or was stopped while calls hung.
std::optional<CheckResult> earlyEndOf(const Trace &trace);

/// Refuses a check that names no finding's code.
Status checkFindingNames(const Scenario &scenario);

/// Counts a call that has ended, and returns whether it passed. `shown` gives the response without its credentials.
bool tallyResponse(CheckTally &tally, const ResponseCheck &check, const Call &call, const ResponseParts &response,
                   const std::function<ResponseParts()> &shown);

/// As the trace has it.
ResponseParts recordedResponse(const Call &call);

} // namespace stallscope
