#include "core/diagnosis/suspect.h"

#include <cmath>
#include <numbers>

namespace stallscope {
namespace {

/// An even choice of so many that the test is sure, and so few that it is quick.
Choice evenSampleOf(const Choice &all)
{
    const std::size_t size = std::min<std::size_t>(3000, all.size());
    Choice some;
    for (std::size_t i = 0; i < size; ++i)
        some.push_back(all[i * all.size() / size]);
    return some;
}

std::optional<Suspect> likeliest(const Trace &trace, const Choice &bad, const Choice &good)
{
    std::map<std::pair<Factor, QString>, std::array<qint64, 2>> counts;
    std::map<Factor, qint64> goodWithAny;
    std::map<Factor, int> goodValues;
    for (const Choice *group : {&bad, &good}) {
        for (const Observation *each : *group) {
            for (const auto &[factor, value] : factorsOf(trace, *each->attempt)) {
                const bool isFirst = ++counts[{factor, value}].at(group == &bad ? 0 : 1) == 1;
                goodWithAny[factor] += group == &good ? 1 : 0;
                goodValues[factor] += group == &good && isFirst ? 1 : 0;
            }
        }
    }

    std::optional<Suspect> best;
    int tried = 0;
    for (const auto &[key, count] : counts) {
        Suspect suspect{key.first, key.second, {count[0], std::ssize(bad)}, {count[1], std::ssize(good)}};
        // An error page has headers of its own, and each connection sees only a stretch of time.
        const bool isErrorPages = !bad.front()->succeeded() && 2 * goodWithAny[suspect.factor] < std::ssize(good);
        const bool isConnection = suspect.factor.kind == Factor::Kind::Connection;
        const auto isRival = [&](const Observation *each) {
            return each->sent > bad.front()->sent && each->sent < bad.back()->sent &&
                   each->attempt->connection != bad.front()->attempt->connection;
        };
        if (5 * (count[0] + count[1]) < 4 * std::ssize(bad) || suspect.good.value() > 0.9 || isErrorPages ||
            (isConnection && std::ranges::none_of(good, isRival)))
            continue;
        ++tried;
        // Of two that fit about as well, the header or the address says more than the connection does.
        suspect.chance = chanceOfExcess(suspect.bad, suspect.good);
        const bool isBetter = !best || (suspect.chance < best->chance && !(isConnection && best->isCertain()));
        if (suspect.bad.value() >= 0.8 && suspect.good.value() <= 0.75 && isBetter)
            best = suspect;
    }
    if (best) {
        static const QRegularExpression telling("backend|upstream|instance|served|pod|node|host");
        best->chance *= tried;
        best->namesABackend = best->factor.kind == Factor::Kind::Header &&
                              (goodValues[best->factor] > 1 || QString(best->factor.header).contains(telling));
    }
    return best;
}

} // namespace

std::optional<Suspect> likeliestSuspect(const Observations &seen, const Choice &bad)
{
    if (bad.size() < 3)
        return std::nullopt;
    const Choice good = seen.where(
        [](const Observation &each) { return each.isHealthy() && each.attempt->decision->reason != Reason::Redirect; });
    return good.size() < 5 ? std::nullopt : likeliest(seen.trace(), evenSampleOf(bad), evenSampleOf(good));
}

Choice onBadConnections(const Observations &seen, const Choice &bad)
{
    std::map<int, Choice> byConnection;
    for (const Observation *each : bad) {
        if (each->attempt->connection)
            byConnection[*each->attempt->connection].push_back(each);
    }
    const Choice good = seen.where(&Observation::isHealthy);
    const auto goodBefore = [&](const Observation *each) {
        return std::ranges::lower_bound(good, each->sent, {}, &Observation::sent);
    };
    Choice tied;
    Share there;
    double picked = 0;
    for (const auto &[id, some] : byConnection) {
        // With no rival at the time, it may be the whole server's trouble.
        const int count = weightOf(some);
        const int requests = std::max(count, seen.trace().connection(id).requests);
        if (count < 3 || 10 * count < 9 * requests || goodBefore(some.back()) - goodBefore(some.front()) < 2)
            continue;
        tied.insert(tied.end(), some.begin(), some.end());
        there = {there.part + count, there.whole + requests};
        ++picked;
    }
    const qint64 strays = weightOf(bad) - there.part;
    const Share elsewhere{strays, strays + std::max<qint64>(weightOf(good) - (there.whole - there.part), 0)};
    // Allowing for every set of connections that could have been picked instead.
    const auto all = static_cast<double>(seen.trace().connections.size() + 1);
    const bool isSure = elsewhere.value() < 0.3 && std::log(chanceOfExcess(there, elsewhere)) +
                                                           std::min(all * std::numbers::ln2, picked * std::log(all)) <
                                                       std::log(1e-4);
    return isSure && 5 * weightOf(tied) >= 4 * weightOf(bad) ? tied : Choice();
}

bool comeFromOneBackend(const Observations &seen, const Choice &failures)
{
    const auto suspect = likeliestSuspect(seen, failures);
    return suspect && suspect->isCertain() && suspect->namesABackend;
}

} // namespace stallscope
