#include "app/commands.h"
#include "app/experiment_output.h"
#include "core/base/tr.h"
#include "core/evidence/inspection.h"

#include <ranges>
#include <thread>

namespace stallscope {

namespace {

QString inspectionText(const Inspection &inspection)
{
    constexpr std::size_t mostListed = 20;
    QStringList lines{inspection.verdict().marked()};
    for (const QString &note : inspection.unseen.mid(0, 5))
        lines << "  " + note;
    std::vector<QStringList> rows{{Tr::tr("State"), "PID", "FD", Tr::tr("Peer"), Tr::tr("Silent for")}};
    for (const InspectedSocket &each : inspection.sockets | std::views::take(mostListed)) {
        rows.push_back({nameOf(each.state), QString::number(each.socket.process),
                        QString::number(each.socket.descriptor), printable(each.socket.peer),
                        formatDuration(each.silent)});
        // The verdict has the first one's sentence.
        if (rows.size() > 2 && each.isSuspect())
            lines << "  " + printable(each.text());
    }
    if (rows.size() > 1)
        lines << QString() << tableText(rows).trimmed();
    if (inspection.sockets.size() > mostListed)
        lines << Tr::tr("These are the first %1 of %2; --json has all.").arg(mostListed).arg(inspection.sockets.size());
    lines.first() = printable(lines.first());
    return lines.join('\n').trimmed() + '\n';
}

} // namespace

Exit inspectCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Tells what each connection of a process and its children is waiting for. "
                                            "It stops nothing and sends nothing."));
    parser.addOption({"for", Tr::tr("How long to look."), "DURATION", "3s"});
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "inspect PID [options]", {1, 1}))
        return *over;
    const auto length = parseDuration(parser.value("for"));
    if (!length || *length < 100ms)
        return refuse({length ? Tr::tr("it must be at least 100ms") : length.error().message, "--for"});
    const int process = parser.positionalArguments().first().toInt();
    if (process <= 0)
        return refuse({Tr::tr("\"%1\" is not a process id").arg(parser.positionalArguments().first())});
    const auto before = socketsOfProcess(process);
    if (!before)
        return refuse(before.error());
    std::this_thread::sleep_for(*length);
    const auto after = socketsOfProcess(process);
    if (!after)
        return fail({Tr::tr("the process has ended meanwhile")});
    const Inspection inspection = Inspection::of(*before, *after, *length);
    const bool isPrinted = printResult(parser.isSet("json"), inspection.toJson(), inspectionText(inspection));
    return isPrinted && inspection.verdict().tone != Tone::Warning ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
