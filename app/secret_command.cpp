#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/terminal_preflight.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

Result<QString> secretFromInput(const QString &name)
{
    if (isTerminal(Stream::In))
        return askHidden(Tr::tr("Value of %1:").arg(name));
    const auto content = readInput(mebibyte);
    auto text = content ? decodeText(*content, {}) : content.error();
    if (text)
        text->remove(QRegularExpression(R"(\r?\n\z)"));
    return text;
}

Exit setSecret(Secrets &secrets, const QString &name, const QStringList &hosts)
{
    const auto value = secretFromInput(name);
    if (!value)
        return refuse(value.error());
    if (value->isEmpty())
        return refuse({Tr::tr("the credential is empty")});
    const auto bound = hosts.isEmpty() ? secrets.hostsOf(name) : Secrets::parseHosts(hosts.join(','));
    if (!bound)
        return refuse({bound.error().message, "--host"});
    if (const auto stored =
            await<Status>([&](const auto &answer) { secrets.store(name, *value, *bound, &secrets, answer); });
        !stored)
        return fail({Tr::tr("the secret was not stored: %1. A run in a terminal will ask for it and keep it in memory; "
                            "a script can use {{env.NAME}}.")
                         .arg(stored.error().message)});
    printError(Tr::tr("Stored. Use it as {{secret.%1}}.").arg(name));
    return Exit::Success;
}

} // namespace

Exit secretCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Keeps credentials in the system keychain, for use as {{secret.NAME}}. "
                                            "\"set\" reads the value from standard input."));
    parser.addOption({"host",
                      Tr::tr("A host or origin that it may go to. Unless given, the first one that it is used for."),
                      "HOST"});
    const QString usage = "secret list | set NAME [--host HOST] | delete NAME";
    if (const auto over = parseArguments(parser, arguments, usage, {1, 2}))
        return *over;

    const QStringList words = parser.positionalArguments();
    Secrets secrets;
    if (words == QStringList("list")) {
        std::vector<QStringList> rows;
        for (const Secrets::Entry &entry : secrets.entries())
            rows.push_back({entry.name, entry.hosts.join(", ")});
        return printResult(false, {}, tableText(rows)) ? Exit::Success : Exit::Failure;
    }
    if (words.size() < 2 || (words[0] != "set" && words[0] != "delete"))
        return refuse({Tr::tr("Usage: stallscope %1").arg(usage)});
    if (const Status named = checkSecretName(words[1]); !named)
        return refuse(named.error());
    if (words[0] == "set")
        return setSecret(secrets, words[1], parser.values("host"));
    if (!secrets.names().contains(words[1]))
        return refuse({Tr::tr("there is no secret named %1").arg(words[1])});
    const auto removed = await<Status>([&](const auto &answer) { secrets.remove(words[1], &secrets, answer); });
    return removed ? Exit::Success : fail(removed.error());
}

} // namespace stallscope
