#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>

namespace stallscope {

/// The first curl command in some text, split as its shell would split it. Nothing is ever run.
struct ShellWords {
    QStringList words; ///< After "curl". An environment variable stays in them as a mark.
    QStringList leftOut;
    std::optional<QString> input;     ///< A here-document's text, marked like a word.
    std::optional<QString> inputFile; ///< After `<`.
};

bool looksLikeCurl(const QString &text);
/// Reads the quoting of bash, cmd or PowerShell, whichever the text shows.
Result<ShellWords> splitCurlCommand(const QString &text);

bool holdsVariable(const QString &word);
/// The word with `change` applied to its text, but not to its marks.
QString mapWordText(const QString &word, const std::function<QString(const QString &)> &change);
/// As a scenario holds it: marks become {{env.NAME}}, and braces stay text.
QString wordAsTemplate(const QString &word);

} // namespace stallscope
