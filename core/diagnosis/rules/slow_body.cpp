#include "core/diagnosis/rules/rules.h"

namespace stallscope {
namespace {

void wordStream(Finding &finding, const Attempt &attempt)
{
    const int real = attempt.events()->events;
    const QString length = formatDuration(attempt.timeIn(Phase::Body).value_or(0s));
    if (real == 0) {
        finding.claim = Tr::tr("The event stream is open, but sends only pings and no event.");
        finding.grounds = Tr::tr("%n ping(s) came in %1.", nullptr, attempt.events()->pings).arg(length);
        finding.nextStep = Tr::tr("Pings reset a read timeout. If an event should have come, limit the wait for it "
                                  "with timeouts.first_event.");
    } else {
        finding.claim = Tr::tr("This is a live event stream, not a hang.");
        finding.grounds =
            Tr::tr("%n event(s) came in %1, and it was still flowing when the limit fired.", nullptr, real).arg(length);
        finding.nextStep = Tr::tr("Do not limit a stream's whole time. If its events should keep coming, limit their "
                                  "gaps with timeouts.event_gap.");
    }
}

void wordDownload(Finding &finding, const Attempt &attempt, const Timeouts &timeouts)
{
    const Message &response = *attempt.response;
    const Duration length = std::max<Duration>(attempt.timeIn(Phase::Body).value_or(0s), 1ms);
    const double rate = static_cast<double>(response.wireSize) / toSeconds(length);
    finding.claim =
        Tr::tr("The body was still arriving, at %1 a second: it is slow, not hung.").arg(formatSize(qRound64(rate)));
    finding.nextStep = Tr::tr("Give it longer, and let timeouts.body_idle catch a real stall.");
    if (!response.promisedSize) {
        finding.grounds = Tr::tr("%1 had come in %2. It states no length, and may be a stream with no end.")
                              .arg(formatSize(response.wireSize), formatDuration(length));
        return;
    }
    const Duration needed = *attempt.end - attempt.start - length +
                            fromMilliseconds(std::min(1e9, 1000 * static_cast<double>(*response.promisedSize) / rate));
    finding.grounds =
        Tr::tr("%1 of %2 had come; at that rate it takes %3.")
            .arg(formatSize(response.wireSize), formatSize(*response.promisedSize), formatDuration(needed));
    if (const Duration enough = roundedUp(scaled(needed, 1.5)); enough < 1h) {
        finding.cure = {Tr::tr("Allow %1").arg(formatDuration(enough)),
                        {"timeouts.attempt=" + durationSetting(enough)}};
        if (timeouts[Limit::Deadline].value_or(Duration::max()) <= enough)
            finding.cure->settings << "timeouts.deadline=" + durationSetting(2 * enough);
    }
}

} // namespace

void findSlowBodies(AttemptTable &seen, Findings &findings)
{
    const Rows flowing = seen.unexplained([](const AttemptRow &each) {
        const auto &error = each.attempt->error;
        return error && error->flowing && (error->limit || error->clientLeft);
    });
    if (flowing.empty())
        return;
    const Attempt &first = *flowing.front()->attempt;
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::SlowBody, flowing));
    first.events() ? wordStream(finding, first) : wordDownload(finding, first, seen.trace().scenario.timeouts);
}

} // namespace stallscope
