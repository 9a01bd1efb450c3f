#pragma once

#include "app/console.h"
#include "core/diagnosis/verdict.h"
#include "core/experiment/comparison.h"
#include "core/experiment/experiment.h"

#include <QJsonObject>

namespace stallscope {

// What `compare`, `audit` and `probe-idle` have in common.

/// Shows progress until the experiment ends. Ctrl-C stops it.
void waitFor(Experiment &experiment);
QString verdictLines(const Verdict &verdict);
QString comparisonText(const Comparison &comparison);
QString findingsText(const Findings &findings);
/// Columns padded to their widest cell.
QString tableText(const std::vector<QStringList> &rows);
/// Prints the JSON or the text. False if that failed, which it reports.
[[nodiscard]] bool printResult(bool asJson, const QJsonObject &json, const QString &text);
Exit exitAfter(const Experiment &experiment, bool fine);

} // namespace stallscope
