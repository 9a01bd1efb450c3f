#pragma once

#include "core/diagnosis/wording.h"
#include "core/trace/database.h"
#include "core/trace/trace.h"

namespace stallscope {

constexpr int historyFormat = 1;

/// Finished runs, kept in the data folder. It belongs to the thread that opened it.
class History {
public:
    /// Of the compressed runs that are not pinned. The oldest go first.
    static constexpr qint64 usualCap = 256 * mebibyte;

    struct Entry {
        qint64 id = 0;
        QDateTime started;
        QString title;
        Badge verdict;
        qint64 bytes = 0;
        bool pinned = false;
    };

    static Result<History> open(qint64 cap = usualCap);

    Result<qint64> add(const Trace &trace);
    /// The newest first. Each word must occur in a run's name, request, verdict, findings, date, keys or request ids.
    Result<std::vector<Entry>> search(const QString &words);
    Result<Trace> load(qint64 id);
    Status setPinned(qint64 id, bool pinned);
    Status remove(qint64 id);

private:
    History(std::unique_ptr<Database> database, qint64 cap) : m_database(std::move(database)), m_cap(cap) {}
    Result<QVariant> valueFor(qint64 id, const QString &statement, QVariantList values = {});

    std::unique_ptr<Database> m_database;
    qint64 m_cap;
};

/// A run file's path, or "@12" or "@last" for a run in the history.
Result<Trace> loadRun(const QString &reference);

} // namespace stallscope
