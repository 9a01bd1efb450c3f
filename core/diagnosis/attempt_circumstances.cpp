#include "core/diagnosis/attempt_table.h"

#include <queue>

namespace stallscope {

// The columns of the table that depend on other attempts.

void AttemptTable::walkTimeline(const std::function<void(const AttemptMark &, AttemptRow *)> &visit)
{
    const auto keyOf = [](const AttemptRef &ref) { return qint64(ref.call) << 20U | ref.attempt.value_or(0); };
    std::unordered_map<qint64, AttemptRow *> rows;
    for (AttemptRow &row : m_all)
        rows.emplace(keyOf(row.ref), &row);
    for (const AttemptMark &mark : timeline()) {
        const auto row = rows.find(keyOf(mark.ref()));
        visit(mark, row == rows.end() ? nullptr : row->second);
    }
}

void AttemptTable::noteCircumstances()
{
    struct Use {
        int requests = 0;
        Duration lastEnd{};
        Duration longestIdle{};
    };
    std::unordered_map<int, Use> uses;
    std::priority_queue<Duration, std::vector<Duration>, std::greater<>> ends;
    walkTimeline([&](const AttemptMark &mark, AttemptRow *row) {
        while (!ends.empty() && ends.top() <= mark.start)
            ends.pop();
        Use &use = uses[mark.connection];
        const Duration idle = mark.reused && use.requests > 0 ? std::max<Duration>(mark.start - use.lastEnd, 0s) : 0s;
        if (row) {
            row->inFlight = static_cast<int>(ends.size());
            row->number = use.requests + 1;
            row->idle = row->attempt->idleBefore.value_or(idle);
            row->isLongestIdle = row->idle > scaled(use.longestIdle, 1.5);
        }
        use = {use.requests + 1, std::max(use.lastEnd, mark.end()), std::max(use.longestIdle, idle)};
        if (mark.status < 400)
            ends.push(mark.end());
    });
    for (AttemptRow &row : m_all) {
        const ConnectionRecord &connection = connectionOf(row);
        row.age = row.attempt->reused ? row.sent - connection.opened : 0s;
        // The disk budget may have left some of a connection's requests out.
        if (!row.attempt->reused)
            row.number = 1;
        else if (uses[connection.id].requests != connection.requests)
            row.number = 0;
    }
}

void AttemptTable::noteOpenConnections()
{
    std::vector<Duration> opened;
    std::vector<Duration> closed;
    forEachConnectionMark(m_trace, [&](const ConnectionMark &mark) {
        opened.push_back(mark.opened);
        closed.push_back(mark.closed);
    });
    std::ranges::sort(opened);
    std::ranges::sort(closed);
    for (AttemptRow &row : m_all) {
        const Duration at = row.attempt->connection ? connectionOf(row).opened : row.attempt->start;
        const auto before = [at](const auto &instants) {
            return std::ranges::lower_bound(instants, at) - instants.begin();
        };
        row.otherConnections = static_cast<int>(before(opened) - before(closed));
    }
}

std::optional<bool> AttemptTable::wereOvertaken(const Rows &rows) const
{
    Share overtaken;
    const auto marks = timeline();
    for (const AttemptRow *row : evenSampleOf(rows, 200)) {
        // Those sent with it may only have been luckier, and those sent at its end may have found the trouble over.
        const Duration length = row->end() - row->attempt->start;
        const auto from = std::ranges::upper_bound(marks, row->attempt->start + std::min<Duration>(length / 4, 200ms),
                                                   {}, &AttemptMark::start);
        const auto to = std::ranges::upper_bound(marks, row->end() - length / 4, {}, &AttemptMark::start);
        if (from < to)
            overtaken.add(std::ranges::any_of(from, to, [&](const AttemptMark &mark) {
                return mark.status > 0 && !mark.failed && mark.end() < row->end() - length / 8;
            }));
    }
    return overtaken.whole == 0 ? std::nullopt : std::optional(overtaken.value() > 0.5);
}

void AttemptTable::noteEarlierTrouble()
{
    int since = 1;
    walkTimeline([&](const AttemptMark &mark, AttemptRow *row) {
        ++since;
        if (row)
            row->sinceTrouble = since;
        if (row ? row->isBad() : mark.failed || mark.length > m_slowerThan)
            since = 0;
    });
}

} // namespace stallscope
