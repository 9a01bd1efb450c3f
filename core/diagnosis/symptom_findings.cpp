#include "core/diagnosis/symptom_findings.h"

#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/wording.h"

#include <QUrl>

namespace stallscope {

namespace {

bool isRefusal(const SymptomKey &key)
{
    return key.status == 429 || key.status == 503 || key.status == 403;
}

/// Closed at once, or silent until it was given up.
bool diedUnanswered(const Symptom &symptom)
{
    return (symptom.key.kind == SymptomKind::Closed && !symptom.key.isLate) ||
           (symptom.key.kind == SymptomKind::Stall &&
            shareOf(symptom.rows, [](const AttemptRow &row) { return row.attempt->bytesReceived == 0; }) > 0.8);
}

Finding delayFinding(const Symptom &symptom)
{
    Finding finding{.code = FindingCode::SteadyDelay, .evidence = refsOf(symptom.rows)};
    finding.grounds = Tr::tr("That delayed %n attempt(s).", nullptr, weightOf(symptom.rows));
    if (symptom.key.kind == SymptomKind::AckDelay) {
        finding.claim = Tr::tr("Requests on a reused connection take about 40 ms longer than the first request on it.");
        finding.nextStep =
            Tr::tr("That is the time by which Linux delays an ACK. Check that the server sets TCP_NODELAY.");
    } else {
        finding.claim = Tr::tr("Some attempts take about 200 ms longer than the rest.");
        finding.nextStep =
            Tr::tr("That is the time after which TCP sends a lost packet again. Check the path for loss.");
        finding.doubt(Tr::tr("A step in the server that takes as long would look the same."));
    }
    return finding;
}

Finding pauseFinding(const Symptom &symptom)
{
    Finding finding{.code = FindingCode::ServerPause, .evidence = refsOf(symptom.rows)};
    const QString length = formatDuration(quantileOf(symptom.pauses, 0.5));
    finding.claim =
        symptom.pauses.size() == 1
            ? Tr::tr("The server paused for %1, and then answered everything at once.").arg(length)
        : symptom.timing.period
            ? Tr::tr("The server pauses for %1, about every %2.").arg(length, formatDuration(*symptom.timing.period))
            : Tr::tr("The server paused %1 times, for about %2 each.")
                  .arg(QString::number(symptom.pauses.size()), length);
    finding.grounds =
        Tr::tr("%n attempt(s) stalled and were released together, first at %1 UTC.", nullptr, weightOf(symptom.rows))
            .arg(symptom.trace().clockTimeOf(symptom.rows.front()->end()).toString("HH:mm:ss.zzz"));
    finding.doubt(Tr::tr("A proxy on the way, or a lock that every request needs, would look the same."));
    finding.nextStep =
        Tr::tr("Look at that moment for garbage collection, a blocked event loop, a reload or a throttled container.");
    return finding;
}

Finding queueFinding(const Symptom &symptom)
{
    const QueueModel &queue = *symptom.queue;
    Finding finding{.code = FindingCode::Queueing, .evidence = refsOf(symptom.rows)};
    if (symptom.key.kind == SymptomKind::Climb) {
        finding.claim = Tr::tr("Latency climbs steadily, from %1 to %2.")
                            .arg(formatDuration(queue.alone), formatDuration(queue.behind));
        finding.doubt(Tr::tr("The server may be slightly overloaded, by this run or by other clients, or something in "
                             "it may keep growing, such as a leak."));
        finding.nextStep = Tr::tr("Look at the server's load and memory over these minutes.");
        return finding;
    }
    const int workers = std::max(1, qRound(queue.workers));
    finding.claim = queue.hasBusyWorkers()
                        ? Tr::tr("Requests queue: the server works on about %1 at once, or %2 a second.")
                              .arg(QString::number(workers), roughNumber(queue.rate))
                        : Tr::tr("Requests queue: the server takes about %1 a second.").arg(roughNumber(queue.rate));
    finding.grounds = Tr::tr("Latency is %1 when few requests are ahead in the queue, and %2 when %3 are ahead.")
                          .arg(formatDuration(queue.alone), formatDuration(queue.behind), QString::number(queue.most));
    finding.alternatives = Tr::tr("The queue may be a rate limiter's, a pool's or a lock's.");
    finding.nextStep = Tr::tr(
        "Send fewer requests, or add server capacity. Shorter timeouts and retries would only lengthen the queue.");
    const LoadSettings &load = symptom.trace().scenario.load;
    if (load.rate > queue.rate)
        finding.cure = steadyRate(load, queue.rate * 0.8);
    else if (load.concurrency > workers)
        finding.cure = {Tr::tr("Make %n call(s) at once", nullptr, workers),
                        {QString("load.concurrency=%1").arg(workers)}};
    return finding;
}

Finding upstreamLimitFinding(const Symptom &symptom)
{
    const Duration limit = *symptom.constant;
    const Duration unit = limit < 1s ? 10ms : limit < 10s ? 50ms : 500ms;
    const int status = symptom.key.status;
    Finding finding{.code = FindingCode::UpstreamLimit, .evidence = refsOf(symptom.rows)};
    finding.claim = (symptom.trace().isFrom(EvidenceKind::Log)
                         ? Tr::tr("A proxy gives up after %1, which is its timeout.")
                         : Tr::tr("Something upstream gives up after %1: that is its timeout, not ours."))
                        .arg(formatDuration((limit + unit / 4) / unit * unit));
    const QString result = badgeOf(*symptom.rows.front()->attempt).text;
    const QString least = formatDuration(quantileOf(symptom.rows, 0));
    const QString most = formatDuration(quantileOf(symptom.rows, 1));
    finding.grounds =
        least == most
            ? Tr::tr("%n attempt(s) ended in \"%1\" after %2.", nullptr, weightOf(symptom.rows)).arg(result, least)
            : Tr::tr("%n attempt(s) ended in \"%1\" after %2 to %3.", nullptr, weightOf(symptom.rows))
                  .arg(result, least, most);
    if (symptom.rows.size() < 3 || (status != 504 && symptom.good.empty()))
        finding.doubt(Tr::tr("The server may simply take that long to fail."));
    finding.nextStep =
        status == 503
            ? Tr::tr("Look for that value in the load balancer's queue and connect timeouts; the backends are full or "
                     "away.")
            : Tr::tr("Look for that value in the proxies and gateways on the way. A longer timeout on the client "
                     "cannot help.");
    return finding;
}

void adviseOnFactor(Finding &finding, const Pattern &pattern, const Symptom &symptom)
{
    const bool isAddress = pattern.factor.kind == Factor::Kind::Address;
    finding.header = pattern.factor.header;
    finding.nextStep = Tr::tr("Look at what is different there; if it names a backend, take that out of rotation.");
    if (isAddress && pattern.inside.part == pattern.inside.whole && diedUnanswered(symptom)) {
        finding.code = FindingCode::DeadAddress;
        finding.claim =
            Tr::tr("One of the host's addresses, %1, accepts connections and never answers.").arg(pattern.value);
        finding.nextStep = Tr::tr("Take that address out of DNS, or mend the machine behind it.");
        finding.cure = usingOnly(symptom.table->connectionOf(*symptom.good.back()));
    } else if (pattern.factor.kind == Factor::Kind::Header && shareOf(pattern.rows, &AttemptRow::succeeded) == 1) {
        finding.cure = symptom.table->shorterWait(pattern.rows);
    }
}

void adviseOnLoad(Finding &finding, const Pattern &pattern, const Symptom &symptom)
{
    const LoadSettings &load = symptom.trace().scenario.load;
    const int most = qRound(pattern.threshold);
    finding.nextStep = Tr::tr("Send less, or have the limit raised. Retries only add to the load.");
    if (isRefusal(symptom.key))
        finding.code = FindingCode::RateLimited;
    else if (pattern.column == Column::OtherConnections && symptom.key.kind == SymptomKind::Stall)
        finding.code = FindingCode::Queueing;
    if (pattern.column != Column::Rate && !pattern.rows.front()->attempt->stream)
        finding.cure = {Tr::tr("Open at most %n connection(s)", nullptr, most),
                        {QString("pool.max_per_host=%1").arg(most)}};
    else if (pattern.column == Column::Rate && load.rate.value_or(2 * pattern.threshold) > pattern.threshold)
        finding.cure = steadyRate(load, pattern.threshold * 0.8);
    if (pattern.column == Column::Rate && symptom.key.status != 429)
        finding.doubt(Tr::tr("A fault that comes at even intervals would look the same."));
}

void adviseOnReuse(Finding &finding, const Pattern &pattern, const Symptom &symptom)
{
    const Duration idle = std::ranges::min(pattern.rows, {}, &AttemptRow::idle)->idle;
    const bool wasIdle = pattern.column == Column::Idle || pattern.column == Column::FirstIdle;
    // A connection that is silent at some count or age may be alive.
    const bool mayBeCadence = pattern.column == Column::Age && symptom.pattern(Column::Cadence);
    if (diedUnanswered(symptom) && (wasIdle || (symptom.key.kind == SymptomKind::Closed && !mayBeCadence)))
        finding.code = FindingCode::StaleConnection;
    if (wasIdle) {
        if (finding.code == FindingCode::StaleConnection)
            finding.claim = Tr::tr("Connections are dead after being idle for %1, and we still use them.")
                                .arg(formatDuration(idle));
        finding.nextStep = Tr::tr(
            "The server, or something in between, forgets idle connections. Keep the idle timeout below its own.");
        finding.cure = closingBefore(idle);
        if (pattern.inside.value() < 0.5)
            finding.doubt(Tr::tr("Most connections survived being idle that long, so it may be a race, or affect only "
                                 "some of the servers."));
    } else if (const Pattern *age = symptom.pattern(Column::Age)) {
        finding.nextStep = Tr::tr("Something on the way limits a connection's age. Retire connections before it does.");
        finding.cure = retiringBefore(age->time());
    } else {
        finding.nextStep = Tr::tr("Look for a limit on the requests of one connection. The server should send "
                                  "Connection: close with its last response.");
    }
}

std::optional<Finding> patternFinding(const Symptom &symptom)
{
    using enum Column;
    const auto best = std::ranges::find(symptom.patterns, false, &Pattern::namesNothing);
    if (best == symptom.patterns.end())
        return std::nullopt;
    // A watched client also leaves for reasons of its own, so one or two that did say nothing.
    if (best->rows.size() < 3 && wasGivenUp(*best->rows.front()))
        return std::nullopt;
    Finding finding{.code = FindingCode::CommonFactor,
                    .claim = patternClaim(*best, symptom),
                    .evidence = refsOf(best->rows),
                    .grounds = patternGrounds(*best)};
    if (best->column == Factor)
        adviseOnFactor(finding, *best, symptom);
    else if (best->column == InFlight || best->column == OtherConnections || best->column == Rate)
        adviseOnLoad(finding, *best, symptom);
    else if (best->column == NewConnection && best->inside.value() >= 0.8)
        finding.nextStep = Tr::tr("Look at what the server does once for each connection, such as a reverse DNS lookup "
                                  "or a login to its database. Reusing connections hides it.");
    else if (best->column == NewConnection || best->column == Connections)
        finding.nextStep = Tr::tr("A load balancer may have tied those connections to one bad backend.");
    else
        adviseOnReuse(finding, *best, symptom);

    if (!best->isCertain())
        finding.doubt(Tr::tr("With so few cases, this could be chance."));
    // An idle connection is also a reused one, and the connections of a bad backend are some connections.
    const auto rival = std::ranges::find_if(symptom.patterns, [&](const Pattern &each) {
        return &each != &*best && (each.column == Number || each.column == Age || each.column == Cadence);
    });
    if (rival != symptom.patterns.end() && best->column != Factor)
        finding.doubt(Tr::tr("This fits as well: %1").arg(patternClaim(*rival, symptom)));
    if (symptom.pattern(Cadence) && (best->column == Number || best->column == Age) &&
        finding.code == FindingCode::CommonFactor)
        finding.severity = Severity::Note;
    return finding;
}

} // namespace

std::optional<Finding> findingOf(const Symptom &symptom)
{
    const SymptomKey &key = symptom.key;
    if (key.kind == SymptomKind::Pause)
        return pauseFinding(symptom);
    if (symptom.queue)
        return queueFinding(symptom);
    if (key.kind == SymptomKind::AckDelay)
        return delayFinding(symptom);

    auto finding = patternFinding(symptom);
    const bool isTimedError =
        symptom.constant && (key.kind == SymptomKind::Closed || key.kind == SymptomKind::Truncated ||
                             key.status == 408 || (key.status >= 500 && !(key.status == 500 && symptom.good.empty())));
    const bool isOfLoad =
        symptom.pattern(Column::InFlight) || symptom.pattern(Column::OtherConnections) || symptom.pattern(Column::Rate);
    // Which attempts meet a timeout or lose a packet often depends on the load, but that is not what ends them.
    if (isTimedError && (!finding || isOfLoad))
        return upstreamLimitFinding(symptom);
    if (auto loss =
            !finding || isOfLoad || symptom.pattern(Column::NewConnection) ? networkLossIn(symptom) : std::nullopt)
        return loss;
    if (!finding && key.kind == SymptomKind::RetransmitDelay)
        return delayFinding(symptom);
    if (!finding && key.status == 429 && symptom.rows.size() >= 4) {
        finding = {FindingCode::RateLimited, Tr::tr("The server says that it gets too many requests."),
                   Tr::tr("Send less, or have the limit raised. Retries only add to the load."), refsOf(symptom.rows)};
        finding->doubt(Tr::tr("It let %1 through, which shows no steady rate; other clients may share the quota.")
                           .arg(weightOf(symptom.good)));
    }
    return finding;
}

std::set<AttemptRef> attemptsAccountedFor(const Findings &findings)
{
    using enum FindingCode;
    constexpr std::array patterns{DeadAddress, StaleConnection, NetworkLoss, UpstreamLimit,
                                  RateLimited, ServerPause,     Queueing,    CommonFactor};
    std::set<AttemptRef> refs;
    for (const Finding &finding : findings) {
        if (finding.severity == Severity::Warning && std::ranges::count(patterns, finding.code) > 0)
            refs.insert(finding.evidence.begin(), finding.evidence.end());
    }
    return refs;
}

Cure usingOnly(const ConnectionRecord &connection)
{
    const QString address = connection.peer.section(':', 0, -2);
    return {Tr::tr("Use only %1").arg(address),
            {QString("network.resolve=%1:%2:%3")
                 .arg(QUrl(connection.origin).host(), connection.peer.section(':', -1), address)}};
}

Cure retiringBefore(Duration age)
{
    const Duration safer = std::chrono::floor<std::chrono::milliseconds>(scaled(age, 0.7));
    return {Tr::tr("Retire connections after %1").arg(formatDuration(safer)),
            {"pool.max_lifetime=" + durationSetting(safer)}};
}

Cure closingBefore(Duration idle)
{
    const Duration safer = std::chrono::floor<std::chrono::milliseconds>(idle / 2);
    return {Tr::tr("Close after %1 idle").arg(formatDuration(safer)), {"pool.idle_timeout=" + durationSetting(safer)}};
}

} // namespace stallscope
