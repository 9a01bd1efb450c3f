#include "core/trace/trace.h"

#include "core/trace/trace_store.h"

namespace stallscope {

namespace {

template <typename Record>
const Record *findIn(const std::deque<Record> &records, int id)
{
    const auto place = placeOf(records, id);
    return place != records.end() && place->id == id ? &*place : nullptr;
}

template <typename Record>
void mergeById(std::deque<Record> &all, std::vector<Record> &changed)
{
    for (Record &record : changed) {
        if (const auto place = placeOf(all, record.id); place == all.end())
            all.push_back(std::move(record));
        else if (place->id == record.id)
            *place = std::move(record);
        else
            all.insert(place, std::move(record));
    }
}

} // namespace

void Trace::apply(TraceUpdate update)
{
    length = std::max(length, update.now);
    for (std::size_t i = 1; i < update.calls.size(); ++i)
        shareEqualText(update.calls[i], update.calls[i - 1]);
    for (const LabRequest &request : update.labRequests) {
        length = std::max(length, request.effect ? request.effect->at : 0s);
        if (request.call && !findIn(labRequests, request.id))
            labRequestIds[*request.call].push_back(request.id);
    }
    mergeById(calls, update.calls);
    mergeById(connections, update.connections);
    mergeById(labRequests, update.labRequests);
    breaker.insert(breaker.end(), update.breaker.begin(), update.breaker.end());
    worstLag = std::max(worstLag, update.lag);
}

const Call *Trace::findCall(int id) const
{
    return findIn(calls, id);
}

const ConnectionRecord &Trace::connection(int id) const
{
    static const ConnectionRecord blank{.closed = 0s, .closedBecause = CloseReason::RunEnded};
    const ConnectionRecord *found = findIn(connections, id);
    return found ? *found : blank;
}

Call Trace::readCall(int id) const
{
    if (const Call *found = findCall(id))
        return *found;
    const auto stored = store ? store->find<Call>(id) : std::vector<Call>();
    return stored.empty() ? Call{.id = id, .end = 0s, .reason = Reason::Cancelled} : stored.front();
}

ConnectionRecord Trace::readConnection(int id) const
{
    const auto stored =
        store && !findIn(connections, id) ? store->find<ConnectionRecord>(id) : std::vector<ConnectionRecord>();
    return stored.empty() ? connection(id) : stored.front();
}

std::vector<LabRequest> Trace::seenByLab(const AttemptRef &ref) const
{
    if (labUrl.isEmpty())
        return {};
    std::vector<LabRequest> seen = store && !findCall(ref.call) ? store->find<LabRequest>(ref.call) : decltype(seen)();
    if (const auto ids = labRequestIds.find(ref.call); ids != labRequestIds.end()) {
        for (const int id : ids->second) {
            if (const LabRequest *request = findIn(labRequests, id);
                request && std::ranges::count(seen, id, &LabRequest::id) == 0)
                seen.push_back(*request);
        }
    }
    std::erase_if(seen, [&](const LabRequest &request) { return ref.attempt && request.attempt != *ref.attempt + 1; });
    return seen;
}

QDateTime Trace::clockTimeOf(Duration instant) const
{
    Duration passed = instant;
    for (const Gap &gap : gaps)
        passed += gap.at < instant ? gap.length : 0s;
    return started.toUTC().addMSecs(qRound64(toMilliseconds(passed)));
}

bool Trace::spansGap(const Attempt &attempt) const
{
    return std::ranges::any_of(
        gaps, [&](const Gap &gap) { return attempt.start <= gap.at && gap.at <= attempt.end.value_or(length); });
}

template <typename Record>
void forEachRecord(const Trace &trace, const std::function<void(const Record &)> &visit,
                   const std::function<bool()> &isOver)
{
    const std::deque<Record> &inMemory = recordsOf<Record>(trace);
    auto next = inMemory.begin();
    const auto visitUnstoredBefore = [&](int id) {
        for (; next != inMemory.end() && next->id < id; ++next) {
            if (!trace.store || next->storage == Storage::Pending)
                visit(*next);
        }
    };
    if (trace.store)
        trace.store->forEach<Record>(
            [&](const Record &record) {
                visitUnstoredBefore(record.id);
                visit(record);
            },
            isOver);
    visitUnstoredBefore(std::numeric_limits<int>::max());
}

template void forEachRecord(const Trace &, const std::function<void(const Call &)> &, const std::function<bool()> &);
template void forEachRecord(const Trace &, const std::function<void(const ConnectionRecord &)> &,
                            const std::function<bool()> &);
template void forEachRecord(const Trace &, const std::function<void(const LabRequest &)> &,
                            const std::function<bool()> &);

std::size_t markCountOf(const Trace &trace)
{
    std::size_t count = trace.store ? trace.store->attemptMarks().size() : 0;
    for (const Call &call : trace.calls)
        count += markCountOf(call);
    return count;
}

void forEachMark(const Trace &trace, const std::function<void(const AttemptMark &)> &visit)
{
    if (trace.store)
        std::ranges::for_each(trace.store->attemptMarks(), std::cref(visit));
    for (const Call &call : trace.calls) {
        for (std::size_t i = 0; (!trace.store || call.storage == Storage::Pending) && i < markCountOf(call); ++i)
            visit(markOf(call, i, trace.length));
    }
}

void forEachConnectionMark(const Trace &trace, const std::function<void(const ConnectionMark &)> &visit)
{
    if (trace.store)
        std::ranges::for_each(trace.store->connectionMarks(), std::cref(visit));
    for (const ConnectionRecord &connection : trace.connections) {
        if (!trace.store || connection.storage == Storage::Pending)
            visit(markOf(connection));
    }
}

Status checkReads(const Trace &trace)
{
    return trace.store ? trace.store->checkReads() : Done{};
}

} // namespace stallscope
