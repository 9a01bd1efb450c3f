#include "core/diagnosis/attempt_table.h"

#include "core/base/tr.h"
#include "core/diagnosis/missing_evidence.h"
#include "core/policy/classify.h"
#include "core/trace/trace_store.h"

#include <cmath>

namespace stallscope {
namespace {

/// Below this a delay may be a busy machine's, and is nobody's hang.
constexpr Duration leastExcess = 250ms;

struct Weighted {
    Duration latency{};
    qint64 below = 0; ///< The weight of this and all faster ones.
};

Duration quantileIn(std::span<const Weighted> sorted, double share)
{
    return std::ranges::lower_bound(sorted, nearestRank(sorted.back().below, share), {}, &Weighted::below)->latency;
}

/// The fast ones, if a wide gap parts them from the rest; else all.
std::span<const Weighted> fastPart(std::span<const Weighted> sorted)
{
    for (std::size_t i = 4; i < sorted.size(); ++i) {
        if (4 * sorted[i - 1].below >= sorted.back().below &&
            sorted[i].latency > 4 * sorted[i - 1].latency + leastExcess)
            return sorted.first(i);
    }
    return sorted;
}

/// What a log-normal spread like that of the middle of the sample reaches once in a thousand such runs.
Duration plausibleLongest(std::span<const Weighted> sorted)
{
    const auto logAt = [&](double share) { return std::log(toSeconds(quantileIn(sorted, share) + 1ms)); };
    const auto count = static_cast<double>(sorted.back().below);
    const double spread = std::min(logAt(0.75) - logAt(0.5), 2 * (logAt(0.5) - logAt(0.25)) + 0.1) / 0.6745;
    const double reach = std::sqrt(2 * std::log(1000 * count)) * (1 + 1 / std::sqrt(count));
    return scaled(quantileIn(sorted, 0.5), std::exp(std::min(spread * reach, 5.0)));
}

} // namespace

Span AttemptRow::longestSpan() const
{
    if (attempt->error)
        return {attempt->error->phase, attempt->timeIn(attempt->error->phase).value_or(0s)};
    if (attempt->events() && latency > sent - attempt->start)
        return {Phase::Headers, latency};
    return attempt->spans.empty() ? Span{Phase::Headers} : std::ranges::max(attempt->spans, {}, [](const Span &span) {
        return span.phase == Phase::PoolWait ? 0s : span.length;
    });
}

AttemptMark AttemptTable::afterPoolWait(const AttemptMark *mark)
{
    AttemptMark rest = *mark;
    rest.start += Duration(rest.poolWait);
    rest.length -= Duration(std::exchange(rest.poolWait, 0));
    return rest;
}

void AttemptTable::addOwnMark(const Call &call, std::size_t index)
{
    m_timeline.push_back(&m_ownMarks->emplace_back(markOf(call, index, m_trace.length)));
}

void AttemptTable::sortTimeline()
{
    std::erase_if(m_timeline, [](const AttemptMark *mark) { return mark->unsent; });
    std::ranges::sort(m_timeline, {}, [](const AttemptMark *mark) {
        return std::pair(mark->start + Duration(mark->poolWait), mark->call);
    });
}

AttemptTable::AttemptTable(const Trace &trace) : m_trace(trace)
{
    std::vector<Duration> connects;
    for (const Call &call : trace.calls) {
        m_calls.push_back(&call);
        for (int index = 0; const Attempt &attempt : call.attempts) {
            AttemptRow row{&call, &attempt, {call.id, index++}};
            for (const Span &span : attempt.spans)
                row.latency += span.phase >= Phase::Send ? span.length : 0s;
            row.sent = *attempt.end - row.latency;
            // How long a stream lasts says how much it had to say, and not how quick the server is.
            if (attempt.events() && (attempt.succeeded() || attempt.wasCancelled()))
                row.latency = attempt.events()->firstEvent && attempt.events()->ending == StreamEnding::Complete
                                  ? *attempt.events()->firstEvent
                                  : attempt.timeIn(Phase::Headers).value_or(0s);
            row.hung = attempt.error && attempt.error->limit && !attempt.error->flowing;
            row.staged = !attempt.injected.isEmpty();
            if (!trace.spansGap(attempt))
                m_all.push_back(row);
            if (const auto connect = attempt.timeIn(Phase::Connect);
                attempt.connection && connect && *connect < slowConnect)
                connects.push_back(*connect);
        }
    }
    std::ranges::stable_sort(m_all, {}, &AttemptRow::sent);
    m_roundTrip = connects.empty() ? 0s : quantileOf(connects, 0.5);
    m_timeline.reserve(markCountOf(trace));
    for (std::size_t i = 0; trace.store && i < trace.store->attemptMarks().size(); ++i)
        m_timeline.push_back(&trace.store->attemptMarks()[i]);
    for (const Call &call : trace.calls) {
        for (std::size_t i = 0; (!trace.store || call.storage == Storage::Pending) && i < call.attempts.size(); ++i)
            addOwnMark(call, i);
    }
    sortTimeline();
    markSlow();
    noteCircumstances();
    noteOpenConnections();
    noteEarlierTrouble();
}

AttemptTable::AttemptTable(const AttemptTable &whole, const Rows &rows)
    : m_trace(whole.m_trace), m_roundTrip(whole.m_roundTrip)
{
    for (const AttemptRow *row : rows) {
        m_all.push_back(*row);
        m_calls.push_back(row->call);
        addOwnMark(*row->call, *row->ref.attempt);
    }
    std::ranges::sort(m_calls, {}, &Call::id);
    m_calls.erase(std::ranges::unique(m_calls).begin(), m_calls.end());
    sortTimeline();
    markSlow();
    noteEarlierTrouble();
}

Duration AttemptTable::slowerThanIn(Phase phase) const
{
    return phase >= Phase::Send ? m_slowerThan : phase == Phase::Connect ? slowConnect : slowSetUp + 3 * m_roundTrip;
}

void AttemptTable::markSlow()
{
    findUsualLatency();
    m_slowerThan = std::min(m_slowerThan, m_trace.slowerThan.value_or(Duration::max()));
    for (AttemptRow &row : m_all) {
        const Attempt &attempt = *row.attempt;
        const bool setUpSlowly = std::ranges::any_of(attempt.spans, [&](const Span &span) {
            return span.phase > Phase::PoolWait && span.phase < Phase::Send && span.length > slowerThanIn(span.phase);
        });
        row.slow = !row.staged && (row.succeeded() || (attempt.wasCancelled() && !attempt.error->flowing)) &&
                   (row.latency > m_slowerThan || setUpSlowly);
    }
}

void AttemptTable::findUsualLatency()
{
    const auto isTimed = [](const AttemptRow &seen) {
        return seen.succeeded() && !seen.staged && (seen.attempt->status < 300 || seen.attempt->status == 304);
    };
    Rows timed = where(isTimed);
    if (timed.size() < 5)
        return;
    std::ranges::sort(timed, {}, &AttemptRow::latency);
    std::vector<Weighted> sorted;
    for (qint64 below = 0; const AttemptRow *seen : timed)
        sorted.push_back({seen->latency, below += seen->call->standsFor});
    const auto fast = fastPart(sorted);
    m_usual = quantileIn(fast, 0.5);
    m_slowerThan = std::max({8 * *m_usual, *m_usual + leastExcess, plausibleLongest(fast)});
    if (fast.size() < sorted.size())
        m_slowerThan = std::min(m_slowerThan, sorted[fast.size()].latency - 1us);

    // Under a second, only a group that stands apart counts; a heavy tail thins out with no such gap.
    const auto first = std::ranges::upper_bound(sorted, m_slowerThan, {}, &Weighted::latency);
    if (sorted.end() - first < 3 || first->latency < scaled(std::prev(first)->latency, 2.5))
        m_slowerThan = std::max(m_slowerThan, *m_usual + 900ms);
}

Rows AttemptTable::where(const std::function<bool(const AttemptRow &)> &wanted) const
{
    Rows chosen;
    for (const AttemptRow &seen : m_all) {
        if (wanted(seen))
            chosen.push_back(&seen);
    }
    return chosen;
}

Rows AttemptTable::unexplained(const std::function<bool(const AttemptRow &)> &wanted) const
{
    return where([&](const AttemptRow &seen) { return !seen.explained && !seen.staged && wanted(seen); });
}

Finding AttemptTable::explain(FindingCode code, const Rows &evidence)
{
    for (const AttemptRow *seen : evidence)
        m_all[seen - m_all.data()].explained = true;
    return {.code = code, .evidence = refsOf(evidence)};
}

std::optional<Cure> AttemptTable::shorterWait(const Rows &stalled) const
{
    const Rows healthy = where(&AttemptRow::isHealthy);
    const RetrySettings &retry = m_trace.scenario.retry;
    if (healthy.size() < std::max<std::size_t>(20, 2 * stalled.size()) || retry.maxAttempts < 2 ||
        weightOf(stalled) * 5 > weightOf(healthy))
        return std::nullopt;
    const Duration wait = safeWaitFor(healthy);
    const bool helps = std::ranges::all_of(stalled, [&](const AttemptRow *seen) {
        return seen->attempt->timeIn(Phase::Headers) > 2 * wait && isSafeToCutShort(*seen, keysAreKnownToWork(m_trace));
    });
    return helps ? std::optional(Cure{Tr::tr("Try a timeout of %1").arg(formatDuration(wait)),
                                      {"timeouts.headers=" + durationSetting(wait)}})
                 : std::nullopt;
}

bool isSafeToCutShort(const AttemptRow &seen, bool keysWork)
{
    const Attempt &attempt = *seen.attempt;
    return !isWrite(attempt.method) ||
           (keysWork && (isIdempotent(attempt.method) || (seen.call->key && attempt.key == seen.call->key)));
}

int weightOf(const Rows &chosen)
{
    int weight = 0;
    for (const AttemptRow *seen : chosen)
        weight += seen->call->standsFor;
    return weight;
}

int weightOf(const Trace &trace, const std::vector<AttemptRef> &evidence)
{
    int weight = 0;
    for (const AttemptRef &ref : evidence)
        weight += trace.call(ref.call).standsFor;
    return weight;
}

double shareOf(const Rows &rows, const std::function<bool(const AttemptRow &)> &holds)
{
    return Share{weightOf(filtered(rows, holds)), weightOf(rows)}.value();
}

Rows filtered(const Rows &rows, const std::function<bool(const AttemptRow &)> &wanted)
{
    Rows chosen;
    std::ranges::copy_if(rows, std::back_inserter(chosen), [&](const AttemptRow *row) { return wanted(*row); });
    return chosen;
}

Rows evenSampleOf(const Rows &rows, std::size_t most)
{
    const std::size_t size = std::min(most, rows.size());
    Rows some;
    for (std::size_t i = 0; i < size; ++i)
        some.push_back(rows[i * rows.size() / size]);
    return some;
}

Duration quantileOf(const Rows &chosen, double share)
{
    Rows sorted = chosen;
    std::ranges::sort(sorted, {}, &AttemptRow::latency);
    qint64 rank = nearestRank(weightOf(chosen), share);
    return (*std::ranges::find_if(sorted, [&](const AttemptRow *seen) { return (rank -= seen->call->standsFor) <= 0; }))
        ->latency;
}

int separateOccasions(Rows chosen)
{
    std::ranges::sort(chosen, {}, &AttemptRow::end);
    int count = 0;
    for (Duration free = Duration::min(); const AttemptRow *each : chosen) {
        if (each->sent >= free) {
            ++count;
            free = each->end();
        }
    }
    return count;
}

std::vector<AttemptRef> refsOf(const Rows &chosen)
{
    std::vector<AttemptRef> refs(chosen.size());
    std::ranges::transform(chosen, refs.begin(), &AttemptRow::ref);
    return refs;
}

QByteArray responseHeader(const Attempt &attempt, QByteArrayView name)
{
    return attempt.response ? findHeader(headersOf(*attempt.response), name).value_or("") : QByteArray();
}

Cure steadyRate(const LoadSettings &load, double rate)
{
    const QStringList shape =
        load.rate ? QStringList() : QStringList{"load.concurrency=1", "load.burst=off", "load.pause=0s"};
    return {Tr::tr("Send %1 a second").arg(roughNumber(rate)), QStringList("load.rate=" + roughNumber(rate)) + shape};
}

Duration safeWaitFor(const Rows &healthy)
{
    const Duration high = quantileOf(healthy, weightOf(healthy) < 299 ? 1 : weightOf(healthy) < 2995 ? 0.99 : 0.999);
    return roundedUp(std::max({2 * high, high + 50ms, 4 * quantileOf(healthy, 0.5)}));
}

std::optional<QString> doubtOfLinks(const Trace &trace, const Call &call)
{
    if (!trace.watched || call.attempts.size() < 2 ||
        (call.linkage.by ? !call.linkage.isUncertain : call.key || call.requestId))
        return std::nullopt;
    const auto overlap = [](const Attempt &one, const Attempt &next) { return one.end > next.start + 50ms; };
    return std::ranges::adjacent_find(call.attempts, overlap) != call.attempts.end()
               ? Tr::tr(
                     "The first was still open, so the program may have given up on it, or may have meant two calls.")
               : Tr::tr("Only their equal content links the requests, so they may have been meant as separate calls.");
}

QString endpointOf(const Attempt &attempt)
{
    static const QRegularExpression id(R"((?<=/)(?!v\d+(/|\z))[^/]*\d[^/]*)");
    const QString place = attempt.url.section("://", -1).section('?', 0, 0);
    const QString host = place.section('/', 0, 0);
    return attempt.method + ' ' + (host == unloggedHost ? QString() : host) +
           QString('/' + place.section('/', 1)).replace(id, "*");
}

bool AttemptTable::hasAnsweredReuse() const
{
    return std::ranges::any_of(all(),
                               [](const AttemptRow &row) { return row.attempt->reused && row.attempt->response; });
}

} // namespace stallscope
