#include "app/commands.h"
#include "app/evidence_options.h"
#include "app/experiment_output.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/tr.h"
#include "core/engine/history.h"
#include "core/experiment/comparison.h"
#include "core/experiment/sweep.h"
#include "core/export/export.h"
#include "core/report/report.h"
#include "core/scenario/setting.h"

namespace stallscope {

namespace {

using ComparedRuns = std::vector<std::shared_ptr<const Trace>>;

/// Where each run's calls fall, on one logarithmic axis.
QString distributionText(const Comparison &comparison)
{
    constexpr int columns = 48;
    Duration least = Duration::max();
    Duration most{};
    for (const auto &latencies : comparison.latencies) {
        if (latencies.empty())
            continue;
        least = std::min(least, std::max<Duration>(latencies.front(), 1us));
        most = std::max(most, latencies.back());
    }
    constexpr std::size_t fewestCalls = 5;
    if (most <= least ||
        std::ranges::any_of(comparison.latencies, [](const auto &each) { return each.size() < fewestCalls; }))
        return {};
    QString text = '\n' + Tr::tr("How many calls took how long:") + "\n   " +
                   formatDuration(least).leftJustified(columns / 2) + formatDuration(most).rightJustified(columns / 2) +
                   '\n';
    for (qsizetype run = 0; run < comparison.labels.size(); ++run) {
        std::array<qint64, columns> counts{};
        for (const Duration latency : comparison.latencies[run])
            ++counts.at(std::lround((columns - 1) * std::log(toSeconds(std::max(latency, least)) / toSeconds(least)) /
                                    std::log(toSeconds(most) / toSeconds(least))));
        const qint64 tallest = std::max<qint64>(std::ranges::max(counts), 1);
        text += comparison.labels[run] + " |";
        for (const qint64 count : counts)
            text += QStringView(u" ▁▂▃▄▅▆▇█")[(8 * count + tallest - 1) / tallest];
        text += "|\n";
    }
    return text;
}

bool printComparison(const ComparedRuns &runs, const QCommandLineParser &parser)
{
    const Status saved = parser.isSet("report") ? saveComparison(runs, parser.value("report")) : Done{};
    if (!saved)
        fail(saved.error());
    const Comparison comparison = compareRuns(runs);
    return printResult(parser.isSet("json"), comparison.toJson(),
                       comparisonText(comparison) + distributionText(comparison)) &&
           saved;
}

Exit compareSaved(const QCommandLineParser &parser)
{
    for (const QString &name : parser.optionNames()) {
        if (name != "json" && name != "report" && !isEvidenceOption(name))
            return refuse({Tr::tr("saved runs are compared as they are, and take only --json and --report"),
                           (name.size() == 1 ? "-" : "--") + name});
    }
    ComparedRuns runs;
    for (const QString &reference : parser.positionalArguments()) {
        auto trace = loadRun({reference}, parser);
        if (!trace)
            return refuse(trace.error());
        runs.push_back(std::make_shared<const Trace>(std::move(*trace)));
    }
    return printComparison(runs, parser) ? Exit::Success : Exit::Failure;
}

Result<std::vector<Scenario>> scenariosToCompare(const QCommandLineParser &parser)
{
    const QString vary = parser.value("vary");
    if (parser.values("vary").size() > 1)
        return Problem{Tr::tr("vary one setting at a time"), "--vary"};
    if (parser.isSet("vary") ? !vary.contains('=') : !parser.isSet("cure"))
        return Problem{Tr::tr("say what to compare: --vary KEY=A,B, or --cure, or two saved runs")};
    const auto scenario = scenarioFrom(parser.positionalArguments().first(), parser);
    if (!scenario)
        return scenario.error();
    if (parser.isSet("vary"))
        return variantsOf(*scenario, vary.section('=', 0, 0).trimmed(), vary.section('=', 1));
    const auto uncured = scenarioFrom(parser.positionalArguments().first(), parser, Cured::Never);
    if (!uncured)
        return uncured.error();
    return std::vector{*uncured, *scenario};
}

} // namespace

Exit compareCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Runs a scenario over several values of a setting, or takes saved runs, and puts them side by side. "
               "--cure alone compares a scenario with its cure. -o RUN.json saves RUN-1.json, RUN-2.json and so on."));
    parser.addOption({"vary", Tr::tr("The setting, and its values."), "KEY=A,B"});
    parser.addOption({"report", Tr::tr("Save a before-and-after report: Markdown for FILE.md, else HTML."), "FILE"});
    addScenarioOptions(parser);
    addEvidenceOptions(parser);
    TerminalPreflight::addOption(parser);
    addCheckOption(parser);
    addOutputOptions(parser);
    if (const auto over = parseArguments(
            parser, arguments, "compare SCENARIO --vary KEY=A,B [options] | RUN.json RUN.json…", {1, mostCompared}))
        return *over;
    if (parser.positionalArguments().size() > 1)
        return compareSaved(parser);

    for (const QString &name : parser.optionNames()) {
        if (isEvidenceOption(name))
            return refuse({Tr::tr("it is for logs, captures and HAR files"), "--" + name});
    }
    const auto scenarios = scenariosToCompare(parser);
    if (!scenarios)
        return refuse(scenarios.error());
    const auto seed = seedFrom(parser);
    if (!seed)
        return refuse(seed.error());
    if (const Status writable = checkOutput(parser); !writable)
        return refuse(writable.error());
    const auto plans =
        TerminalPreflight(parser).clear({*scenarios, mayBeForeign(parser.positionalArguments().first())});
    if (!plans)
        return refuse(plans.error());

    Sweep sweep(*plans, *seed, inHistory(parser));
    waitFor(sweep);
    if (sweep.runs().empty())
        return sweep.wasStopped() ? Exit::Interrupted : Exit::BadInput;
    bool fine = true;
    for (std::size_t number = 0; const auto &run : sweep.runs()) {
        ++number;
        for (const Status &saved :
             {parser.isSet("output") ? saveRun(*run, numberedPath(parser.value("output"), number, ".json")) : Done{},
              parser.isSet("junit") ? saveJunit(*run, numberedPath(parser.value("junit"), number, ".xml")) : Done{}}) {
            if (!saved)
                printError("stallscope: " + saved.error().text());
            fine = fine && saved;
        }
        fine = fine && passes(*run, parser, allSucceeded(*run));
    }
    return exitAfter(sweep, printComparison(sweep.runs(), parser) && fine);
}

} // namespace stallscope
