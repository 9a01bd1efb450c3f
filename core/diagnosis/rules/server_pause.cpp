#include "core/diagnosis/connection_life.h"
#include "core/diagnosis/rules/rules.h"

namespace stallscope {
namespace {

struct Pause {
    Duration from{};
    Duration to{};
    Choice caught;
};

Duration leftPoolAt(const Observation *each)
{
    return each->attempt->start + each->attempt->timeIn(Phase::PoolWait).value_or(0s);
}

/// Every stretch of at least `least` in which no answer came.
std::vector<Pause> silencesIn(const Observations &seen, Duration least)
{
    std::vector<Duration> ends{0s};
    if (seen.trace().store)
        forEachMark(seen.trace(), [&](const AttemptMark &mark) { ends.push_back(mark.status > 0 ? mark.end() : 0s); });
    else
        forEachAttempt(seen.trace(), [&](const Call &, const Attempt &attempt, const AttemptRef &) {
            ends.push_back(attempt.status ? *attempt.end : 0s);
        });
    std::ranges::sort(ends);
    std::vector<Pause> silences;
    for (std::size_t i = 1; i < ends.size(); ++i) {
        if (ends[i] - ends[i - 1] >= least)
            silences.push_back({ends[i - 1], ends[i]});
    }
    for (const Observation *each : seen.open([](const Observation &one) { return !one.attempt->wasCancelled(); })) {
        for (auto silence = std::ranges::upper_bound(silences, leftPoolAt(each), {}, &Pause::to);
             silence != silences.end() && silence->from < each->end(); ++silence)
            silence->caught.push_back(each);
    }
    return silences;
}

/// Calls that are merely slow end as far apart as they began, unless they began together: then all callers must be
/// caught.
bool wasReleasedTogether(Pause &pause, Duration usual, Duration least, const Observations &seen)
{
    const Trace &trace = seen.trace();
    std::erase_if(pause.caught, [&](const Observation *each) { return each->end() < pause.to && !each->hung; });
    if (pause.caught.size() < 2)
        return false;
    pause.from = std::max(pause.from, leftPoolAt(std::ranges::min(pause.caught, {}, leftPoolAt)));
    const Duration length = pause.to - pause.from;
    const Duration window = 3 * usual + 30ms + length / 10;
    std::vector<Duration> starts;
    Share released;
    for (const Observation *each : pause.caught) {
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
    const auto overtakes = [&, since = first + 3 * usual + 10ms](const Observation &each) {
        return each.sent > since && each.end() <= pause.from && each.succeeded();
    };
    const auto stalls =
        std::ranges::count_if(seen.all(), [](const Observation &each) { return each.slow || each.hung; });
    const bool oneByOne =
        !load.rate && (std::ranges::count_if(seen.all(), overtakes) > 1 || 5 * stalls > std::ssize(seen.all()));
    return !oneByOne && ((last - first > 2 * window && starts.size() >= 3) || (allCallers && pause.from > usual));
}

} // namespace

void findServerPause(Observations &seen, Findings &findings)
{
    const Choice answered = seen.where(&Observation::succeeded);
    if (!seen.usual())
        return;
    const Duration usual = std::min(*seen.usual(), 2 * quantileOf(answered, 0.25));
    const auto least = std::max<Duration>({400ms, 8 * usual, 2 * seen.trace().worstLag});
    std::vector<Pause> pauses;
    Choice caught;
    std::vector<Duration> lengths;
    std::vector<Duration> intervals;
    for (Pause &pause : silencesIn(seen, least)) {
        if (!wasReleasedTogether(pause, usual, least, seen))
            continue;
        caught.insert(caught.end(), pause.caught.begin(), pause.caught.end());
        lengths.push_back(pause.to - pause.from);
        if (!pauses.empty())
            intervals.push_back(pause.from - pauses.back().from);
        pauses.push_back(std::move(pause));
    }
    // Where single slow calls are common, all callers will now and then be caught in one by chance.
    const Choice slow = seen.open([](const Observation &each) { return each.slow; });
    if (pauses.empty() || 2 * caught.size() < slow.size())
        return;
    // Callers in step that stall only as they reconnect, or at one request number, point at the connections.
    if (pauses.size() >= 3 && sharedNumberOf(seen, caught))
        return;
    const auto isReused = [](const Observation *each) { return each->attempt->reused; };
    if (std::ranges::none_of(caught, isReused) && 2 * std::ranges::count_if(answered, isReused) > std::ssize(answered))
        return;

    Finding &finding = findings.emplace_back(seen.explain(FindingCode::ServerPause, caught));
    const QString length = formatDuration(quantileOf(lengths, 0.5));
    const bool isRegular = !intervals.empty() && std::ranges::max(intervals) < scaled(std::ranges::min(intervals), 1.3);
    finding.claim = pauses.size() == 1
                        ? Tr::tr("The server paused for %1, and then answered everything at once.").arg(length)
                    : isRegular ? Tr::tr("The server pauses for %1, about every %2.")
                                      .arg(length, formatDuration(quantileOf(intervals, 0.5)))
                                : Tr::tr("The server paused %1 times, for about %2 each, at uneven intervals.")
                                      .arg(QString::number(pauses.size()), length);
    finding.grounds =
        Tr::tr("%n attempt(s) stalled and were released together, first at %1 UTC.", nullptr, weightOf(caught))
            .arg(seen.trace().clockTimeOf(pauses.front().to).toString("HH:mm:ss.zzz"));
    finding.doubt(Tr::tr("A proxy on the way, or a lock that every request needs, would look the same."));
    finding.nextStep =
        Tr::tr("Look at that moment for garbage collection, a blocked event loop, a reload or a throttled container.");
}

} // namespace stallscope
