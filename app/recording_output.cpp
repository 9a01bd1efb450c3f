#include "app/recording_output.h"

#include "app/console.h"
#include "app/text_report.h"
#include "core/analysis/findings.h"
#include "core/analysis/report.h"
#include "core/analysis/verdict.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QTimer>

namespace stallscope {

void addOutputOptions(QCommandLineParser &parser)
{
    parser.addOption({"fail-on-finding", Tr::tr("Exit with 1 if there is a warning.")});
    parser.addOption({"json", Tr::tr("Print the run file instead of text.")});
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

bool deliver(const Trace &trace, const QCommandLineParser &parser)
{
    bool fine = !parser.isSet("fail-on-finding") ||
                std::ranges::count(findingsOf(trace), Severity::Warning, &Finding::severity) == 0;
    // The file goes first: a closed pipe ends the program.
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
