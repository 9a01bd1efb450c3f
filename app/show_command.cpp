#include "app/commands.h"
#include "app/text_report.h"

#include "core/base/tr.h"
#include "core/engine/history.h"

namespace stallscope {

Exit showCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Prints a saved run as \"run\" did."));
    parser.addOption({"json", Tr::tr("Print the run file instead of text.")});
    parser.addOption({"all", Tr::tr("Print every call, however many.")});
    if (const auto over = parseArguments(parser, arguments, "show RUN.json [options]", {1, 1}))
        return *over;
    const auto trace = loadRun(parser.positionalArguments().first());
    if (!trace)
        return refuse(trace.error());
    if (const Status printed = printRun(*trace, parser.isSet("json"), parser.isSet("all")); !printed)
        return fail(printed.error());
    return Exit::Success;
}

} // namespace stallscope
