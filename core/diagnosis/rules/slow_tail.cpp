#include "core/diagnosis/rules/rules.h"

#include "core/http/server_timing.h"

namespace stallscope {

void findSlowTail(Observations &seen, Findings &findings)
{
    const Choice slow = seen.open([](const Observation &each) { return each.slow; });
    if (slow.empty())
        return;
    const Attempt &worst = *(*std::ranges::max_element(slow, {}, [](const Observation *each) {
                                return each->end() - each->attempt->start;
                            }))->attempt;
    const Span longest = std::ranges::max(
        worst.spans, {}, [](const Span &span) { return span.phase == Phase::PoolWait ? 0s : span.length; });

    Finding finding{.code = FindingCode::SlowTail, .evidence = refsOf(slow), .cure = seen.shorterWait(slow)};
    finding.claim = Tr::tr("%1 of %2 attempts took far longer than the rest: up to %3, where %4 is usual.")
                        .arg(QString::number(weightOf(slow)),
                             QString::number(weightOf(seen.where([](const Observation &) { return true; }))),
                             formatDuration(*worst.end - worst.start), formatDuration(*seen.usual()));
    finding.grounds =
        Tr::tr("The slowest spent %1 in the %2 phase.").arg(formatDuration(longest.length), nameOf(longest.phase));
    const auto timings = parseServerTiming(responseHeader(worst, "server-timing"));
    if (const auto most = std::ranges::max_element(timings, {}, &ServerTiming::length); most != timings.end())
        finding.grounds +=
            ' ' + Tr::tr("The server's own timing puts %1 in \"%2\".").arg(formatDuration(most->length), most->name);
    finding.nextStep =
        longest.phase < Phase::Send
            ? Tr::tr("The request had not left yet, so look at DNS and the network, not at the server's code.")
            : Tr::tr("Look these calls up in the server's logs, by their request ids and times.");

    const Choice healthy = seen.where(&Observation::isHealthy);
    const Duration lastSlow = slow.back()->sent;
    const auto between = std::ranges::count_if(
        healthy, [&](const Observation *each) { return each->sent > slow.front()->sent && each->sent < lastSlow; });
    if (!healthy.empty() && lastSlow <= healthy.front()->end() && *worst.end - worst.start < 2s &&
        10 * slow.size() <= healthy.size() + 10 && lastSlow < 100ms + seen.all().front().sent) {
        finding.severity = Severity::Note;
        finding.cure.reset();
        finding.doubt(Tr::tr("They were the first, so the server may only have been cold."));
    } else if (slow.size() >= 3 && 4 * between < std::ssize(slow)) {
        finding.grounds += ' ' + Tr::tr("They all fall in one stretch, from %1 UTC.")
                                     .arg(seen.trace().clockTimeOf(slow.front()->sent).toString("HH:mm:ss"));
        finding.cure.reset();
    } else if (!seen.trace().watched && !seen.trace().scenario.load.rate &&
               seen.trace().scenario.load.usualCalls() == 1) {
        finding.alternatives = Tr::tr("With one caller, a pause of the whole server looks the same.");
    }
    findings.push_back(finding);
}

} // namespace stallscope
