#pragma once

#include "core/trace/trace.h"

#include <functional>

namespace stallscope {

/// Which calls of a trace the timeline lists, and in what order. It holds copies, so another thread may use it.
struct CallSelection {
    enum class SortKey { Start, Text, Result, Duration, Connection };

    std::vector<int> onlyCalls; ///< In order; empty for all.
    bool failuresOnly = false;
    QStringList words;
    SortKey sortKey = SortKey::Start;
    bool isDescending = false;
    std::function<QString(const Call &)> sortText; ///< For SortKey::Text.

    bool includes(const Call &call) const;
    bool isInOrderOfStart() const { return sortKey == SortKey::Start && !isDescending; }
};

struct CallListing {
    struct Row {
        int call = 0;
        int attempts = 0;

        /// A call of one attempt is one row.
        int children() const { return attempts > 1 ? attempts : 0; }
    };

    /// Where it is, or else would be; in a sorted list, the end.
    int rowOf(int call) const;

    std::vector<Row> rows;
    std::vector<int> rowsById; ///< Empty while that is the order of the rows.
};

CallListing listCalls(const Trace &trace, const CallSelection &selection);

} // namespace stallscope
