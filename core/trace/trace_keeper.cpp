#include "core/trace/trace_keeper.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

#include <unordered_set>

namespace stallscope {

namespace {

using StorageDecision = CallThinner::StorageDecision;

/// Beyond so many, calls no longer wait for their neighbours to end.
constexpr std::size_t mostUndecided = 20'000;

bool isOver(const Call &call)
{
    return call.end && !call.mayGoOn;
}

bool isOver(const ConnectionRecord &connection)
{
    return connection.closed.has_value();
}

bool isOver(const LabRequest &request)
{
    return request.isOver;
}

/// Every write must stay findable by its request id and key. False if it is no write.
bool keepOnlyIdsOfWrite(Call &call)
{
    if (std::ranges::none_of(call.attempts, isWrite, &Attempt::method))
        return false;
    for (Attempt &attempt : call.attempts) {
        for (Message *message : {&attempt.request, attempt.response ? &*attempt.response : &attempt.request})
            *message = {
                .line = message->line, .cut = message->size > 0, .size = message->size, .wireSize = message->wireSize};
    }
    return true;
}

void setFlag(std::vector<bool> &flags, int id)
{
    flags.resize(std::max<std::size_t>(flags.size(), id + 1));
    flags[id] = true;
}

bool hasFlag(const std::vector<bool> &flags, int id)
{
    return std::cmp_less(id, flags.size()) && flags[id];
}

std::unordered_set<int> connectionsOf(const std::deque<Call> &calls, bool pendingOnly)
{
    std::unordered_set<int> ids;
    for (const Call &call : calls) {
        for (std::size_t i = 0; (!pendingOnly || call.storage == Storage::Pending) && i < call.attempts.size(); ++i)
            ids.insert(call.attempts[i].connection.value_or(0));
    }
    return ids;
}

} // namespace

TraceKeeper::TraceKeeper(Trace &trace, std::shared_ptr<TraceStore> store, std::optional<qint64> diskBudget)
    : m_trace(trace), m_store(std::move(store)), m_budget(diskBudget)
{
}

template <typename Record>
void TraceKeeper::noteEnded(std::vector<Record> &records)
{
    for (Record &record : records) {
        record.storage = Storage::Pending;
        if (isOver(record))
            std::get<Ended<Record>>(m_ended).ids.push_back(record.id);
    }
}

void TraceKeeper::apply(TraceUpdate update)
{
    dropLeavingCalls();
    if (m_trace.store && m_trace.connections.size() + m_trace.labRequests.size() > m_mostOtherRecords)
        dropUnusedRecords();

    if (!m_thinner && m_store && m_budget && 2 * m_store->diskBytes() > *m_budget && m_trace.callCount() > 0) {
        m_thinner.emplace(m_trace);
        m_trace.thinnedFrom = m_trace.length;
        m_trace.store = m_store;
    }
    for (const Call &call : update.calls) {
        m_latestCall = std::max(m_latestCall, call.id);
        if (m_thinner && isOver(call))
            m_thinner->notice(call);
    }
    noteEnded(update.calls);
    noteEnded(update.connections);
    noteEnded(update.labRequests);
    m_trace.apply(std::move(update));
    settleAll(false);
}

template <typename Record>
void TraceKeeper::settle(const std::function<StorageDecision(Record &)> &fateOf)
{
    std::erase_if(std::get<Ended<Record>>(m_ended).ids, [&](int id) {
        Record &record = *placeOf(recordsOf<Record>(m_trace), id);
        if (record.storage != Storage::Pending)
            return true;
        const StorageDecision fate = m_thinner ? fateOf(record) : StorageDecision::Whole;
        if (fate == StorageDecision::Thinned) {
            m_trace.thinned.add(record);
            record.storage = Storage::Leaving;
        } else if (fate == StorageDecision::Whole) {
            record.storage = Storage::Stored;
            if (m_store)
                m_store->add(record);
            if constexpr (std::same_as<Record, Call>)
                keep(record);
            else
                m_sampler.noteOther(2 * sizeof record);
        }
        m_someLeave = m_someLeave || record.storage == Storage::Leaving;
        return fate != StorageDecision::Undecided;
    });
}

void TraceKeeper::keep(Call &call)
{
    if (m_budget) {
        setFlag(m_storedCalls, call.id);
        for (const Attempt &attempt : call.attempts)
            setFlag(m_usedConnections, attempt.connection.value_or(0));
    }
    m_sampler.consider(call);
}

void TraceKeeper::settleAll(bool last)
{
    const std::vector<int> &undecided = std::get<Ended<Call>>(m_ended).ids;
    const bool now = last || undecided.size() > mostUndecided;
    const double used = m_thinner ? static_cast<double>(m_store->diskBytes()) / static_cast<double>(*m_budget) : 0;
    settle<Call>([&](Call &call) {
        const StorageDecision fate = m_thinner->decide(call, used, now);
        return fate == StorageDecision::Thinned && keepOnlyIdsOfWrite(call) ? StorageDecision::Whole : fate;
    });
    // A call that is not slow has ended long before so many others have.
    if (m_thinner)
        m_thinner->forgetBefore((undecided.empty() ? m_latestCall : std::ranges::min(undecided)) - 100'000);

    std::optional<std::unordered_set<int>> awaited;
    settle<ConnectionRecord>([&](const ConnectionRecord &connection) {
        if (hasFlag(m_usedConnections, connection.id))
            return StorageDecision::Whole;
        if (!awaited)
            awaited = connectionsOf(m_trace.calls, true);
        return awaited->contains(connection.id) ? StorageDecision::Undecided : StorageDecision::Thinned;
    });
    settle<LabRequest>([&](const LabRequest &request) {
        const int id = request.call.value_or(0);
        if (hasFlag(m_storedCalls, id))
            return StorageDecision::Whole;
        const Call *call = m_trace.findCall(id);
        return !last && (id > m_latestCall || (call && call->storage == Storage::Pending)) ? StorageDecision::Undecided
                                                                                           : StorageDecision::Thinned;
    });
    if (m_sampler.isOverfull() && !m_problem)
        outgrowMemory();
}

void TraceKeeper::outgrowMemory()
{
    if (!m_store) {
        auto file = FrameFile::create();
        if (!file) {
            m_problem = file.error();
            return;
        }
        m_store = std::make_shared<TraceStore>(std::move(*file));
        const auto storeAll = [this](const auto &records) {
            for (const auto &record : records) {
                if (record.storage == Storage::Stored)
                    m_store->add(record);
            }
        };
        storeAll(m_trace.calls);
        storeAll(m_trace.connections);
        storeAll(m_trace.labRequests);
    }
    m_trace.store = m_store;
    m_sampler.makeRoom(m_trace.calls);
    m_someLeave = true;
}

void TraceKeeper::dropLeavingCalls()
{
    if (!std::exchange(m_someLeave, false))
        return;
    std::erase_if(m_trace.calls, [this](const Call &call) {
        if (call.storage == Storage::Leaving)
            m_trace.leftOut.add(call);
        return call.storage == Storage::Leaving;
    });
}

void TraceKeeper::dropUnusedRecords()
{
    const auto drop = [this](auto &records, const auto &isNeeded) {
        std::erase_if(records, [&](const auto &record) {
            const bool goes =
                record.storage == Storage::Leaving || (record.storage == Storage::Stored && !isNeeded(record));
            if (goes)
                m_trace.leftOut.add(record);
            return goes;
        });
    };
    const std::unordered_set<int> used = connectionsOf(m_trace.calls, false);
    drop(m_trace.connections, [&](const ConnectionRecord &connection) { return used.contains(connection.id); });
    drop(m_trace.labRequests, [this](const LabRequest &request) {
        return request.call && (*request.call > m_latestCall || m_trace.findCall(*request.call));
    });
    m_trace.labRequestIds.clear();
    for (const LabRequest &request : m_trace.labRequests)
        m_trace.labRequestIds[request.call.value_or(0)].push_back(request.id);
    m_mostOtherRecords = 2 * (m_trace.connections.size() + m_trace.labRequests.size()) + 2000;
}

void TraceKeeper::finish()
{
    for (const LabRequest &request : m_trace.labRequests) {
        if (!request.isOver)
            std::get<Ended<LabRequest>>(m_ended).ids.push_back(request.id);
    }
    settleAll(true);
    dropLeavingCalls();
    if (!m_trace.store)
        return;
    dropUnusedRecords();
    m_store->flush();
}

Status TraceKeeper::check() const
{
    if (m_problem)
        return *m_problem;
    if (m_store && m_budget && m_store->diskBytes() > *m_budget)
        return Problem{
            Tr::tr("writes, and failed and slow calls, have filled the disk budget of %1").arg(formatSize(*m_budget)),
            "load.disk_budget"};
    return m_store ? m_store->checkWrites() : Done{};
}

} // namespace stallscope
