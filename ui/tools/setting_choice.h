#pragma once

#include "core/scenario/setting.h"

#include <QComboBox>

class QLineEdit;

namespace stallscope {

/// Picks the setting to vary by its label, and suggests values for it.
class SettingChoice : public QComboBox {
    Q_OBJECT

public:
    /// It offers the settings whose keys match.
    SettingChoice(const QString &id, const QRegularExpression &keys);

    /// Or what was typed, if that is no label.
    QString key() const
    {
        return findText(currentText()) < 0 ? currentText().trimmed() : itemData(findText(currentText())).toString();
    }
    void setKey(const QString &key) { setCurrentIndex(findData(key)); }
    void suggestValues(QLineEdit &values, const Scenario &scenario) const;
};

} // namespace stallscope
