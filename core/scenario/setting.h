#pragma once

#include "core/scenario/scenario.h"

#include <QJsonValue>

#include <functional>

namespace stallscope {

/// What sort of editor suits a setting.
enum class SettingKind { Flag, Choice, Quantity, Text, LongText, Path, List, Lines };

using PathMap = std::function<QString(const QString &)>;

/// One row of the settings table. Files, `--set`, the window and the reference all go through it.
struct Setting {
    QString key;
    QString label;
    QString help;
    SettingKind kind = SettingKind::Text;
    QString accepts; ///< The type and range, in words.
    QStringList choices;
    /// The value as files hold it.
    std::function<QJsonValue(const Scenario &)> read;
    /// Checks and stores a value from a file, or the same thing as text.
    std::function<Status(Scenario &, const QJsonValue &)> write;

    /// Replaces the path in the value, or in one item of a list. Unset if it never holds one.
    std::function<QString(const QString &, const PathMap &)> mapPath;

    QString section() const { return key.contains('.') ? key.section('.', 0, 0) : QString(); }
    QString leaf() const { return key.section('.', -1); }
    /// Where its default comes from: the scenario's own preset, its workspace, or the workspace's preset.
    const Scenario &baselineOf(const Scenario &scenario) const;
    bool isDefault(const Scenario &scenario) const;
    /// The value as a person would type it.
    QString text(const Scenario &scenario) const;
};

const std::vector<Setting> &allSettings();
/// For a key that the program itself names.
const Setting &setting(const QString &key);
/// For a key that the user typed; the problem suggests the nearest one.
Result<const Setting *> findSetting(const QString &key);

/// The value of this key with each path in it replaced by what `map` gives.
QJsonValue mapPaths(const QString &key, const QJsonValue &value, const PathMap &map);

/// Sets one value and notes that the user chose it. On failure the scenario is unchanged.
Status applyValue(Scenario &scenario, const QString &key, const QJsonValue &value, const Source &source = {});
/// As applyValue(), for text without quotes. A list is comma-separated or a TOML array.
Status applyText(Scenario &scenario, const QString &key, const QString &text);
/// Applies all of the cure, or on failure none of it.
Status applyCure(Scenario &scenario, const Cure &cure);
void resetSetting(Scenario &scenario, const Setting &setting);

} // namespace stallscope
