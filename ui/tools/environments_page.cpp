#include "ui/tools/environments_page.h"

#include "core/import/workspace_import.h"
#include "core/scenario/scenario_file.h"

#include <QComboBox>
#include <QLineEdit>

namespace stallscope {

EnvironmentsPage::EnvironmentsPage(RunCoordinator &coordinator)
    : ToolPage(coordinator, "environments", tr("Environments"),
               tr("Variables such as base, which scenarios use as {{base}}. They are saved in stallscope.toml; "
                  "credentials among them go to the keychain.")),
      m_choice(new QComboBox),
      m_table(new PairTable(coordinator.draft(), "environments.table", tr("Variables"), PairTable::Switches::No))
{
    name(m_choice, "environments.choice", tr("Environment"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    controls().addWidget(m_choice);
    m_name = addField("name", tr("New"), "staging");
    addButton("add", tr("Add"), [this] { add(); });
    addButton("save", tr("Save"), [this] { save(); });
    addBanner();
    column().addWidget(m_table);
    column().addStretch();

    connect(m_name, &QLineEdit::returnPressed, this, &EnvironmentsPage::add);
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] { m_table->setPairs(chosen()); });
    connect(m_table, &PairTable::edited, this, [this] {
        chosen().clear();
        for (const auto &[name, value] : m_table->pairs())
            chosen().insert(name, value);
        m_isEdited = true;
        showVerdict({Tone::Neutral, tr("Not saved yet.")});
    });
}

Variables &EnvironmentsPage::chosen()
{
    return m_choice->currentIndex() <= 0 ? m_edited.settings.vars : m_edited.environments[m_choice->currentText()];
}

void EnvironmentsPage::refresh()
{
    const OpenWorkspace &open = coordinator().services().workspace;
    if (!open.workspace() || (m_isEdited && m_edited.folder == open.workspace()->folder))
        return;
    const QString shown = m_choice->count() > 0 ? m_choice->currentText() : open.environment();
    m_choice->clear();
    m_edited = *open.workspace();
    m_choice->addItems(QStringList(tr("In every environment")) + m_edited.environments.keys());
    m_choice->setCurrentText(shown);
}

void EnvironmentsPage::add()
{
    const QString name = m_name->text().trimmed();
    if (!checkSecretName(name))
        return showVerdict({Tone::Bad, tr("An environment's name may hold only letters, digits, _ and -.")});
    if (!m_edited.environments.contains(name)) {
        // With the names that the others have, and none of their values.
        Variables fresh;
        for (const Variables &other : std::as_const(m_edited.environments))
            std::ranges::for_each(other.keys(), [&](const QString &key) { fresh[key]; });
        m_edited.usualEnvironment = m_edited.usualEnvironment.isEmpty() ? m_edited.environments.keys().value(0, name)
                                                                        : m_edited.usualEnvironment;
        m_edited.environments.insert(name, fresh.isEmpty() ? Variables{{"base", {}}} : fresh);
        m_choice->addItem(name);
    }
    m_isEdited = true;
    m_choice->setCurrentText(name);
    m_name->clear();
    m_table->setFocus();
    m_table->setCurrentCell(0, 1);
}

void EnvironmentsPage::save()
{
    WindowServices &services = coordinator().services();
    for (const Variables &variables : m_edited.environments.values() + QList{m_edited.settings.vars}) {
        for (const QString &name : variables.keys()) {
            if (const Status named = checkVariableName(name); !named)
                return showVerdict({Tone::Bad, Problem{named.error().message, name}.text()});
        }
    }
    std::vector users{coordinator().draft().scenario(), m_edited.settings};
    for (const OpenWorkspace::File &file : services.workspace.files()) {
        if (const auto scenario = loadScenario(file.path))
            users.push_back(*scenario);
    }
    Workspace saved = m_edited;
    QMap<QString, QString> secrets;
    moveVariablesToSecrets(saved, users, services.secrets.names(), secrets);
    if (const Status written = saved.save(); !written)
        return showVerdict({Tone::Bad, written.error().text()});
    for (const auto &[name, value] : secrets.asKeyValueRange())
        services.storeSecret(name, value, {});
    m_isEdited = false;
    services.workspace.reload();
    refresh();
    showVerdict({Tone::Good, tr("Saved %1.").arg(saved.path())});
}

} // namespace stallscope
