#include "core/engine/run_folder.h"

#include "core/base/data_folder.h"
#include "core/base/files.h"
#include "core/base/fresh_id.h"
#include "core/base/piece_writer.h"
#include "core/base/tr.h"
#include "core/engine/send_journal.h"
#include "core/trace/close_out.h"
#include "core/trace/run_file.h"
#include "core/trace/trace_keeper.h"

#include <QDir>

#include <filesystem>

namespace stallscope {

namespace {

/// Not through QSaveFile, which waits for the disk; what the system has outlives the process.
Status replaceFrames(const QString &path, const QByteArrayList &first,
                     const std::function<void(QIODevice &)> &writeRest = {})
{
    auto file = FrameFile::create(path + ".new");
    if (!file)
        return file.error();
    std::optional<Problem> problem;
    const auto append = [&](const QByteArray &frame) {
        if (const auto written = problem ? Result<qint64>(*problem) : file->append(frame); !written)
            problem = written.error();
    };
    std::ranges::for_each(first, append);
    if (writeRest) {
        PieceWriter rest(128 * kibibyte, append);
        writeRest(rest);
        rest.flush();
    }
    if (problem)
        return *problem;
    std::error_code error;
    std::filesystem::rename(file->path().toStdU16String(), path.toStdU16String(), error);
    if (error)
        return Problem{Tr::tr("cannot write %1: %2").arg(path, QString::fromStdString(error.message()))};
    return Done{};
}

Result<QByteArrayList> readFrames(const QString &path)
{
    auto file = FrameFile::open(path);
    if (!file)
        return file.error();
    QByteArrayList frames;
    for (qint64 place = FrameFile::firstPlace(); place < file->size();) {
        const auto frame = file->read(place);
        if (!frame)
            return frame.error();
        frames << frame->content;
        place = frame->next;
    }
    return frames;
}

template <typename Record>
void addUnwritten(Trace &state, const Trace &trace, const TraceStore &store)
{
    std::deque<Record> &records = recordsOf<Record>(state);
    std::ranges::copy(store.unwritten<Record>(), std::back_inserter(records));
    std::ranges::copy_if(recordsOf<Record>(trace), std::back_inserter(records),
                         [](const Record &record) { return record.storage == Storage::Pending; });
    std::ranges::sort(records, {}, &Record::id);
}

/// Takes back closeOut(), for a call that is known to have gone on as it was.
void reopen(Call &call, Duration closedAt)
{
    if (call.reason != Reason::Cancelled || call.end != closedAt)
        return;
    call.end.reset();
    if (Attempt *last = call.attempts.empty() ? nullptr : &call.attempts.back();
        last && last->wasCancelled() && last->end == closedAt && !last->spans.empty()) {
        last->end.reset();
        last->progress = {last->error->phase};
        last->spans.pop_back();
    }
}

void addSent(std::map<int, Call> &calls, const SentWrite &write)
{
    Call &call =
        calls.try_emplace(write.call, Call{.id = write.call, .start = write.at, .key = write.key}).first->second;
    closeOut(call, write.at);
    call.end.reset();
    call.requestId = write.requestId;
    Attempt &attempt = call.attempts.emplace_back(Attempt{{write.method, write.key}, write.at});
    attempt.url = write.url;
}

} // namespace

RunFolder::RunFolder(const QString &path) : m_path(path), m_lock(path + ".lock")
{
    // However old it is, a lock is stale only if its process is gone.
    m_lock.setStaleLockTime(0);
}

Result<std::unique_ptr<RunFolder>> RunFolder::create()
{
    const auto parent = dataFile("recording");
    if (!parent)
        return parent.error();
    std::unique_ptr<RunFolder> folder(new RunFolder(*parent + '/' + freshId()));
    if (!QDir().mkpath(*parent) ||
        (!folder->m_lock.tryLock() && folder->m_lock.error() == QLockFile::PermissionError) ||
        !QDir().mkdir(folder->m_path))
        return Problem{Tr::tr("cannot make the folder %1").arg(folder->m_path)};
    return folder;
}

Result<std::shared_ptr<TraceStore>> RunFolder::makeStore()
{
    auto file = FrameFile::create(m_path + "/records");
    if (!file)
        return file.error();
    if (!m_lock.isLocked())
        return Problem{Tr::tr("cannot write %1: %2").arg(m_path + ".lock", Tr::tr("the disk may be full"))};
    return m_store = std::make_shared<TraceStore>(std::move(*file));
}

Status RunFolder::writeState(const Trace &trace, qint64 journalled) const
{
    Trace state{static_cast<const RunOutline &>(trace)};
    state.leftOut = trace.thinned;
    addUnwritten<Call>(state, trace, *m_store);
    addUnwritten<ConnectionRecord>(state, trace, *m_store);
    addUnwritten<LabRequest>(state, trace, *m_store);
    return replaceFrames(
        m_path + "/state",
        {QByteArray::number(format), QByteArray::number(m_store->writtenBytes()), QByteArray::number(journalled)},
        [&](QIODevice &rest) { writeExcerpt(rest, snapshotOf(std::move(state))); });
}

Status RunFolder::checkpoint(const Trace &trace, qint64 journalled, bool changed)
{
    if (!changed)
        return replaceFrames(m_path + "/length", {QByteArray::number(trace.length.count())});
    Status written = writeState(trace, journalled);
    if (written)
        SendJournal::forget(m_path, std::exchange(m_journalled, journalled), journalled);
    return written;
}

void RunFolder::remove()
{
    // Without it, the rest is no run.
    QFile::remove(m_path + "/state");
    QDir(m_path).removeRecursively();
}

Result<Trace> RunFolder::recover(RunFolder &into) const
{
    const auto parts = readFrames(m_path + "/state");
    if (!parts || parts->size() < 4 || parts->at(0).toInt() != format)
        return parts ? Problem{Tr::tr("%1 is damaged, or needs a newer Stallscope").arg(m_path)} : parts.error();
    const auto state = parseRunFile(parts->mid(3).join(), m_path);
    const auto store = state ? into.makeStore() : state.error();
    if (!store)
        return store.error();

    Trace trace{static_cast<const RunOutline &>(*state)};
    trace.leftOut = trace.thinned;
    trace.interrupted = true;
    trace.stopped = false;
    TraceKeeper keeper(trace, *store, std::nullopt);
    if (const Status replayed = TraceStore::replay(m_path + "/records", parts->at(1).toLongLong(),
                                                   [&](TraceUpdate update) { keeper.apply(std::move(update)); });
        !replayed)
        return replayed.error();

    const auto unchangedUntil = readFrames(m_path + "/length");
    const Duration unchanged =
        std::max(state->length, Duration(unchangedUntil ? unchangedUntil->value(0).toLongLong() : 0));
    TraceUpdate rest{unchanged};
    std::map<int, Call> calls;
    forEachRecord<Call>(*state, [&](Call call) {
        reopen(call, state->length);
        closeOut(call, unchanged);
        calls.emplace(call.id, std::move(call));
    });
    for (const SentWrite &write : SendJournal::readFrom(m_path, parts->at(2).toLongLong())) {
        addSent(calls, write);
        rest.now = std::max(rest.now, write.at);
    }
    for (auto &[id, call] : calls) {
        // Of a journalled write nothing is known after its start.
        closeOut(call, call.attempts.empty() ? call.start : call.attempts.back().start);
        rest.calls.push_back(std::move(call));
    }
    forEachRecord<ConnectionRecord>(*state, [&](ConnectionRecord connection) {
        if (connection.closedBecause == CloseReason::RunEnded)
            connection.closed = std::max(rest.now, connection.opened);
        rest.connections.push_back(std::move(connection));
    });
    forEachRecord<LabRequest>(*state, [&](const LabRequest &request) { rest.labRequests.push_back(request); });
    keeper.apply(std::move(rest));
    keeper.finish();
    return trace;
}

void RunFolder::recoverAll(const std::function<Status(const Trace &)> &keep)
{
    const auto parent = dataFile("recording");
    if (!parent)
        return;
    for (const QFileInfo &entry :
         QDir(*parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        RunFolder dead(entry.filePath());
        if (!dead.m_lock.tryLock())
            continue;
        if (!QFile::exists(dead.m_path + "/state")) {
            dead.remove();
        } else if (const auto scratch = create()) {
            if (const auto trace = dead.recover(**scratch); trace && keep(*trace))
                dead.remove();
            (*scratch)->remove();
        }
    }
}

} // namespace stallscope
