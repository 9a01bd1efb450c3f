#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnosis/advice.h"
#include "core/engine/history.h"
#include "core/experiment/sweep.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/trace/redactor.h"

#include <QFileInfo>

namespace stallscope {
namespace {

QString adviceText(const Advice &advice)
{
    std::vector<QStringList> rows;
    rows.reserve(advice.items.size());
    for (const auto &[setting, reason] : advice.items)
        rows.push_back({"  " + setting, reason});
    return advice.expectedText() + "\n\n" + tableText(rows) + "\n· " + advice.limits.join("\n· ") + '\n';
}

} // namespace

Exit adviseCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Draws a whole policy from a saved run, with the reason for each setting."));
    parser.addOption({"verify", Tr::tr("Run the scenario without the advice and with it, and compare.")});
    parser.addOption({{"o", "output"}, Tr::tr("Save the scenario with the advice."), "SCENARIO.toml"});
    addScenarioOptions(parser);
    TerminalPreflight::addOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    parser.addOption({"no-history", Tr::tr("Do not keep the run in the history.")});
    if (const auto over = parseArguments(parser, arguments, "advise RUN.json [options]", {1, 1}))
        return *over;

    const auto trace = loadRun(parser.positionalArguments().first());
    const auto advice = trace ? adviceFor(*trace) : trace.error();
    const auto before = advice ? withOptions(trace->scenario, parser) : advice.error();
    if (!before)
        return refuse(before.error());
    if (trace->watched && parser.isSet("verify"))
        return refuse(
            {Tr::tr("this run watched someone else's client, which cannot be run again from here"), "--verify"});
    Scenario after = *before;
    const QString path = parser.value("output");
    const auto write = [&](QIODevice &file) {
        const QString text = scenarioText(after, QFileInfo(path).absolutePath());
        file.write(text.toUtf8());
        if (text.contains(redactedMark()))
            printError("stallscope: " +
                       Tr::tr("a run keeps no credentials; put yours in %1 in place of %2").arg(path, redactedMark()));
    };
    const auto save = [&] { return path.isEmpty() ? Status(Done{}) : writeFile(path, write); };
    if (const Status applied = applyCure(after, advice->asCure()); !applied)
        return refuse(applied.error());
    QJsonObject json = advice->toJson();
    if (!parser.isSet("verify")) {
        if (const Status saved = save(); !saved)
            return refuse(saved.error());
        return printResult(parser.isSet("json"), json, adviceText(*advice)) ? Exit::Success : Exit::Failure;
    }

    const auto plans = TerminalPreflight(parser).clear({beforeAndAfter(*before, after, *trace), true});
    if (!plans)
        return refuse(plans.error());
    Sweep sweep(*plans, trace->seed, inHistory(parser));
    waitFor(sweep);
    if (sweep.runs().empty())
        return exitAfter(sweep, false);
    const Comparison comparison = compareRuns(sweep.runs());
    json["verified"] = comparison.toJson();
    const auto &success = std::ranges::find(comparison.figures, "success_rate", &Comparison::Row::key)->cells;
    const bool losesCalls = success.back().difference == Difference::Real && success.back().value < success[0].value;
    const QString failure =
        losesCalls ? Tr::tr("The advice lost calls, and is not saved. Do not use it.") + '\n' : QString();
    const bool printed =
        printResult(parser.isSet("json"), json, adviceText(*advice) + '\n' + comparisonText(comparison) + failure);
    if (const Status saved = losesCalls ? Done{} : save(); !saved)
        return refuse(saved.error());
    return exitAfter(sweep, printed && !losesCalls);
}

} // namespace stallscope
