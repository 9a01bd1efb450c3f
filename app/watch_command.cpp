#include "app/commands.h"
#include "app/narration.h"
#include "app/recording_output.h"
#include "app/scenario_options.h"
#include "app/terminal_preflight.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnosis/missing_evidence.h"
#include "core/engine/watch_options.h"
#include "core/engine/watcher.h"

#include <csignal>

namespace stallscope {
namespace {

void addWatchOptions(QCommandLineParser &parser)
{
    parser.addOption({"upstream", Tr::tr("Be a base URL for this server, instead of a proxy for any."), "URL"});
    parser.addOption({"catch",
                      Tr::tr("How to intercept the command's requests: \"connections\" intercepts its TCP connections, "
                             "where the system allows it; \"proxy\" sets the proxy environment variables."),
                      "WAY"});
    parser.addOption(
        {"forget-pins",
         Tr::tr("Try again to decrypt TLS to hosts for which this command once rejected Stallscope's certificate.")});
    parser.addOption({"any-user", Tr::tr("Let other users and containers use our port.")});
    parser.addOption({"bind", Tr::tr("Listen on this address instead of 127.0.0.1."), "ADDRESS"});
    parser.addOption({"port", Tr::tr("The port; 0, the default, picks a free one."), "N"});
    parser.addOption(
        {"script", Tr::tr("Faults for the attempts of each call, such as \"drop-response,pass\"."), "STEPS"});
    parser.addOption({"match", Tr::tr("Only for these requests, such as \"POST /charges\"."), "PATTERN"});
    parser.addOption({"for", Tr::tr("End by itself after this long."), "DURATION"});
    parser.addOption(
        {"save-ca", Tr::tr("Save this run's CA certificate, for a program that is already running."), "FILE"});
    addRouteOptions(parser);
    addCheckOption(parser);
    TerminalPreflight::addOption(parser);
    addOutputOptions(parser);
}

Result<ProxySetup> setupFrom(const QCommandLineParser &parser)
{
    const auto route = withOptions({}, parser);
    auto setup = route ? proxySetupFor({parser.value("upstream"), parser.value("port"), parser.value("script"),
                                        parser.value("match"), parser.positionalArguments(), parser.value("catch"),
                                        parser.value("bind"), parser.isSet("any-user"), parser.isSet("forget-pins")},
                                       *route)
                       : route.error();
    const auto harm = setup ? harmOfFaults(*setup) : std::nullopt;
    if (!harm)
        return setup;
    // As a proxy we cannot know the hosts yet. Without consent, writes to this machine still get their faults.
    const Status agreed = TerminalPreflight(parser).agreeTo(*harm);
    setup->faults.mayRepeatRemoteWrites = static_cast<bool>(agreed);
    return agreed || !setup->upstream ? setup : agreed.error();
}

} // namespace

Exit watchCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Stands between a program and its servers, and shows its calls. The command keeps its streams and its "
               "exit status; the report goes to standard error."));
    addWatchOptions(parser);
    if (const auto over = parseArguments(parser, arguments, "watch [options] [-- COMMAND…]", {0, 10'000}))
        return *over;
    const QStringList words = parser.positionalArguments();
    const auto seed = seedFrom(parser);
    const auto lifetime = parser.isSet("for") ? parseDuration(parser.value("for")) : Duration();
    if (!seed || !lifetime)
        return refuse(seed ? Problem{lifetime.error().message, "--for"} : seed.error());
    if (const Status writable = checkOutput(parser); !writable)
        return refuse(writable.error());
    const auto setup = setupFrom(parser);
    const auto started = setup ? Watcher::startProxy(*setup, *seed, inHistory(parser)) : setup.error();
    if (!started)
        return refuse(started.error());
    Watcher &watcher = **started;
    if (const Status saved = parser.isSet("save-ca")
                                 ? writeFile(
                                       parser.value("save-ca"),
                                       [&](QIODevice &file) { file.write(watcher.certificatePem()); }, Readers::ByUmask)
                                 : Done{};
        !saved)
        return refuse(saved.error());

    const auto passed = [&] {
        return passes(*watcher.trace(), parser, true) &&
               !(parser.isSet("fail-on-finding") && whyNothingWasTested(*watcher.trace(), summarize(*watcher.trace())));
    };
    if (words.isEmpty()) {
        narrate(watcher, Narrated::Everything);
        if (parser.isSet("for"))
            QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(*lifetime), Qt::PreciseTimer, &watcher,
                               &Watcher::stop);
        QTimer::singleShot(0, &watcher, [&watcher] { print("listening on " + watcher.trace()->proxyUrl + '\n'); });
        const bool interrupted = waitUntilInterrupted(watcher);
        return !deliver(*watcher.trace(), parser) || !passed() ? Exit::Failure
               : interrupted                                   ? Exit::Interrupted
                                                               : Exit::Success;
    }

    WatchedCommand command;
    command.setProcessChannelMode(QProcess::ForwardedChannels);
    command.setInputChannelMode(QProcess::ForwardedInputChannel);
    // It may still make calls as it ends.
    onEachInterrupt(&command, [&, isFirst = true](int signal, bool fromTerminal) mutable {
        const bool passesOn = std::exchange(isFirst, false) && signal != SIGINT;
        if (passesOn)
            command.signalAll(signal);
        command.askToEnd(passesOn || fromTerminal);
    });
    const Status launched = watcher.launch(command, words);
    if (!launched)
        watcher.stop();
    if (parser.isSet("for"))
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(*lifetime), &command,
                           [&] { command.signalAll(SIGTERM); });
    QObject::connect(&watcher, &Recording::finished, &watcher, &QCoreApplication::quit);
    QCoreApplication::exec();
    if (!launched)
        return refuse(launched.error());
    warnOfHistory(watcher.historyProblem());
    const bool fine = deliver(*watcher.trace(), parser, Stream::Error) && passed();
    if (fine && parser.isSet("fail-on-finding") && !warningCodes(findingsOf(*watcher.trace())).isEmpty())
        printError("stallscope: " + Tr::tr("no finding is certain, so none fails --fail-on-finding. To fail on an "
                                           "uncertain one too, add --check \"no %1\"")
                                        .arg(warningCodes(findingsOf(*watcher.trace())).first()));
    return command.state() == QProcess::NotRunning && command.status() != 0 ? static_cast<Exit>(command.status())
           : fine                                                           ? Exit::Success
                                                                            : Exit::Failure;
}

} // namespace stallscope
