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

    const Setting &shown() const { return m_setting; }

private:
    QWidget *makeEditor();
    QWidget *makeLineEditor();
    QWidget *makePresetChoice();
    void refresh();

    Draft &m_draft;
    const Setting &m_setting;
    Label *m_label;
    Label *m_problem;
    QToolButton *m_reset;
    std::function<void()> m_load;
    std::optional<std::pair<QString, bool>> m_state; ///< The problem on show, and whether it is shown as changed.
};

} // namespace stallscope
