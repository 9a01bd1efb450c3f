#include "app/commands.h"
#include "app/evidence_options.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/engine/logins.h"
#include "core/export/export.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/workspace.h"
#include "core/trace/redactor.h"

namespace stallscope {

namespace {

/// A run that has not been made, which is all that code needs.
Result<Trace> traceOfScenario(const QString &path)
{
    const auto scenario = loadInWorkspace(path);
    const auto needed = scenario ? neededBy(*scenario) : scenario.error();
    if (!needed)
        return needed.error();
    Trace trace;
    trace.scenario = withoutCredentials(withAbsolutePaths(withCapturedNames(resolved(*scenario), *needed)));
    return trace;
}

} // namespace

Exit exportCommand(const QStringList &arguments)
{
    const QString formats = allNames<ExportFormat>().join('|');
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Prints a saved run as a report, as data, or as code with the same policy. "
                                            "For code, a scenario file will do in place of a run."));
    parser.addOption({"as", formats, "FORMAT"});
    parser.addOption({{"o", "output"}, Tr::tr("Write to this file."), "FILE"});
    addEvidenceOptions(parser);
    if (const auto over = parseArguments(parser, arguments, "export RUN.json --as " + formats, {1, 500}))
        return *over;

    const auto format = fromName<ExportFormat>(parser.value("as"));
    if (!format)
        return refuse(
            {Tr::tr("\"%1\" is not one of: %2").arg(parser.value("as"), allNames<ExportFormat>().join(", ")), "--as"});
    const QStringList sources = parser.positionalArguments();
    const bool isScenario = *format >= ExportFormat::Curl && sources.size() == 1 && sources.first().endsWith(".toml");
    const auto trace = isScenario ? traceOfScenario(sources.first()) : loadRun(sources, parser);
    if (const Status possible = trace ? checkExport(*trace, *format) : trace.error(); !possible)
        return refuse(possible.error());
    const auto write = [&](QIODevice &device) { exportRun(device, *trace, *format); };
    const Status written = parser.isSet("output") ? writeFile(parser.value("output"), write) : writeOutput(write);
    const Status whole = written ? checkReads(*trace) : written;
    return whole ? Exit::Success : fail(whole.error());
}

} // namespace stallscope
