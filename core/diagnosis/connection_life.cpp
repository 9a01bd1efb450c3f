#include "core/diagnosis/connection_life.h"

#include "core/base/tr.h"

namespace stallscope {

std::vector<PlaceInLife> placesOf(const Observations &seen, const Choice &chosen)
{
    std::vector<Duration> starts;
    std::map<int, std::vector<Duration>> startsOn;
    for (const Observation *each : chosen)
        startsOn.try_emplace(*each->attempt->connection);
    forEachMark(seen.trace(), [&](const AttemptMark &mark) {
        starts.push_back(mark.start);
        if (const auto own = startsOn.find(mark.connection); own != startsOn.end())
            own->second.push_back(mark.start);
    });
    std::ranges::sort(starts);
    for (auto &[id, own] : startsOn)
        std::ranges::sort(own);

    std::vector<PlaceInLife> places;
    for (const Observation *each : chosen) {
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

std::optional<int> sharedNumberOf(const Observations &seen, const Choice &chosen)
{
    if (chosen.empty() || !std::ranges::all_of(chosen, [](const Observation *each) { return each->attempt->reused; }))
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(placesOf(seen, chosen), {}, &PlaceInLife::number);
    return least.number > 1 && least.number == most.number ? std::optional(least.number) : std::nullopt;
}

std::optional<Duration> sharedAgeOf(const Observations &seen, const Choice &chosen)
{
    const auto ageOf = [&](const Observation *each) { return each->sent - seen.connectionOf(*each).opened; };
    const Duration youngest = ageOf(std::ranges::min(chosen, {}, ageOf));
    const bool isOutlived = std::ranges::any_of(
        seen.all(), [&](const Observation &each) { return each.isHealthy() && ageOf(&each) > scaled(youngest, 1.1); });
    return youngest >= 500ms && !isOutlived ? std::optional(youngest) : std::nullopt;
}

Cure retiringBefore(Duration age)
{
    const Duration safer = std::chrono::floor<std::chrono::milliseconds>(scaled(age, 0.7));
    return {Tr::tr("Retire connections after %1").arg(formatDuration(safer)),
            {"pool.max_lifetime=" + durationSetting(safer)}};
}

void doubtByAge(Finding &finding, const Observations &seen, const Choice &chosen)
{
    if (const auto age = sharedAgeOf(seen, chosen)) {
        finding.doubt(Tr::tr("The connections were then %1 old, so a limit on their age fits as well.")
                          .arg(formatDuration(*age)));
        finding.cure = retiringBefore(*age);
    }
}

} // namespace stallscope
