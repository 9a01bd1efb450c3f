#pragma once

#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

class QToolButton;

namespace stallscope {

class VerdictBanner : public Card {
    Q_OBJECT

public:
    explicit VerdictBanner(RunView &view);

private:
    void refresh();
    void showEvidence();

    RunView &m_view;
    Label *m_sentence;
    Label *m_detail;
    Label *m_notes;
    QToolButton *m_show;
    std::optional<AttemptRef> m_evidence;
};

} // namespace stallscope
