#pragma once

#include "core/diagnosis/advice.h"
#include "ui/common/text_table.h"
#include "ui/model/run_view.h"
#include "ui/tools/compare_page.h"

namespace stallscope {

/// A whole policy from the run on show.
class AdvicePage : public ExperimentPage {
    Q_OBJECT

public:
    AdvicePage(RunCoordinator &coordinator, const RunView &view);

    void refresh() override;

signals:
    void verified(const SharedRuns &runs, const std::vector<Plan> &plans);

private:
    void verify();
    void present(const Result<Advice> &advice);

    const RunView &m_view;
    Advice m_advice;
    TextTable *m_table;
    Label *m_limits;
    QPlainTextEdit *m_code;
    QPushButton *m_apply = nullptr;
};

} // namespace stallscope
