#include "app/commands.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/scenario/examples.h"
#include "core/scenario/presets.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/scenario/toml_bridge.h"

namespace stallscope {

Exit examplesCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Lists the examples. Each runs offline with \"stallscope run NAME\", a fleet-… one with \"stallscope "
               "simulate NAME\". With a name it prints that file; oauth is a template for a login."));
    if (const auto over = parseArguments(parser, arguments, "examples [NAME]", {0, 1}))
        return *over;
    for (const QString &name : parser.positionalArguments()) {
        const QStringList names = exampleNames() << "oauth";
        if (!names.contains(name))
            return refuse({Tr::tr("there is no example \"%1\"; did you mean %2?").arg(name, nearestName(name, names))});
        print(*readFile((name == "oauth" ? ":/templates/" : ":/examples/") + name + ".toml", mebibyte));
        return Exit::Success;
    }
    for (const QString &name : exampleNames())
        print(name.leftJustified(20) + loadExample(name)->notes.section(". ", 0, 0) + ".\n");
    return Exit::Success;
}

Exit presetsCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Lists the presets, or prints the settings of one. Use one with --preset NAME."));
    if (const auto over = parseArguments(parser, arguments, "presets [NAME]", {0, 1}))
        return *over;
    for (const QString &name : parser.positionalArguments()) {
        Scenario scenario;
        if (const Status known = applyPreset(scenario, name); !known)
            return refuse(known.error());
        print(scenarioText(presetBaseline(name)));
        return Exit::Success;
    }
    for (const QString &name : presetNames())
        print(name.leftJustified(18) + presetBaseline(name).name + "\n    " + presetBaseline(name).notes + '\n');
    return Exit::Success;
}

Exit settingsCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Lists every setting, with its default and the values it takes."));
    parser.addOption({"markdown", Tr::tr("Print a Markdown table.")});
    if (const auto over = parseArguments(parser, arguments, "settings [options]", {0, 0}))
        return *over;
    const bool markdown = parser.isSet("markdown");
    if (markdown)
        print("| key | default | takes | meaning |\n|---|---|---|---|\n");
    const QString row = markdown ? "| `%1` | `%2` | %3 | %4 |\n" : "%1 = %2\n    %4\n    (%3)\n";
    for (const Setting &setting : allSettings())
        print(row.arg(setting.key, tomlText(setting.read({})).simplified().replace("[ ", "[").replace(", ]", "]"),
                      setting.accepts, setting.help));
    return Exit::Success;
}

} // namespace stallscope
