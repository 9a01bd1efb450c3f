#pragma once

#include "core/diagnosis/analysis.h"
#include "ui/common/widgets.h"

#include <QScrollArea>

namespace stallscope {

/// The best supported cause of a run: how sure it is, where it lies, its evidence and trials, and what to do.
class CausePage : public QScrollArea {
    Q_OBJECT

public:
    CausePage();

    void present(Analysis analysis, const Trace &trace);

signals:
    void ticketAsked();
    void reportAsked();
    void diagnosisAsked();
    void cureTried(const Cure &cure);
    void callsAsked(const std::vector<int> &calls);

private:
    void showCause(std::size_t index);
    QLayout *makeEvidence(const CauseFound *found);
    QLayout *makeAdvice(const CauseFound *found);
    void addButtons(QVBoxLayout &column, const CauseFound *found);
    void addOthers(QVBoxLayout &column, const CauseFound *found);

    Analysis m_analysis;
    std::vector<TrialRecord> m_trials;
    Cure m_cure;
    bool m_canDiagnose = false;
};

} // namespace stallscope
