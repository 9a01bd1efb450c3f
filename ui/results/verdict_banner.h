#pragma once

#include "core/diagnosis/analysis.h"
#include "core/diagnosis/checks.h"
#include "core/diagnosis/verdict.h"
#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

#include <QThreadPool>

class QScrollArea;

namespace stallscope {

class FindingList;

/// The cause, with buttons that act on it; folded beneath, every finding in full.
class VerdictBanner : public Card {
    Q_OBJECT

public:
    explicit VerdictBanner(RunView &view);

signals:
    /// To be set, and run when the user says so.
    void cureChosen(const Cure &cure);
    /// To be set and run, and compared with the run on show.
    void cureTried(const Cure &cure);
    void ticketAsked();
    void diagnosisAsked();
    void adviceAsked();
    /// With nothing in it while a run is under way.
    void analysed(const Analysis &analysis);

private:
    void refresh();
    void present(const Verdict &verdict, const Analysis &analysis, const std::vector<CheckResult> &checks);
    void showButtons();
    void showEvidence(const Finding &finding);
    const Finding *cause() const;
    void openOnWorstCalls(const Verdict &verdict);

    RunView &m_view;
    Label *m_sentence;
    Label *m_detail;
    Label *m_cause;
    Label *m_notes;
    Label *m_checks;
    FindingList *m_list;
    QScrollArea *m_listArea;
    QWidget *m_buttons;
    QPushButton *m_show;
    QPushButton *m_try;
    QPushButton *m_diagnose;
    QPushButton *m_advise;
    QToolButton *m_more;
    Findings m_findings;
    Cure m_cure;
    QThreadPool m_judge;
};

} // namespace stallscope
