#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/tr.h"
#include "core/experiment/idle_probe.h"

namespace stallscope {

Exit probeCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Finds how long a server keeps an idle connection. It sends only reads, a few dozen at most."));
    parser.addOption(
        {"max",
         Tr::tr("The longest idle time to test; the default is %1.").arg(durationSetting(IdleProbe::usualLongest)),
         "DURATION"});
    addScenarioOptions(parser);
    TerminalPreflight::addOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "probe-idle URL [options]", {1, 1}))
        return *over;

    const auto longest = parser.isSet("max") ? IdleProbe::parseLongest(parser.value("max")) : IdleProbe::usualLongest;
    if (!longest)
        return refuse({longest.error().message, "--max"});
    const QString source = parser.positionalArguments().first();
    const auto scenario = scenarioFrom(source, parser);
    const auto plans =
        scenario ? TerminalPreflight(parser).clear({{IdleProbe::scenarioFor(*scenario)}, mayBeForeign(source)})
                 : scenario.error();
    if (!plans)
        return refuse(plans.error());

    IdleProbe probe(plans->front(), *longest);
    waitFor(probe);
    const IdleReport report = probe.report();
    return exitAfter(probe, printResult(parser.isSet("json"), report.toJson(),
                                        report.target + '\n' + verdictLines(report.verdict)) &&
                                report.ending != IdleReport::Ending::Unclear);
}

} // namespace stallscope
