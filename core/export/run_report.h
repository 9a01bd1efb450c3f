#pragma once

#include "core/diagnosis/analysis.h"
#include "core/diagnosis/verdict.h"
#include "core/report/facts.h"

namespace stallscope {

/// What a reader of a ticket needs, as plain text, for the Markdown summary and the HTML report.
struct RunReport {
    struct Row {
        const Call *call = nullptr;
        std::optional<std::size_t> attempt; ///< Absent for a call that sent nothing.
        QStringList cells;
        const NeededStep *step = nullptr; ///< If `call` is that of a needed step.
    };

    RunReport(const Trace &trace, std::size_t mostCalls);
    RunReport(const Trace &trace, std::size_t mostCalls, const Analysis &analysis);

    Verdict verdict;
    std::optional<CauseFound> cause; ///< The best supported.
    Facts otherCauses;               ///< Each with how it fared.
    std::vector<QStringList> trials; ///< With their column titles; empty for none.
    Facts facts;
    Findings findings;
    QStringList columns;
    std::vector<Row> rows;
    QString selectionNote; ///< Empty if every call has its rows.
    QString command;

    /// The cause if it is at least likely, and else the verdict.
    QString headline() const;
    /// What stands under it.
    QStringList summary() const;
};

/// A POSIX shell command that runs the scenario again. A credential that was not saved becomes a variable.
QString repeatCommand(const Trace &trace);
/// One word for a POSIX shell.
QString shellQuoted(const QString &text);

} // namespace stallscope
