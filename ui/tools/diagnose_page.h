#pragma once

#include "core/experiment/diagnosis.h"
#include "ui/common/text_table.h"
#include "ui/tools/tool_page.h"

namespace stallscope {

class FindingList;

class DiagnosePage : public ExperimentPage {
    Q_OBJECT

public:
    explicit DiagnosePage(RunCoordinator &coordinator);

    void diagnose();
    bool hasReport() const { return !m_report.trials.empty(); }

signals:
    void runChosen(const std::shared_ptr<const Trace> &trace);

private:
    void showReport(const DiagnosisReport &report);

    DiagnosisReport m_report;
    FindingList *m_findings;
    TextTable *m_trials;
    QPushButton *m_apply = nullptr;
};

} // namespace stallscope
