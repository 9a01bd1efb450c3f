#pragma once

#include "core/scenario/setting.h"
#include "core/scenario/workspace.h"

#include <QObject>

namespace stallscope {

/// The scenario being edited. A refused value leaves the last good one in force, and is remembered as a problem.
class Draft : public QObject {
    Q_OBJECT

public:
    const Scenario &scenario() const { return m_scenario; }
    /// As it would be sent, with a variable for each value that the needed scenarios capture.
    Scenario whole() const;
    /// For each name that may stand in `{{ }}`, what it stands for, with no credential.
    const Variables &variables() const { return m_variables; }
    void replace(Scenario scenario, bool modified = false);

    void setText(const QString &key, const QString &text);
    void setValue(const QString &key, const QJsonValue &value);
    /// The preset goes beneath what the user has set, as it does in a file.
    void setPreset(const QString &name);
    /// All of `vars` or of `capture`.
    void setNamed(const QString &table, const QList<std::pair<QString, QString>> &values);
    void reset(const Setting &setting);
    Status applyCure(const Cure &cure);

    /// What is wrong with a setting, by itself or beside the others; empty if nothing is.
    QString problemWith(const QString &key) const;
    std::optional<Problem> firstProblem() const;

    bool isModified() const { return m_modified; }
    void markSaved();
    /// Its `auth.command` runs in that file's folder. Empty for none.
    void setFile(const QString &path);
    /// It came from a file or a paste, which may be someone else's.
    bool isForeign() const { return m_foreign; }
    void setForeign(bool foreign) { m_foreign = foreign; }

signals:
    /// Editors should load their values again.
    void replaced();
    /// After every change, replaced() included.
    void changed();
    /// With the user's settings that stay in force although the preset has another value.
    void presetChosen(const QStringList &keptKeys);

private:
    void note(const QString &key, const Status &status);

    void lookUp(bool rereadNeeded);

    Scenario m_scenario;
    std::vector<NeededScenario> m_needed;
    Variables m_variables;
    std::optional<Problem> m_combination;
    QMap<QString, QString> m_problems;
    QString m_file;
    bool m_modified = false;
    bool m_foreign = false;
};

} // namespace stallscope
