#pragma once

#include "core/experiment/comparison.h"
#include "ui/tools/setting_choice.h"
#include "ui/tools/tool_page.h"

namespace stallscope {

class DistributionChart;
class TextTable;

class ComparePage : public ExperimentPage {
    Q_OBJECT

public:
    explicit ComparePage(RunCoordinator &coordinator);
    /// `plans` are those of the runs, if they are still known.
    void showRuns(const SharedRuns &runs, const std::vector<Plan> &plans = {});

signals:
    /// `varied` are the keys in which the compared runs differ.
    void runChosen(const std::shared_ptr<const Trace> &trace, const Scenario &settings, const QStringList &varied);

private:
    void sweep();
    void openSaved();
    void saveReport();
    void present(const Comparison &comparison, const SharedRuns &runs, const std::vector<Plan> &plans);

    SharedRuns m_runs;
    QPushButton *m_report = nullptr;
    SettingChoice *m_setting;
    QLineEdit *m_values = nullptr;
    QWidget *m_results;
    QHBoxLayout *m_openers;
    TextTable *m_table;
    DistributionChart *m_chart;
};

} // namespace stallscope
