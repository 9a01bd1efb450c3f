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
    void refresh() override { showSweepControls(true); }
    void showRuns(const SharedRuns &runs);
    /// `plans` are those of the runs, if they are still known.
    void showBeforeAndAfter(const SharedRuns &runs, const std::vector<Plan> &plans = {});

signals:
    /// `varied` are the keys in which the compared runs differ.
    void runChosen(const std::shared_ptr<const Trace> &trace, const Scenario &settings, const QStringList &varied);

private:
    void sweep();
    void openSaved();
    void saveReport();
    void showSweepControls(bool shown);
    /// `roles` follow the runs' letters in the table's head.
    void compare(const SharedRuns &runs, const std::vector<Plan> &plans, const QStringList &roles = {});
    void present(const Comparison &comparison, const SharedRuns &runs, const std::vector<Plan> &plans,
                 const QStringList &roles);

    SharedRuns m_runs;
    QWidgetList m_sweepControls;
    QPushButton *m_report = nullptr;
    SettingChoice *m_setting;
    QLineEdit *m_values = nullptr;
    QWidget *m_results;
    QHBoxLayout *m_openers;
    TextTable *m_table;
    DistributionChart *m_chart;
};

} // namespace stallscope
