#include "core/diagnosis/connection_life.h"
#include "core/diagnosis/rules/rules.h"

#include <set>

namespace stallscope {
namespace {

/// Bad attempts that came at one request number on their connections, or else from one age on.
struct Wear {
    Choice having;
    Share there;
    Share elsewhere;
    std::optional<int> number;
    Duration age{};
    bool hadRivals = false;
};

/// Four fifths of the bad ones, on three connections and at three times.
bool isPattern(const Choice &some, const std::vector<PlaceInLife> &places)
{
    std::set<int> connections;
    for (const Observation *each : some)
        connections.insert(*each->attempt->connection);
    return 5 * some.size() >= 4 * places.size() && connections.size() >= 3 && separateOccasions(some) >= 3;
}

/// A failure ends its connection, so while a server is down all but the first failures are first requests.
void forgetReconnections(std::vector<PlaceInLife> &places, const Choice &healthy)
{
    auto lastFailedInUse = healthy.end() - healthy.begin() + 1;
    for (PlaceInLife &place : places) {
        const auto healthyBefore =
            std::ranges::lower_bound(healthy, place.seen->sent, {}, &Observation::sent) - healthy.begin();
        if (place.number != 1)
            lastFailedInUse = healthyBefore;
        else if (healthyBefore == lastFailedInUse || (healthyBefore == 0 && !place.seen->slow))
            place.number = 0;
    }
}

std::optional<Wear> wearByNumber(const Observations &seen, const std::vector<PlaceInLife> &places,
                                 const Choice &healthy)
{
    std::map<int, Choice> byNumber;
    for (const PlaceInLife &place : places) {
        if (place.number > 0)
            byNumber[place.number].push_back(place.seen);
    }
    const auto most = std::ranges::max_element(byNumber, {}, [](const auto &entry) { return entry.second.size(); });
    if (most == byNumber.end() || !isPattern(most->second, places))
        return std::nullopt;
    const auto &[number, having] = *most;
    std::set<int> reached;
    for (const Observation &each : seen.all()) {
        if (seen.connectionOf(each).requests >= number)
            reached.insert(*each.attempt->connection);
    }
    const Share there{std::ssize(having), std::max(std::ssize(reached), std::ssize(having))};
    const qint64 others = std::ssize(places) - there.part;
    const Share elsewhere{others, others + std::max<qint64>(weightOf(healthy) - (there.whole - there.part), 0)};
    if (there.value() < (number == 1 ? 0.5 : 0.8) || chanceOfExcess(there, elsewhere) * number > 1e-3)
        return std::nullopt;
    return Wear{having, there, elsewhere, number};
}

std::optional<Wear> wearByAge(const Observations &seen, const std::vector<PlaceInLife> &places, const Choice &healthy)
{
    std::vector<Duration> ages(places.size());
    std::ranges::transform(places, ages.begin(), &PlaceInLife::age);
    const Duration age = quantileOf(ages, 0.15);
    Choice old;
    for (const PlaceInLife &place : places) {
        if (place.age >= age)
            old.push_back(place.seen);
    }
    Share there{std::ssize(old), std::ssize(old)};
    Share elsewhere{std::ssize(places) - there.part, std::ssize(places) - there.part};
    for (const Observation *each : healthy)
        (each->sent - seen.connectionOf(*each).opened >= age ? there : elsewhere).whole += each->call->standsFor;
    if (age < 500ms || !isPattern(old, places) || there.value() < 0.5 || chanceOfExcess(there, elsewhere) > 1e-4)
        return std::nullopt;
    return Wear{old, there, elsewhere, std::nullopt, age};
}

std::optional<Wear> wearIn(const Observations &seen)
{
    const Choice bad = seen.open([](const Observation &each) {
        return each.attempt->connection && (each.slow || (each.attempt->failed() && !each.attempt->status));
    });
    const Choice healthy = bad.size() < 3 ? Choice() : seen.where(&Observation::isHealthy);
    if (healthy.size() < 10)
        return std::nullopt;
    std::vector<PlaceInLife> places = placesOf(seen, bad);
    forgetReconnections(places, healthy);
    std::optional<Wear> wear = wearByNumber(seen, places, healthy);
    if (!wear)
        wear = wearByAge(seen, places, healthy);
    if (wear)
        wear->hadRivals =
            wear->number == 1 || 2 * std::ranges::count_if(places, &PlaceInLife::hadRivals) >= std::ssize(places);
    return wear;
}

} // namespace

void findConnectionWear(Observations &seen, Findings &findings)
{
    const auto wear = wearIn(seen);
    if (!wear || !wear->hadRivals)
        return;
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::CommonFactor, wear->having));
    finding.grounds = Tr::tr("%1 of %2 such attempts were slow or unanswered, against %3 of %4 others.")
                          .arg(wear->there.part)
                          .arg(wear->there.whole)
                          .arg(wear->elsewhere.part)
                          .arg(wear->elsewhere.whole);
    const auto wasOvertaken = [&](const Observation *bad) {
        const auto next = std::ranges::upper_bound(seen.all(), (bad->sent + bad->end()) / 2, {}, &Observation::sent);
        return next != seen.all().end() && next->end() < bad->end() && next->isHealthy();
    };
    if (std::ranges::count_if(wear->having, wasOvertaken) < 2)
        finding.doubt(Tr::tr("A fault that comes at even intervals would look the same."));

    if (wear->number == 1) {
        finding.claim = Tr::tr("The trouble comes with the first request on a connection.");
        finding.nextStep = Tr::tr("Look at what the server does once for each connection, such as a reverse DNS "
                                  "lookup or a login to its database. Reusing connections hides it.");
    } else if (wear->number) {
        finding.claim = Tr::tr("The trouble comes with request number %1 on a connection.").arg(*wear->number);
        finding.nextStep = Tr::tr("Look for a limit on the requests of one connection, in the server or a proxy.");
        doubtByAge(finding, seen, wear->having);
    } else {
        finding.claim = Tr::tr("The trouble comes when a connection is %1 old.").arg(formatDuration(wear->age));
        finding.nextStep = Tr::tr("Something on the way limits a connection's age. Retire connections before it does.");
        finding.cure = retiringBefore(wear->age);
    }
}

void noteConnectionWear(Observations &seen, Findings &findings)
{
    const auto wear = wearIn(seen);
    if (!wear || wear->hadRivals)
        return;
    const QString clue =
        wear->number ? Tr::tr("The trouble came at request number %1 on a connection.").arg(*wear->number)
                     : Tr::tr("The trouble came on connections that were %1 old.").arg(formatDuration(wear->age));
    const QString doubt = Tr::tr("With one connection busy at a time, the server's own count or clock fits as well.");
    const QString nextStep = Tr::tr("Several callers with no pause would tell these apart.");
    const auto symptom = std::ranges::find_if(findings, [&](const Finding &finding) {
        return (finding.code == FindingCode::Hang || finding.code == FindingCode::SlowTail) &&
               std::ranges::count(finding.evidence, wear->having.front()->ref) > 0;
    });
    if (symptom != findings.end()) {
        symptom->alternatives = QStringList{symptom->alternatives, clue, doubt, nextStep}.join(' ').trimmed();
        return;
    }
    Finding &note = findings.emplace_back(seen.explain(FindingCode::CommonFactor, wear->having));
    note.severity = Severity::Note;
    note.claim = clue;
    note.nextStep = nextStep;
    note.doubt(doubt);
}

} // namespace stallscope
