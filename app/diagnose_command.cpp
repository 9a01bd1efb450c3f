#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/tr.h"
#include "core/experiment/diagnosis.h"
#include "core/export/run_report.h"

namespace stallscope {

Exit diagnoseCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Reproduces trouble, then changes one thing at a time, and says which change removes it. It takes about "
               "a minute, and exits with 1 if it found trouble."));
    parser.addOption({"max-requests",
                      Tr::tr("The most requests to send in all; %1 unless given.").arg(Diagnosis::usualCap), "N",
                      QString::number(Diagnosis::usualCap)});
    addScenarioOptions(parser);
    TerminalPreflight::addOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    parser.addOption({"no-history", Tr::tr("Do not keep the run in the history.")});
    if (const auto over = parseArguments(parser, arguments, "diagnose SCENARIO [options]", {1, 1}))
        return *over;
    const int cap = parser.value("max-requests").toInt();
    if (cap < 20 || cap > 50'000)
        return refuse({Tr::tr("give a whole number from 20 to 50000"), "--max-requests"});

    const QString source = parser.positionalArguments().first();
    const auto scenario = scenarioFrom(source, parser);
    const auto harm = [cap](std::span<const Plan> plans) { return Diagnosis::harm(plans, cap); };
    const auto plans =
        scenario ? TerminalPreflight(parser).clear({{Diagnosis::scenarioFor(*scenario)}, mayBeForeign(source), harm})
                 : scenario.error();
    if (!plans)
        return refuse(plans.error());
    Diagnosis diagnosis(plans->front(), cap, inHistory(parser));
    waitFor(diagnosis);

    const DiagnosisReport report = diagnosis.report();
    std::vector<QStringList> rows;
    rows.reserve(report.trials.size());
    for (const Trial &trial : report.trials)
        rows.push_back({"  " + trial.label, trial.resultText()});
    QString text = targetOf(plans->front()) + '\n' + verdictLines(report.verdict) + findingsText(report.findings) +
                   '\n' + tableText(rows);
    QStringList options;
    for (const QString &setting : report.cure.settings)
        options << "--set " + shellQuoted(setting);
    if (!options.isEmpty())
        text += '\n' + Tr::tr("Try: %1").arg(options.join(' ')) + '\n';
    return exitAfter(diagnosis, printResult(parser.isSet("json"), report.toJson(), text) &&
                                    report.outcome == DiagnosisReport::Outcome::NotReproduced);
}

} // namespace stallscope
