#include "app/commands.h"
#include "app/terminal_preflight.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/import/import.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/scenario_file.h"

namespace stallscope {

namespace {

Imports importSource(const QString &source)
{
    if (source != "-")
        return importFile(source);
    const auto content = readInput(256 * mebibyte);
    const auto text = content ? decodeText(*content, {}) : content.error();
    return text ? importRequests(*text, {}) : text.error();
}

Result<Scenario> withSecrets(const Scenario &scenario, bool wanted)
{
    Secrets secrets;
    const CredentialMove move = planCredentialMove(scenario, secrets.names());
    if (!wanted) {
        if (!move.secrets.isEmpty())
            printError(Tr::tr("The scenario holds a credential. With --secrets it goes to the keychain instead."));
        return scenario;
    }
    for (const QString &name : move.secrets.keys()) {
        if (const auto stored = await<Status>(
                [&](const auto &answer) { secrets.store(name, move.secrets[name], move.hosts, &secrets, answer); });
            !stored)
            return stored.error();
        printError(Tr::tr("Stored. Use it as {{secret.%1}}.").arg(name));
    }
    return move.scenario;
}

} // namespace

Exit importCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Prints a scenario made of a curl command, an .http or .rest file, or a HAR file. It sends nothing."));
    parser.addOption({"list", Tr::tr("List the requests in it.")});
    parser.addOption({"pick", Tr::tr("Take this request; the first unless given."), "N", "1"});
    parser.addOption({"secrets", Tr::tr("Move its credentials to the keychain.")});
    if (const auto over = parseArguments(parser, arguments, "import FILE|- [options]", {1, 1}))
        return *over;

    const Imports requests = importSource(parser.positionalArguments().first());
    if (!requests)
        return refuse(requests.error());
    QString text;
    if (parser.isSet("list")) {
        for (int number = 0; const Imported &request : *requests)
            text += QString::number(++number) + ' ' + printable(request.label()) + '\n';
    } else {
        const int number = parser.value("pick").toInt();
        if (number < 1 || number > std::ssize(*requests))
            return refuse({Tr::tr("give a number from 1 to %1").arg(requests->size()), "--pick"});
        if (!parser.isSet("pick") && requests->size() > 1)
            printError(Tr::tr("This is the first of %1 requests; see --list and --pick.").arg(requests->size()));
        const Imported &chosen = requests->at(number - 1);
        const auto scenario = withSecrets(chosen.scenario, parser.isSet("secrets"));
        if (!scenario)
            return fail(scenario.error());
        for (const QString &note : chosen.leftOut) {
            printError(Tr::tr("Not carried over: %1").arg(note));
            text += "# " + printable(note).simplified() + '\n';
        }
        text += scenarioText(*scenario);
    }
    const Status written = writeOutput([&](QIODevice &out) { out.write(text.toUtf8()); });
    return written ? Exit::Success : fail(written.error());
}

} // namespace stallscope
