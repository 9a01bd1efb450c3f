#include "app/commands.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"

#include "core/base/tr.h"
#include "core/engine/runner.h"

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

} // namespace

Exit runCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a scenario: a file, an example's name or a URL."));
    addScenarioOptions(parser);
    parser.addOption({"yes", Tr::tr("Do not ask before repeating writes to another machine.")});
    addOutputOptions(parser);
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
    if (const Status writable = checkOutput(parser); !writable)
        return refuse(writable.error());
    if (const Status agreed = obtainConsent(*plan, parser.isSet("yes")); !agreed)
        return refuse(agreed.error());
    const auto runner = Runner::start(*plan, *seed);
    if (!runner)
        return refuse(runner.error());

    const bool interrupted = waitUntilInterrupted(**runner);
    const Trace &trace = *(*runner)->trace();
    const bool fine = deliver(trace, parser) && std::ranges::all_of(trace.calls, &Call::succeeded);
    return interrupted ? Exit::Interrupted : fine ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
