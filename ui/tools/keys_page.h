#pragma once

#include "core/client/async_key_store.h"
#include "ui/tools/tool_page.h"

namespace stallscope {

class TextTable;

/// The claims in the draft's key store.
class KeysPage : public ToolPage {
    Q_OBJECT

public:
    explicit KeysPage(RunCoordinator &coordinator);
    void refresh() override;

private:
    void list();
    void clearChosen();

    Label *m_state;
    TextTable *m_table;
    std::unique_ptr<AsyncKeyStore> m_desk;
    QString m_store;
    std::vector<Claim> m_claims;
};

} // namespace stallscope
