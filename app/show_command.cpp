#include "app/commands.h"
#include "app/text_report.h"

#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "core/base/tr.h"
#include "core/engine/history.h"

namespace stallscope {

Exit showCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Prints a saved run as \"run\" did."));
    parser.addOption({"json", Tr::tr("Print the run file instead of text.")});
    parser.addOption({"all", Tr::tr("Print every call, however many.")});
    addCheckOption(parser);
    addJunitOption(parser);
    if (const auto over = parseArguments(parser, arguments, "show RUN.json [options]", {1, 1}))
        return *over;
    auto trace = loadRun(parser.positionalArguments().first());
    if (const Status ready = trace ? applyChecks(trace->scenario, parser) : trace.error(); !ready)
        return refuse(ready.error());
    for (const Status &written : {parser.isSet("junit") ? saveJunit(*trace, parser.value("junit")) : Done{},
                                  printRun(*trace, parser.isSet("json"), parser.isSet("all"))}) {
        if (!written)
            return fail(written.error());
    }
    return passes(*trace, parser, true) ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
