#include "core/diagnosis/symptoms.h"

#include <set>

namespace stallscope {

namespace {

/// An error that is back within this and two round trips did not wait for any work.
constexpr Duration promptError = 100ms;

SymptomKind kindOf(const AttemptRow &row)
{
    switch (row.attempt->error->kind) {
    case ErrorKind::Closed:
    case ErrorKind::Reset:
        return row.attempt->response ? SymptomKind::Truncated : SymptomKind::Closed;
    case ErrorKind::Truncated:
        return SymptomKind::Truncated;
    case ErrorKind::Refused:
        return SymptomKind::Refused;
    case ErrorKind::Unreachable:
        return SymptomKind::Unreachable;
    case ErrorKind::Dns:
        return SymptomKind::DnsError;
    case ErrorKind::Tls:
        return SymptomKind::TlsError;
    default:
        return SymptomKind::OtherError;
    }
}

/// The attempts that could have gone wrong in the same way, and did not.
Rows goodRowsFor(const Symptom &symptom)
{
    const std::set<const AttemptRow *> own(symptom.rows.begin(), symptom.rows.end());
    const SymptomKey &key = symptom.key;
    const bool isOfDial = key.kind == SymptomKind::Refused || key.kind == SymptomKind::Unreachable ||
                          key.kind == SymptomKind::DnsError || key.kind == SymptomKind::TlsError;
    return symptom.table->where([&](const AttemptRow &row) {
        const Attempt &attempt = *row.attempt;
        if (row.staged || own.contains(&row))
            return false;
        if (key.phase && *key.phase < Phase::Send)
            return attempt.timeIn(*key.phase) && attempt.status;
        if (key.kind == SymptomKind::ErrorStatus)
            return row.succeeded() && attempt.decision->reason != Reason::Redirect;
        return attempt.status && !attempt.error && !row.slow && (!isOfDial || attempt.dialled());
    });
}

/// Those that can have a part in such a symptom.
std::vector<Column> columnsFor(const SymptomKey &key)
{
    using enum Column;
    if (key.kind == SymptomKind::ErrorStatus)
        return {Factor, Connections, InFlight, Rate, OtherConnections, FirstTry};
    if (key.kind == SymptomKind::Queue || key.kind == SymptomKind::Climb)
        return {};
    const bool hasConnection = key.phase ? *key.phase >= Phase::Send
                                         : key.kind != SymptomKind::Refused && key.kind != SymptomKind::Unreachable &&
                                               key.kind != SymptomKind::DnsError && key.kind != SymptomKind::TlsError;
    if (!hasConnection)
        return {Factor, InFlight, OtherConnections};
    return {Idle,     Factor, Reused, NewConnection, FirstIdle, Connections, OtherConnections,
            InFlight, Number, Age,    Cadence,       FirstTry};
}

std::optional<Duration> constantTimeOf(const Symptom &symptom)
{
    const Rows ended = filtered(symptom.rows, [](const AttemptRow &row) {
        return !row.hung && !row.attempt->wasCancelled() && !wasGivenUp(row);
    });
    std::vector<Duration> times;
    for (const AttemptRow *row : ended)
        times.push_back(symptom.timeOf(*row));
    const int status = symptom.key.status;
    const bool saysTimeout = status == 408 || status == 504 || status == 524;
    // One stall that holds up several ends them all after the same time.
    const bool isRepeated = times.size() >= 3 && (symptom.good.empty() || separateOccasions(ended) >= 2);
    if (times.empty() || !(isRepeated || (saysTimeout && times.front() > 4 * promptError)))
        return std::nullopt;
    const Duration median = quantileOf(times, 0.5);
    const auto isNear = [&](const AttemptRow &row) {
        return std::chrono::abs(symptom.timeOf(row) - median) <= 15ms + median / 20;
    };
    // An error that takes as long as a success does is the work's own result.
    const bool isUsual = !saysTimeout && shareOf(symptom.good, isNear) > 0.6;
    return median > promptError && shareOf(ended, isNear) >= 0.7 && !isUsual ? std::optional(median) : std::nullopt;
}

/// Two faults can look alike, so what a sharp pattern leaves over is a symptom of its own.
void addWithPatterns(Symptom symptom, std::vector<Symptom> &symptoms)
{
    symptom.good = goodRowsFor(symptom);
    const int status = symptom.key.status;
    // A limiter refuses at once. What comes late at an even rate is the overflow of a queue.
    const bool isPrompt = quantileOf(symptom.rows, 0.5) < promptError + 2 * symptom.table->roundTrip();
    const auto rate =
        status == 429 || (isPrompt && (status == 503 || status == 403)) ? refusalRateOf(symptom) : std::nullopt;
    std::vector<Column> columns = columnsFor(symptom.key);
    if (!symptom.trace().showsOverlap())
        std::erase(columns, Column::InFlight);
    if (symptom.occursOnImmediateReuse())
        std::erase_if(columns, isConnectionTime);
    symptom.patterns = patternsIn(*symptom.table, symptom.rows, symptom.good, columns, rate);
    std::optional<Symptom> rest;
    if (!symptom.patterns.empty()) {
        const Pattern &best = symptom.patterns.front();
        const std::set<const AttemptRow *> inside(best.rows.begin(), best.rows.end());
        const Rows outside = filtered(symptom.rows, [&](const AttemptRow &row) { return !inside.contains(&row); });
        const bool isLoad = best.column == Column::InFlight || best.column == Column::OtherConnections;
        if (!isLoad && !best.namesNothing() && outside.size() >= 3 && 5 * weightOf(outside) >= weightOf(symptom.rows)) {
            rest = Symptom{symptom.key, symptom.table, outside, symptom.slowerThan};
            symptom.rows = best.rows;
        }
        // Callers that are in step stall together for a reason of their connections' too. But a pause makes a client
        // open connections, so a pattern that misses the first attempt to stall is the pause's effect.
        const bool hasFirst =
            !inside.empty() &&
            std::ranges::min(best.rows, {}, &AttemptRow::sent)->sent <=
                (outside.empty() ? Duration::max() : std::ranges::min(outside, {}, &AttemptRow::sent)->sent);
        if (symptom.key.kind == SymptomKind::Pause && best.isSignificant() && best.column != Column::Cadence &&
            best.column != Column::InFlight && hasFirst)
            symptom.key = {SymptomKind::Stall, Phase::Headers};
    }
    symptom.constant = constantTimeOf(symptom);
    symptom.timing = timingOf(symptom);
    symptoms.push_back(std::move(symptom));
    if (rest)
        addWithPatterns(std::move(*rest), symptoms);
}

} // namespace

const Pattern *Symptom::pattern(Column column) const
{
    const auto found = std::ranges::find(patterns, column, &Pattern::column);
    return found == patterns.end() ? nullptr : &*found;
}

bool Symptom::occursOnImmediateReuse() const
{
    return std::ranges::any_of(trace().trials, [this](const TrialRecord &trial) {
        return trial.change == Change::ImmediateReuse && trial.symptom == key &&
               trial.result == TrialResult::Reproduced;
    });
}

Duration Symptom::timeOf(const AttemptRow &row) const
{
    if (key.phase && *key.phase < Phase::Send)
        return row.attempt->timeIn(*key.phase).value_or(0s);
    return row.attempt->connection && row.latency > 0s ? row.latency : row.end() - row.attempt->start;
}

bool wasGivenUp(const AttemptRow &row)
{
    const auto &error = row.attempt->error;
    return error && !error->flowing && (error->clientLeft || (error->kind == ErrorKind::Cancelled && row.latency > 5s));
}

std::optional<SymptomKey> symptomKeyOf(const AttemptRow &row, const AttemptTable &table)
{
    const Attempt &attempt = *row.attempt;
    if (row.hung || row.slow || wasGivenUp(row))
        return SymptomKey{SymptomKind::Stall, row.longestSpan().phase};
    if (!attempt.failed() || (attempt.error && (attempt.error->kind == ErrorKind::Local || attempt.error->flowing)))
        return std::nullopt;
    // We renewed the login, and sent it again.
    if (attempt.status == 401 && attempt.decision->reason == Reason::Replay)
        return std::nullopt;
    if (!attempt.error || attempt.grpcStatus)
        return SymptomKey{.kind = SymptomKind::ErrorStatus,
                          .status = attempt.meantStatus(),
                          .isLate = row.latency >
                                    std::max(promptError + 2 * table.roundTrip(), 3 * table.usual().value_or(0s))};
    const SymptomKind kind = kindOf(row);
    return SymptomKey{.kind = kind,
                      .isLate = kind == SymptomKind::Closed &&
                                std::max(row.latency, attempt.timeIn(Phase::Tls).value_or(0s)) >
                                    promptError + 2 * table.roundTrip()};
}

std::vector<Symptom> symptomsIn(const AttemptTable &table)
{
    std::vector<Symptom> symptoms;
    Rows left = table.unexplained([](const AttemptRow &) { return true; });
    for (const auto find : {pauseIn, queueIn, climbIn, ackDelayIn, retransmitDelayIn}) {
        if (!table.trace().showsOverlap() && (find == pauseIn || find == queueIn))
            continue;
        if (auto found = find(table, left); found && !found->rows.empty()) {
            const std::set<const AttemptRow *> taken(found->rows.begin(), found->rows.end());
            std::erase_if(left, [&](const AttemptRow *row) { return taken.contains(row); });
            addWithPatterns(std::move(*found), symptoms);
        }
    }
    std::map<SymptomKey, Rows> groups;
    for (const AttemptRow *row : left) {
        if (const auto key = symptomKeyOf(*row, table); key && key->phase != Phase::PoolWait)
            groups[*key].push_back(row);
    }
    for (const auto &[key, rows] : groups)
        addWithPatterns({key, &table, rows, key.phase ? table.slowerThanIn(*key.phase) : Duration::max()}, symptoms);
    std::ranges::stable_sort(symptoms, std::greater(), [](const Symptom &symptom) { return weightOf(symptom.rows); });
    return symptoms;
}

std::optional<Symptom> steadyWaitIn(const AttemptTable &table)
{
    const Rows answered = table.unexplained(&AttemptRow::succeeded);
    if (answered.empty() || quantileOf(answered, 0.25) < 1s)
        return std::nullopt;
    Symptom symptom{{SymptomKind::Stall, answered.back()->longestSpan().phase}, &table, answered, 1s};
    symptom.constant = constantTimeOf(symptom);
    return symptom;
}

std::optional<Symptom> symptomOf(const Finding &fact, const AttemptTable &table)
{
    using enum FindingCode;
    static const std::map<FindingCode, SymptomKind> kinds{{BadFraming, SymptomKind::BadFraming},
                                                          {UploadCut, SymptomKind::UploadCut},
                                                          {NoContinue, SymptomKind::NoContinue},
                                                          {RedirectLoop, SymptomKind::RedirectLoop},
                                                          {SlowBody, SymptomKind::SlowBody},
                                                          {StreamBuffered, SymptomKind::BufferedStream},
                                                          {StreamStall, SymptomKind::StreamStall},
                                                          {StreamUnfinished, SymptomKind::UnfinishedStream},
                                                          {ErrorInSuccess, SymptomKind::ErrorInSuccess},
                                                          {Leak, SymptomKind::UnreadBodies},
                                                          {PoolStarved, SymptomKind::PoolWait},
                                                          {PoolChurn, SymptomKind::Redials},
                                                          {ClientSaturated, SymptomKind::LocalError},
                                                          {DeadAddress, SymptomKind::DeadAddress}};
    const std::set<AttemptRef> refs(fact.evidence.begin(), fact.evidence.end());
    if (!kinds.contains(fact.code))
        return std::nullopt;
    const auto isEvidence = [&](const AttemptRow &row) { return refs.contains(row.ref); };
    Symptom symptom{.key = {kinds.at(fact.code)}, .table = &table, .rows = table.where(isEvidence), .finding = fact};
    if (symptom.rows.empty())
        return std::nullopt;
    symptom.good = table.where([&](const AttemptRow &row) { return row.isHealthy() && !isEvidence(row); });
    if (fact.code == StreamUnfinished)
        symptom.constant = constantTimeOf(symptom);
    symptom.timing = timingOf(symptom);
    return symptom;
}

} // namespace stallscope
