#pragma once

#include "core/diagnosis/wording.h"
#include "core/trace/database.h"
#include "core/trace/trace.h"

namespace stallscope {

constexpr int historyFormat = 1;

/// Finished runs, kept in the data folder. It belongs to the thread that opened it.
///
/// The database has each run's run file. Of a large run that is an excerpt, and its store lies in `runs`.
class History {
public:
    /// Of the compressed runs that are not pinned. The oldest go first. No run counts for more than half of it.
    static constexpr qint64 usualCap = 2 * gibibyte;

    struct Entry {
        qint64 id = 0;
        QDateTime started;
        QString title;
        Badge verdict;
        qint64 bytes = 0;
        bool pinned = false;
        std::optional<Duration> p99;
        QString changes; ///< KEY=VALUE for what differs from the run of the same request before it.
    };

    /// It first takes in the runs of programs that have died.
    static Result<History> open(qint64 cap = usualCap);

    /// Opens it, and adds the run.
    static Status keep(const Trace &trace);

    Result<qint64> add(const Trace &trace);
    /// The newest first. Each word must occur in a run's name, request, verdict, findings or date, or in the keys
    /// and request ids of its first calls and first failures.
    Result<std::vector<Entry>> search(const QString &words);
    /// The newest first, without the single trials of a diagnosis.
    Result<std::vector<Entry>> latest(int most);
    /// The newest run that began then.
    Result<qint64> idOfRunStarted(const QDateTime &started);
    /// The runs in which any call has this request id or key. It reads every run.
    Result<std::vector<Entry>> searchCalls(const QString &id);
    Result<Trace> load(qint64 id);
    Status setPinned(qint64 id, bool pinned);
    Status remove(qint64 id);

private:
    History(std::unique_ptr<Database> database, qint64 cap) : m_database(std::move(database)), m_cap(cap) {}
    Result<QVariant> valueFor(qint64 id, const QString &statement, QVariantList values = {});

    Result<std::function<QByteArray()>> contentOf(qint64 id);
    Result<std::vector<Entry>> entriesWhere(const QString &condition, QVariantList values, int most = -1);
    Status removeStrayStores();
    Status addFigures(qint64 id, const Trace &trace);

    std::unique_ptr<Database> m_database;
    qint64 m_cap;
};

/// A run file's path, or "@12" or "@last" for a run in the history.
Result<Trace> loadSavedRun(const QString &reference);

} // namespace stallscope
