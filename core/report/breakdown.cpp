#include "core/report/breakdown.h"

namespace stallscope {

namespace {

constexpr std::size_t mostGroups = 200;
constexpr std::size_t mostAttempts = 30'000;

} // namespace

std::map<Factor, std::vector<AttemptGroup>> breakdownOf(const Trace &trace)
{
    struct Seen {
        const Call *call;
        const Attempt *attempt;
        std::map<Factor, QString> values;
        int weight;
    };
    const int stride = static_cast<int>(trace.calls.size() / mostAttempts) + 1;
    std::vector<Seen> all;
    std::map<Factor, QSet<QString>> values;
    int healthy = 0;
    forEachAttempt(trace, [&](const Call &call, const Attempt &attempt, const AttemptRef &) {
        if (!attempt.end || attempt.wasCancelled() || (!call.isTroubled() && healthy++ % stride != 0))
            return;
        all.push_back({&call, &attempt, factorsOf(trace, attempt), call.standsFor * (call.isTroubled() ? 1 : stride)});
        for (const auto &[factor, value] : all.back().values)
            values[factor] << value;
    });

    std::map<Factor, std::vector<AttemptGroup>> breakdown;
    for (const auto &[factor, distinct] : values) {
        if (factor.kind == Factor::Kind::Header &&
            (distinct.size() == 1 || distinct.size() > std::max<qsizetype>(std::ssize(all) / 2, 2)))
            continue;
        std::map<QString, AttemptGroup> groups;
        for (Seen &seen : all) {
            AttemptGroup &group =
                groups.try_emplace(seen.values[factor], AttemptGroup{seen.values[factor]}).first->second;
            group.attempts += seen.weight;
            group.failed += seen.attempt->failed() ? seen.weight : 0;
            group.latency.bins.push_back({*seen.attempt->end - seen.attempt->start, seen.weight});
            if (group.calls.empty() || group.calls.back() != seen.call->id)
                group.calls.push_back(seen.call->id);
        }
        std::vector<AttemptGroup> &listed = breakdown[factor];
        for (auto &[value, group] : groups) {
            std::ranges::sort(group.latency.bins, {}, &Histogram::Bin::value);
            group.latency.greatest = group.latency.bins.back().value;
            listed.push_back(std::move(group));
        }
        std::ranges::sort(listed, std::greater(), [](const AttemptGroup &group) {
            return std::pair(Share{group.failed, group.attempts}.value(), group.latency.quantile(0.95));
        });
        listed.resize(std::min(listed.size(), mostGroups));
    }
    return breakdown;
}

} // namespace stallscope
