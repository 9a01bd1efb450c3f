#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/scenario_options.h"
#include "core/base/tr.h"
#include "core/experiment/sweep.h"
#include "core/simulation/simulation.h"

#include <QJsonArray>

namespace stallscope {

namespace {

/// Offered load, useful work, queue and latency, a line of bars each.
QString fleetCharts(const FleetReport &report)
{
    constexpr std::size_t intervalsInBar = 4;
    const FleetResult &result = report.result;
    std::vector<QStringList> rows;
    const auto add = [&](const QString &label, const std::function<double(const FleetInterval &)> &valueOf,
                         const std::function<QString(double)> &words) {
        std::vector<double> bars((result.series.size() + intervalsInBar - 1) / intervalsInBar);
        for (std::size_t i = 0; i < result.series.size(); ++i)
            bars[i / intervalsInBar] += valueOf(result.series[i]) / intervalsInBar;
        const double tallest = bars.empty() ? 0 : std::ranges::max(bars);
        QString line;
        for (const double bar : bars)
            line += QStringView(u" ▁▂▃▄▅▆▇█")[bar > 0 ? static_cast<int>(std::ceil(8 * bar / tallest)) : 0];
        rows.push_back({label, '|' + line + '|', Tr::tr("up to %1").arg(words(tallest))});
    };
    const auto rate = [&](double count) { return QString::number(count / toSeconds(result.step), 'f', 0) + "/s"; };
    add(Tr::tr("Offered load"), &FleetInterval::offered, rate);
    add(Tr::tr("Useful work"), &FleetInterval::useful, rate);
    add(Tr::tr("Queue"), &FleetInterval::queue, [](double count) { return QString::number(count, 'f', 0); });
    add(
        Tr::tr("Latency, p99"),
        [](const FleetInterval &each) { return toMilliseconds(each.latency(0.99).value_or(0s)); },
        [](double time) { return formatDuration(fromMilliseconds(time)); });
    return tableText(rows);
}

bool printFleet(const std::vector<FleetReport> &reports, const QString &key, quint32 seed, bool asJson)
{
    QString text;
    QJsonArray runs;
    QStringList heads{key};
    for (const FleetReport &report : reports) {
        text += (key.isEmpty() ? QString() : key + '=' + report.name + '\n') + verdictLines(report.verdict()) + '\n' +
                fleetCharts(report) + '\n';
        QJsonObject run = report.toJson();
        run.insert("label", QString(QChar('A' + static_cast<int>(runs.size()))));
        run.insert("settings", QJsonObject{{key, report.name}});
        runs.append(run);
        heads << report.name;
    }
    std::vector<QStringList> rows = fleetTable(reports);
    if (!key.isEmpty())
        rows.insert(rows.begin(), heads);
    QJsonObject json = key.isEmpty() ? reports.front().toJson() : QJsonObject{{"runs", runs}};
    json.insert("format", 1);
    json.insert("seed", static_cast<qint64>(seed));
    json.insert("model", fleetCaveat());
    return printResult(asJson, json, text + tableText(rows) + '\n' + fleetCaveat() + '\n');
}

} // namespace

Exit simulateCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Simulates what a fleet of clients with the scenario's policy does to a "
                                            "server; see the fleet.* settings. It sends nothing."));
    parser.addOption({"vary", Tr::tr("The setting, and its values."), "KEY=A,B"});
    addScenarioOptions(parser);
    parser.addOption(
        {"fail-on-finding",
         Tr::tr("Exit with 1 if the fleet stays down, overloads the server, or loses a tenth of its calls.")});
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "simulate SCENARIO [options]", {1, 1}))
        return *over;
    if (parser.values("vary").size() > 1)
        return refuse({Tr::tr("vary one setting at a time"), "--vary"});

    for (const QString &given : parser.values("set") + parser.values("vary")) {
        if (static const QRegularExpression unused(
                R"((?i)\A\s*((load|checks|inject|lab|pool|tls|network|auth)\.|timeouts\.(?!headers|attempt|deadline)|)"
                R"(retry\.(\w*retry_after|statuses_if_asked|key_conflict|body_errors|other_address|replay_stale)))");
            given.contains(unused))
            return refuse({Tr::tr("a simulation does not use this setting; it uses fleet.*, the breaker, retries after "
                                  "a timeout or a 503, and timeouts.headers, timeouts.attempt and timeouts.deadline"),
                           given.section('=', 0, 0)});
    }
    const auto scenario = scenarioFrom(parser.positionalArguments().first(), parser);
    const auto seed = seedFrom(parser);
    if (!scenario || !seed)
        return refuse(scenario ? seed.error() : scenario.error());
    const QString key = parser.value("vary").section('=', 0, 0).trimmed();
    const auto variants = parser.isSet("vary") ? variantsOf(*scenario, key, parser.value("vary").section('=', 1))
                                               : std::vector{*scenario};
    const auto started = variants ? Simulation::start(*variants, key, seed->value_or(1)) : variants.error();
    if (!started)
        return refuse(started.error());

    Simulation &simulation = **started;
    onInterrupt(&simulation, [&] { simulation.stop(); });
    QObject::connect(&simulation, &Simulation::progressed, &simulation, showProgress);
    QObject::connect(&simulation, &Simulation::finished, &simulation, &QCoreApplication::quit);
    QCoreApplication::exec();
    showProgress({});

    const bool isBad = std::ranges::any_of(
        simulation.reports(), [](const FleetReport &report) { return report.verdict().tone == Tone::Bad; });
    const bool fine = printFleet(simulation.reports(), key, seed->value_or(1), parser.isSet("json")) &&
                      !(isBad && parser.isSet("fail-on-finding"));
    return simulation.wasStopped() ? Exit::Interrupted : fine ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
