#include "core/experiment/trial_settings.h"

#include "core/base/tr.h"
#include "core/diagnosis/symptom_findings.h"
#include "core/policy/backoff.h"
#include "core/scenario/toml_bridge.h"
#include "core/trace/redactor.h"

#include <QJsonArray>

namespace stallscope {

namespace {

constexpr QLatin1String paddingHeader("X-Stallscope-Padding:");

/// Absent if a header was redacted, and so cannot be written back.
std::optional<QString> headersSetting(const QStringList &headers)
{
    if (headers.join("").contains(redactedMark()))
        return std::nullopt;
    return "request.headers=" + tomlText(QJsonArray::fromStringList(headers)).simplified();
}

std::optional<Cure> withoutHeader(const Scenario &scenario, QLatin1String start, const QString &label)
{
    QStringList headers = scenario.request.headers;
    const bool had =
        headers.removeIf([&](const QString &line) { return line.startsWith(start, Qt::CaseInsensitive); }) > 0;
    const auto setting = had ? headersSetting(headers) : std::nullopt;
    return setting ? std::optional(Cure{label, {*setting}}) : std::nullopt;
}

Cure onlyAddress(const HostAddress &host)
{
    return {Tr::tr("Only the address %1").arg(host.address),
            {"network.resolve=" + host.authority + ':' + host.address}};
}

std::optional<Cure> otherAddress(const Symptom &symptom, std::span<const HostAddress> addresses)
{
    const Attempt &first = *symptom.rows.front()->attempt;
    const auto failed = std::ranges::find(first.dials, false, &Dial::connected);
    const QString bad =
        failed != first.dials.end() ? failed->address : symptom.table->connectionOf(*symptom.rows.front()).peer;
    const auto other =
        std::ranges::find_if(addresses, [&](const HostAddress &each) { return !bad.startsWith(each.address + ':'); });
    return addresses.size() > 1 && other != addresses.end() ? std::optional(onlyAddress(*other)) : std::nullopt;
}

std::optional<Cure> lowerRate(const Symptom &symptom)
{
    const Trace &trace = symptom.trace();
    const LoadSettings &load = trace.scenario.load;
    if (const Pattern *rate = symptom.pattern(Column::Rate))
        return steadyRate(load, rate->threshold * 0.8);
    if (symptom.key.kind == SymptomKind::Climb && load.rate)
        return steadyRate(load, *load.rate / 4);
    if (symptom.key.status != 429 || symptom.good.empty())
        return std::nullopt;
    // Half the rate that was accepted, up to the end of the last Retry-After: a run can draw on two windows of a quota.
    return steadyRate(
        load, std::clamp(weightOf(symptom.good) / toSeconds(trace.length + pauseAskedIn(trace)) / 2, 0.1, 20.0));
}

/// The limits around it grow by as much.
std::optional<Cure> longerWait(const Scenario &scenario)
{
    const auto wait = scenario.timeouts[Limit::Headers];
    if (!wait)
        return std::nullopt;
    Cure cure{Tr::tr("A response timeout of %1").arg(formatDuration(3 * *wait))};
    for (const Limit limit : {Limit::Headers, Limit::Attempt, Limit::Deadline}) {
        if (const auto length = scenario.timeouts[limit])
            cure.settings << "timeouts." + nameOf(limit) + '=' + durationSetting(*length + 2 * *wait);
    }
    return cure;
}

std::optional<Cure> findingsCure(const Symptom &symptom)
{
    // A stall's finding may offer a shorter wait, which removes no cause, and the others here have a change of their
    // own.
    const bool isOfLimit = symptom.pattern(Column::OtherConnections) || symptom.pattern(Column::InFlight);
    const bool isOfRule = symptom.key.kind == SymptomKind::PoolWait || symptom.key.kind == SymptomKind::UnreadBodies ||
                          symptom.key.kind == SymptomKind::Redials || symptom.key.kind == SymptomKind::RedirectLoop;
    const bool isOwn = symptom.finding && (symptom.finding->code == FindingCode::Queueing ||
                                           symptom.finding->code == FindingCode::RateLimited ||
                                           symptom.finding->code == FindingCode::CommonFactor);
    return symptom.finding && (isOfRule || (isOfLimit && isOwn && !symptom.pattern(Column::Rate)))
               ? symptom.finding->cure
               : std::nullopt;
}

} // namespace

std::deque<ReproductionLoad> provocationsFor(const Scenario &scenario, bool isSecure,
                                             std::span<const HostAddress> addresses)
{
    const auto paced = [](int callers, const QString &pause) {
        return QStringList{"load.rate=off", "load.burst=off", QString("load.concurrency=%1").arg(callers),
                           "load.pause=" + pause};
    };
    const QStringList few = paced(4, "0s");
    constexpr int briefCalls = 8;
    std::deque<ReproductionLoad> ways{
        {scenario.load.totalCalls() > 1
             ? Cure{Tr::tr("As it is")}
             : Cure{Tr::tr("As it is, 4 at once"),
                    paced(4, scenario.load.pause > 0s ? durationSetting(scenario.load.pause) : "100ms")},
         10s}};
    // Only the first address is ever dialled while it answers.
    for (const HostAddress &address : addresses.subspan(std::min<std::size_t>(1, addresses.size())))
        ways.push_back(
            {{onlyAddress(address).label, onlyAddress(address).settings + few}, 5s, briefCalls, Change::OtherAddress});
    ways.push_back({{Tr::tr("24 at once"), paced(24, "0s") << "pool.max_idle_per_host=24"}, 5s});
    // Keepalive, which our defaults have and many clients lack, keeps a NAT from forgetting a connection.
    // Whole seconds are avoided: a request that is sent just as the server's idle timeout ends races with it anywhere.
    ways.push_back(
        {{Tr::tr("Idle for 6.5 s, with no keepalive"), paced(6, "6500ms") << "pool.tcp_keepalive=off"}, 14s});
    ways.push_back(
        {{Tr::tr("A new HTTP/1.1 connection for each call, with no keepalive"),
          paced(4, "20ms") << "pool.max_idle_per_host=0" << "pool.tcp_keepalive=off"
                           << (scenario.pool.http2 == Http2Mode::PriorKnowledge ? "pool.habit=client-per-call"
                                                                                : "pool.http2=off")},
         4s,
         100});
    if (isSecure && !scenario.tls.helloSize)
        ways.push_back({{Tr::tr("A ClientHello as large as a browser's"), few + QStringList("tls.hello_size=1800")},
                        3s,
                        briefCalls});
    if (const auto padded =
            headersSetting(scenario.request.headers + QStringList(paddingHeader + ' ' + QString(2000, 'x'))))
        ways.push_back({{Tr::tr("A request that is 2 KB larger"), few + QStringList(*padded)}, 3s, briefCalls});
    return ways;
}

Cure withCallers(int callers)
{
    return {callers == 1 ? Tr::tr("One caller") : Tr::tr("%1 callers").arg(callers),
            {"load.rate=off", "load.burst=off", QString("load.concurrency=%1").arg(callers)}};
}

std::optional<Cure> settingsFor(Change change, const Symptom &symptom, std::span<const HostAddress> addresses)
{
    const Scenario &scenario = symptom.trace().scenario;
    const auto any = [&](const std::function<bool(const AttemptRow &)> &holds) {
        return shareOf(symptom.rows, holds) > 0;
    };
    const auto onlyIf = [](bool applies, const Cure &cure) { return applies ? std::optional(cure) : std::nullopt; };
    const bool isHttp2 = any([](const AttemptRow &row) { return row.attempt->stream.has_value(); });
    const bool hangs = any([](const AttemptRow &row) { return row.hung && row.attempt->connection; });
    const Duration idle = std::ranges::min(symptom.rows, {}, &AttemptRow::idle)->idle;
    const Pattern *ofIdle = symptom.pattern(Column::Idle);
    // No more is known to be safe than what a connection has come through.
    const Duration survived = symptom.good.empty() ? 0s : std::ranges::max(symptom.good, {}, &AttemptRow::idle)->idle;
    const Pattern *ofAge = symptom.pattern(Column::Age);
    // Whatever is tried on a fresh quota seems to help, and so does what is tried on a few connections to good
    // backends.
    if ((mayBeQuota(symptom) && change != Change::LowerRate && change != Change::FindingsCure) ||
        (symptom.pattern(Column::Connections) && change != Change::OtherAddress))
        return std::nullopt;
    switch (change) {
    case Change::NewConnections:
        return onlyIf(!symptom.table->where([](const AttemptRow &row) { return row.attempt->reused; }).empty(),
                      {Tr::tr("A new connection for each call"),
                       {isHttp2 ? "pool.habit=client-per-call" : "pool.max_idle_per_host=0"}});
    case Change::OneCaller:
        return onlyIf(any([](const AttemptRow &row) { return row.inFlight > 0; }), withCallers(1));
    case Change::LowerRate:
        return lowerRate(symptom);
    case Change::SmallSegments:
        return onlyIf((hangs || scenario.tls.helloSize) && !scenario.network.mss,
                      {Tr::tr("Small packets (536 bytes)"), {"network.mss=536"}});
    case Change::SmallHello:
        return onlyIf(scenario.tls.helloSize.has_value(), {Tr::tr("A small ClientHello"), {"tls.hello_size=off"}});
    case Change::SmallRequest:
        return withoutHeader(scenario, paddingHeader, Tr::tr("The request without padding"));
    case Change::QuickAck:
        return onlyIf(!scenario.network.quickAck, {Tr::tr("Quick ACKs"), {"network.quick_ack=true"}});
    case Change::Keepalive:
        return onlyIf(hangs && scenario.pool.tcpKeepalive != 1s,
                      {Tr::tr("TCP keepalive every second"), {"pool.tcp_keepalive=1s"}});
    case Change::ProbeStalls:
        return onlyIf(hangs, {Tr::tr("Probes during a stall"), {"network.probe_stalls=true"}});
    case Change::ShortIdle:
        return onlyIf((ofIdle || idle >= 20ms) && !symptom.occursOnImmediateReuse(),
                      closingBefore(std::min(ofIdle ? ofIdle->time() : idle, 2 * std::max<Duration>(survived, 1s))));
    case Change::ShortLifetime:
        return ofAge && !symptom.occursOnImmediateReuse() ? std::optional(retiringBefore(ofAge->time())) : std::nullopt;
    case Change::OtherAddress:
        return otherAddress(symptom, addresses);
    case Change::NoLookup:
        return addresses.empty() ? std::nullopt
                                 : std::optional(Cure{Tr::tr("A fixed address, with no DNS"),
                                                      onlyAddress(addresses.front()).settings});
    case Change::Ipv4Lookup:
        return onlyIf(!scenario.network.ipv4Only, {Tr::tr("Looking up IPv4 only"), {"network.ipv4_only=true"}});
    case Change::NoSearchDomains:
        return onlyIf(scenario.network.searchDomains,
                      {Tr::tr("No DNS search domains"), {"network.search_domains=false"}});
    case Change::Http1:
        return onlyIf(isHttp2 && scenario.pool.http2 == Http2Mode::Auto, {"HTTP/1.1", {"pool.http2=off"}});
    case Change::NoCompression:
        return onlyIf(scenario.http.compression && any([](const AttemptRow &row) {
                          return !responseHeader(*row.attempt, "content-encoding").isEmpty() ||
                                 (row.hung && row.attempt->error->phase == Phase::Headers);
                      }),
                      {Tr::tr("No compression"), {"request.compression=false"}});
    case Change::NoExpect:
        return scenario.http.expectContinue ? Cure{Tr::tr("No Expect"), {"request.expect_continue=off"}}
                                            : withoutHeader(scenario, QLatin1String("expect:"), Tr::tr("No Expect"));
    case Change::LongerWait:
        return (symptom.good.empty() || symptom.goodComeClose()) && any([](const AttemptRow &row) {
                   return row.hung && row.attempt->error->phase == Phase::Headers;
               })
                   ? longerWait(scenario)
                   : std::nullopt;
    case Change::ImmediateReuse:
        return onlyIf(std::ranges::any_of(symptom.patterns, isConnectionTime, &Pattern::column),
                      {Tr::tr("Reusing connections at once"), withCallers(2).settings << "load.pause=0s"});
    case Change::FindingsCure:
        break;
    }
    return findingsCure(symptom);
}

bool isCure(Change change, const Symptom &symptom)
{
    return change != Change::OneCaller && change != Change::ProbeStalls &&
           (change != Change::LowerRate || mayBeQuota(symptom));
}

bool mayBeQuota(const Symptom &symptom)
{
    return symptom.pattern(Column::Rate) || (symptom.key.status == 429 && !symptom.pattern(Column::InFlight));
}

Duration pauseAskedIn(const Trace &trace)
{
    Duration longest = 1s;
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &) {
        if (attempt.asksToWait)
            longest = std::max(
                longest,
                parseRetryAfter(responseHeader(attempt, "retry-after"), trace.clockTimeOf(*attempt.end)).value_or(0s));
    });
    return longest;
}

} // namespace stallscope
