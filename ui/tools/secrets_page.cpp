#include "ui/tools/secrets_page.h"

#include "ui/common/text_table.h"

#include <QLineEdit>

namespace stallscope {

SecretsPage::SecretsPage(RunCoordinator &coordinator)
    : ToolPage(coordinator, "secrets", tr("Secrets"),
               tr("Credentials in the system keychain. Write {{secret.NAME}} in a URL, a header, a body or the Auth "
                  "section. Stallscope asks before it sends a secret to a host that is not listed for it.")),
      m_name(addField("name", tr("Name"), {})), m_value(addField("value", tr("Value"), {})),
      m_hosts(addField("hosts", tr("Hosts"), tr("default: the first host it is sent to"))),
      m_table(new TextTable("secrets.table", tr("Secrets")))
{
    m_value->setEchoMode(QLineEdit::Password);
    addButton("save", tr("Save"), [this] { save(); });
    QPushButton *remove = addButton("delete", tr("Delete…"), [this] { removeChosen(); });
    remove->setEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    column().addWidget(m_table, 1);
    setFocusProxy(m_name);

    for (const QLineEdit *field : {m_value, m_hosts})
        connect(field, &QLineEdit::returnPressed, this, &SecretsPage::save);
    connect(&coordinator.services(), &WindowServices::secretsChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(m_table, &TextTable::itemSelectionChanged, this,
            [this, remove] { remove->setEnabled(!m_table->chosenRows().empty()); });
}

void SecretsPage::refresh()
{
    std::vector<QStringList> rows;
    for (const Secrets::Entry &entry : coordinator().secrets().entries())
        rows.push_back({entry.name, entry.inMemory ? tr("in memory, until you quit") : tr("in the keychain"),
                        entry.hosts.join(", ")});
    m_table->setRows({tr("Name"), tr("Kept"), tr("Hosts")}, rows);
}

void SecretsPage::save()
{
    Secrets &secrets = coordinator().secrets();
    const QString name = m_name->text().trimmed();
    if (const Status named = checkSecretName(name); !named)
        return emit coordinator().failed(named.error());
    if (m_value->text().isEmpty())
        return emit coordinator().failed({tr("the credential is empty")});
    const auto hosts =
        m_hosts->text().trimmed().isEmpty() ? secrets.hostsOf(name) : Secrets::parseHosts(m_hosts->text());
    if (!hosts)
        return emit coordinator().failed(hosts.error());
    if (secrets.names().contains(name) &&
        !coordinator().dialogs().confirm(this, tr("Replace the secret %1?").arg(name), tr("Replace")))
        return;
    coordinator().services().storeSecret(name, m_value->text(), *hosts);
    // Unlike clear(), this cannot be undone to bring the value back.
    for (QLineEdit *field : {m_name, m_value, m_hosts})
        field->setText({});
}

void SecretsPage::removeChosen()
{
    const QString name = m_table->item(m_table->chosenRows().front(), 0)->text();
    if (!coordinator().dialogs().confirm(this, tr("Delete the secret %1 for good?").arg(name), tr("Delete")))
        return;
    coordinator().secrets().remove(name, this, [this](const Status &removed) {
        if (!removed)
            emit coordinator().failed(removed.error());
        refresh();
    });
}

} // namespace stallscope
