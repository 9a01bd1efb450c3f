#include "ui/tools/keys_page.h"

#include "core/client/store_wording.h"
#include "ui/common/text_table.h"

namespace stallscope {

KeysPage::KeysPage(RunCoordinator &coordinator)
    : ToolPage(coordinator, "keys", tr("Key store"),
               tr("Idempotency keys that runs have reserved (claimed), in the store set by idempotency.store or else "
                  "in the local one. Clearing a claim lets its key be sent again.")),
      m_state((new Label)->elided()), m_table(new TextTable("keys.table", tr("Claims")))
{
    controls().addWidget(m_state, 1);
    addButton("refresh", tr("Refresh"), [this] { refresh(); });
    QPushButton *clear = addButton("clear", tr("Clear claim…"), [this] { clearChosen(); });
    clear->setEnabled(false);
    column().addWidget(m_table, 1);
    connect(m_table, &TextTable::itemSelectionChanged, this,
            [this, clear] { clear->setEnabled(!m_table->chosenRows().empty()); });
}

void KeysPage::refresh()
{
    m_table->setRows(claimColumns(), {});
    m_state->clear();
    coordinator().clearStore([this](const StoreAddress &address) {
        m_desk = std::make_unique<AsyncKeyStore>(address);
        m_store = address.text();
        m_state->setText(tr("Asking %1…").arg(m_store));
        list();
    });
}

void KeysPage::list()
{
    m_desk->list(this, [this](const Result<std::vector<Claim>> &claims) {
        m_claims = claims ? *claims : std::vector<Claim>();
        m_state->setText(claims ? tr("%n claim(s) in %1", nullptr, static_cast<int>(m_claims.size())).arg(m_store)
                                : QString());
        std::vector<QStringList> rows(m_claims.size());
        std::ranges::transform(m_claims, rows.begin(), claimCells);
        m_table->setRows(claimColumns(), rows);
        if (!claims)
            emit coordinator().failed(claims.error());
    });
}

void KeysPage::clearChosen()
{
    std::vector<Claim> chosen;
    for (const int row : m_table->chosenRows())
        chosen.push_back(m_claims.at(row));
    if (!coordinator().dialogs().confirm(
            this,
            tr("Clear %n claim(s)? If the server has done the work, sending the key again may do it twice.", nullptr,
               static_cast<int>(chosen.size())),
            tr("Clear")))
        return;
    for (const Claim &claim : chosen) {
        m_desk->release(claim, this, [this](const Status &released) {
            if (!released)
                emit coordinator().failed(released.error());
        });
    }
    list();
}

} // namespace stallscope
