#include "core/diagnosis/rules/rules.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/trace/summary.h"

#include <algorithm>
#include <map>
#include <set>

namespace stallscope {
namespace {

struct Use {
    AttemptRef ref;
    const Attempt *attempt = nullptr;
};

/// The attempts on each connection, in the order of their ending. By id.
using Uses = std::map<int, std::vector<Use>>;

Uses usesOf(const Trace &trace)
{
    Uses uses;
    for (const ConnectionRecord &connection : trace.connections)
        uses[connection.id];
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &ref) {
        if (attempt.connection)
            uses[*attempt.connection].push_back({ref, &attempt});
    });
    for (auto &[id, list] : uses)
        std::ranges::sort(list, {}, [](const Use &use) { return *use.attempt->end; });
    return uses;
}

/// Dials that a connection closed earlier could have spared, each close counted once.
struct Redials {
    std::vector<AttemptRef> attempts;
    std::map<CloseReason, int> reasons;
    Duration cost{};
    Duration total{};      ///< Of those attempts, with their dials.
    Duration longestGap{}; ///< From a connection's last use to the dial that replaced it.
};

Redials redialsAfter(const Trace &trace, const Uses &uses, Duration within,
                     const std::function<bool(const ConnectionRecord &)> &counts)
{
    std::map<QString, std::multimap<Duration, const ConnectionRecord *>> closes;
    for (const ConnectionRecord &connection : trace.connections) {
        if (!uses.at(connection.id).empty() && counts(connection))
            closes[connection.origin].emplace(*connection.closed, &connection);
    }
    Redials redials;
    for (const ConnectionRecord &connection : trace.connections) {
        auto &earlier = closes[connection.origin];
        const auto after = earlier.upper_bound(connection.opened);
        if (uses.at(connection.id).empty() || after == earlier.begin() ||
            connection.opened - std::prev(after)->first > within)
            continue;
        const ConnectionRecord &closed = *earlier.extract(std::prev(after)).mapped();
        const Use &first = uses.at(connection.id).front();
        redials.attempts.push_back(first.ref);
        redials.total += *first.attempt->end - first.attempt->start;
        ++redials.reasons[*closed.closedBecause];
        redials.longestGap = std::max(redials.longestGap, connection.opened - *uses.at(closed.id).back().attempt->end);
        for (const Phase phase : {Phase::Dns, Phase::Connect, Phase::Proxy, Phase::Tls})
            redials.cost += first.attempt->timeIn(phase).value_or(0s);
    }
    return redials;
}

QString redialCost(const Redials &redials)
{
    return formatDuration(redials.cost / std::ssize(redials.attempts));
}

/// A short idle timeout or lifetime is also the cure for dead connections, and worth a cheap dial.
void weighOwnLimit(Finding &finding, const Redials &redials)
{
    finding.doubt(Tr::tr("If that limit is there to avoid dead connections, keep it."));
    finding.severity = 20 * redials.cost < redials.total ? Severity::Note : Severity::Warning;
}

void checkChurn(const Trace &trace, const Uses &uses, Findings &findings)
{
    using enum CloseReason;
    const Redials redials = redialsAfter(trace, uses, 10s, [](const ConnectionRecord &connection) {
        return std::ranges::count(std::array{MaxIdlePerHost, MaxIdle, MaxLifetime, DrainLimit, Unread, ClientClosed},
                                  *connection.closedBecause) > 0;
    });
    if (redials.attempts.size() < 3 || weightOf(trace, redials.attempts) < trace.callCount() / 10)
        return;
    Finding finding{FindingCode::PoolChurn,
                    Tr::tr("The client closed %1 connections and opened new ones soon after, at a cost of %2 each.")
                        .arg(weightOf(trace, redials.attempts))
                        .arg(redialCost(redials)),
                    {},
                    redials.attempts};
    const CloseReason reason =
        std::ranges::max_element(redials.reasons, {}, [](const auto &entry) { return entry.second; })->first;
    const int enough = std::min(10'000, std::max({100, trace.scenario.load.usualCalls(),
                                                  trace.scenario.pool.maxIdle * (reason == MaxIdle ? 2 : 1)}));
    if (reason == MaxIdlePerHost || reason == MaxIdle) {
        finding.nextStep = Tr::tr("The pool keeps fewer idle connections than the calls need at once.");
        finding.cure = {Tr::tr("Keep %1 idle").arg(enough),
                        {QString("pool.max_idle_per_host=%1").arg(enough), QString("pool.max_idle=%1").arg(enough)}};
    } else if (reason == Unread || reason == ClientClosed) {
        finding.nextStep = reason == Unread ? Tr::tr("Read each response to its end before closing it.")
                                            : Tr::tr("Make one client and share it between calls.");
        finding.cure = {reason == Unread ? Tr::tr("Read to the end") : Tr::tr("Share one client"),
                        {"pool.habit=shared"}};
    } else if (reason == MaxLifetime) {
        finding.nextStep = Tr::tr("Connections reach pool.max_lifetime after only a few requests.");
        finding.cure = {Tr::tr("Remove the lifetime limit"), {"pool.max_lifetime=off"}};
        weighOwnLimit(finding, redials);
    } else {
        finding.nextStep = Tr::tr("Error bodies are larger than pool.drain_limit; raise it, or make them smaller.");
    }
    findings.push_back(finding);
}

void checkIdleExpiry(const Trace &trace, const Uses &uses, Findings &findings)
{
    const Redials ours = redialsAfter(trace, uses, Duration::max(), [](const ConnectionRecord &connection) {
        return connection.closedBecause == CloseReason::IdleTimeout;
    });
    // Against a lab that would have closed them anyway, closing first is the cure and not the trouble.
    const auto labKeeps = trace.labUrl.isEmpty() ? std::nullopt : trace.scenario.lab.idleTimeout;
    if (!ours.attempts.empty() && ours.longestGap < labKeeps.value_or(Duration::max())) {
        const Duration enough =
            std::clamp<Duration>(std::chrono::ceil<std::chrono::seconds>(2 * ours.longestGap), 1s, 7 * 24h);
        findings.push_back(
            {FindingCode::IdleExpiry,
             Tr::tr("Pauses of up to %1 were longer than the idle timeout of %2, so %n attempt(s) had to open a new "
                    "connection, at a cost of %3 each.",
                    nullptr, static_cast<int>(ours.attempts.size()))
                 .arg(formatDuration(ours.longestGap), formatDuration(trace.scenario.pool.idleTimeout.value_or(0s)),
                      redialCost(ours)),
             Tr::tr("Keep idle connections for longer than the pauses, but not as long as the server does."),
             ours.attempts,
             Cure{Tr::tr("Keep them for %1").arg(formatDuration(enough)),
                  {"pool.idle_timeout=" + durationSetting(enough)}}});
        weighOwnLimit(findings.back(), ours);
    }
    std::set<Duration> refusals;
    for (const Call &call : trace.calls) {
        for (const Attempt &attempt : call.attempts) {
            if (attempt.error && attempt.error->kind == ErrorKind::Refused)
                refusals.insert(*attempt.end);
        }
    }
    const Redials theirs = redialsAfter(trace, uses, Duration::max(), [&](const ConnectionRecord &connection) {
        // A server that then refuses connections has been stopped.
        if (const auto next = refusals.lower_bound(connection.closed.value_or(0s) - 1s);
            next != refusals.end() && *next < connection.closed.value_or(0s) + 5s)
            return false;
        const bool byServer = connection.closedBecause == CloseReason::ServerClosed ||
                              connection.closedBecause == CloseReason::SpokeWhileIdle;
        return byServer && *connection.closed - *uses.at(connection.id).back().attempt->end > 50ms;
    });
    if (!theirs.attempts.empty())
        findings.push_back(
            {FindingCode::IdleExpiry,
             Tr::tr("The server closed %n idle connection(s) during a pause, probably for its own idle timeout; each "
                    "new dial cost %1.",
                    nullptr, static_cast<int>(theirs.attempts.size()))
                 .arg(redialCost(theirs)),
             Tr::tr("Keep pool.idle_timeout below the server's idle timeout, so that the server never closes a "
                    "connection just as a request is sent on it."),
             theirs.attempts,
             {},
             Severity::Note,
             false});
}

void checkStarvation(const Trace &trace, const Uses &uses, Findings &findings)
{
    Finding finding{FindingCode::PoolStarved};
    const auto most = trace.scenario.pool.maxPerHost;
    Duration waited{};
    Duration total{};
    bool someHung = false;
    forEachAttempt(trace, [&](const Call &call, const Attempt &attempt, const AttemptRef &ref) {
        const Duration wait = attempt.timeIn(Phase::PoolWait).value_or(0s);
        total += (*attempt.end - attempt.start) * call.standsFor;
        someHung = someHung || (attempt.error && attempt.error->limit && attempt.error->phase != Phase::PoolWait);
        // Waiting for an HTTP/2 connection's first SETTINGS is the cost of connecting, not of a full pool.
        const bool gotAFreedPlace = attempt.connection && attempt.stream > 3 &&
                                    attempt.start + wait > *uses.at(*attempt.connection).front().attempt->end + 20ms;
        if (wait > 5ms && (most || gotAFreedPlace)) {
            finding.evidence.push_back(ref);
            waited += wait * call.standsFor;
        }
    });
    if (waited < 50ms || 4 * waited < total)
        return;
    const int count = weightOf(trace, finding.evidence);
    finding.claim = Tr::tr("%n attempt(s) waited %1 on average for a connection, which is %2 of all the time spent.",
                           nullptr, count)
                        .arg(formatDuration(waited / count), formatPercent(toSeconds(waited) / toSeconds(total)));
    finding.nextStep = someHung ? Tr::tr("Calls that hang hold the pool, and healthy ones wait behind them. Cut hangs "
                                         "short with a tighter limit, or enlarge the pool.")
                       : most   ? Tr::tr("The pool of %1 is too small for this load.").arg(*most)
                                : Tr::tr("The server allows fewer HTTP/2 streams at once than there are callers.");
    if (most)
        finding.cure = {Tr::tr("Lift the pool's limit"), {"pool.max_per_host=off"}};
    findings.push_back(finding);
}

void checkLeaks(const Trace &trace, const Uses &uses, Findings &findings)
{
    Finding finding{FindingCode::Leak,
                    {},
                    Tr::tr("Read every response to its end and close it, on error paths too."),
                    {},
                    Cure{Tr::tr("Read to the end"), {"pool.habit=shared"}}};
    for (const ConnectionRecord &connection : trace.connections) {
        if (connection.closedBecause == CloseReason::Leaked && !uses.at(connection.id).empty())
            finding.evidence.push_back(uses.at(connection.id).back().ref);
    }
    finding.claim = Tr::tr("Responses that nobody read held %n connection(s) until the run ended.", nullptr,
                           static_cast<int>(finding.evidence.size()));
    if (!finding.evidence.empty())
        findings.push_back(finding);
}

} // namespace

void findPoolTrouble(const Trace &trace, Findings &findings)
{
    const Uses uses = usesOf(trace);
    for (const auto check : {checkChurn, checkIdleExpiry, checkStarvation, checkLeaks})
        check(trace, uses, findings);
}

} // namespace stallscope
