#include "core/diagnosis/rules/rules.h"

#include <set>

namespace stallscope {
namespace {

constexpr Duration leastClimb = 200ms;

/// How many attempts were already waiting when each was sent. `chosen` is in the order of sending.
std::vector<int> waitingBefore(const Observations &seen, const Choice &chosen)
{
    std::vector<Duration> starts;
    std::vector<Duration> ends;
    const auto add = [&](Duration start, Duration end) {
        starts.push_back(start);
        ends.push_back(end);
    };
    if (seen.trace().store)
        forEachMark(seen.trace(), [&](const AttemptMark &mark) {
            mark.status < 400 ? add(mark.start + Duration(mark.poolWait), mark.end()) : void();
        });
    else
        std::ranges::for_each(seen.all(), [&](const Observation &each) {
            each.attempt->status < 400 ? add(each.sent, each.end()) : void();
        });
    std::ranges::sort(starts);
    std::ranges::sort(ends);
    std::vector<int> counts;
    for (const Observation *each : chosen)
        counts.push_back(static_cast<int>((std::ranges::lower_bound(starts, each->sent) - starts.begin()) -
                                          (std::ranges::upper_bound(ends, each->sent) - ends.begin())));
    return counts;
}

bool findQueue(Observations &seen, const Choice &answered, Findings &findings)
{
    const std::vector<int> waiting = waitingBefore(seen, answered);
    const int most = std::ranges::max(waiting);
    Choice few;
    Choice some;
    Choice many;
    for (std::size_t i = 0; i < answered.size(); ++i) {
        if (5 * waiting[i] <= most)
            few.push_back(answered[i]);
        else if (5 * waiting[i] >= 4 * most)
            many.push_back(answered[i]);
        else if (3 * waiting[i] >= most && 3 * waiting[i] <= 2 * most)
            some.push_back(answered[i]);
    }
    if (most < 3 || few.empty() || some.empty() || many.size() < 3)
        return false;
    // In a queue the wait grows in step with those ahead, and evens out; where the server is just slow it does neither.
    const Duration low = quantileOf(few, 0.5);
    const Duration middle = quantileOf(some, 0.5);
    const Duration high = quantileOf(many, 0.5);
    if (high < scaled(low, 2.4) || high < low + leastClimb || quantileOf(many, 0.1) < scaled(high, 0.6) ||
        quantileOf(many, 0.9) > scaled(high, 1.6) || middle < low + (high - low) / 8 ||
        middle > high - (high - low) / 8 || quantileOf(few, 0.75) > scaled(high, 0.55))
        return false;

    // Once it has a queue the server is never idle, so what it finishes a second is all that it can.
    Choice queued = seen.open([&](const Observation &each) {
        return (each.succeeded() || each.hung) && each.latency > low + (high - low) / 4;
    });
    std::vector<Duration> paces;
    for (std::size_t i = 0; i < answered.size(); ++i) {
        if (5 * waiting[i] >= 4 * most)
            paces.push_back(answered[i]->latency / (waiting[i] + 1));
    }
    const double rate = 1 / toSeconds(quantileOf(paces, 0.5) + 1us);
    // A server that slowly gets slower also has more and more waiting, at just the rate that they are sent.
    if (rate > 0.85 * seen.trace().scenario.load.rate.value_or(2 * rate))
        return false;
    const double atOnce = rate * toSeconds(quantileOf(few, 0));
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::Queueing, queued));
    finding.claim = atOnce >= 0.7
                        ? Tr::tr("Requests queue: the server works on about %1 at once, or %2 a second.")
                              .arg(QString::number(qRound(atOnce)), roughNumber(rate))
                        : Tr::tr("Requests queue: the server takes about %1 a second.").arg(roughNumber(rate));
    finding.grounds = Tr::tr("Latency is %1 with few ahead, and %2 with %3 ahead.")
                          .arg(formatDuration(low), formatDuration(high), QString::number(most));
    finding.alternatives = Tr::tr("The queue may be a rate limiter's, a pool's or a lock's.");
    finding.nextStep =
        Tr::tr("Send less, or give the server more. Shorter limits and retries would only lengthen the queue.");
    const LoadSettings &load = seen.trace().scenario.load;
    if (load.rate > rate)
        finding.cure = steadyRate(load, rate * 0.8);
    else if (const int callers = std::max(1, qRound(atOnce)); load.concurrency > callers)
        finding.cure = {Tr::tr("Make %n call(s) at once", nullptr, callers),
                        {QString("load.concurrency=%1").arg(callers)}};
    return true;
}

void findClimb(Observations &seen, const Choice &answered, Findings &findings)
{
    std::array<Choice, 4> quarters;
    for (std::size_t i = 0; i < answered.size(); ++i)
        quarters.at(4 * i / answered.size()).push_back(answered[i]);
    for (std::size_t i = 1; i < quarters.size(); ++i) {
        if (quantileOf(quarters.at(i), 0.25) < scaled(quantileOf(quarters.at(i - 1), 0.5), 1.1))
            return;
    }
    const Duration first = quantileOf(quarters.front(), 0.5);
    const Duration last = quantileOf(quarters.back(), 0.5);
    if (answered.size() < 20 || last < 3 * first || last < first + leastClimb)
        return;
    Finding &finding = findings.emplace_back(seen.explain(
        FindingCode::Queueing, seen.open([&](const Observation &each) { return each.latency > 2 * first; })));
    finding.claim = Tr::tr("Latency climbs steadily, from %1 to %2.").arg(formatDuration(first), formatDuration(last));
    finding.doubt(
        Tr::tr("The server may get a little more than it can do, from us or from others, or something in it grows."));
    finding.nextStep = Tr::tr("Look at the server's load and memory over these minutes.");
}

} // namespace

void findQueueing(Observations &seen, Findings &findings)
{
    const Choice answered = seen.open(&Observation::succeeded);
    if (answered.size() >= 8 && !findQueue(seen, answered, findings))
        findClimb(seen, answered, findings);
}

} // namespace stallscope
