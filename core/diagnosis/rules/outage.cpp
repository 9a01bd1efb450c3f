#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/symptom_findings.h"

#include <cmath>

namespace stallscope {
namespace {

/// When the first and the last of them began.
std::pair<Duration, Duration> spanOf(const Rows &row)
{
    const auto [first, last] =
        std::ranges::minmax(row, {}, [](const AttemptRow *each) { return each->attempt->start; });
    return {first->attempt->start, last->attempt->start};
}

} // namespace

/// A note, since when it happened is no cause; but it is what one searches the logs by.
void findOutage(const AttemptTable &seen, Findings &findings)
{
    std::vector<Duration> successes;
    for (const AttemptMark &mark : seen.timeline()) {
        if (mark.status > 0 && !mark.failed && !mark.cancelled)
            successes.push_back(mark.start);
    }
    const auto accountedFor = attemptsAccountedFor(findings);
    const Rows failures = seen.unexplained(
        [&](const AttemptRow &each) { return each.attempt->failed() && !accountedFor.contains(each.ref); });
    if (successes.size() < 5 || failures.empty())
        return;

    std::map<qint64, Rows> stretches; // By how many successes began before them.
    for (const AttemptRow *each : failures)
        stretches[std::ranges::upper_bound(successes, each->attempt->start) - successes.begin()].push_back(each);
    const auto &[before, failed] =
        *std::ranges::max_element(stretches, {}, [](const auto &entry) { return weightOf(entry.second); });
    // Failures that come at random also come in rows, now and then.
    const auto all = static_cast<double>(weightOf(failures) + std::ssize(successes));
    const double elsewhere = (weightOf(failures) - weightOf(failed) + 1) / (all - weightOf(failed));
    const auto isOutage = [&](const Rows &row) {
        const auto [first, last] = spanOf(row);
        return weightOf(row) >= 8 && last - first >= 500ms && all * std::pow(elsewhere, weightOf(row)) <= 1e-4;
    };
    if (!isOutage(failed))
        return;

    const auto clock = [&](Duration instant) {
        return seen.trace().clockTimeOf(instant).toString(seen.trace().showsOverlap() ? "HH:mm:ss.zzz" : "HH:mm:ss");
    };
    const auto [first, last] = spanOf(failed);
    Finding finding{.code = FindingCode::Outage, .evidence = refsOf(failed), .severity = Severity::Note};
    finding.claim = (seen.trace().hasTimes() ? Tr::tr("Everything sent from %1 to %2 UTC failed, for %3 on end.")
                                             : Tr::tr("Everything logged from %1 to %2 UTC failed, for %3 on end."))
                        .arg(clock(first), clock(last), formatDuration(last - first));
    finding.grounds =
        (before == 0                       ? Tr::tr("That is %1 attempts, from the run's start.")
         : before == std::ssize(successes) ? Tr::tr("That is %1 attempts, up to the run's end.")
                                           : Tr::tr("That is %1 attempts, with successes before and after."))
            .arg(weightOf(failed));
    QStringList others;
    for (const auto &[place, row] : stretches) {
        if (place == before || !isOutage(row))
            continue;
        others << clock(spanOf(row).first);
        std::ranges::copy(refsOf(row), std::back_inserter(finding.evidence));
    }
    if (!others.isEmpty())
        finding.grounds += ' ' + Tr::tr("That was the longest of %1 such stretches; the others began at %2.")
                                     .arg(others.size() + 1)
                                     .arg(others.mid(0, 5).join(", ") + (others.size() > 5 ? ", …" : ""));
    if (before == std::ssize(successes) &&
        std::ranges::all_of(failed, [](const AttemptRow *each) { return each->attempt->reused; }))
        finding.doubt(Tr::tr("No new connection was tried, so the old ones alone may have gone bad."));
    finding.nextStep = Tr::tr("Look at that time for a deployment, a restart or a dependency that was away.");
    findings.push_back(finding);
}

} // namespace stallscope
