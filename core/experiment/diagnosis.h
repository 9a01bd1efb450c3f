#pragma once

#include "core/diagnosis/analysis.h"
#include "core/diagnosis/verdict.h"
#include "core/experiment/experiment.h"
#include "core/experiment/trial_judge.h"
#include "core/experiment/trial_settings.h"

namespace stallscope {

struct DiagnosisReport {
    enum class Outcome { Cured, NothingHelped, NotReproduced, Unclear };

    Outcome outcome = Outcome::Unclear;
    Verdict verdict;
    Analysis analysis;
    Cure cure;
    /// The run that reproduced the trouble, or else the first, with all the trials. Null if none ended.
    std::shared_ptr<const Trace> run;
    int requestsSent = 0;
    int mostRequests = 0;

    QJsonObject toJson() const;
};

constexpr auto namesOf(DiagnosisReport::Outcome)
{
    return std::array{"cured", "nothing_helped", "not_reproduced", "unclear"};
}

/// Reproduces trouble, then makes the change that best tells its possible causes apart, one at a time. A change counts
/// only if the trouble comes back without it, and goes again with it.
class Diagnosis : public Experiment {
public:
    /// Lower for a write.
    static int usualCapFor(const Scenario &scenario);
    static Result<int> parseCap(const QString &text);
    /// What it sends: no retries and nothing staged, so that each call is one look at the server.
    static Scenario scenarioFor(const Scenario &original);
    /// What the user must agree to: any write outside the lab, and many reads on another machine.
    static std::optional<QString> harm(std::span<const Plan> plans, int mostRequests);
    static QString noticeFor(const Plan &plan, int mostRequests);

    /// `plan` is of scenarioFor().
    Diagnosis(Plan plan, int mostRequests, InHistory inHistory = InHistory::No);

    DiagnosisReport report() const;
    const std::vector<TrialRecord> &trials() const { return m_trials; }
    const TraceRef &traceOf(std::size_t trial) const { return m_traces.at(trial); }
    Progress progress() const override;

private:
    static constexpr Duration longestPause = 20s;

    /// The work on one symptom.
    struct SymptomInvestigation {
        TrialJudge judge;
        std::vector<QStringList> tried;
        std::optional<std::size_t> helpful; ///< The trial whose change is being confirmed.
        std::optional<Share> unchanged;     ///< When it was undone.
        std::optional<std::size_t> cure;
        bool dependsOnLoad = false;
        std::pair<int, int> callers; ///< The most that did not show it, and the fewest that did.
        bool isOver = false;
        bool wasThorough = false; ///< Nothing was left to try.
    };

    void proceed() override;
    void provoke(const ReproductionLoad &way);
    void noteProvoked(const ReproductionLoad &way);
    /// False if it has nothing more to run.
    bool inquire(SymptomInvestigation &inquiry);
    std::optional<std::pair<Change, Cure>> nextChange(const SymptomInvestigation &inquiry) const;
    void tryChange(SymptomInvestigation &inquiry, Change change, const Cure &settings);
    void changeBack(SymptomInvestigation &inquiry);
    void repeatChange(SymptomInvestigation &inquiry);
    void tryImmediateReuse(SymptomInvestigation &inquiry, const Cure &settings);
    void searchCallers(SymptomInvestigation &inquiry);
    /// Records which symptom the trial that has just ended was about, and how many of its calls showed it.
    Share judgeLastTrial(const SymptomInvestigation &inquiry);
    void runTrial(SymptomInvestigation &inquiry, const Cure &settings,
                  const std::function<void(TrialRecord &, Share)> &judge);
    void start(const Cure &settings, int calls, Duration length, Duration decidedAfter,
               const std::function<void()> &ended);
    /// If a quota refuses calls at no steady rate: how many it let through.
    std::optional<int> unknownQuota(const SymptomInvestigation &inquiry) const;
    Verdict verdictFor(DiagnosisReport &report) const;
    int requestsLeft() const { return m_mostRequests - m_sent; }

    Plan m_plan;
    int m_mostRequests;
    int m_sent = 0;
    Clock m_clock;

    std::vector<HostAddress> m_addresses;
    std::deque<ReproductionLoad> m_provocations; ///< Those that are yet to be tried.
    QString m_current;
    std::vector<TrialRecord> m_trials;
    std::vector<TraceRef> m_traces;             ///< One for each trial.
    std::optional<Duration> m_slowerThan;       ///< By the first run, if that was healthy.
    QStringList m_load;                         ///< The settings under which the trouble shows.
    std::shared_ptr<Trace> m_reproduced;        ///< Its trials are kept up.
    std::unique_ptr<Examination> m_examination; ///< Of that.
    std::deque<SymptomInvestigation> m_inquiries;
    int m_sentUntilReproduced = 0;
    Duration m_pauseAsked{};
    bool m_hasPaused = false; ///< Since the last trial.
};

} // namespace stallscope
