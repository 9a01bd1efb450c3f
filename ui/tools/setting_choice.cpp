#include "ui/tools/setting_choice.h"

#include "core/experiment/sweep.h"
#include "core/scenario/presets.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>

namespace stallscope {

SettingChoice::SettingChoice(const QString &id, const QRegularExpression &keys)
{
    name(this, id, tr("Setting"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    view()->setMinimumWidth(fontMetrics().averageCharWidth() * 62);
    for (const Setting &setting : allSettings()) {
        if (setting.kind != SettingKind::LongText && setting.key.contains(keys))
            addItem(QString("%1 (%2)").arg(setting.label, setting.key), setting.key);
    }
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    connect(
        this, &QComboBox::currentIndexChanged, this, [this] { lineEdit()->setCursorPosition(0); },
        Qt::QueuedConnection);
}

void SettingChoice::suggestValues(QLineEdit &values, const Scenario &scenario) const
{
    const auto found = findSetting(key());
    if (!found)
        return;
    const Setting &chosen = **found;
    values.setPlaceholderText(chosen.accepts);
    values.setText(chosen.key == "preset"                 ? "none, " + presetNames().mid(0, 3).join(", ")
                   : chosen.kind == SettingKind::Flag     ? "false, true"
                   : chosen.kind == SettingKind::Choice   ? chosen.choices.mid(0, mostCompared).join(", ")
                   : chosen.kind == SettingKind::Quantity ? chosen.text(scenario) + ", "
                                                          : QString());
}

} // namespace stallscope
