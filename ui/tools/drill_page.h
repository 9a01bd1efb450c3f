#pragma once

#include "core/experiment/drill.h"
#include "ui/common/text_table.h"
#include "ui/results/finding_list.h"
#include "ui/tools/tool_page.h"

namespace stallscope {

class DrillPage : public ExperimentPage {
    Q_OBJECT

public:
    explicit DrillPage(RunCoordinator &coordinator);
    /// Also for the page's own button from now on.
    void drill(const std::function<QStringList()> &command);

signals:
    /// The measured policy, as a scenario with no request.
    void scenarioAsked(const Scenario &scenario);

private:
    void start();
    void chooseReplies();

    std::function<QStringList()> m_command;
    QLineEdit *m_patience;
    QLineEdit *m_match;
    QLineEdit *m_allow;
    QPushButton *m_chooseReplies = nullptr;
    RecordedReplies m_replies;
    QPushButton *m_use = nullptr;
    QPushButton *m_save = nullptr;
    FindingList *m_findings;
    TextTable *m_table;
    QPushButton *m_copy = nullptr;
    QString m_ticket;
    QString m_preset;
};

} // namespace stallscope
