#include "ui/model/recent_runs.h"

#include "core/base/tr.h"
#include "core/diagnosis/verdict.h"
#include "core/engine/history.h"
#include "core/scenario/setting.h"

#include <QLocale>
#include <QRegularExpression>

namespace stallscope {

namespace {

QString changeText(const QString &changes)
{
    static const QRegularExpression next(R"(, (?=[\w.-]+=))");
    const QStringList entries = changes.split(next, Qt::SkipEmptyParts);
    if (entries.size() != 1)
        return entries.isEmpty() ? QString()
                                 : Tr::tr("%n setting(s) changed", nullptr, static_cast<int>(entries.size()));
    const auto known = findSetting(changes.section('=', 0, 0));
    const QString label = known ? (*known)->label : changes.section('=', 0, 0);
    return known && (*known)->kind != SettingKind::Text && !(*known)->mapPath && !changes.endsWith('=')
               ? Tr::tr("%1: %2").arg(label, changes.section('=', 1))
               : Tr::tr("%1 changed").arg(label);
}

} // namespace

RecentRuns::RecentRuns()
{
    m_due.setSingleShot(true);
    m_due.callOnTimeout(this, &RecentRuns::read);
    // The window is shown before the history is read.
    m_due.start(0ms);
}

void RecentRuns::read()
{
    constexpr int mostListed = 5;
    auto history = History::open();
    const auto entries = history ? history->latest(mostListed) : history.error();
    std::vector<RecentRun> &runs = m_runs.emplace();
    for (const History::Entry &entry : entries ? *entries : std::vector<History::Entry>()) {
        const QDateTime started = entry.started.toLocalTime();
        runs.push_back({entry.id,
                        shortTitleOf(entry.title),
                        QLocale().toString(started, started.date() == QDate::currentDate() ? "HH:mm" : "d MMM"),
                        {entry.verdict.text.section(". ", 0, 0).section(" [", 0, 0).left(200), entry.verdict.tone},
                        changeText(entry.changes),
                        QStringList{entry.title, entry.verdict.text, entry.changes}.join('\n').trimmed()});
    }
    emit changed();
}

} // namespace stallscope
