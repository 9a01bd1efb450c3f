#pragma once

#include "core/diagnosis/verdict.h"
#include "core/experiment/experiment.h"

namespace stallscope {

/// One run of a diagnosis.
struct Trial {
    QString label;
    QStringList settings;
    int calls = 0;
    int bad = 0;
    std::optional<bool> helped; ///< Absent for a run that changes nothing, or if there were too few calls to tell.
    std::shared_ptr<const Trace> trace;

    QString resultText() const;
};

struct DiagnosisReport {
    enum class Outcome { Cured, NothingHelped, NotReproduced, Unclear };

    Outcome outcome = Outcome::Unclear;
    Verdict verdict;
    Findings findings; ///< Of the run that reproduced the trouble.
    Cure cure;
    std::vector<Trial> trials;

    QJsonObject toJson() const;
};

constexpr auto namesOf(DiagnosisReport::Outcome)
{
    return std::array{"cured", "nothing_helped", "not_reproduced", "unclear"};
}

/// Reproduces trouble, then changes one thing at a time. A change counts only if the trouble comes back without it, and
/// goes again with it.
class Diagnosis : public Experiment {
public:
    static constexpr int usualCap = 1500;

    /// What it sends: no retries and nothing staged, so that each call is one look at the server.
    static Scenario scenarioFor(const Scenario &original);
    /// What the user must agree to: any write outside the lab, and many reads on another machine.
    static std::optional<QString> harm(std::span<const Plan> plans, int mostRequests);

    /// `plan` is of scenarioFor().
    Diagnosis(Plan plan, int mostRequests, InHistory inHistory = InHistory::No);

    DiagnosisReport report() const;
    Progress progress() const override;

private:
    static constexpr Duration longestPause = 20s;

    enum class Stage { Reproducing, Changing, Confirming, Repeating, Over };

    void proceed() override;
    void planAttempts();
    void start(const Cure &change, int calls, Duration length, const std::function<void(Trial &)> &ended);
    void noteReproduction(const Cure &load, const Trial &trial);
    void noteTrouble(const Cure &load, const Trial &trial);
    /// True if the next trial has to wait for the server's limit, or cannot be made at all.
    bool waitsForQuota();
    void tryChange(const Cure &change, int calls, const std::function<void(Trial &)> &judged);
    std::optional<bool> helped(const Trial &trial) const;
    void confirm(int calls);
    int badCallsIn(const Trace &trace) const;
    int requestsLeft() const { return m_mostRequests - m_sent; }

    Plan m_plan;
    int m_mostRequests;
    int m_sent = 0;
    Stage m_stage = Stage::Reproducing;
    Clock m_clock;
    QStringList m_addresses;                    ///< As entries of network.resolve.
    std::optional<std::deque<Cure>> m_attempts; ///< Ways to provoke the trouble that are yet to be tried.
    std::deque<Cure> m_changes;
    QString m_current;
    std::vector<Trial> m_trials;
    std::optional<std::size_t> m_reproduced; ///< The trial that did.
    std::size_t m_firstChange = 0;
    std::optional<std::size_t> m_helpful;
    QStringList m_load; ///< The settings under which the trouble shows.
    Findings m_findings;
    Duration m_slowerThan = Duration::max();
    bool m_isCured = false;
    std::optional<int> m_quota; ///< Under a rate limit, the calls that it let through before it refused one.
    bool m_rateIsKnown = false;
    Duration m_pauseAsked{};
    bool m_hasPaused = false; ///< Since the last trial.
};

} // namespace stallscope
