#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/tr.h"
#include "core/experiment/audit.h"

namespace stallscope {

namespace {

QString auditText(const AuditReport &report)
{
    QString text = report.target + '\n' + verdictLines(report.verdict);
    for (const AuditCheck &check : report.checks) {
        text += '\n' + check.badge().marked() + ": " + check.title + "\n  " + check.finding + '\n';
        for (const QString &line : check.evidence)
            text += "    " + line + '\n';
    }
    return text;
}

} // namespace

Exit auditCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Tests, with real writes, whether an endpoint honours idempotency keys. Exits with 0 only if it does."));
    parser.addOption({"count-url", Tr::tr("A URL that answers GET with the number of effects so far."), "URL"});
    parser.addOption(
        {"count-field", Tr::tr("The field of its JSON that holds the number, such as data.total."), "FIELD"});
    parser.addOption({"other-body",
                      Tr::tr("The body for the check that reuses a key with a different body. By default, the "
                             "request's body with one field added."),
                      "BODY"});
    addScenarioOptions(parser);
    TerminalPreflight::addOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "audit SCENARIO --yes [options]", {1, 1}))
        return *over;

    const QString source = parser.positionalArguments().first();
    const AuditOptions options{parser.value("count-url"), parser.value("count-field"),
                               parser.isSet("other-body") ? std::optional(parser.value("other-body")) : std::nullopt};
    const auto scenario = scenarioFrom(source, parser);
    const auto scenarios = scenario ? Audit::scenariosFor(*scenario, options) : scenario.error();
    const auto plans = scenarios ? TerminalPreflight(parser).clear({*scenarios, mayBeForeign(source), Audit::harm})
                                 : scenarios.error();
    const auto audit = plans ? Audit::start(*plans, options) : plans.error();
    if (!audit)
        return refuse(audit.error());

    waitFor(**audit);
    const AuditReport report = (*audit)->report();
    return exitAfter(**audit, printResult(parser.isSet("json"), report.toJson(), auditText(report)) &&
                                  report.outcome == AuditReport::Outcome::Safe);
}

} // namespace stallscope
