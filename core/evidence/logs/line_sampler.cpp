#include "core/evidence/logs/line_sampler.h"

#include <bit>

namespace stallscope {

namespace {

constexpr qint64 linesKeptWhole = 200'000;
constexpr int mostLinesForOne = 64;
constexpr qsizetype mostLineGroups = 20'000;
constexpr qint64 retryWithin = 2min / 1us;
/// The analysis takes twice this long with no answer for a pause, so the sample must leave no such hole in a stall.
constexpr qint64 widestHole = 200ms / 1us;

size_t requestHashOf(const LogLine &line)
{
    return qHashMulti(0, line.client, line.method, line.host, line.target);
}

/// The parts of the path that have a digit are left out, as ids.
size_t routeHashOf(const LogLine &line)
{
    size_t hash = qHash(line.method);
    const QByteArrayView target = line.target;
    const auto *end = std::ranges::find(target, '?');
    for (const auto *part = target.begin(); part != end;) {
        const auto *next = std::find(part + 1, end, '/');
        const bool isId = std::any_of(part, next, [](char each) { return each >= '0' && each <= '9'; });
        hash = qHash(isId ? QByteArrayView("*") : QByteArrayView(part, next), hash);
        part = next;
    }
    return hash;
}

} // namespace

bool LineSampler::isNeededWhole(const LogLine &line)
{
    for (; !m_failures.empty() && m_failures.front().first < line.start; m_failures.pop_front()) {
        if (--m_failed[m_failures.front().second] == 0)
            m_failed.remove(m_failures.front().second);
    }
    const qint64 end = line.start + line.length.value_or(0s) / 1us;
    const bool wouldLeaveHole = line.start < m_stalledUntil && line.start - m_lastKept > widestHole;
    if (end - line.start > 2 * widestHole)
        m_stalledUntil = std::max(m_stalledUntil, end);
    if (line.status < 200 || line.status >= 400 || line.clientLeft || line.bodyCut || line.tries.size() > 1) {
        m_failures.emplace_back(end + retryWithin, requestHashOf(line));
        ++m_failed[m_failures.back().second];
        // Without the success that follows, scattered failures would look like an outage.
        m_neighboursOwed = 1;
        return true;
    }
    return std::exchange(m_neighboursOwed, 0) > 0 || wouldLeaveHole ||
           (!m_failed.isEmpty() && m_failed.contains(requestHashOf(line)));
}

int LineSampler::weigh(const LogLine &line)
{
    int weight = 1;
    if (const bool isNeeded = isNeededWhole(line); ++m_lines > linesKeptWhole && !isNeeded) {
        const auto speed = std::bit_width(static_cast<quint64>(line.length.value_or(0s) / 1ms));
        const size_t kind = qHashMulti(0, speed, line.tries.empty() ? QByteArray() : line.tries.front().peer);
        const size_t own = qHash(routeHashOf(line), kind);
        Group &group = m_groups[m_groups.size() < mostLineGroups || m_groups.contains(own) ? own : kind];
        // A rare kind of line, such as a slow one, stays whole.
        if (++group.skipped < std::min<qint64>(++group.seen / 100, mostLinesForOne))
            return 0;
        weight = std::exchange(group.skipped, 0);
    }
    m_lastKept = line.start;
    return weight;
}

} // namespace stallscope
