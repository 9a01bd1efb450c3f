#include "app/commands.h"
#include "app/narration.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/tr.h"
#include "core/diagnosis/verdict.h"
#include "core/engine/runner.h"
#include "core/scenario/examples.h"
#include <QFileInfo>

namespace stallscope {

Exit runCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a scenario: a file, an example's name or a URL. For a folder it runs "
                                            "every scenario in it, and -o RUN.json saves RUN-1.json and so on."));
    addScenarioOptions(parser);
    TerminalPreflight::addOption(parser);
    addCheckOption(parser);
    addOutputOptions(parser);
    if (const auto over = parseArguments(parser, arguments, "run SCENARIO [options]", {1, 1}))
        return *over;

    const QString source = parser.positionalArguments().first();
    if (QFileInfo(source).isDir() && !exampleNames().contains(source))
        return runFolder(source, parser);
    const auto scenario = scenarioFrom(source, parser);
    if (!scenario)
        return refuse(scenario.error());
    const auto seed = seedFrom(parser);
    if (!seed)
        return refuse(seed.error());
    if (const Status writable = checkOutput(parser); !writable)
        return refuse(writable.error());
    const auto plans = TerminalPreflight(parser).clear({{*scenario}, mayBeForeign(source)});
    if (!plans)
        return refuse(plans.error());
    const auto runner = Runner::start(plans->front(), *seed, inHistory(parser));
    if (!runner)
        return refuse(runner.error());

    if (const LoadSettings &load = scenario->load;
        load.duration || load.stopAfterFailures || (load.totalCalls() > 1 && isTerminal(Stream::Error)))
        narrate(**runner, Narrated::Failures);
    const bool interrupted = waitUntilInterrupted(**runner);
    const Trace &trace = *(*runner)->trace();
    const bool fine = deliver(trace, parser) && passes(trace, parser, allSucceeded(trace));
    if (const auto &problem = (*runner)->loginProblem(); problem && !interrupted)
        return fail(*problem);
    return interrupted ? Exit::Interrupted : fine ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
