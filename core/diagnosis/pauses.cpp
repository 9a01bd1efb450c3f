#include "core/diagnosis/symptoms.h"

#include <ranges>
#include <set>

namespace stallscope {
namespace {

struct Pause {
    Duration from{};
    Duration to{};
    Rows caught;
};

Duration leftPoolAt(const AttemptRow *each)
{
    return each->attempt->start + each->attempt->timeIn(Phase::PoolWait).value_or(0s);
}

/// Every stretch of at least `least` in which no answer came.
std::vector<Pause> silencesIn(const AttemptTable &table, const Rows &rows, Duration least)
{
    std::vector<Duration> ends{0s};
    for (const AttemptMark &mark : table.timeline())
        ends.push_back(mark.status > 0 ? mark.end() : 0s);
    std::ranges::sort(ends);
    std::vector<Pause> silences;
    for (std::size_t i = 1; i < ends.size(); ++i) {
        if (ends[i] - ends[i - 1] >= least)
            silences.push_back({ends[i - 1], ends[i]});
    }
    for (const AttemptRow *each : filtered(rows, [](const AttemptRow &row) {
             // A stream that flowed was not held up, however late it ended.
             return (row.hung || (row.succeeded() && (row.slow || !row.attempt->isStream))) &&
                    row.longestSpan().phase >= Phase::Tls;
         })) {
        for (auto silence = std::ranges::upper_bound(silences, leftPoolAt(each), {}, &Pause::to);
             silence != silences.end() && silence->from < each->end(); ++silence)
            silence->caught.push_back(each);
    }
    return silences;
}

/// Calls that are merely slow end as far apart as they began, unless they began together: then all callers must be
/// caught, later than `notBefore`.
bool wasReleasedTogether(Pause &pause, Duration usual, Duration least, Duration notBefore, const AttemptTable &seen)
{
    const Trace &trace = seen.trace();
    std::erase_if(pause.caught, [&](const AttemptRow *each) { return each->end() < pause.to && !each->hung; });
    if (pause.caught.size() < 2)
        return false;
    pause.from = std::max(pause.from, leftPoolAt(std::ranges::min(pause.caught, {}, leftPoolAt)));
    const Duration length = pause.to - pause.from;
    const Duration window = 3 * usual + 30ms + length / 10;
    std::vector<Duration> starts;
    Share released;
    for (const AttemptRow *each : pause.caught) {
        if (each->end() < pause.to || leftPoolAt(each) > pause.to - least / 4)
            continue;
        // What our own limit ended just then was not released by the server.
        if (each->hung && each->end() <= pause.to + window)
            continue;
        released.add(each->end() <= pause.to + window);
        if (each->end() <= pause.to + window)
            starts.push_back(leftPoolAt(each));
    }
    if (length < least || starts.size() < 2 || released.value() < 0.8)
        return false;
    const auto [first, last] = std::ranges::minmax(starts);
    const LoadSettings &load = trace.scenario.load;
    const bool allCallers =
        trace.watched ? starts.size() >= 3 : !load.rate && std::ssize(starts) >= std::max(load.usualCalls(), 2);
    // Callers that stall one by one are overtaken by those that have not yet, and stall too often for pauses.
    const auto overtakes = [&, since = first + 3 * usual + 10ms](const AttemptRow &each) {
        return each.sent > since && each.end() <= pause.from && each.succeeded();
    };
    const auto stalls =
        std::ranges::count_if(seen.all(), [](const AttemptRow &each) { return each.slow || each.hung; });
    const bool oneByOne =
        !load.rate && (std::ranges::count_if(seen.all(), overtakes) > 1 || 5 * stalls > std::ssize(seen.all()));
    return !oneByOne && ((last - first > 2 * window && starts.size() >= 3) || (allCallers && pause.from > notBefore));
}

} // namespace

std::optional<Symptom> pauseIn(const AttemptTable &table, const Rows &rows)
{
    // Callers that each do a slow handshake in step are not paused.
    const Rows secured = table.where([](const AttemptRow &row) { return row.attempt->timeIn(Phase::Tls).has_value(); });
    if (!table.usual() ||
        shareOf(secured, [](const AttemptRow &row) { return row.slow && row.longestSpan().phase == Phase::Tls; }) > 0.9)
        return std::nullopt;
    const Duration usual = std::min(*table.usual(), 2 * quantileOf(table.where(&AttemptRow::succeeded), 0.25));
    const auto least = std::max<Duration>({400ms, 8 * usual, 2 * table.trace().worstLag});
    Symptom symptom{.key = {SymptomKind::Pause}, .table = &table, .slowerThan = least / 2};
    std::set<const AttemptRow *> caught;
    auto silences = silencesIn(table, rows, least);
    for (Pause &pause : silences | std::views::reverse) {
        // A stall of the very first calls may be a cold start, unless a later pause is as long.
        const bool recurs = std::ranges::any_of(symptom.pauses, [length = pause.to - pause.from](Duration later) {
            return std::chrono::abs(later - length) < later / 5;
        });
        if (!wasReleasedTogether(pause, usual, least, recurs ? Duration::min() : usual, table))
            continue;
        caught.insert(pause.caught.begin(), pause.caught.end());
        symptom.pauses.insert(symptom.pauses.begin(), pause.to - pause.from);
    }
    // Where single slow calls are common, all callers will now and then be caught in one by chance.
    if (caught.empty() || 2 * caught.size() < filtered(rows, &AttemptRow::slow).size())
        return std::nullopt;
    symptom.rows.assign(caught.begin(), caught.end());
    return symptom;
}

} // namespace stallscope
