#include "app/commands.h"
#include "app/evidence_options.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/export/export.h"

namespace stallscope {

Exit exportCommand(const QStringList &arguments)
{
    const QString formats = allNames<ExportFormat>().join('|');
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Prints a saved run as a report, as data, or as code with the same policy."));
    parser.addOption({"as", formats, "FORMAT"});
    parser.addOption({{"o", "output"}, Tr::tr("Write to this file."), "FILE"});
    addEvidenceOptions(parser);
    if (const auto over = parseArguments(parser, arguments, "export RUN.json --as " + formats, {1, 500}))
        return *over;

    const auto format = fromName<ExportFormat>(parser.value("as"));
    if (!format)
        return refuse(
            {Tr::tr("\"%1\" is not one of: %2").arg(parser.value("as"), allNames<ExportFormat>().join(", ")), "--as"});
    const auto trace = loadRun(parser.positionalArguments(), parser);
    if (const Status possible = trace ? checkExport(*trace, *format) : trace.error(); !possible)
        return refuse(possible.error());
    const auto write = [&](QIODevice &device) { exportRun(device, *trace, *format); };
    const Status written = parser.isSet("output") ? writeFile(parser.value("output"), write) : writeOutput(write);
    const Status whole = written ? checkReads(*trace) : written;
    return whole ? Exit::Success : fail(whole.error());
}

} // namespace stallscope
