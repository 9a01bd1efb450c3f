#include "core/engine/history.h"

#include "core/base/data_folder.h"
#include "core/base/piece_writer.h"
#include "core/base/tr.h"
#include "core/diagnosis/findings.h"
#include "core/diagnosis/verdict.h"
#include "core/engine/run_folder.h"
#include "core/report/cause_report.h"
#include "core/report/report.h"
#include "core/report/setting_relevance.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/json_writer.h"
#include "core/trace/run_file.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>

namespace stallscope {

namespace {

/// Where a large run's store is, less the suffixes.
QString storePathOf(qint64 id)
{
    const auto folder = dataFile("runs");
    return (folder ? *folder : QString()) + '/' + QString::number(id);
}

bool hasStore(qint64 id)
{
    return QFile::exists(TraceStore::filesAt(storePathOf(id)).first());
}

/// A call that succeeded and charged twice must not look like a good one in the list.
Badge headlineOf(const Verdict &verdict, const Findings &findings)
{
    const QStringList codes = warningCodes(findings);
    if (codes.isEmpty())
        return {verdict.sentence, verdict.tone};
    return {verdict.sentence + " [" + codes.join(", ") + ']', verdict.tone == Tone::Bad ? Tone::Bad : Tone::Warning};
}

QString searchTextOf(const Trace &trace, const QString &verdict, const Findings &findings)
{
    QStringList words{titleOf(trace), verdict, trace.scenario.notes, trace.scenario.preset,
                      trace.started.toString(Qt::ISODate)};
    for (const Finding &finding : findings)
        words << nameOf(finding.code);
    // Of a large run, the first calls and the first failures.
    for (int failures = 0; const Call &call : trace.calls) {
        if (call.id <= 100 || (call.failed() && ++failures <= 100))
            words << call.requestId.value_or("") << call.key.value_or("")
                  << (call.attempts.empty() ? QString() : call.attempts[0].url.left(200));
    }
    words.removeDuplicates();
    return words.join(' ').toCaseFolded();
}

} // namespace

Result<History> History::open(qint64 cap)
{
    // A run's content has a table of its own, so that pinning does not rewrite it.
    auto database = Database::open(
        "history.sqlite", historyFormat,
        {"CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY AUTOINCREMENT, started INTEGER, title TEXT, verdict "
         "TEXT, tone INTEGER, bytes INTEGER, pinned INTEGER, words TEXT)",
         "CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, packed BLOB)",
         "CREATE TRIGGER IF NOT EXISTS forget AFTER DELETE ON runs BEGIN DELETE FROM contents WHERE id = old.id; END"});
    if (!database)
        return database.error();
    // The runs of a release that lacks these tables have no row in them.
    for (const QString table : {"figures (id INTEGER PRIMARY KEY, p99 INTEGER, changes TEXT, settings TEXT)",
                                "trials (id INTEGER PRIMARY KEY)"}) {
        if (const Status made = (*database)->run("CREATE TABLE IF NOT EXISTS " + table); !made)
            return made.error();
    }
    History history(std::move(*database), cap);
    RunFolder::recoverAll([&](const Trace &trace) {
        const auto id = history.add(trace);
        return id ? Status(Done{}) : id.error();
    });
    return history;
}

Status History::keep(const Trace &trace)
{
    auto history = open();
    const auto id = history ? history->add(trace) : history.error();
    return id ? Status(Done{}) : id.error();
}

Result<qint64> History::add(const Trace &trace)
{
    const Analysis analysis = analysisOf(trace);
    const Findings &findings = analysis.findings;
    const Verdict judged = verdictOf(trace, summarize(trace), findings);
    QByteArray packed;
    PieceWriter packer(mebibyte, [&](const QByteArray &piece) {
        QDataStream stream(&packed, QIODevice::Append);
        stream << qCompress(piece, 1);
    });
    trace.store ? writeExcerpt(packer, trace) : writeRun(packer, trace, judged, analysis);
    packer.flush();
    Badge verdict = headlineOf(judged, findings);
    if (const QString cause = causeHeadline(analysis); !trace.trials.empty() && !cause.isEmpty())
        verdict.text = cause;
    const QString words = searchTextOf(trace, verdict.text, findings);
    const qint64 bytes = packed.size() + words.size();

    qint64 id = 0;
    const Status added = m_database->transaction([&]() -> Status {
        const auto row = m_database->query("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, 0, ?) RETURNING id",
                                           {trace.started.toMSecsSinceEpoch(), titleOf(trace), verdict.text,
                                            static_cast<int>(verdict.tone), bytes, words});
        if (!row)
            return row.error();
        id = row->value(0).value(0).toLongLong();
        if (Status kept = m_database->run("INSERT INTO contents VALUES (?, ?)", {id, packed}); !kept)
            return kept;
        if (Status kept = addFigures(id, trace); !kept)
            return kept;
        if (trace.store) {
            QDir().mkpath(QFileInfo(storePathOf(id)).path());
            const auto size = trace.store->saveAs(storePathOf(id));
            if (Status counted = size ? m_database->run("UPDATE runs SET bytes = ? WHERE id = ?", {bytes + *size, id})
                                      : size.error();
                !counted)
                return counted;
        }
        return m_database->run(
            "DELETE FROM runs WHERE id IN (SELECT id FROM (SELECT id, SUM(MIN(bytes, ?)) OVER (ORDER "
            "BY id DESC) AS total FROM runs WHERE NOT pinned) WHERE total > ?)",
            {m_cap / 2, m_cap});
    });
    std::ignore = removeStrayStores();
    if (!added)
        return added.error();
    return id;
}

Status History::addFigures(qint64 id, const Trace &trace)
{
    Scenario settings = trace.scenario;
    settings.request.body.truncate(1000);
    const auto before = m_database->query(
        "SELECT settings FROM runs JOIN figures USING (id) WHERE title = ? AND settings != '' ORDER BY id DESC LIMIT 1",
        {titleOf(trace)});
    const auto earlier =
        before && !before->isEmpty() ? parseScenario(before->first().first().toString(), {}) : Problem();
    // A diagnosis chooses its own settings, which are no changes of the user's.
    const QString text = trace.trials.empty() ? scenarioText(settings) : QString();
    const auto now = parseScenario(text, {});
    QStringList changes = earlier && now && !text.isEmpty() ? changesBetween(*earlier, *now) : QStringList();
    SettingRelevance relevance;
    relevance.add(trace);
    std::ranges::stable_sort(changes, {},
                             [&](const QString &change) { return relevance.rankOf(change.section('=', 0, 0)); });
    const auto latency = summarize(trace).percentiles;
    Status kept =
        m_database->run("INSERT OR REPLACE INTO figures VALUES (?, ?, ?, ?)",
                        {id, latency && trace.callCount() > 1 ? QVariant(qint64(latency->p99.count())) : QVariant(),
                         changes.join(", "), text});
    if (kept && trace.isTrial)
        kept = m_database->run("INSERT OR REPLACE INTO trials VALUES (?)", {id});
    for (const QString table : {"figures", "trials"})
        kept = kept ? m_database->run("DELETE FROM " + table + " WHERE id NOT IN (SELECT id FROM runs)") : kept;
    return kept;
}

Result<std::vector<History::Entry>> History::search(const QString &words)
{
    QString condition = "1";
    QVariantList values;
    for (const QString &word : words.toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts).mid(0, 50)) {
        condition += " AND instr(words, ?)";
        values << word;
    }
    return entriesWhere(condition, values);
}

Result<std::vector<History::Entry>> History::latest(int most)
{
    return entriesWhere("id NOT IN (SELECT id FROM trials)", {}, most);
}

Result<qint64> History::idOfRunStarted(const QDateTime &started)
{
    const auto entries = entriesWhere("started = ?", {started.toMSecsSinceEpoch()}, 1);
    if (!entries)
        return entries.error();
    return entries->empty() ? Problem{Tr::tr("the run is no longer in the history")}
                            : Result<qint64>(entries->front().id);
}

Result<std::vector<History::Entry>> History::entriesWhere(const QString &condition, QVariantList values, int most)
{
    const auto rows = m_database->query("SELECT id, started, title, verdict, tone, bytes, pinned, p99, changes FROM "
                                        "runs LEFT JOIN figures USING (id) WHERE " +
                                            condition + " ORDER BY id DESC LIMIT ?",
                                        values << most);
    if (!rows)
        return rows.error();
    std::vector<Entry> entries;
    for (const QVariantList &row : *rows)
        entries.push_back({row[0].toLongLong(),
                           QDateTime::fromMSecsSinceEpoch(row[1].toLongLong()),
                           row[2].toString(),
                           {row[3].toString(), static_cast<Tone>(std::clamp(row[4].toInt(), 0, 3))},
                           row[5].toLongLong(),
                           row[6].toBool(),
                           row[7].isNull() ? std::nullopt : std::optional(Duration(row[7].toLongLong())),
                           row[8].toString()});
    return entries;
}

Result<std::vector<History::Entry>> History::searchCalls(const QString &id)
{
    auto entries = search({});
    if (!entries)
        return entries;
    QByteArray field = "\":";
    JsonWriter(field).write(id);
    std::erase_if(*entries, [&](const Entry &entry) {
        if (hasStore(entry.id)) {
            const auto store = TraceStore::open(storePathOf(entry.id));
            return !store || !(*store)->mentions(field);
        }
        // No record is split between two pieces.
        const auto next = contentOf(entry.id);
        for (QByteArray piece; next && !(piece = (*next)()).isEmpty();) {
            if (piece.contains(field))
                return false;
        }
        return true;
    });
    return entries;
}

Status History::removeStrayStores()
{
    const QDir folder = QFileInfo(storePathOf(0)).dir();
    if (!folder.exists() || folder.isEmpty())
        return Done{};
    // Under the write lock, since another process has a run's files in place before it commits its row.
    return m_database->transaction([&]() -> Status {
        for (const QFileInfo &file : folder.entryInfoList(QDir::Files)) {
            const auto rows = m_database->query("SELECT id FROM runs WHERE id = ?", {file.baseName().toLongLong()});
            if (!rows)
                return rows.error();
            if (rows->isEmpty())
                QFile::remove(file.filePath());
        }
        return Done{};
    });
}

Result<QVariant> History::valueFor(qint64 id, const QString &statement, QVariantList values)
{
    const auto rows = m_database->query(statement, values << id);
    if (!rows)
        return rows.error();
    if (rows->isEmpty())
        return Problem{Tr::tr("the history has no run @%1").arg(id)};
    return rows->first().first();
}

Result<std::function<QByteArray()>> History::contentOf(qint64 id)
{
    const auto packed = valueFor(id, "SELECT packed FROM contents WHERE id = ?");
    if (!packed)
        return packed.error();
    return std::function([stream = std::make_shared<QDataStream>(packed->toByteArray())] {
        QByteArray piece;
        *stream >> piece;
        return piece.isEmpty() ? piece : qUncompress(piece);
    });
}

Result<Trace> History::load(qint64 id)
{
    const auto next = contentOf(id);
    auto trace = next ? readRunFile(*next, '@' + QString::number(id)) : next.error();
    if (!trace || (!hasStore(id) && trace->leftOut.calls == trace->thinned.calls))
        return trace;
    const auto store = TraceStore::open(storePathOf(id));
    if (!store)
        return store.error();
    trace->store = *store;
    return trace;
}

Status History::setPinned(qint64 id, bool pinned)
{
    const auto changed = valueFor(id, "UPDATE runs SET pinned = ? WHERE id = ? RETURNING id", {pinned});
    return changed ? Status(Done{}) : changed.error();
}

Status History::remove(qint64 id)
{
    const auto removed = valueFor(id, "DELETE FROM runs WHERE id = ? RETURNING id");
    return removed ? removeStrayStores() : removed.error();
}

Result<Trace> loadSavedRun(const QString &reference)
{
    if (!reference.startsWith('@') || (reference != "@last" && reference.mid(1).toLongLong() <= 0))
        return loadRunFile(reference);
    auto history = History::open();
    if (!history)
        return history.error();
    if (reference != "@last")
        return history->load(reference.mid(1).toLongLong());
    const auto entries = history->search({});
    if (!entries)
        return entries.error();
    return entries->empty() ? Problem{Tr::tr("the history is empty")} : history->load(entries->front().id);
}

} // namespace stallscope
