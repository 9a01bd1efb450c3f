#pragma once

#include "ui/composer/pair_table.h"
#include "ui/tools/tool_page.h"

class QComboBox;

namespace stallscope {

/// The variables of the workspace, and of each of its environments.
class EnvironmentsPage : public ToolPage {
    Q_OBJECT

public:
    explicit EnvironmentsPage(RunCoordinator &coordinator);
    void refresh() override;
    bool isEdited() const { return m_isEdited; }

private:
    Variables &chosen();
    void add();
    void save();

    Workspace m_edited;
    bool m_isEdited = false;
    QComboBox *m_choice;
    QLineEdit *m_name = nullptr;
    PairTable *m_table;
};

} // namespace stallscope
