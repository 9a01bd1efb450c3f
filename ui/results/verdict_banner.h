#pragma once

#include "core/diagnosis/findings.h"
#include "core/diagnosis/verdict.h"
#include "ui/common/widgets.h"
#include "ui/model/run_view.h"
#include "core/diagnosis/checks.h"

#include <QThreadPool>

class QPushButton;
class QScrollArea;
class QToolButton;

namespace stallscope {

class FindingList;

/// The verdict, the findings, and the scenario's own notes and cure.
class VerdictBanner : public Card {
    Q_OBJECT

public:
    explicit VerdictBanner(RunView &view);

signals:
    /// A finding's cure: to be set, and run when the user says so.
    void cureChosen(const Cure &cure);
    /// The scenario's own cure: to be set and run.
    void cureTried(const Cure &cure);

private:
    void refresh();
    void present(const Verdict &verdict, Findings findings, const std::vector<CheckResult> &checks);
    void showFindings();
    void showEvidence(const Finding &finding);

    RunView &m_view;
    Label *m_sentence;
    Label *m_detail;
    Label *m_notes;
    Label *m_checks = new Label;
    FindingList *m_first;
    FindingList *m_rest;
    QScrollArea *m_restArea;
    QToolButton *m_more;
    QPushButton *m_cure;
    Findings m_findings;
    QThreadPool m_judge;
};

} // namespace stallscope
