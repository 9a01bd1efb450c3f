#pragma once

#include "core/trace/call_sampler.h"
#include "core/trace/call_thinner.h"
#include "core/trace/trace_store.h"

namespace stallscope {

/// Takes batches into a trace, and keeps its memory and its disk bounded. Records that are over go to the store; once
/// the trace outgrows memory, most of them leave it and are counted in its totals.
class TraceKeeper {
public:
    /// With no `store`, a temporary one is made when the trace outgrows memory. With no budget nothing is thinned.
    TraceKeeper(Trace &trace, std::shared_ptr<TraceStore> store, std::optional<qint64> diskBudget);

    /// The batch's calls stay in memory at least until the next one.
    void apply(TraceUpdate update);
    /// Every call and connection must be over.
    void finish();

    /// Why no more can be kept. What comes until the run has stopped is kept all the same.
    Status check() const;

private:
    template <typename Record>
    void noteEnded(std::vector<Record> &records);
    template <typename Record>
    void settle(const std::function<CallThinner::StorageDecision(Record &)> &fateOf);
    void settleAll(bool last);
    void keep(Call &call);
    void outgrowMemory();
    void dropLeavingCalls();
    void dropUnusedRecords();

    template <typename Record>
    struct Ended {
        std::vector<int> ids; ///< Of those whose fate is not decided.
    };

    Trace &m_trace;
    std::shared_ptr<TraceStore> m_store;
    std::optional<qint64> m_budget;
    std::optional<Problem> m_problem;
    CallSampler m_sampler;
    std::optional<CallThinner> m_thinner;
    std::tuple<Ended<Call>, Ended<ConnectionRecord>, Ended<LabRequest>> m_ended;
    std::vector<bool> m_storedCalls;     ///< By id.
    std::vector<bool> m_usedConnections; ///< By a stored call, by id.
    int m_latestCall = 0;
    std::size_t m_mostOtherRecords = 0; ///< Before those that no call in memory needs are dropped.
    bool m_someLeave = false;
};

} // namespace stallscope
