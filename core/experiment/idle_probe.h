#pragma once

#include "core/base/clock.h"
#include "core/diagnosis/verdict.h"
#include "core/experiment/experiment.h"

#include <map>

namespace stallscope {

struct IdleReport {
    enum class Ending { Outlived, Closed, Dropped, NotKept, Unclear };

    Ending ending = Ending::Unclear;
    std::optional<Duration> timeout;
    std::optional<Duration> alive;       ///< The longest rest after which a connection still worked.
    std::optional<Duration> dead;        ///< The shortest after which one did not.
    std::optional<Duration> recommended; ///< For `pool.idle_timeout`.
    Verdict verdict;
    QString target; ///< What was sent, and the status that it got.

    QJsonObject toJson() const;
};
constexpr auto namesOf(IdleReport::Ending)
{
    return std::array{"outlived", "closed", "silent_drop", "not_kept", "unclear"};
}

/// Finds how long a server keeps an idle connection. A close is timed directly. A silent drop shows only when the
/// connection is used, so connections rest side by side for doubling times, and then for times close together.
class IdleProbe : public Experiment {
public:
    static constexpr Duration usualLongest = 2min;
    static Result<Duration> parseLongest(const QString &text);

    /// The scenario that it sends: a read, whatever the original was.
    static Scenario scenarioFor(const Scenario &original);

    IdleProbe(Plan plan, Duration longest) : m_plan(std::move(plan)), m_longest(longest) {}

    IdleReport report() const;
    Progress progress() const override;

private:
    enum class Stage { Start, Trial, Coarse, Fine };

    void proceed() override;
    void restFor(const std::vector<Duration> &rests);
    bool noteClose(const Trace &trace);
    void noteRest(const Trace &trace);
    IdleReport conclusion() const;
    IdleReport silentReport() const;

    Plan m_plan;
    Duration m_longest;
    Stage m_stage = Stage::Start;
    Clock m_stageClock;
    Duration m_stageLength{};
    Duration m_patience{};
    QString m_failure;
    QString m_caveat;
    std::optional<int> m_status;
    std::optional<std::pair<Duration, CloseReason>> m_closed;
    std::vector<Duration> m_survived;
    std::map<Duration, ErrorKind> m_died;
};

} // namespace stallscope
