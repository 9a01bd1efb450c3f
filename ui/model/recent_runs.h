#pragma once

#include "core/diagnosis/wording.h"

#include <vector>

namespace stallscope {

/// A run of the history, in the few words that a list has room for.
struct RecentRun {
    qint64 id = 0;
    QString title;
    QString when;
    Badge finding;   ///< The verdict's first sentence.
    QString change;  ///< How its settings differ from those of the run before it; may be empty.
    QString details; ///< For a tooltip.
};

/// The newest first. None if the history cannot be read.
std::vector<RecentRun> recentRuns();

} // namespace stallscope
