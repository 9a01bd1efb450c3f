#pragma once

#include "ui/tools/tool_page.h"

namespace stallscope {

class TextTable;

class SecretsPage : public ToolPage {
    Q_OBJECT

public:
    explicit SecretsPage(RunCoordinator &coordinator);
    void refresh() override;

private:
    void save();
    void removeChosen();

    QLineEdit *m_name;
    QLineEdit *m_value;
    QLineEdit *m_hosts;
    TextTable *m_table;
};

} // namespace stallscope
