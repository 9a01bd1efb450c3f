#pragma once

#include "core/trace/trace_store.h"

#include <QLockFile>

namespace stallscope {

/// What is on disk of a run until the history has it, so that it survives the program's death.
///
/// `records` is its store. `state` is replaced at each checkpoint: it has how much of the store and of the journal it
/// covers, and a run file of the rest, with what is under way ended. `length` says until when nothing has changed
/// since. The `sent-` files are the SendJournal. A lock beside the folder shows that its owner lives.
class RunFolder {
public:
    static constexpr int format = 1;

    /// The folder, with nothing in it yet.
    static Result<std::unique_ptr<RunFolder>> create();
    /// Calls `keep` for each run whose program has died, marked as interrupted, and deletes those for which it
    /// succeeds.
    static void recoverAll(const std::function<Status(const Trace &)> &keep);

    const QString &path() const { return m_path; }
    Result<std::shared_ptr<TraceStore>> makeStore();
    /// `journalled` counts the journal's entries that the trace has caught up with.
    Status checkpoint(const Trace &trace, qint64 journalled, bool changed);
    void remove();

private:
    explicit RunFolder(const QString &path);
    Status writeState(const Trace &trace, qint64 journalled) const;
    Result<Trace> recover(RunFolder &into) const;

    QString m_path;
    QLockFile m_lock;
    std::shared_ptr<TraceStore> m_store;
    qint64 m_journalled = 0;
};

} // namespace stallscope
