#include "app/commands.h"

#include "core/base/tr.h"

namespace stallscope {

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
    return std::nullopt;
}

} // namespace stallscope
