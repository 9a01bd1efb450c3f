#include "core/diagnosis/rules/rules.h"

#include <cmath>

namespace stallscope {

/// A note, since when it happened is no cause; but it is what one searches the logs by.
void findOutage(Observations &seen, Findings &findings)
{
    // From the marks, since a sample would have holes. They do not tell a watched program's endpoints apart.
    std::vector<Duration> successes;
    if (seen.trace().watched)
        std::ranges::transform(seen.where(&Observation::succeeded), std::back_inserter(successes),
                               [](const Observation *each) { return each->attempt->start; });
    else
        forEachMark(seen.trace(), [&](const AttemptMark &mark) {
            if (mark.status > 0 && !mark.failed && !mark.cancelled)
                successes.push_back(mark.start);
        });
    std::ranges::sort(successes);
    const Choice failures = seen.open([](const Observation &each) { return each.attempt->failed(); });
    if (successes.size() < 5 || failures.empty())
        return;

    std::map<qint64, Choice> stretches; // By how many successes began before them.
    for (const Observation *each : failures)
        stretches[std::ranges::upper_bound(successes, each->attempt->start) - successes.begin()].push_back(each);
    const auto &[before, failed] =
        *std::ranges::max_element(stretches, {}, [](const auto &entry) { return weightOf(entry.second); });
    const auto [first, last] =
        std::ranges::minmax(failed, {}, [](const Observation *each) { return each->attempt->start; });
    const Duration length = last->attempt->start - first->attempt->start;
    // Failures that come at random also come in rows, now and then.
    const auto all = static_cast<double>(weightOf(failures) + std::ssize(successes));
    const double elsewhere = (weightOf(failures) - weightOf(failed) + 1) / (all - weightOf(failed));
    if (weightOf(failed) < 8 || length < 500ms || all * std::pow(elsewhere, weightOf(failed)) > 1e-4)
        return;

    const auto clock = [&](const Observation *each) {
        return seen.trace().clockTimeOf(each->attempt->start).toString("HH:mm:ss.zzz");
    };
    Finding finding{.code = FindingCode::Outage, .evidence = refsOf(failed), .severity = Severity::Note};
    finding.claim = Tr::tr("Everything sent from %1 to %2 UTC failed, for %3 on end.")
                        .arg(clock(first), clock(last), formatDuration(length));
    finding.grounds =
        (before == 0                       ? Tr::tr("That is %1 attempts, from the run's start.")
         : before == std::ssize(successes) ? Tr::tr("That is %1 attempts, up to the run's end.")
                                           : Tr::tr("That is %1 attempts, with successes before and after."))
            .arg(weightOf(failed));
    finding.nextStep = Tr::tr("Look at that time for a deployment, a restart or a dependency that was away.");
    findings.push_back(finding);
}

} // namespace stallscope
