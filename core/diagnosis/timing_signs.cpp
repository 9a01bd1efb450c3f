#include "core/diagnosis/signs.h"

#include "core/base/tr.h"
#include "core/diagnosis/symptom_findings.h"
#include "core/policy/classify.h"

namespace stallscope {

// The signs that come from when the attempts went wrong, and how long they took.

Sign Signs::atOnce() const
{
    if (!m_symptom.trace().hasTimes())
        return {};
    const bool isPrompt = !m_symptom.key.isLate && !m_symptom.constant && m_symptom.slowerThan == Duration::max();
    return signOf(isPrompt, Strength::Slight, Tr::tr("The error comes at once."),
                  Tr::tr("The error comes only after a wait."));
}

Sign Signs::timedOut() const
{
    return signOf(shareOf(m_some, &AttemptRow::succeeded) < 0.5, Strength::Slight,
                  Tr::tr("No answer came before the client gave up."), Tr::tr("The answers did come, late."));
}

Sign Signs::constantTime() const
{
    if (m_symptom.queue || !m_symptom.trace().hasTimes())
        return {};
    if (!m_symptom.constant &&
        filtered(m_some, [](const AttemptRow &row) { return !row.hung && !row.attempt->wasCancelled(); }).size() < 3)
        return {};
    return signOf(m_symptom.constant.has_value(), Strength::Fair,
                  Tr::tr("Each took about %1.").arg(formatDuration(m_symptom.constant.value_or(0s))),
                  Tr::tr("They took different times, so no timer ends them."));
}

Sign Signs::similarLongTime() const
{
    const Duration least = quantileOf(m_some, 0.1);
    const Duration longest = quantileOf(m_some, 0.9);
    const bool isAlike = m_some.size() >= 2 && least >= 900ms && longest < least + 1200ms &&
                         (m_symptom.good.empty() || least > 4 * quantileOf(m_symptom.good, 0.5));
    return signOf(isAlike, Strength::Fair,
                  formatDuration(least) == formatDuration(longest)
                      ? Tr::tr("Most ended after about %1.").arg(formatDuration(least))
                      : Tr::tr("Most ended after %1 to %2, as if a watchdog looked once a second.")
                            .arg(formatDuration(least), formatDuration(longest)));
}

Sign Signs::roundTime() const
{
    if (!m_symptom.constant || m_symptom.queue)
        return constantTime();
    const Duration step = *m_symptom.constant < 1s ? 100ms : 500ms;
    const Duration slack = 25ms + *m_symptom.constant / 100 + 2 * m_symptom.table->usual().value_or(0s);
    const Duration round = (*m_symptom.constant + 5ms) / step * step;
    return signOf(*m_symptom.constant - round < slack, round >= 1s ? Strength::Fair : Strength::Slight,
                  Tr::tr("%1 looks like the value of a setting.").arg(formatDuration(round)));
}

Sign Signs::takesSynRetransmit() const
{
    const auto waitedForTimer = [](const AttemptRow &row) {
        const Duration time = row.attempt->timeIn(Phase::Connect).value_or(0s);
        return row.attempt->connection && time > slowConnect && (time + 20ms) % 1s < 250ms;
    };
    return signOf(most(waitedForTimer), Strength::Fair,
                  Tr::tr("Connecting took whole seconds, which is when the kernel sends a SYN again."));
}

Sign Signs::takesRetransmit() const
{
    return signOf(m_symptom.key.kind == SymptomKind::RetransmitDelay, Strength::Strong,
                  Tr::tr("They lose about 200 ms, which is TCP's shortest retransmission timeout."));
}

Sign Signs::releasedTogether() const
{
    return signOf(m_symptom.key.kind == SymptomKind::Pause, Strength::Strong,
                  Tr::tr("All requests stalled together, and were answered together."),
                  Tr::tr("The requests did not stall and resume together."));
}

Sign Signs::climbs() const
{
    return signOf(m_symptom.key.kind == SymptomKind::Climb, Strength::Strong,
                  Tr::tr("Latency grows with each request."));
}

Sign Signs::wasRefused() const
{
    return signOf(m_symptom.key.kind == SymptomKind::Refused, Strength::Fair,
                  Tr::tr("The server's machine refused the connection."), Tr::tr("No connection was refused."));
}

Sign Signs::hasDeadAddress() const
{
    return signOf(m_symptom.key.kind == SymptomKind::DeadAddress, Strength::Strong,
                  Tr::tr("One address stayed silent, and the next connected."),
                  Tr::tr("The trouble is not limited to one address."));
}

Sign Signs::timeGoesToBody() const
{
    const bool flows = most([](const AttemptRow &row) {
        const Attempt &attempt = *row.attempt;
        return attempt.error
                   ? attempt.error->flowing
                   : attempt.timeIn(Phase::Body) > row.latency / 2 && attempt.response->wireSize > 16 * kibibyte;
    });
    return signOf(flows, Strength::Strong, Tr::tr("The time goes to a body that keeps arriving."),
                  Tr::tr("The time does not go to transferring the body."));
}

Sign Signs::afterAWait() const
{
    return signOf(most([](const AttemptRow &row) { return row.end() - row.attempt->start > slowSetUp; }),
                  Strength::Fair, Tr::tr("It comes only after a wait."), Tr::tr("The error comes at once."));
}

Sign Signs::cutsIntoUsualLatency() const
{
    return signOf(m_symptom.goodComeClose() && timedOut().holds == true, Strength::Strong,
                  Tr::tr("Many of the attempts that succeeded took nearly as long."),
                  Tr::tr("The attempts that succeeded were far quicker."));
}

Sign Signs::farBeyondUsualLatency() const
{
    const bool isFar = !m_symptom.good.empty() && 5 * quantileOf(m_symptom.good, 0.9) < quantileOf(m_some, 0.5);
    return signOf(isFar, Strength::Fair, Tr::tr("The attempts that succeeded were far quicker."));
}

Sign Signs::losesTimeIn(Phase phase) const
{
    return signOf(most([&](const AttemptRow &row) { return row.longestSpan().phase == phase; }), Strength::Fair,
                  Tr::tr("The time is lost in the %1 phase.").arg(nameOf(phase)), {});
}

Sign Signs::notWholeSeconds() const
{
    return signOf(most([this](const AttemptRow &row) { return (m_symptom.timeOf(row) + 20ms) % 1s > 120ms; }),
                  Strength::Fair,
                  Tr::tr("The delay is not a whole number of seconds, which a DNS resolver's timeout would be."));
}

Sign Signs::roundTripGrew() const
{
    // A connect is one round trip, unless it took whole seconds. The kernel's own figure is an average, and ignores a
    // segment that was sent again, so a few are enough.
    // Connects may all have come during the trouble, but no round trip is longer than a whole exchange.
    Duration normal = std::min(m_symptom.table->roundTrip(), m_symptom.table->usual().value_or(Duration::max()));
    for (const TrialRecord &trial : m_symptom.trace().trials)
        normal = std::min(normal, trial.fastest.value_or(normal));
    const auto hasGrown = [normal](const AttemptRow &row) {
        const Duration connect = row.attempt->connection ? row.attempt->timeIn(Phase::Connect).value_or(0s) : 0s;
        const auto &tcp = row.attempt->tcp;
        const Duration roundTrip =
            std::max(connect > slowConnect && (connect + 20ms) % 1s < 120ms ? 0s : connect, tcp ? tcp->roundTrip : 0s);
        return roundTrip > 60ms + 4 * normal;
    };
    return signOf(shareOf(m_some, hasGrown) >= 0.15, Strength::Strong,
                  Tr::tr("The round trip to the server's machine grew as well, which its program cannot cause."),
                  Tr::tr("The round trip to the server's machine did not grow."));
}

Sign Signs::writes() const
{
    return signOf(isWrite(m_some.front()->attempt->method), Strength::Slight, Tr::tr("The request is a write."));
}

Sign Signs::hungSilently() const
{
    return signOf(most(&AttemptRow::hung), Strength::Fair, Tr::tr("Nothing more came until the limit fired."));
}

Sign Signs::inOutage() const
{
    const Timing &timing = m_symptom.timing;
    return signOf(timing.isOutage, Strength::Strong,
                  Tr::tr("Nothing succeeded for %1, from %2 UTC.")
                      .arg(formatDuration(timing.longest),
                           m_symptom.trace().clockTimeOf(timing.longestFrom).toString("HH:mm:ss")),
                  m_symptom.good.empty() ? Tr::tr("It never worked during the run.")
                                         : Tr::tr("Other attempts succeeded in between."));
}

Sign Signs::fromTheStart() const
{
    return signOf(m_symptom.timing.fromTheStart, Strength::Strong, Tr::tr("It hit only the first attempts."),
                  Tr::tr("The trouble was not limited to the start of the run."));
}

Sign Signs::toTheEnd() const
{
    const Timing &timing = m_symptom.timing;
    if (m_symptom.good.empty())
        return {};
    return signOf(timing.toTheEnd && timing.isClustered, Strength::Fair,
                  Tr::tr("It worked at first, and did not recover."), Tr::tr("It recovered by itself."));
}

Sign Signs::periodic() const
{
    const auto period = m_symptom.timing.period;
    if (m_symptom.timing.episodes < 3)
        return {};
    return signOf(period.has_value(), Strength::Fair,
                  Tr::tr("It comes about every %1.").arg(formatDuration(period.value_or(0s))),
                  Tr::tr("It comes at uneven intervals."));
}

Sign Signs::inEpisodes() const
{
    return signOf(m_symptom.timing.isClustered, Strength::Fair,
                  Tr::tr("The bad attempts come together, in %n episode(s).", nullptr, m_symptom.timing.episodes),
                  Tr::tr("The bad attempts come singly."));
}

Sign Signs::atRandom() const
{
    if (m_symptom.good.empty())
        return {};
    const auto found = std::ranges::find(m_symptom.patterns, false, &Pattern::namesNothing);
    if (found != m_symptom.patterns.end())
        return signOf(false, Strength::Strong, {}, patternClaim(*found, m_symptom));
    if (m_symptom.timing.isOutage || m_symptom.timing.fromTheStart)
        return signOf(false, Strength::Strong, {}, Tr::tr("The bad attempts are confined to certain periods."));
    if (m_symptom.trace().isFrom(EvidenceKind::Log))
        return signOf(true, Strength::Slight, Tr::tr("Nothing in the log sets the bad attempts apart."));
    return signOf(true, Strength::Fair,
                  Tr::tr("Nothing about their connections, sizes or headers sets the bad attempts apart."));
}

Sign Signs::othersAnswered() const
{
    return signOf(m_symptom.table->wereOvertaken(m_some), Strength::Slight,
                  Tr::tr("The server answered other requests in the meantime."),
                  Tr::tr("The server answered nothing else in the meantime."));
}

Sign Signs::busyWorkers() const
{
    if (m_symptom.key.kind != SymptomKind::Queue)
        return {};
    const QueueModel &queue = *m_symptom.queue;
    return signOf(
        queue.hasBusyWorkers(), Strength::Strong,
        Tr::tr("The server works on about %n request(s) at once.", nullptr, qRound(queue.workers)),
        Tr::tr(
            "A request takes far less than the time between two answers, so the server is idle while requests wait."));
}

Sign Signs::idleWhileRequestsWait() const
{
    Sign sign = no(busyWorkers());
    sign.points = static_cast<int>(Strength::Strong);
    return sign;
}

Sign Signs::alongside(SymptomKind kind) const
{
    const auto other = std::ranges::find_if(m_all, [&](const Symptom &each) {
        return &each != &m_symptom && each.table == m_symptom.table && each.key.kind == kind;
    });
    return signOf(other != m_all.end(), Strength::Fair, other == m_all.end() ? QString() : symptomText(*other));
}

} // namespace stallscope
