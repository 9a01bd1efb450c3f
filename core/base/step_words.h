#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>

// The syntax of a script step: an action, then name=value options, with double quotes around spaces.
namespace stallscope {

struct StepGrammar {
    std::function<Status(const QString &word)> action;
    /// The options that the action just read accepts.
    std::function<QStringList()> options;
    std::function<Status(const QString &name, const QString &value)> option;
};

/// A problem's key is the option at fault, if one is.
Status readStep(const QString &text, const StepGrammar &grammar);
QString stepOption(const QString &name, const QString &value);

Result<int> parseWhole(const QString &text, int least, int most);
Result<double> parseNumber(const QString &text, double least, double most);

/// Stores a parsed value, or passes its problem on.
template <typename Field, typename T>
Status assign(Field &field, Result<T> parsed)
{
    if (!parsed)
        return parsed.error();
    field = std::move(*parsed);
    return Done{};
}

} // namespace stallscope
