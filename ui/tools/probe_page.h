#pragma once

#include "ui/tools/tool_page.h"

namespace stallscope {

class ProbePage : public ExperimentPage {
    Q_OBJECT

public:
    explicit ProbePage(RunCoordinator &coordinator);

    bool needsRoom() const override { return false; }

private:
    void probe();

    QLineEdit *m_longest;
    QPushButton *m_apply;
    Cure m_cure;
};

} // namespace stallscope
