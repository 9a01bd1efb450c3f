#include "core/diagnosis/symptoms.h"

namespace stallscope {

namespace {

/// A smaller rise in latency may be a busy machine's.
constexpr Duration leastClimb = 200ms;
/// In a queue of steady length, few wait less than this part of the median.
constexpr double leastOfEvenWait = 0.6;

/// Linux delays an ACK by 40 ms, give or take a tick of its clock.
bool isAckTimer(Duration time)
{
    return time > 36ms && time < 56ms;
}

/// Linux sends a segment again after 200 ms and a round trip.
bool isRetransmitTimer(Duration time, Duration roundTrip)
{
    return time > 195ms && time < 235ms + 3 * roundTrip;
}

/// Whether they ended at even intervals.
bool keepsTime(Rows rows)
{
    std::ranges::sort(rows, {}, &AttemptRow::end);
    std::vector<Duration> gaps;
    for (std::size_t i = 1; i < rows.size(); ++i)
        gaps.push_back(rows[i]->end() - rows[i - 1]->end());
    return quantileOf(gaps, 0.75) < scaled(quantileOf(gaps, 0.25), 1.15);
}

/// How many were ahead of the attempts that were sent before the first answer came. They left together, and reach a
/// server's queue in any order, which the order of their answers gives. But that order would make any spread of
/// latencies look like a queue, so this is empty unless they were quicker than the later attempts, beyond chance.
QHash<const AttemptRow *, int> placesInFirstBurst(const Rows &answered)
{
    const Duration firstAnswer = std::ranges::min(answered, {}, &AttemptRow::end)->end();
    Rows burst = filtered(answered, [&](const AttemptRow &row) { return row.sent < firstAnswer; });
    const Rows later = filtered(answered, [&](const AttemptRow &row) { return row.sent >= firstAnswer; });
    if (later.empty())
        return {};
    const Duration quick = scaled(quantileOf(later, 0.5), leastOfEvenWait);
    const auto quickIn = [quick](const Rows &rows) {
        return Share{std::ranges::count_if(rows, [quick](const AttemptRow *row) { return row->latency < quick; }),
                     std::ssize(rows)};
    };
    if (chanceOfExcess(quickIn(burst), quickIn(later)) > 0.001)
        return {};
    std::ranges::sort(burst, {}, &AttemptRow::end);
    QHash<const AttemptRow *, int> places;
    for (int ahead = 0; const AttemptRow *row : burst)
        places.insert(row, ahead++);
    return places;
}

} // namespace

std::optional<Symptom> queueIn(const AttemptTable &table, const Rows &rows)
{
    const Rows answered = filtered(rows, &AttemptRow::succeeded);
    if (answered.size() < 8)
        return std::nullopt;
    const int most = std::ranges::max(answered, {}, &AttemptRow::inFlight)->inFlight;
    const auto places = placesInFirstBurst(answered);
    const auto aheadOf = [&](const AttemptRow &row) { return places.value(&row, row.inFlight); };
    const auto withAhead = [&](double from, double to) {
        return filtered(
            answered, [&](const AttemptRow &row) { return aheadOf(row) >= from * most && aheadOf(row) <= to * most; });
    };
    const Rows few = withAhead(0, 0.2);
    const Rows some = withAhead(0.33, 0.67);
    const Rows many = withAhead(0.8, 1);
    if (most < 3 || few.empty() || some.empty() || many.size() < 3)
        return std::nullopt;
    // In a queue the wait grows in step with those ahead, and evens out; where the server is just slow it does neither.
    const Duration low = quantileOf(few, 0.5);
    const Duration middle = quantileOf(some, 0.5);
    const Duration high = quantileOf(many, 0.5);
    const bool grows =
        high >= scaled(low, 2.4) && high >= low + leastClimb && quantileOf(few, 0.75) <= scaled(high, 0.55);
    const bool inStep = middle >= low + (high - low) / 8 && middle <= high - (high - low) / 8;
    const bool evensOut =
        quantileOf(many, 0.1) >= scaled(high, leastOfEvenWait) && quantileOf(many, 0.9) <= scaled(high, 1.6);
    if (!grows || !inStep || !evensOut)
        return std::nullopt;

    // Once it has a queue the server is never idle, so what it finishes a second is all that it can.
    std::vector<Duration> paces;
    for (const AttemptRow *row : many)
        paces.push_back(row->latency / (aheadOf(*row) + 1));
    const double rate = 1 / toSeconds(quantileOf(paces, 0.5) + 1us);
    // A server that slowly gets slower also has more and more waiting, at just the rate that they are sent.
    if (rate > 0.85 * table.trace().scenario.load.rate.value_or(2 * rate))
        return std::nullopt;
    const Duration limit = low + (high - low) / 4;
    // Work of uneven length ends unevenly. If answers keep time, and any was ever quicker, they are being held back.
    Duration work = quantileOf(few, 0);
    for (const TrialRecord &trial : keepsTime(many) ? table.trace().trials : std::vector<TrialRecord>())
        work = std::min(work, trial.fastest.value_or(work));
    return Symptom{
        .key = {SymptomKind::Queue},
        .table = &table,
        .rows =
            filtered(rows, [&](const AttemptRow &row) { return (row.succeeded() || row.hung) && row.latency > limit; }),
        .slowerThan = limit,
        .queue = QueueModel{low, high, most, rate, rate * toSeconds(work)}};
}

std::optional<Symptom> climbIn(const AttemptTable &table, const Rows &rows)
{
    const Rows answered = filtered(rows, &AttemptRow::succeeded);
    std::array<Rows, 4> quarters;
    const qint64 all = weightOf(answered);
    for (qint64 before = 0; const AttemptRow *row : answered)
        quarters.at(4 * std::exchange(before, before + row->weight()) / all).push_back(row);
    if (answered.size() < 20 || std::ranges::any_of(quarters, &Rows::empty))
        return std::nullopt;
    for (std::size_t i = 1; i < quarters.size(); ++i) {
        if (quantileOf(quarters.at(i), 0.25) < scaled(quantileOf(quarters.at(i - 1), 0.5), 1.1))
            return std::nullopt;
    }
    const Duration first = quantileOf(quarters.front(), 0.5);
    const Duration last = quantileOf(quarters.back(), 0.5);
    if (last < 2 * first || last < first + leastClimb)
        return std::nullopt;
    const Duration limit = scaled(first, 1.5);
    return Symptom{
        .key = {SymptomKind::Climb},
        .table = &table,
        .rows =
            filtered(rows, [&](const AttemptRow &row) { return (row.succeeded() || row.hung) && row.latency > limit; }),
        .slowerThan = limit,
        .queue = QueueModel{first, last}};
}

std::optional<Symptom> ackDelayIn(const AttemptTable &table, const Rows &rows)
{
    // Linux acknowledges at once at the start of a connection, which makes its first request the yardstick.
    const Rows first = filtered(rows, [](const AttemptRow &row) { return row.isHealthy() && !row.attempt->reused; });
    const Rows later = filtered(rows, [](const AttemptRow &row) { return row.isHealthy() && row.attempt->reused; });
    if (first.empty() || later.size() < 5)
        return std::nullopt;
    const auto inBody = [](const AttemptRow &row) { return row.attempt->timeIn(Phase::Body).value_or(0s); };
    const auto waitsInBody = [&](const AttemptRow &row) {
        return isAckTimer(inBody(row)) && row.attempt->response && row.attempt->response->wireSize < 64 * kibibyte;
    };
    // Steady use is needed too: after a pause Linux acknowledges at once again.
    const Rows delayed = filtered(later, waitsInBody);
    if (delayed.size() >= 5 && 2 * weightOf(delayed) > weightOf(later) &&
        shareOf(first, [&](const AttemptRow &row) { return inBody(row) < 20ms; }) > 0.5)
        return Symptom{{SymptomKind::AckDelay}, &table, delayed, quantileOf(delayed, 0.5) - 20ms};

    // A proxy may hide where the time goes. Then it takes a server so even that 40 ms stand out.
    const Duration alone = quantileOf(first, 0.25);
    const Rows late = filtered(later, [&](const AttemptRow &row) { return isAckTimer(row.latency - alone + 4ms); });
    const bool isEven = first.size() >= 3 && quantileOf(first, 0.75) < alone + 15ms && late.size() >= 20 &&
                        quantileOf(late, 0.75) < quantileOf(late, 0.25) + 5ms;
    if (isEven && 10 * weightOf(late) >= 8 * weightOf(later))
        return Symptom{{SymptomKind::AckDelay}, &table, late, alone + 20ms};
    return std::nullopt;
}

std::optional<Symptom> retransmitDelayIn(const AttemptTable &table, const Rows &rows)
{
    if (!table.usual())
        return std::nullopt;
    const Rows answered = filtered(rows, &AttemptRow::succeeded);
    const Duration usual = *table.usual();
    const Duration limit = usual + 150ms;
    const Rows once = filtered(answered, [&](const AttemptRow &row) {
        return isRetransmitTimer(row.latency - usual + usual / 4, table.roundTrip() + usual / 4);
    });
    // A heavy tail has more attempts below that delay than at it.
    const Rows below = filtered(
        answered, [&](const AttemptRow &row) { return row.latency > usual + 90ms && row.latency < usual + 180ms; });
    // The timer doubles, so a segment that is lost again comes after 600 ms or 1.4 s.
    const Rows delayed =
        filtered(answered, [&](const AttemptRow &row) { return row.latency > limit && row.latency < usual + 1600ms; });
    if (separateOccasions(once) < 3 || 4 * weightOf(below) >= weightOf(once) || 2 * weightOf(once) < weightOf(delayed))
        return std::nullopt;
    // Loss picks attempts one by one, where a queue delays each one that follows.
    qsizetype followed = 0;
    for (std::size_t i = 1; i < answered.size(); ++i)
        followed += answered[i - 1]->latency > limit && answered[i]->latency > limit ? 1 : 0;
    if (3 * followed > 2 * std::ssize(delayed))
        return std::nullopt;
    return Symptom{{SymptomKind::RetransmitDelay}, &table, delayed, limit};
}

} // namespace stallscope
