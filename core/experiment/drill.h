#pragma once

#include "core/engine/watcher.h"
#include "core/experiment/drilled_policy.h"
#include "core/experiment/experiment.h"

namespace stallscope {

struct DrillReport {
    struct Endpoint {
        QString name;
        DrilledPolicy policy;
        Findings findings;
    };

    Verdict verdict;
    std::vector<Endpoint> endpoints;
    DrilledPolicy policy; ///< Of the endpoint that matters most: one that repeats a write, or else the last write.
    Findings findings;    ///< Of them all.
    bool sawRequests = false;

    QJsonObject toJson() const;
    /// With a column for each endpoint, whose names are in the first row.
    std::vector<QStringList> rows(Duration patience) const;
};

/// What a user asks `drill` for.
struct DrillOrder {
    static constexpr Duration usualPatience = 10s;

    QStringList command;
    Duration patience = usualPatience;
    Scenario names; ///< For the names of the key and request id headers.
    QString match;
    ConnectionAllowlist allowlist;
    RecordedReplies replies;
};

/// What the user must agree to, if we cannot keep the command from real servers.
std::optional<QString> harmOfDrill(const QStringList &command);

/// Runs a command against one fault after another. We answer every request ourselves, and pass none on.
class Drill : public Experiment {
public:
    explicit Drill(DrillOrder order);

    DrillReport report() const;
    Progress progress() const override;

private:
    void proceed() override;
    void planTrials();
    bool isWorthTrying(std::size_t endpoint, DrillFault fault) const;
    bool hasSeenEnough(DrillFault fault, const Trace &trace) const;
    QStringList reservations() const;
    void runTrial(std::size_t endpoint, DrillFault fault);

    struct Target {
        DrilledCall call;
        std::map<DrillFault, DrillTrial> trials;
    };

    DrillOrder m_order;
    std::optional<DrillTrial> m_control; ///< With no fault. It shows which endpoints there are.
    int m_controlStatus = 0;
    std::vector<Target> m_targets;
    int m_leftOut = 0; ///< Endpoints beyond the most that are drilled.
    std::vector<std::pair<std::size_t, DrillFault>> m_plan;
    std::size_t m_next = 0;
    std::unique_ptr<WatchedCommand> m_command;
    bool m_gaveUp = false; ///< On the current trial.
    QString m_firstOutput;
};

} // namespace stallscope
