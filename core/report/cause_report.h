#pragma once

#include "core/diagnosis/analysis.h"
#include "core/report/facts.h"

#include <QJsonObject>

namespace stallscope {

// What is said about causes, as plain text, for the terminal, the window and the reports alike.

/// One or two sentences on the best cause, that say how sure it is. Empty if nothing went wrong.
QString causeHeadline(const Analysis &analysis);
/// What was seen, the evidence, how to check it and the fix.
Facts factsOf(const CauseFound &found);
/// A few words, such as "status 503".
QString symptomName(const SymptomKey &key);
/// Its label, its bad calls, and what that shows.
QStringList trialCells(const TrialRecord &trial);
QStringList trialColumns();

/// With `findings`, `causes`, `ruled_out` and `unexplained`.
QJsonObject jsonOf(const Analysis &analysis);
QJsonObject jsonOf(const Cause &cause);

} // namespace stallscope
