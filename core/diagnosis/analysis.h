#pragma once

#include "core/diagnosis/cause_ranking.h"

namespace stallscope {

/// The attempts' times against what sets the bad ones apart, or else against the time of the run.
struct EvidenceChart {
    struct Point {
        double x = 0;
        Duration time{};
        bool isBad = false;
    };
    QString caption;
    bool isOfSeconds = true; ///< Else x is a count.
    std::optional<double> threshold;
    std::vector<Point> points; ///< Some hundreds at most.
};

struct CauseFound {
    Cause cause; ///< With the run's host and port in its command.
    Confidence confidence = Confidence::Possible;
    bool isProvenByTrial = false;
    QString symptom; ///< One sentence.
    QStringList evidence;
    std::vector<int> calls;
    EvidenceChart chart;

    /// "Confirmed by a trial", "Likely"
    QString confidenceText() const;
    /// The command, and what to look for.
    QString checkText() const;
    /// It does not promise a fix for a cause that is only possible.
    QString fixHeading() const;
};

struct RuledOut {
    QString id;
    QString title;
    QString reason;
};

/// All that is concluded from a finished run. It does not refer to the trace.
struct Analysis {
    Findings findings;
    std::vector<CauseFound> causes; ///< The best supported first. Each symptom's best comes before any runner-up.
    std::vector<RuledOut> ruledOut;
    QStringList unexplained; ///< The symptoms that no cause fits, a sentence or two each.
};

class Examination;
Analysis analysisOf(const Trace &trace);
Analysis analysisOf(const Examination &examination);
/// Those that are worth a cause and a trial, the weightiest first.
std::vector<const Symptom *> troubleIn(const Examination &examination);

} // namespace stallscope
