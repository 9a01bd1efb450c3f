#include "app/recording_output.h"

#include "app/console.h"
#include "app/text_report.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnosis/findings.h"
#include "core/diagnosis/verdict.h"
#include "core/engine/history.h"
#include "core/report/report.h"

#include <QTimer>

namespace stallscope {

void addOutputOptions(QCommandLineParser &parser)
{
    parser.addOption({"fail-on-finding", Tr::tr("Exit with 1 if there is a warning.")});
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    parser.addOption({"no-history", Tr::tr("Do not keep the run in the history.")});
    parser.addOption({{"o", "output"}, Tr::tr("Save the run file."), "RUN.json"});
}

Status checkOutput(const QCommandLineParser &parser)
{
    return parser.isSet("output") ? checkWritable(parser.value("output")) : Done{};
}

bool waitUntilInterrupted(Recording &recording)
{
    QObject::connect(&recording, &Recording::finished, &recording, &QCoreApplication::quit);
    QTimer progress;
    bool interrupted = false;
    onInterrupt(&progress, [&] {
        interrupted = true;
        recording.stop();
    });
    progress.callOnTimeout(&recording, [&recording] {
        showProgress((formatDuration(recording.trace()->length).rightJustified(8) + "  " +
                      verdictOf(*recording.trace()).sentence)
                         .left(terminalWidth() - 1));
    });
    if (isTerminal(Stream::Error))
        progress.start(200ms);
    QCoreApplication::exec();
    showProgress({});
    return interrupted;
}

bool passesFindings(const Trace &trace, const QCommandLineParser &parser)
{
    return !parser.isSet("fail-on-finding") ||
           std::ranges::count(findingsOf(trace), Severity::Warning, &Finding::severity) == 0;
}

void keepInHistory(const Trace &trace, const QCommandLineParser &parser)
{
    if (parser.isSet("no-history"))
        return;
    auto history = History::open();
    if (const auto id = history ? history->add(trace) : history.error(); !id)
        printError("stallscope: " + Tr::tr("the run was not kept in the history: %1").arg(id.error().text()));
}

bool deliver(const Trace &trace, const QCommandLineParser &parser)
{
    bool fine = passesFindings(trace, parser);
    keepInHistory(trace, parser);
    // The files go first: a closed pipe ends the program.
    for (const Status &written : {parser.isSet("output") ? saveRun(trace, parser.value("output")) : Done{},
                                  printRun(trace, parser.isSet("json"))}) {
        if (!written) {
            printError("stallscope: " + written.error().text());
            fine = false;
        }
    }
    return fine;
}

} // namespace stallscope
