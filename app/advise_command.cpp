#include "app/commands.h"
#include "app/evidence_options.h"
#include "app/experiment_output.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnosis/advice.h"
#include "core/engine/history.h"
#include "core/engine/passed_audits.h"
#include "core/experiment/sweep.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/trace/redactor.h"
#include "core/trace/summary.h"

#include <QFileInfo>

namespace stallscope {
namespace {

std::optional<QString> whyNotVerified(const Comparison &comparison, const Trace &advised)
{
    const auto &success = std::ranges::find(comparison.figures, "success_rate", &Comparison::Row::key)->cells;
    if (summarize(advised).succeeded == 0)
        return Tr::tr("No call succeeded with the advice, so it is not verified, and is not saved.");
    if (success.back().difference == Difference::Real && success.back().value < success[0].value)
        return Tr::tr("The advised settings lowered the success rate, so they are not saved. Do not use them.");
    if (warningCodes(findingsOf(advised)).contains(nameOf(FindingCode::DuplicateEffect)))
        return Tr::tr("The server did the work of a call twice, so the advice is not saved. Do not use it.");
    return std::nullopt;
}

QString adviceText(const Advice &advice)
{
    std::vector<QStringList> rows;
    rows.reserve(advice.items.size());
    for (const auto &[setting, reason] : advice.items)
        rows.push_back({"  " + setting, reason});
    const QString code =
        advice.client ? '\n' + Tr::tr("In %1:").arg(nameOf(*advice.client)) + "\n  " + advice.code.join("\n  ") + '\n'
                      : QString();
    return advice.expectedText() + "\n\n" + tableText(rows) + code + "\n· " + advice.limits.join("\n· ") + '\n';
}

} // namespace

Exit adviseCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Recommends timeout, retry and pool settings from a saved run, with the reason for each."));
    parser.addOption({"verify", Tr::tr("Run the scenario without the advice and with it, and compare.")});
    parser.addOption({{"o", "output"}, Tr::tr("Save the scenario with the advice."), "SCENARIO.toml"});
    addScenarioOptions(parser);
    addEvidenceOptions(parser);
    TerminalPreflight::addOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    parser.addOption({"no-history", Tr::tr("Do not keep the run in the history.")});
    if (const auto over = parseArguments(parser, arguments, "advise RUN.json [options]", {1, 500}))
        return *over;

    auto trace = loadRun(parser.positionalArguments(), parser);
    const auto before = trace ? withOptions(trace->scenario, parser) : trace.error();
    if (!before)
        return refuse(before.error());
    trace->scenario.idempotency.honoured = before->idempotency.honoured;
    const auto advice = adviceFor(*trace, hasPassedAudit(*trace));
    if (!advice)
        return refuse(advice.error());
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

    const auto both = beforeAndAfter(*before, *advice, *trace);
    const auto plans = both ? TerminalPreflight(parser).clear({*both, true}) : both.error();
    if (!plans)
        return refuse(plans.error());
    Sweep sweep(*plans, trace->seed, inHistory(parser));
    waitFor(sweep);
    if (sweep.runs().empty())
        return exitAfter(sweep, false);
    const Comparison comparison = compareRuns(sweep.runs());
    json["verified"] = comparison.toJson();
    const auto failure = sweep.wasStopped() || sweep.runs().size() < 2
                             ? Tr::tr("The runs did not end, so the advice is not verified, and is not saved.")
                             : whyNotVerified(comparison, *sweep.runs().back());
    json["approved"] = !failure;
    const QString notes =
        (advice->mayRepeat ? QString()
                           : Tr::tr("Neither run sent a write again after it may have been processed.") + '\n') +
        (failure ? *failure + '\n' : QString());
    const bool printed =
        printResult(parser.isSet("json"), json, adviceText(*advice) + '\n' + comparisonText(comparison) + notes);
    if (const Status saved = failure ? Done{} : save(); !saved)
        return refuse(saved.error());
    return exitAfter(sweep, printed && !failure);
}

} // namespace stallscope
