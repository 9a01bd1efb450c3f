#include "core/diagnosis/rules/rules.h"

#include <set>

namespace stallscope {

/// A server with a worker for each connection serves only as many as it has workers, for as long as they stay open.
void findHeldWorkers(Observations &seen, Findings &findings)
{
    const auto waitsInVain = [](const Observation &each) {
        return (each.hung || each.slow) && each.attempt->connection &&
               each.attempt->timeIn(Phase::Body).value_or(0s) < (each.end() - each.attempt->start) / 2;
    };
    const Choice starved =
        seen.open([&](const Observation &each) { return waitsInVain(each) && !each.attempt->reused; });
    const Choice onReused = seen.open([](const Observation &each) { return each.attempt->reused; });
    const Share reusedStalls{
        std::ranges::count_if(onReused, [&](const Observation *each) { return waitsInVain(*each); }),
        std::ssize(onReused)};
    if (starved.size() < 2 || 5 * reusedStalls.part > std::ssize(starved))
        return;

    // A server that has also stopped answering the connections that it served has stopped altogether.
    if (const Choice served = seen.where(&Observation::isHealthy);
        !served.empty() && std::ranges::any_of(onReused, [&](const Observation *each) {
            return waitsInVain(*each) && each->sent > served.back()->sent;
        }))
        return;

    std::map<int, Duration> firstAnswers;
    Share newStalls;
    for (const Observation &each : seen.all()) {
        if (each.attempt->status && each.attempt->connection)
            firstAnswers.try_emplace(*each.attempt->connection, each.end());
        if (!each.attempt->reused)
            newStalls.add(waitsInVain(each));
    }
    // The most that were ever being served must be what each starved attempt found.
    std::vector<std::pair<Duration, int>> changes;
    for (const auto &[id, from] : firstAnswers) {
        changes.emplace_back(from, 1);
        changes.emplace_back(std::max(from + 1us, seen.trace().connection(id).closed.value_or(from)), -1);
    }
    std::ranges::sort(changes);
    int workers = 0;
    for (int served = 0; auto &[instant, count] : changes)
        workers = std::max(workers, count = served += count);
    const auto full = std::ranges::count_if(starved, [&](const Observation *each) {
        const auto after = std::ranges::upper_bound(changes, (each->attempt->start + each->end()) / 2, {},
                                                    &std::pair<Duration, int>::first);
        return after != changes.begin() && std::prev(after)->second == workers;
    });
    if (5 * full < 4 * std::ssize(starved) || chanceOfExcess(newStalls, reusedStalls) > 0.01)
        return;
    // Where only the first requests were slow and then all were served side by side, the workers were not held.
    if (std::ranges::none_of(starved, &Observation::hung) && workers >= newStalls.whole)
        return;

    // A server takes connections in their order, so one that lacks workers does not serve a newer one first.
    const auto overtaken = std::ranges::count_if(starved, [&](const Observation *each) {
        const auto newer = firstAnswers.upper_bound(*each->attempt->connection);
        return newer != firstAnswers.end() && newer->second < each->end() - each->latency / 4;
    });
    const bool isOvertaken = 2 * overtaken >= std::ssize(starved) && overtaken > 1;
    Finding &finding =
        findings.emplace_back(seen.explain(isOvertaken ? FindingCode::CommonFactor : FindingCode::Queueing, starved));
    finding.grounds = Tr::tr("%1 of %2 attempts on new connections waited in vain, against %3 of %4 on reused ones.")
                          .arg(newStalls.part)
                          .arg(newStalls.whole)
                          .arg(reusedStalls.part)
                          .arg(reusedStalls.whole);
    if (isOvertaken) {
        finding.claim = Tr::tr("Some connections get no answer while newer ones do.");
        finding.doubt(Tr::tr("Workers that each have a queue of their own would look the same."));
        finding.nextStep = Tr::tr("A load balancer has probably tied those connections to one bad backend.");
        return;
    }
    finding.claim =
        Tr::tr("The server serves %n connection(s), and the rest never while those stay open.", nullptr, workers);
    finding.doubt(Tr::tr("A load balancer that hands some connections to a dead backend would look the same."));
    finding.nextStep = Tr::tr("Keep-alive connections hold its workers. Open no more than it has, or give it more.");
    finding.cure = {Tr::tr("Open at most %1").arg(workers), {QString("pool.max_per_host=%1").arg(workers)}};
}

} // namespace stallscope
