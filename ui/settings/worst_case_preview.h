#pragma once

#include "core/policy/worst_case.h"
#include "ui/common/widgets.h"
#include "ui/model/draft.h"

namespace stallscope {

/// Draws one call against a server that never answers.
class WorstCasePreview : public QWidget {
    Q_OBJECT

public:
    explicit WorstCasePreview(Draft &draft);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    Draft &m_draft;
    WorstCase m_worst;
    QWidget *m_lane;
    Label *m_caption;
};

} // namespace stallscope
