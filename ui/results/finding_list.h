#pragma once

#include "core/diagnosis/findings.h"

#include <QWidget>

namespace stallscope {

/// Findings, each with its next step and its buttons.
class FindingList : public QWidget {
    Q_OBJECT

public:
    /// `narrow` puts the buttons under the text.
    explicit FindingList(bool narrow);

    void setFindings(const Findings &findings);

signals:
    void cureChosen(const Cure &cure);
    void evidenceChosen(const Finding &finding);

private:
    QWidget *makeRow(const Finding &finding);

    bool m_narrow;
    QStringList m_shown;
};

} // namespace stallscope
