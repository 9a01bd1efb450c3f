#include "app/commands.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace stallscope {
namespace {

bool wouldOverwriteInput(const QCommandLineParser &parser)
{
    // Not every command has the option, and asking for one that is not defined prints a warning.
    if (!parser.optionNames().contains("o") && !parser.optionNames().contains("output"))
        return false;
    const QFileInfo output(parser.value("output"));
    return output.isFile() && std::ranges::any_of(parser.positionalArguments(),
                                                  [&](const QString &input) { return QFileInfo(input) == output; });
}

} // namespace

std::optional<Exit> parseArguments(QCommandLineParser &parser, const QStringList &arguments, const QString &usage,
                                   Operands operands)
{
    const QString usageLine = Tr::tr("Usage: stallscope %1").arg(usage);
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    if (!parser.parse(QStringList("stallscope") + arguments))
        return refuse({parser.errorText() + '\n' + usageLine});
    if (parser.isSet("help")) {
        print(usageLine + '\n' + parser.helpText().section('\n', 1));
        return Exit::Success;
    }
    if (parser.positionalArguments().size() < operands.least)
        return refuse({Tr::tr("an argument is missing") + '\n' + usageLine});
    if (parser.positionalArguments().size() > operands.most)
        return refuse({Tr::tr("there are too many arguments; a value with spaces needs quotes") + '\n' + usageLine});
    if (wouldOverwriteInput(parser))
        return refuse({Tr::tr("%1 is the input, and would be overwritten").arg(parser.value("output")), "--output"});
    return std::nullopt;
}

} // namespace stallscope
