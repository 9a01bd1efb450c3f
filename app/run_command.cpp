#include "app/commands.h"
#include "app/scenario_options.h"
#include "app/text_report.h"

#include "core/analysis/report.h"
#include "core/analysis/verdict.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/engine/runner.h"

#include <QTimer>

namespace stallscope {
namespace {

Status obtainConsent(const Plan &plan, bool given)
{
    const auto warning = plan.warning();
    if (!warning)
        return Done{};
    if (given) {
        printError(*warning);
        return Done{};
    }
    if (!isTerminal(Stream::In))
        return Problem{Tr::tr("%1 Nothing was sent; pass --yes to go ahead.").arg(*warning)};
    if (!askYes(Tr::tr("%1 Go ahead?").arg(*warning)))
        return Problem{Tr::tr("nothing was sent")};
    return Done{};
}

void waitFor(Runner &runner)
{
    QObject::connect(&runner, &Runner::finished, &runner, &QCoreApplication::quit);
    onInterrupt(&runner, [&runner] { runner.stop(); });
    QTimer progress;
    progress.callOnTimeout(&runner, [&runner] {
        showProgress(formatDuration(runner.trace()->length).rightJustified(8) + "  " +
                     verdictOf(*runner.trace()).sentence);
    });
    if (isTerminal(Stream::Error))
        progress.start(200ms);
    QCoreApplication::exec();
    showProgress({});
}

} // namespace

Exit runCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a scenario: a file, an example's name or a URL."));
    addScenarioOptions(parser);
    parser.addOption({"yes", Tr::tr("Do not ask before repeating writes to another machine.")});
    parser.addOption({"json", Tr::tr("Print the run file instead of text.")});
    parser.addOption({{"o", "output"}, Tr::tr("Save the run file."), "RUN.json"});
    if (const auto over = parseArguments(parser, arguments, "run SCENARIO [options]", 1))
        return *over;

    const auto scenario = scenarioFrom(parser.positionalArguments().first(), parser);
    if (!scenario)
        return refuse(scenario.error());
    const auto seed = seedFrom(parser);
    if (!seed)
        return refuse(seed.error());
    const auto plan = Plan::make(*scenario);
    if (!plan)
        return refuse(plan.error());
    if (const Status writable = parser.isSet("output") ? checkWritable(parser.value("output")) : Done{}; !writable)
        return refuse(writable.error());
    if (const Status agreed = obtainConsent(*plan, parser.isSet("yes")); !agreed)
        return refuse(agreed.error());
    const auto runner = Runner::start(*plan, *seed);
    if (!runner)
        return refuse(runner.error());

    waitFor(**runner);
    const Trace &trace = *(*runner)->trace();
    bool fine = std::ranges::all_of(trace.calls, &Call::succeeded);
    // The file goes first: a closed pipe ends the program.
    for (const Status &written : {parser.isSet("output") ? saveRun(trace, parser.value("output")) : Done{},
                                  printRun(trace, parser.isSet("json"))}) {
        if (!written) {
            printError("stallscope: " + written.error().text());
            fine = false;
        }
    }
    return trace.stopped ? Exit::Interrupted : fine ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
