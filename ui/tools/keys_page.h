#pragma once

#include "core/store/key_desk.h"
#include "ui/tools/tool_page.h"

namespace stallscope {

class TextTable;

/// The claims in the draft's key store.
class KeysPage : public ToolPage {
    Q_OBJECT

public:
    explicit KeysPage(Workbench &bench);
    void refresh() override;

private:
    void list();
    void clearChosen();

    Label *m_state;
    TextTable *m_table;
    std::unique_ptr<KeyDesk> m_desk;
    QString m_store;
    std::vector<Claim> m_claims;
};

} // namespace stallscope
