#include "core/diagnosis/connection_life.h"
#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/suspect.h"

#include <set>

namespace stallscope {
namespace {

/// The close of a stale connection is back within a round trip. One that takes longer is the request's.
bool wasDropped(const Observation &each, Duration roundTrip)
{
    const auto &error = each.attempt->error;
    return error && !error->clientLeft && each.attempt->bytesReceived == 0 &&
           (error->kind == ErrorKind::Closed || error->kind == ErrorKind::Reset) &&
           each.latency < 100ms + 2 * roundTrip;
}

bool wentOutOnConnection(const Observation &each)
{
    return each.attempt->connection && each.latency > 0s && !each.attempt->wasCancelled() &&
           !(each.attempt->error && each.attempt->error->turnedAway);
}

/// How long each attempt's connection had been idle.
std::map<const Observation *, Duration> restsBefore(const Choice &sent, const Trace &trace)
{
    std::map<int, Duration> lastUse;
    std::map<const Observation *, Duration> rests;
    for (const Observation *each : sent) {
        // Files of the first release do not state the rest.
        const auto [before, isFirst] = lastUse.try_emplace(*each->attempt->connection, each->sent);
        rests[each] = each->attempt->idleBefore || trace.store ? each->attempt->idleBefore.value_or(0s)
                                                               : std::max<Duration>(each->sent - before->second, 0s);
        before->second = each->end();
    }
    return rests;
}

/// As when a server fails every tenth request, whatever its connection.
bool comeAtEvenCounts(const Choice &some, const Choice &all)
{
    std::vector<qint64> steps;
    for (auto before = all.begin(), next = all.begin(); const Observation *each : some) {
        next = std::find(next, all.end(), each);
        steps.push_back(next - std::exchange(before, next));
    }
    if (steps.size() < 5)
        return false;
    steps.erase(steps.begin());
    std::ranges::sort(steps);
    const qint64 usual = steps[steps.size() / 2];
    const auto near = std::ranges::count_if(steps, [&](qint64 step) { return std::abs(step - usual) <= usual / 4; });
    return usual > 1 && 5 * near >= 4 * std::ssize(steps);
}

/// Deaths after a far shorter rest than the one that mostly kills are some other fault's.
void dropChanceDeaths(Choice &stale, const Choice &sent, const std::map<const Observation *, Duration> &rests)
{
    const std::set<const Observation *> dead(stale.begin(), stale.end());
    std::vector<std::pair<double, bool>> events;
    for (const Observation *each : sent) {
        if (each->attempt->reused)
            events.emplace_back(toSeconds(rests.at(each)), dead.contains(each));
    }
    const double threshold = separationOf(events).threshold;
    Share above;
    Share below;
    for (const auto &[rest, died] : events)
        (rest > threshold ? above : below).add(died);
    if (above.value() >= 0.8 && chanceOfExcess(above, below) < 1e-3)
        std::erase_if(stale, [&](const Observation *each) { return toSeconds(rests.at(each)) <= threshold; });
}

/// The request number at which these died, if hardly any connection got past it; else 0.
int fatalNumberOf(const Observations &seen, const Choice &dead)
{
    const int number = dead.size() >= 3 ? sharedNumberOf(seen, dead).value_or(0) : 0;
    std::set<int> survivors;
    for (const Observation &each : seen.all()) {
        if (seen.connectionOf(each).requests > number)
            survivors.insert(*each.attempt->connection);
    }
    return 5 * survivors.size() <= dead.size() ? number : 0;
}

/// Where only some backends forget a connection, the pool fills with the others', so few attempts die in all; but each
/// death is at its connection's first rest. This counts the first rests, and gives the last reply before each death.
struct FirstRests {
    Share died;
    Choice lastReplies;
};

FirstRests firstRestsIn(const Choice &sent, const std::function<bool(const Observation *)> &hadRested,
                        const std::function<bool(const Observation *)> &died)
{
    FirstRests first;
    std::set<int> proven;
    std::map<int, const Observation *> last;
    for (const Observation *each : sent) {
        const Observation *before = std::exchange(last[*each->attempt->connection], each);
        if (!before || !hadRested(each) || !proven.insert(*each->attempt->connection).second)
            continue;
        first.died.add(died(each));
        if (died(each) && before->succeeded())
            first.lastReplies.push_back(before);
    }
    return first;
}

} // namespace

void findStaleConnections(Observations &seen, Findings &findings)
{
    const Choice sent = seen.open(wentOutOnConnection);
    auto rests = restsBefore(sent, seen.trace());
    Duration roundTrip{};
    for (const Observation *each : sent)
        roundTrip = each->attempt->timeIn(Phase::Connect).value_or(roundTrip);
    // A connection that a firewall has forgotten does not die; it goes deaf.
    // A watched client also leaves for reasons of its own, so one or two that did say nothing.
    const auto wasLeft = [](const Observation *each) {
        return each->attempt->error && each->attempt->error->clientLeft;
    };
    const auto wentDeaf = [&, countsLeft = std::ranges::count_if(sent, wasLeft) >= 3](const Observation *each) {
        return (each->hung || (countsLeft && wasLeft(each))) && each->attempt->bytesReceived == 0;
    };
    const auto died = [&](const Observation *each) { return wasDropped(*each, roundTrip) || wentDeaf(each); };

    Choice stale;
    std::ranges::copy_if(sent, std::back_inserter(stale), [&](const Observation *each) {
        return each->attempt->reused && died(each) && (!wentDeaf(each) || rests[each] > 100ms);
    });
    if (stale.empty())
        return;
    dropChanceDeaths(stale, sent, rests);
    const Duration shortest =
        rests[*std::ranges::min_element(stale, {}, [&](const Observation *each) { return rests[each]; })];
    bool rested = shortest > 20ms;
    Share exposed;
    Share others;
    const auto isExposed = [&](const Observation *each) {
        return each->attempt->reused && (!rested || rests[each] > scaled(shortest, 0.7));
    };
    for (const Observation *each : sent)
        (isExposed(each) ? exposed : others).add(died(each));

    const FirstRests first = firstRestsIn(sent, isExposed, died);
    const Share later{0, exposed.whole - first.died.whole};
    const bool cameAtOnce = stale.back()->sent - stale.front()->sent < scaled(shortest, 0.7);
    const bool someForget = rested && exposed.value() < 0.5 && first.died.value() < 0.8 && others.part == 0 &&
                            first.died.part == exposed.part && seen.trace().leftOut.calls == 0 && !cameAtOnce &&
                            chanceOfExcess(first.died, later) < 1e-3;
    if (someForget) {
        exposed = first.died;
        others.whole += later.whole;
    }

    Choice dead;
    std::ranges::copy_if(sent, std::back_inserter(dead), died);
    const int number = fatalNumberOf(seen, dead);
    const bool dropsAtNumber = number > 0 && std::ranges::none_of(dead, wentDeaf);
    const double chance = chanceOfExcess(exposed, others);
    const bool restDecides = someForget || (rested && others.part == 0 && others.whole > 0 && exposed.value() >= 0.5);
    if (chance > 0.01 && !dropsAtNumber && !restDecides)
        return;
    // Where rest does not decide which die, whatever does is the better cause.
    if (!restDecides && !dropsAtNumber &&
        (number > 0 || comeAtEvenCounts(dead, sent) || (dead.size() >= 3 && sharedAgeOf(seen, dead))))
        return;
    rested = rested && (restDecides || !dropsAtNumber);

    Finding &finding = findings.emplace_back(seen.explain(FindingCode::StaleConnection, stale));
    finding.claim =
        rested
            ? Tr::tr("Connections are dead after resting for %1, and we still use them.").arg(formatDuration(shortest))
        : dropsAtNumber ? Tr::tr("The server drops a connection, unannounced, at its request number %1.").arg(number)
                        : Tr::tr("The server drops connections that we still trust.");
    finding.grounds = Tr::tr("%1 of %2 attempts on such reused connections died unanswered, against %3 of %4 others.")
                          .arg(exposed.part)
                          .arg(exposed.whole)
                          .arg(others.part)
                          .arg(others.whole);
    if (const auto suspect = rested ? likeliestSuspect(seen, first.lastReplies) : std::nullopt;
        suspect && suspect->isCertain()) {
        finding.grounds += ' ' + Tr::tr("Their last replies had %1 in common.")
                                     .arg(Tr::tr("%1: %2").arg(suspect->factor.label(), suspect->value));
        finding.header = suspect->factor.header;
    }
    if (chance > 0.01 || stale.size() < 3)
        finding.doubt(Tr::tr("So few could be chance."));
    if (rested && cameAtOnce && stale.size() > 1 && exposed.value() < 1)
        finding.doubt(Tr::tr("All died at one time, so a restart or a failover would look the same."));
    if (rested && number > 0)
        finding.doubt(Tr::tr("Each was request number %1 on its connection, which may be the cause.").arg(number));
    else if (someForget)
        finding.doubt(
            Tr::tr("Those that survived one such rest survived all, so only some of the servers may forget."));
    else if (rested && exposed.value() < 0.5)
        finding.doubt(Tr::tr("Most survived such a rest, so it may be a race, or only some of the servers."));
    finding.nextStep =
        rested
            ? Tr::tr(
                  "The server, or something in between, forgets idle connections. Keep the idle timeout below its own.")
            : Tr::tr("The server should send Connection: close with its last response.");
    if (rested) {
        const Duration safer = std::chrono::floor<std::chrono::milliseconds>(shortest / 2);
        finding.cure = {Tr::tr("Close after %1 idle").arg(formatDuration(safer)),
                        {"pool.idle_timeout=" + durationSetting(safer)}};
    } else if (dropsAtNumber) {
        doubtByAge(finding, seen, dead);
    }
}

} // namespace stallscope
