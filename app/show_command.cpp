#include "app/commands.h"
#include "app/text_report.h"

#include "app/evidence_options.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "core/base/tr.h"
#include "core/evidence/evidence.h"
#include "core/report/report.h"

namespace stallscope {

namespace {

Result<Trace> runIn(const QCommandLineParser &parser)
{
    auto source = runSourceOf(parser.positionalArguments(), parser);
    if (!source)
        return source.error();
    const RunSource logs{parser.values("with"),
                         parser.isSet("with") ? std::exchange(source->logFormat, {}) : QString()};
    auto trace = loadRun(*source);
    showProgress({});
    if (const Status joined = trace && parser.isSet("with") ? joinLogs(*trace, logs) : Done{}; !joined)
        return joined.error();
    return trace;
}

} // namespace

Exit showCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Explains a saved run, access logs, a packet capture or a HAR file."));
    parser.addOption({"json", Tr::tr("Print the run file instead of text.")});
    parser.addOption({"all", Tr::tr("Print every call, however many.")});
    parser.addOption({{"o", "output"}, Tr::tr("Save the run file."), "RUN.json"});
    addEvidenceOptions(parser);
    parser.addOption({"with", Tr::tr("Add what this access log says of each attempt."), "LOG"});
    addCheckOption(parser);
    addJunitOption(parser);
    if (const auto over = parseArguments(parser, arguments, "show FILE... [options]", {1, 500}))
        return *over;
    auto trace = runIn(parser);
    if (const Status ready = trace ? applyChecks(trace->scenario, parser) : trace.error(); !ready)
        return refuse(ready.error());
    for (const Status &written : {parser.isSet("output") ? saveRun(*trace, parser.value("output")) : Done{},
                                  parser.isSet("junit") ? saveJunit(*trace, parser.value("junit")) : Done{},
                                  printRun(*trace, parser.isSet("json"), parser.isSet("all"))}) {
        if (!written)
            return fail(written.error());
    }
    return passes(*trace, parser, true) ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
