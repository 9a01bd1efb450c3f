#pragma once

#include "core/engine/watcher.h"
#include "core/experiment/drilled_policy.h"
#include "core/experiment/experiment.h"

namespace stallscope {

struct DrillReport {
    Verdict verdict;
    DrilledPolicy policy;
    Findings findings;
    bool sawRequests = false;

    QJsonObject toJson() const;
};

/// Runs a command against one fault after another. We answer every request ourselves, and pass none on.
class Drill : public Experiment {
public:
    static constexpr Duration usualPatience = 10s;

    /// `names` has the names of the key and request id headers.
    Drill(QStringList command, Duration patience, Scenario names = {});

    DrillReport report() const;
    Progress progress() const override;

private:
    void proceed() override;
    bool isWorthTrying(DrillFault fault) const;
    bool hasSeenEnough(DrillFault fault, const Trace &trace) const;

    QStringList m_words;
    Duration m_patience;
    Scenario m_names;
    int m_next = 0;
    std::map<DrillFault, DrillTrial> m_trials;
    std::unique_ptr<WatchedCommand> m_command;
    bool m_gaveUp = false; ///< On the current trial.
    QString m_firstOutput;
};

} // namespace stallscope
