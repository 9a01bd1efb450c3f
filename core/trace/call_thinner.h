#pragma once

#include "core/trace/trace.h"

#include <set>

namespace stallscope {

/// Chooses which calls are stored once a run has used half of its disk budget: those that failed or were slow, the
/// calls that started just before and after them, and ever fewer of the rest, each of which stands for those between.
class CallThinner {
public:
    enum class StorageDecision { Undecided, Whole, Thinned };

    /// What is slow is judged against the run so far.
    explicit CallThinner(const Trace &trace);

    /// For every call that has ended, before any of its batch is decided.
    void notice(const Call &call);
    /// `used` is the share of the budget that is gone. Unless `now`, it waits for neighbours that may yet fail.
    StorageDecision decide(Call &call, double used, bool now);
    /// No call below this id is left to decide.
    void forgetBefore(int id);

private:
    bool isSlow(const Call &call) const { return call.end.value_or(m_trace.length) - call.start > m_slow; }

    const Trace &m_trace;
    Duration m_slow = Duration::max();
    std::set<int> m_notable;
    int m_thinnedInARow = 0;
};

} // namespace stallscope
