#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/wording.h"

namespace stallscope {

namespace {

constexpr Duration shortestStall = 1s;
constexpr int usualGapsInStall = 10;

bool hitLimitOfEvents(const AttemptRow &row)
{
    const auto &error = row.attempt->error;
    return error && error->limit && isOfEvents(*error->limit);
}

/// `pace` is that of the run's streams, for one that stalled too early to have its own.
bool hasStalled(const AttemptRow &row, std::optional<Duration> pace, bool othersEnd)
{
    const StreamFigures &stream = *row.attempt->events();
    const bool hasEnd = stream.hasKnownEnd || stream.ending != StreamEnding::Cut || othersEnd;
    if (hitLimitOfEvents(row))
        return true;
    if (stream.events == 0)
        return hasEnd && row.attempt->failed() && row.attempt->timeIn(Phase::Body) > shortestStall;
    if (stream.gapMayBeWork && stream.events > stream.eventsBeforeGap)
        return false;
    // Notices that come when they come have no pace to fall behind.
    pace = stream.usualGap ? stream.usualGap : hasEnd ? pace : std::nullopt;
    if (!pace && stream.hasKnownEnd)
        pace = shortestStall / 4;
    return pace && (hasEnd || *pace < shortestStall / 4) &&
           stream.longestGap > std::max(shortestStall, usualGapsInStall * *pace);
}

void findStalls(AttemptTable &seen, const Rows &streams, Findings &findings)
{
    std::vector<Duration> paces;
    for (const AttemptRow *row : streams) {
        if (const auto gap = row->attempt->events()->usualGap)
            paces.push_back(*gap);
    }
    const auto pace = paces.empty() ? std::nullopt : std::optional(quantileOf(paces, 0.5));
    const bool someEnd = shareOf(streams, [](const AttemptRow &row) {
                             return row.attempt->events()->ending == StreamEnding::Complete;
                         }) > 0;
    const Rows stalled = filtered(streams, [&](const AttemptRow &row) { return hasStalled(row, pace, someEnd); });
    if (stalled.empty())
        return;
    const AttemptRow &worst =
        *std::ranges::max(stalled, {}, [](const AttemptRow *row) { return row->attempt->events()->longestGap; });
    const StreamFigures &stream = *worst.attempt->events();
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::StreamStall, stalled));
    const QString count = Tr::tr("%1 of %n stream(s)", nullptr, weightOf(streams)).arg(weightOf(stalled));
    finding.claim =
        stream.events == 0
            ? Tr::tr("%1 sent no event in %2.").arg(count, formatDuration(worst.latency))
            : Tr::tr("%1 stalled, for up to %2.").arg(count, formatDuration(stream.longestGap.value_or(0s)));
    QStringList grounds;
    if (stream.events > 0)
        grounds << Tr::tr("The longest stall came after %n event(s).", nullptr, stream.eventsBeforeGap);
    if (pace)
        grounds << Tr::tr("Events are usually about %1 apart.").arg(formatDuration(*pace));
    if (const int pings = stream.events == 0 ? stream.pings : stream.pingsInGap; pings > 0)
        grounds << Tr::tr("%n ping(s) came meanwhile, and pings restart a read timeout.", nullptr, pings);
    finding.grounds = grounds.join(' ');
    finding.nextStep = Tr::tr("Limit the wait for an event, with timeouts.first_event and timeouts.event_gap. A retry "
                              "starts the stream again, and may be billed again.");
    if (!stream.hasKnownEnd && !hitLimitOfEvents(worst))
        finding.doubt(Tr::tr("The server may simply have had no event to send."));
    if (const Duration gap = roundedUp(std::max(shortestStall, usualGapsInStall * pace.value_or(0s)));
        stream.events > 0 && !hitLimitOfEvents(worst) && !seen.trace().scenario.retry.unsafe && !worst.attempt->key)
        finding.cure = {Tr::tr("Give up after %1 with no event").arg(formatDuration(gap)),
                        {"timeouts.event_gap=" + durationSetting(gap)}};
}

void findBuffering(AttemptTable &seen, const Rows &streams, Findings &findings)
{
    constexpr int fewestInBatch = 4;
    constexpr Duration shortestWait = 400ms;
    const Rows judged = filtered(streams, [](const AttemptRow &row) {
        return row.attempt->events()->ending == StreamEnding::Complete &&
               row.attempt->events()->events >= fewestInBatch;
    });
    const Rows held = filtered(judged, [&](const AttemptRow &row) {
        const StreamFigures &stream = *row.attempt->events();
        // An LLM's stream opens and closes with several events at once, so more than those must come together.
        return stream.events >= (stream.arrivals == 1 ? fewestInBatch * (stream.hasKnownEnd ? 2 : 1)
                                                      : 2 * fewestInBatch * stream.arrivals) &&
               stream.firstEvent > shortestWait && stream.lastEvent > shortestWait * stream.arrivals;
    });
    // Where other streams trickle, these were only late.
    if (held.empty() || 5 * weightOf(held) < 4 * weightOf(judged))
        return;
    const StreamFigures &stream = *held.front()->attempt->events();
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::StreamBuffered, held));
    finding.claim = stream.arrivals == 1 ? Tr::tr("The stream's events arrive all together, at its end.")
                                         : Tr::tr("The stream's events arrive in a few large batches.");
    finding.grounds = Tr::tr("Nothing came for %1, and then %2 events in %n batch(es).", nullptr, stream.arrivals)
                          .arg(formatDuration(*stream.firstEvent), QString::number(stream.events));
    finding.doubt(Tr::tr("The server may also produce them all at once."));
    finding.nextStep = Tr::tr("Look for a proxy or a compressor that buffers the response.");
}

Rows failedWith(const AttemptTable &seen, ErrorKind kind)
{
    return seen.unexplained([kind](const AttemptRow &row) {
        return row.attempt->error && row.attempt->error->kind == kind && !row.attempt->grpcStatus;
    });
}

} // namespace

void findErrorsInSuccess(AttemptTable &seen, Findings &findings)
{
    if (const Rows rows = failedWith(seen, ErrorKind::Reported); !rows.empty()) {
        Finding &finding = findings.emplace_back(seen.explain(FindingCode::ErrorInSuccess, rows));
        finding.claim = Tr::tr("%n response(s) had status %1, and an error inside.", nullptr, weightOf(rows))
                            .arg(*rows.front()->attempt->status);
        finding.grounds = resultText(*rows.front()->attempt) + '.';
        finding.nextStep = Tr::tr("A client that looks only at the status takes this for a success, and does not "
                                  "retry. Look for the error in the body.");
    }
    if (const Rows rows = failedWith(seen, ErrorKind::Unfinished); !rows.empty()) {
        Finding &finding = findings.emplace_back(seen.explain(FindingCode::StreamUnfinished, rows));
        finding.claim =
            Tr::tr("%n stream(s) ended without an error, and without the last event.", nullptr, weightOf(rows));
        finding.grounds = resultText(*rows.front()->attempt) + '.';
        finding.nextStep =
            Tr::tr("Most clients take that for a whole answer. After the loop, check that the last event came.");
    }
}

void findStreamTrouble(AttemptTable &seen, Findings &findings)
{
    const auto isStream = [](const AttemptRow &row) { return row.attempt->events() != nullptr; };
    findBuffering(seen, seen.unexplained(isStream), findings);
    findStalls(seen, seen.unexplained(isStream), findings);
}

} // namespace stallscope
