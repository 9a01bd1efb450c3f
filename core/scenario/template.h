#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QProcessEnvironment>

#include <vector>

namespace stallscope {

/// The values that are known only once a run is under way.
struct RunValues {
    int call = 1;
    QString lab = "http://127.0.0.1:1";
};

/// Text with `{{name}}`, `{{env.NAME}}`, `{{lab}}` and `{{call}}` in it. `{{{{` is a literal `{{`.
class Template {
public:
    /// Fills in variables, which may use one another, and the environment. An undefined name is a problem.
    static Result<Template> parse(const QString &text, const QMap<QString, QString> &vars,
                                  const QProcessEnvironment &environment);

    QString expand(const RunValues &values) const;
    bool usesLab() const { return uses(Kind::Lab); }
    bool usesCall() const { return uses(Kind::Call); }
    /// What was taken from the environment; these count as credentials.
    QStringList environmentValues() const;
    /// The names in `[vars]` that were used, directly or not.
    const QStringList &variables() const { return m_variables; }

private:
    enum class Kind { Text, Environment, Call, Lab };
    struct Piece {
        Kind kind;
        QString text;
    };
    struct Scope;

    Status append(const QString &text, Scope &scope);
    Status appendNamed(const QString &name, Scope &scope);
    bool uses(Kind kind) const;

    std::vector<Piece> m_pieces;
    QStringList m_variables;
};

Status checkVariableName(const QString &name);

} // namespace stallscope
