#pragma once

#include "core/diagnosis/wording.h"

#include <QTimer>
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

/// The latest runs of the history, read once for all that list them.
class RecentRuns : public QObject {
    Q_OBJECT

public:
    RecentRuns();

    /// The newest first. Absent until the history has been read, and empty if it cannot be.
    const std::optional<std::vector<RecentRun>> &runs() const { return m_runs; }
    /// Runs that end close together are read together.
    void readSoon() { m_due.start(300ms); }

signals:
    void changed();

private:
    void read();

    std::optional<std::vector<RecentRun>> m_runs;
    QTimer m_due;
};

} // namespace stallscope
