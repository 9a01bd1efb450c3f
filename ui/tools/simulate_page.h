#pragma once

#include "core/simulation/simulation.h"
#include "ui/charts/fleet_charts.h"
#include "ui/common/text_table.h"
#include "ui/tools/setting_choice.h"
#include "ui/tools/tool_page.h"

namespace stallscope {

/// The draft's policy in a fleet. It simulates anew whenever a setting changes.
class SimulatePage : public ToolPage {
    Q_OBJECT

public:
    explicit SimulatePage(RunCoordinator &coordinator);
    void refresh() override;
    bool needsRoom() const override { return false; }

private:
    void showReports();

    SettingChoice *m_setting;
    QLineEdit *m_values = nullptr;
    QPushButton *m_apply = nullptr;
    Label *m_state;
    FleetCharts *m_charts;
    TextTable *m_table;
    QTimer m_settling;
    std::unique_ptr<Simulation> m_simulation;
    Cure m_cure;
};

} // namespace stallscope
