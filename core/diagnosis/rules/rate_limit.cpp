#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/suspect.h"

#include <cmath>
#include <set>

namespace stallscope {
namespace {

struct Arrival {
    double at = 0; ///< Seconds.
    double end = 0;
    bool refused = false;
};

constexpr double clearSeparation = 0.93;

/// From the marks, since a sample would have holes. It begins a little before the first refusal.
std::vector<Arrival> arrivalsOf(const Observations &seen, int status, Duration firstRefusal)
{
    std::vector<Arrival> arrivals;
    const auto add = [&](Duration sent, Duration end, int answered) {
        if (answered == status || (answered > 0 && answered < 400))
            arrivals.push_back({toSeconds(sent), toSeconds(end), answered == status});
    };
    if (seen.trace().store && !seen.trace().watched)
        forEachMark(seen.trace(), [&](const AttemptMark &mark) {
            if (mark.start > firstRefusal - 5s && mark.start < firstRefusal + 1min)
                add(mark.start, mark.end(), mark.status);
        });
    else
        std::ranges::for_each(
            seen.all(), [&](const Observation &each) { add(each.sent, each.end(), each.attempt->status.value_or(0)); });
    std::ranges::sort(arrivals, {}, &Arrival::at);
    const auto first = std::ranges::find_if(arrivals, &Arrival::refused);
    arrivals.erase(arrivals.begin(), first - std::min<std::ptrdiff_t>(first - arrivals.begin(), 5000));
    arrivals.resize(std::min<std::size_t>(arrivals.size(), 30'000));
    return arrivals;
}

/// Each accepted request adds one to a bucket that leaks at `rate`. A limiter refuses when that is full.
double bucketFit(const std::vector<Arrival> &arrivals, double rate)
{
    std::vector<std::pair<double, bool>> levels;
    double level = 0;
    for (double before = 0; const Arrival &arrival : arrivals) {
        level = std::max(0.0, level - rate * (arrival.at - std::exchange(before, arrival.at)));
        levels.emplace_back(level, arrival.refused);
        level += arrival.refused ? 0 : 1;
    }
    return separationOf(std::move(levels)).accuracy;
}

/// For each arrival, how many accepted requests were under way, and whether it was refused.
std::vector<std::pair<double, bool>> inFlightAt(const std::vector<Arrival> &arrivals)
{
    std::vector<std::pair<double, bool>> counts;
    std::multiset<double> ends;
    for (const Arrival &arrival : arrivals) {
        ends.erase(ends.begin(), ends.upper_bound(arrival.at));
        counts.emplace_back(ends.size(), arrival.refused);
        if (!arrival.refused)
            ends.insert(arrival.end);
    }
    return counts;
}

/// If the server answers the accepted as fast as the refused, they overlapped on the way and not in the server.
bool holdsTheAccepted(const std::vector<Arrival> &arrivals)
{
    std::vector<Duration> accepted;
    std::vector<Duration> refused;
    for (const Arrival &arrival : arrivals)
        (arrival.refused ? refused : accepted).push_back(fromMilliseconds(1000 * (arrival.end - arrival.at)));
    return quantileOf(accepted, 0.5) > quantileOf(refused, 0.5) + 2ms;
}

/// Stretches of accepted requests that lie between two refusals.
struct Spell {
    double from = 0;
    int count = 0;
};

std::vector<Spell> spellsOf(const std::vector<Arrival> &arrivals)
{
    std::vector<Spell> spells;
    for (std::size_t i = 1; i < arrivals.size(); ++i) {
        if (!arrivals[i].refused && arrivals[i - 1].refused)
            spells.push_back({arrivals[i].at});
        if (!arrivals[i].refused && !spells.empty())
            ++spells.back().count;
    }
    return spells;
}

/// A limiter with fixed windows lets the same number through each time.
bool areEven(std::span<const Spell> spells)
{
    const auto [least, most] = std::ranges::minmax(spells, {}, &Spell::count);
    return least.count >= 4 && most.count - least.count <= most.count / 8 + (spells.size() > 3 ? 1 : 0);
}

/// The rate that the limiter allows, if the refusals follow one.
std::optional<double> allowedRate(const std::vector<Arrival> &arrivals)
{
    const std::vector<Spell> spells = spellsOf(arrivals);
    if (spells.size() < 3)
        return std::nullopt;
    int passed = 0;
    for (const Spell &spell : std::span(spells).first(spells.size() - 1))
        passed += spell.count;
    const double seen = passed / (spells.back().from - spells.front().from);
    if (areEven(std::span(spells).first(spells.size() - 1)))
        return seen;

    std::vector<Duration> gaps; // Since the last accepted request.
    std::vector<Duration> refusedGaps;
    for (std::optional<double> before; const Arrival &arrival : arrivals) {
        if (before)
            (arrival.refused ? refusedGaps : gaps).push_back(fromMilliseconds(1000 * (arrival.at - *before)));
        before = arrival.refused ? before : arrival.at;
    }
    // With no burst allowed, the closest that two accepted requests came says more than their mean does.
    if (const double closest = 1 / toSeconds(quantileOf(gaps, 0.05) + 1us);
        closest < 4 * seen && closest * toSeconds(quantileOf(refusedGaps, 0.5)) < 0.9 &&
        bucketFit(arrivals, closest * 0.9) >= clearSeparation)
        return std::max(closest, seen);
    std::pair<double, double> best;
    for (int step = -10; step <= 20; ++step)
        best = std::max(best, {bucketFit(arrivals, seen * std::pow(1.02, step)), seen * std::pow(1.02, step)});
    // Requests reach a limiter a little later than they leave, which blurs a bucket that is always nearly full.
    return best.first >= clearSeparation - (spells.size() >= 20 ? 0.1 : 0) ? std::optional(seen) : std::nullopt;
}

} // namespace

void findRateLimit(Observations &seen, Findings &findings)
{
    for (const int status : {429, 503, 403}) {
        const Choice refusals =
            seen.open([&](const Observation &each) { return each.attempt->status == status && !each.attempt->error; });
        // One bad backend among those that take turns fails at even intervals too.
        if (refusals.size() < (status == 429 ? 4 : 8) || (status != 429 && comeFromOneBackend(seen, refusals)))
            continue;
        const std::vector<Arrival> arrivals = arrivalsOf(seen, status, refusals.front()->sent);
        const auto accepted = std::ranges::count(arrivals, false, &Arrival::refused);
        const double rate = accepted >= 5 ? allowedRate(arrivals).value_or(0) : 0;
        const auto inFlight = inFlightAt(arrivals);
        const bool mayLimitAtOnce = spellsOf(arrivals).size() >= 3 && (rate == 0 || holdsTheAccepted(arrivals));
        const Separation atOnce = mayLimitAtOnce ? separationOf(inFlight) : Separation();
        // A pool hands out last the connections that fail first, so one bad backend can pass for a limit.
        const bool cameWithRoom = std::ranges::any_of(
            inFlight, [&](const auto &each) { return each.second && 2 * each.first <= atOnce.threshold; });
        if (status != 429 && cameWithRoom && !onBadConnections(seen, refusals).empty())
            continue;
        if (rate == 0 && atOnce.accuracy < clearSeparation && status != 429)
            continue;

        Finding &finding = findings.emplace_back(seen.explain(FindingCode::RateLimited, refusals));
        const double length = std::max(arrivals.back().at - arrivals.front().at, 1e-3);
        finding.grounds = Tr::tr("%n attempt(s) were refused with %1, while about %2 a second were sent.", nullptr,
                                 weightOf(refusals))
                              .arg(QString::number(status), roughNumber(static_cast<double>(arrivals.size()) / length));
        finding.nextStep = Tr::tr("Send less, or have the limit raised. Retries only add to the refusals.");
        if (atOnce.accuracy >= clearSeparation) {
            finding.claim = Tr::tr("The server refuses requests beyond %1 at once.").arg(atOnce.threshold + 1);
            if (!refusals.front()->attempt->stream)
                finding.cure = {Tr::tr("Open at most %1 connections").arg(atOnce.threshold + 1),
                                {QString("pool.max_per_host=%1").arg(atOnce.threshold + 1)}};
        } else if (rate > 0) {
            finding.claim = Tr::tr("The server refuses requests above about %1 a second.").arg(roughNumber(rate));
            if (seen.trace().scenario.load.rate.value_or(2 * rate) > rate)
                finding.cure = steadyRate(seen.trace().scenario.load, rate * 0.8);
        } else {
            finding.claim = Tr::tr("The server says that it gets too many requests.");
            finding.doubt(Tr::tr("It let %1 through, which shows no steady rate; other clients may share the quota.")
                              .arg(accepted));
        }
        if (status != 429 && finding.certain)
            finding.doubt(Tr::tr("A fault that comes at even intervals would look the same."));
    }
}

} // namespace stallscope
