#include "app/commands.h"
#include "app/experiment_output.h"
#include "core/base/tr.h"
#include "core/engine/history.h"

#include <QJsonArray>

namespace stallscope {

namespace {

Status changeEntry(History &history, const QString &option, const QString &reference)
{
    const qint64 id = QString(reference).remove('@').toLongLong();
    if (id <= 0)
        return Problem{Tr::tr("name a run by its number, such as @12"), "--" + option};
    return option == "delete" ? history.remove(id) : history.setPinned(id, option == "pin");
}

} // namespace

Exit historyCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Lists past runs that hold all the words. show, export, compare and run take one as @12 or @last. "
               "Beyond %1 the oldest go, unless they are pinned.")
            .arg(formatSize(History::usualCap)));
    parser.addOption({"pin", Tr::tr("Keep this run for good."), "@N"});
    parser.addOption({"unpin", Tr::tr("Unpin this run, so that it can be deleted when it is the oldest."), "@N"});
    parser.addOption({"delete", Tr::tr("Delete this run."), "@N"});
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "history [WORD…] [options]", {0, 50}))
        return *over;

    auto history = History::open();
    if (!history)
        return fail(history.error());
    bool changed = false;
    for (const QString option : {"pin", "unpin", "delete"}) {
        for (const QString &reference : parser.values(option)) {
            if (const Status done = changeEntry(*history, option, reference); !done)
                return refuse(done.error());
            changed = true;
        }
    }
    if (changed)
        return Exit::Success;

    const QStringList words = parser.positionalArguments();
    auto entries = history->search(words.join(' '));
    if (entries && entries->empty() && words.size() == 1)
        entries = history->searchCalls(words.first());
    if (!entries)
        return fail(entries.error());
    QJsonArray list;
    QString text = entries->empty() ? Tr::tr("No run was found.") + '\n' : QString();
    for (const History::Entry &entry : *entries) {
        list.append(QJsonObject{{"id", entry.id},
                                {"started", entry.started.toUTC().toString(Qt::ISODateWithMs)},
                                {"title", entry.title},
                                {"verdict", entry.verdict.text},
                                {"bytes", entry.bytes},
                                {"pinned", entry.pinned},
                                {"p99_ms", entry.p99 ? QJsonValue(toMilliseconds(*entry.p99)) : QJsonValue()},
                                {"changes", entry.changes}});
        text += QString("@%1%2").arg(entry.id).arg(entry.pinned ? " ★" : "").leftJustified(8) +
                entry.started.toUTC().toString("yyyy-MM-dd HH:mm 'UTC'  ") + entry.title + "\n        " +
                entry.verdict.marked().simplified() + '\n';
    }
    return printResult(parser.isSet("json"), {{"format", 1}, {"runs", list}}, text) ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
