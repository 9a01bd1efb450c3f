#include "core/base/step_words.h"

#include "core/base/tr.h"

#include <QProcess>

namespace stallscope {

Status readStep(const QString &text, const StepGrammar &grammar)
{
    const QStringList words = QProcess::splitCommand(text);
    if (words.isEmpty())
        return Problem{Tr::tr("a step is empty")};
    if (const Status action = grammar.action(words.first()); !action)
        return action;
    const QStringList options = grammar.options();
    for (const QString &word : words.mid(1)) {
        const QString name = word.section('=', 0, 0).toLower();
        if (!word.contains('=') || !options.contains(name))
            return Problem{options.isEmpty()
                               ? Tr::tr("%1 takes no options").arg(words.first())
                               : Tr::tr("\"%1\" is not an option here; use %2=").arg(word, options.join("=, "))};
        if (const Status option = grammar.option(name, word.section('=', 1)); !option)
            return Problem{option.error().message, name};
    }
    return Done{};
}

QString stepOption(const QString &name, const QString &value)
{
    const QString escaped = QString(value).replace('"', R"(""")");
    return name + '=' + (value.contains(' ') || value.contains('\t') ? '"' + escaped + '"' : escaped);
}

Result<int> parseWhole(const QString &text, int least, int most)
{
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        return Problem{Tr::tr("\"%1\" is not a whole number from %2 to %3")
                           .arg(text, QString::number(least), QString::number(most))};
    return value;
}

Result<double> parseNumber(const QString &text, double least, double most)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || qIsNaN(value) || value < least || value > most)
        return Problem{
            Tr::tr("\"%1\" is not a number from %2 to %3").arg(text, QString::number(least), QString::number(most))};
    return value;
}

} // namespace stallscope
