#pragma once

#include "core/diagnosis/verdict.h"
#include "core/experiment/noise.h"

#include <QJsonObject>

namespace stallscope {

/// Runs side by side. Each is held against the first.
struct Comparison {
    struct Cell {
        QString text;
        std::optional<double> value; ///< Times in milliseconds, shares from 0 to 1.
        Difference difference = Difference::None;
        QStringList items; ///< If its text is a list.

        /// With "≈" if it is within noise of the first run's, and "?" if there are too few calls to tell.
        QString marked() const;
    };
    struct Row {
        QString key;
        QString label;
        std::vector<Cell> cells;
    };

    QStringList labels;        ///< "A", "B", …
    QStringList names;         ///< What sets each run apart.
    std::vector<Row> settings; ///< Only those that differ; first those that had a part in any run.
    std::vector<Row> figures;
    int settingsInUse = 0;                        ///< How many of `settings` may have had a part.
    std::vector<std::vector<Duration>> latencies; ///< Of each run's calls, sorted.
    Verdict verdict;

    /// The labels, the settings and the figures, as rows of text.
    std::vector<QStringList> table() const;
    static QString legend();
    QJsonObject toJson() const;
};

Comparison compareRuns(const std::vector<std::shared_ptr<const Trace>> &runs);

} // namespace stallscope
