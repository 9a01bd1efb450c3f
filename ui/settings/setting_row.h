#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"

class QToolButton;

namespace stallscope {

/// One setting: its name, bold when changed; an editor that suits its kind; a reset button; what is wrong with it.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    SettingRow(Draft &draft, const Setting &setting);

private:
    QWidget *makeEditor();
    QWidget *makeLineEditor();
    void refresh();

    Draft &m_draft;
    const Setting &m_setting;
    Label *m_label;
    Label *m_problem;
    QToolButton *m_reset;
    std::function<void()> m_load;
};

} // namespace stallscope
