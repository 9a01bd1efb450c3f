#pragma once

#include "core/experiment/audit_verdict.h"
#include "ui/tools/tool_page.h"

class QTextBrowser;

namespace stallscope {

class AuditPage : public ExperimentPage {
    Q_OBJECT

public:
    explicit AuditPage(RunCoordinator &coordinator);

protected:
    void changeEvent(QEvent *event) override;

private:
    void audit();
    void showChecks();

    QTextBrowser *m_text;
    QLineEdit *m_countUrl;
    QLineEdit *m_countField;
    QLineEdit *m_otherBody;
    std::vector<AuditCheck> m_checks;
    QString m_target;
};

} // namespace stallscope
