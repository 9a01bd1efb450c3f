#include "ui/settings/setting_row.h"
#include "core/scenario/presets.h"
#include "ui/composer/request_fields.h"
#include "ui/composer/variable_help.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QStyle>
#include <QToolButton>

namespace stallscope {

SettingRow::SettingRow(Draft &draft, const Setting &setting)
    : m_draft(draft), m_setting(setting), m_label(new Label(setting.label)), m_problem(new Label({}, Tone::Bad)),
      m_reset(new QToolButton)
{
    QWidget *editor = makeEditor();
    name(editor, setting.key, setting.label);
    editor->setAccessibleDescription(setting.help);
    setToolTip(plainTooltip(setting.help + '\n' + tr("%1: %2").arg(setting.key, setting.accepts)));
    m_label->setObjectName(setting.key + ".label");
    m_label->setWordWrap(true);
    m_problem->setObjectName(setting.key + ".problem");
    name(m_reset, setting.key + ".reset", tr("Reset %1").arg(setting.label));
    m_reset->setText("↺");

    m_reset->setAutoRaise(true);
    m_reset->setFixedSize(fontMetrics().height() + 6, fontMetrics().height() + 6);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_label, 0, 0);
    layout->addWidget(m_reset, 0, 1);
    const bool narrow = setting.kind == SettingKind::Flag || setting.kind == SettingKind::Choice ||
                        setting.kind == SettingKind::Quantity;
    if (narrow && setting.kind != SettingKind::Flag)
        editor->setFixedWidth(fontMetrics().averageCharWidth() * 16);
    narrow ? layout->addWidget(editor, 0, 2) : layout->addWidget(editor, 1, 0, 1, 3);
    layout->addWidget(m_problem->wrapped(), 2, 0, 1, 3);
    layout->setRowMinimumHeight(0, m_reset->height());

    connect(m_reset, &QToolButton::clicked, this, [this, editor] {
        editor->setFocus();
        m_draft.reset(m_setting);
        m_load();
    });
    connect(&draft, &Draft::replaced, this, m_load);
    connect(&draft, &Draft::changed, this, &SettingRow::refresh);
    m_load();
    refresh();
}

QWidget *SettingRow::makeEditor()
{
    if (m_setting.key == "preset")
        return makePresetChoice();
    if (m_setting.kind == SettingKind::LongText || m_setting.section() == "checks") {
        QPlainTextEdit *edit = makeTextEditor(m_draft, m_setting);
        edit->setFixedHeight(6 * fontMetrics().lineSpacing());
        m_load = [] {};
        connect(m_reset, &QToolButton::clicked, edit, &QPlainTextEdit::clear);
        return edit;
    }
    if (m_setting.kind == SettingKind::Flag) {
        auto *box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this](bool on) { m_draft.setValue(m_setting.key, on); });
        m_load = [this, box] { box->setChecked(m_setting.read(m_draft.scenario()).toBool()); };
        return box;
    }
    if (m_setting.kind == SettingKind::Choice) {
        auto *combo = new QComboBox;
        combo->addItems(m_setting.choices);
        ignoreWheel(combo);
        connect(combo, &QComboBox::textActivated, this,
                [this](const QString &text) { m_draft.setText(m_setting.key, text); });
        m_load = [this, combo] { combo->setCurrentText(m_setting.text(m_draft.scenario())); };
        // Another setting may imply a choice, as auth.command does.
        connect(&m_draft, &Draft::changed, this, m_load);
        return combo;
    }
    return makeLineEditor();
}

QWidget *SettingRow::makePresetChoice()
{
    auto *choice = new QComboBox;
    ignoreWheel(choice);
    choice->addItem(tr("Stallscope"), QString());
    for (const QString &preset : presetNames())
        choice->addItem(preset, preset);
    connect(choice, &QComboBox::activated, this,
            [this, choice] { m_draft.setPreset(choice->currentData().toString()); });
    m_load = [this, choice] {
        const Scenario &preset = presetBaseline(m_draft.scenario().preset);
        choice->setCurrentIndex(std::max(choice->findData(m_draft.scenario().preset), 0));
        choice->setToolTip(plainTooltip((preset.name + '\n' + preset.notes).trimmed()));
    };
    return choice;
}

QWidget *SettingRow::makeLineEditor()
{
    auto *edit = m_setting.kind == SettingKind::Text ? new VariableEdit(m_draft) : new QLineEdit;
    if (m_setting.kind == SettingKind::Quantity)
        edit->setAlignment(Qt::AlignRight);
    if (m_setting.key.endsWith("password"))
        edit->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    connect(edit, &QLineEdit::textEdited, this, [this](const QString &text) { m_draft.setText(m_setting.key, text); });
    m_load = [this, edit] {
        edit->setText(m_setting.text(m_draft.scenario()));
        edit->setCursorPosition(0);
    };
    if (m_setting.kind == SettingKind::Path) {
        QAction *browse = edit->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
        browse->setText(tr("Choose a file"));
        connect(browse, &QAction::triggered, this, [this, edit] {
            if (const QString path = QFileDialog::getOpenFileName(this, m_setting.label, edit->text());
                !path.isEmpty()) {
                m_draft.setText(m_setting.key, path);
                m_load();
            }
        });
    }
    return edit;
}

void SettingRow::refresh()
{
    const QString problem = m_draft.problemWith(m_setting.key);
    const bool changed = !m_setting.isDefault(m_draft.scenario());
    if (changed)
        m_reset->setToolTip(
            plainTooltip(tr("Reset to the default: %1").arg(m_setting.text(m_setting.baselineOf(m_draft.scenario())))));
    if (std::exchange(m_state, std::pair(problem, changed)) == std::pair(problem, changed))
        return;
    QFont font = m_label->font();
    font.setBold(changed);
    m_label->setFont(font);

    m_reset->setVisible(changed || !problem.isEmpty());
    m_problem->showText(problem.isEmpty() ? problem : Badge{problem, Tone::Bad}.marked());
}

} // namespace stallscope
