#include "ui/timeline/call_listing.h"

#include "core/report/call_filter.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace stallscope {

namespace {

std::vector<CallListing::Row> selectedRows(const Trace &trace, const CallSelection &selection)
{
    std::vector<CallListing::Row> rows;
    if (!selection.words.isEmpty()) {
        forEachRecord<Call>(trace, [&](const Call &call) {
            if (selection.includes(call))
                rows.push_back({call.id, static_cast<int>(call.attempts.size())});
        });
        return rows;
    }
    // A call's marks come together.
    forEachMark(trace, [&](const AttemptMark &mark) {
        if ((selection.failuresOnly && !mark.troubled) ||
            (!selection.onlyCalls.empty() && !std::ranges::binary_search(selection.onlyCalls, mark.call)))
            return;
        if (rows.empty() || rows.back().call != mark.call)
            rows.push_back({mark.call});
        rows.back().attempts += mark.unsent ? 0 : 1;
    });
    // Calls end nearly in the order of their starts, which a merge sort is quick at.
    std::ranges::stable_sort(rows, {}, &CallListing::Row::call);
    return rows;
}

std::vector<qint64> sortKeysOf(const CallListing &listing, const Trace &trace, const CallSelection &selection)
{
    using enum CallSelection::SortKey;
    std::vector<qint64> keys(listing.rows.size());
    const auto keyOf = [&](int call) {
        const int row = listing.rowOf(call);
        return row < std::ssize(keys) && listing.rows[row].call == call ? &keys[row] : nullptr;
    };
    if (selection.sortKey == Text) {
        std::map<QString, std::vector<qint64 *>> byText;
        forEachRecord<Call>(trace, [&](const Call &call) {
            if (qint64 *key = keyOf(call.id))
                byText[selection.sortText(call)].push_back(key);
        });
        for (qint64 rank = 0; const auto &[text, places] : byText)
            std::ranges::for_each(places, [rank = ++rank](qint64 *key) { *key = rank; });
        return keys;
    }
    forEachMark(trace, [&, began = stallscope::Duration()](const AttemptMark &mark) mutable {
        began = mark.index == 0 ? mark.start : began;
        if (qint64 *key = keyOf(mark.call))
            *key = selection.sortKey == Duration     ? (mark.end() - began).count()
                   : selection.sortKey == Result     ? mark.status + (mark.failed ? 1000 : 0)
                   : selection.sortKey == Connection ? mark.connection
                                                     : mark.call;
    });
    return keys;
}

} // namespace

bool CallSelection::includes(const Call &call) const
{
    return (onlyCalls.empty() || std::ranges::binary_search(onlyCalls, call.id)) &&
           (!failuresOnly || call.isTroubled()) && matchesFilter(call, words);
}

int CallListing::rowOf(int call) const
{
    if (rowsById.empty())
        return static_cast<int>(std::ranges::lower_bound(rows, call, {}, &Row::call) - rows.begin());
    const auto place = std::ranges::lower_bound(rowsById, call, {}, [this](int row) { return rows[row].call; });
    return place == rowsById.end() ? static_cast<int>(rows.size()) : *place;
}

CallListing listCalls(const Trace &trace, const CallSelection &selection)
{
    CallListing byId{selectedRows(trace, selection)};
    if (selection.isInOrderOfStart())
        return byId;
    const std::vector<qint64> keys = sortKeysOf(byId, trace, selection);
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int row) { return selection.isDescending ? -keys[row] : keys[row]; });
    CallListing sorted{.rowsById = std::vector<int>(order.size())};
    for (const int row : order) {
        sorted.rowsById[row] = static_cast<int>(sorted.rows.size());
        sorted.rows.push_back(byId.rows[row]);
    }
    return sorted;
}

} // namespace stallscope
