#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/terminal_preflight.h"
#include "core/base/files.h"
#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/evidence/evidence.h"
#include "core/experiment/drill.h"
#include "core/scenario/setting.h"

namespace stallscope {

namespace {

Result<DrillOrder> drillOrderFrom(const QCommandLineParser &parser)
{
    DrillOrder order{.command = parser.positionalArguments(), .match = parser.value("match")};
    const auto patience = parseDuration(parser.value("patience"));
    if (!patience || *patience < 100ms)
        return Problem{patience ? Tr::tr("it must be at least 100ms") : patience.error().message, "--patience"};
    order.patience = *patience;
    if (const auto chosen = RequestPattern::parse(order.match); !chosen)
        return chosen.error();
    if (parser.isSet("replies")) {
        const auto recorded = loadRun(parser.value("replies"));
        if (const Status read = recorded ? assign(order.replies, RecordedReplies::of(*recorded)) : recorded.error();
            !read)
            return read.error();
    }
    const QString path = parser.value("save-preset");
    for (const Status &ready : {applyText(order.names, "idempotency.header", parser.value("key-header")),
                                assign(order.allowlist, ConnectionAllowlist::parse(parser.values("allow"))),
                                path.isEmpty() ? Done{} : checkWritable(path)}) {
        if (!ready)
            return ready.error();
    }
    const auto harm = harmOfDrill(order.command);
    if (const Status agreed = harm ? TerminalPreflight(parser).agreeTo(*harm) : Done{}; !agreed)
        return agreed.error();
    return order;
}

QString policiesText(const DrillReport &report, Duration patience)
{
    QString text;
    for (const DrillReport::Endpoint &endpoint : report.endpoints)
        text +=
            '\n' + printable(endpoint.name) + '\n' + tableText(endpoint.policy.rows(patience, endpoint.policy.streams));
    return text;
}

} // namespace

Exit drillCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a command against one fault after another, and reports its timeouts "
                                            "and retries. {{url}} in its arguments, and STALLSCOPE_URL, are our URL."));
    parser.addOption({"patience",
                      Tr::tr("How long to wait for it to give up or come back; %1 unless given.")
                          .arg(durationSetting(DrillOrder::usualPatience)),
                      "DURATION", durationSetting(DrillOrder::usualPatience)});
    parser.addOption({"match", Tr::tr("Only for these requests, such as \"POST /charges\"."), "PATTERN"});
    parser.addOption(
        {"replies", Tr::tr("Answer with the successful responses of a watch that -o has saved."), "RUN.json"});
    parser.addOption({"allow",
                      Tr::tr("Let it connect to a server that is not HTTP, such as its database. May be repeated."),
                      "[HOST:]PORT"});
    TerminalPreflight::addOption(parser);
    parser.addOption({"save-preset", Tr::tr("Save the policy, for --preset."), "FILE"});
    parser.addOption(
        {"key-header", Tr::tr("The header that carries its idempotency key."), "NAME", IdempotencySettings().header});
    parser.addOption({"fail-on-finding", Tr::tr("Exit with 1 if there is a warning.")});
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "drill [options] -- COMMAND…", {1, 10'000}))
        return *over;
    const auto order = drillOrderFrom(parser);
    if (!order)
        return refuse(order.error());
    const QString path = parser.value("save-preset");

    Drill drill(*order);
    waitFor(drill);
    if (drill.problem())
        return Exit::BadInput;
    const DrillReport report = drill.report();
    const auto write = [&](QIODevice &file) {
        file.write(report.policy.presetText(WatchedCommand::nameOf(parser.positionalArguments())).toUtf8());
    };
    if (const Status saved = path.isEmpty() || !report.sawRequests || drill.wasStopped()
                                 ? Done{}
                                 : writeFile(path, write, Readers::ByUmask);
        !saved)
        return fail(saved.error());
    const QString text =
        verdictLines(report.verdict) + policiesText(report, order->patience) + findingsText(report.findings);
    return exitAfter(drill, printResult(parser.isSet("json"), report.toJson(), text) && report.sawRequests &&
                                (!parser.isSet("fail-on-finding") || warningCodes(report.findings).isEmpty()));
}

} // namespace stallscope
