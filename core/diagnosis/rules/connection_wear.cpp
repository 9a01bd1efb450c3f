#include "core/diagnosis/rules/rules.h"

#include <set>

namespace stallscope {
namespace {

/// Where a bad attempt stands in its connection's life.
struct Place {
    const Observation *seen = nullptr;
    Duration age{};
    int number = 0; ///< Among the connection's requests, from 1; 0 if some of them were not kept.
    bool hadRivals =
        false; ///< Other connections were busy too. Otherwise the server's own count or clock fits as well.
};

std::vector<Place> placesOf(const Observations &seen, const Choice &bad)
{
    std::vector<Duration> starts;
    std::map<int, std::vector<Duration>> startsOn;
    for (const Observation *each : bad)
        startsOn.try_emplace(*each->attempt->connection);
    forEachMark(seen.trace(), [&](const AttemptMark &mark) {
        starts.push_back(mark.start);
        if (const auto own = startsOn.find(mark.connection); own != startsOn.end())
            own->second.push_back(mark.start);
    });
    std::ranges::sort(starts);
    for (auto &[id, own] : startsOn)
        std::ranges::sort(own);

    std::vector<Place> places;
    for (const Observation *each : bad) {
        const ConnectionRecord &connection = seen.connectionOf(*each);
        const std::vector<Duration> &own = startsOn[*each->attempt->connection];
        const auto number = std::ranges::upper_bound(own, each->attempt->start) - own.begin();
        const auto meanwhile = std::ranges::upper_bound(starts, each->attempt->start) -
                               std::ranges::lower_bound(starts, connection.opened);
        places.push_back({each, each->sent - connection.opened,
                          !each->attempt->reused                   ? 1
                          : std::ssize(own) == connection.requests ? static_cast<int>(number)
                                                                   : 0,
                          2 * meanwhile >= 3 * number});
    }
    return places;
}

/// Four fifths of the bad ones, on three connections and at three times.
bool isPattern(const Choice &some, const std::vector<Place> &places)
{
    std::set<int> connections;
    for (const Observation *each : some)
        connections.insert(*each->attempt->connection);
    return 5 * some.size() >= 4 * places.size() && connections.size() >= 3 && separateOccasions(some) >= 3;
}

Finding &report(Observations &seen, const Choice &having, Share there, Share elsewhere, Findings &findings)
{
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::CommonFactor, having));
    finding.grounds = Tr::tr("%1 of %2 such attempts were slow or unanswered, against %3 of %4 others.")
                          .arg(there.part)
                          .arg(there.whole)
                          .arg(elsewhere.part)
                          .arg(elsewhere.whole);
    const auto wasOvertaken = [&](const Observation *bad) {
        const auto next = std::ranges::upper_bound(seen.all(), (bad->sent + bad->end()) / 2, {}, &Observation::sent);
        return next != seen.all().end() && next->end() < bad->end() && next->isHealthy();
    };
    if (std::ranges::count_if(having, wasOvertaken) < 2)
        finding.doubt(Tr::tr("A fault that comes at even intervals would look the same."));
    return finding;
}

bool findNumber(Observations &seen, const std::vector<Place> &places, const Choice &healthy, Findings &findings)
{
    std::map<int, Choice> byNumber;
    for (const Place &place : places) {
        if (place.number == 1 || (place.number > 1 && place.hadRivals))
            byNumber[place.number].push_back(place.seen);
    }
    const auto most = std::ranges::max_element(byNumber, {}, [](const auto &entry) { return entry.second.size(); });
    if (most == byNumber.end() || !isPattern(most->second, places))
        return false;
    const auto &[number, having] = *most;
    std::set<int> reached;
    for (const Observation &each : seen.all()) {
        if (seen.connectionOf(each).requests >= number)
            reached.insert(*each.attempt->connection);
    }
    const Share there{std::ssize(having), std::max(std::ssize(reached), std::ssize(having))};
    const qint64 others = std::ssize(places) - there.part;
    const Share elsewhere{others, others + std::max<qint64>(weightOf(healthy) - (there.whole - there.part), 0)};
    if (there.value() < 0.5 || chanceOfExcess(there, elsewhere) * number > 1e-3)
        return false;

    Finding &finding = report(seen, having, there, elsewhere, findings);
    finding.claim = number == 1 ? Tr::tr("The trouble comes with the first request on a connection.")
                                : Tr::tr("The trouble comes with request number %1 on a connection.").arg(number);
    finding.nextStep =
        number == 1 ? Tr::tr("Look at what the server does once for each connection, such as a reverse DNS lookup or "
                             "a login to its database. Reusing connections hides it.")
                    : Tr::tr("Look for a limit on the requests of one connection, in the server or a proxy.");
    return true;
}

void findAge(Observations &seen, const std::vector<Place> &places, const Choice &healthy, Findings &findings)
{
    std::vector<Duration> ages(places.size());
    std::ranges::transform(places, ages.begin(), &Place::age);
    const Duration age = quantileOf(ages, 0.15);
    Choice old;
    for (const Place &place : places) {
        if (place.age >= age && place.hadRivals)
            old.push_back(place.seen);
    }
    Share there{std::ssize(old), std::ssize(old)};
    Share elsewhere{std::ssize(places) - there.part, std::ssize(places) - there.part};
    for (const Observation *each : healthy)
        (each->sent - seen.connectionOf(*each).opened >= age ? there : elsewhere).whole += each->call->standsFor;
    if (age < 500ms || !isPattern(old, places) || there.value() < 0.5 || chanceOfExcess(there, elsewhere) > 1e-4)
        return;

    Finding &finding = report(seen, old, there, elsewhere, findings);
    finding.claim = Tr::tr("The trouble comes when a connection is %1 old.").arg(formatDuration(age));
    finding.nextStep = Tr::tr("Something on the way limits a connection's age. Retire connections before it does.");
    const Duration safer = std::chrono::floor<std::chrono::milliseconds>(scaled(age, 0.7));
    finding.cure = {Tr::tr("Retire connections after %1").arg(formatDuration(safer)),
                    {"pool.max_lifetime=" + durationSetting(safer)}};
}

} // namespace

void findConnectionWear(Observations &seen, Findings &findings)
{
    const Choice bad = seen.open([](const Observation &each) {
        return each.attempt->connection && (each.slow || (each.attempt->failed() && !each.attempt->status));
    });
    if (bad.size() < 3)
        return;
    const Choice healthy = seen.where(&Observation::isHealthy);
    if (healthy.size() < 10)
        return;
    if (const std::vector<Place> places = placesOf(seen, bad); !findNumber(seen, places, healthy, findings))
        findAge(seen, places, healthy, findings);
}

} // namespace stallscope
