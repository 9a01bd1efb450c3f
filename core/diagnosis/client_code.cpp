#include "core/diagnosis/client_code.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

enum class PolicyPart { Timeouts, Retries, Pool, Key };

/// By part, and then by client. A name between < and > stands for a value of the policy.
constexpr std::array<std::array<const char *, 4>, 4> codeForms{{
    {"session.request(method, url, timeout=(<connect>, <read>))",
     "client = httpx.Client(timeout=httpx.Timeout(<read>, connect=<connect>))",
     "setGlobalDispatcher(new Agent({ connect: { timeout: <connect_ms> }, headersTimeout: <read_ms>, bodyTimeout: "
     "<body_ms> }));",
     "builder.connectTimeout(Duration.ofMillis(<connect_ms>)).readTimeout(Duration.ofMillis(<read_ms>)).callTimeout("
     "Duration.ofMillis(<call_ms>));"},
    {"session.mount(\"https://\", HTTPAdapter(max_retries=Retry(total=<retries>, status_forcelist=[<statuses>], "
     "backoff_factor=<base>, backoff_jitter=<base>)))  # urllib3 2",
     "time.sleep(random.uniform(0, min(<cap>, <base> * <multiplier> ** retry)))  # in your own loop of <attempts> "
     "attempts",
     "await sleep(Math.random() * Math.min(<cap_ms>, <base_ms> * <multiplier> ** retry)); // in your own loop of "
     "<attempts> attempts",
     "Thread.sleep((long) (Math.random() * Math.min(<cap_ms>, <base_ms> * Math.pow(<multiplier>, retry)))); // in your "
     "own loop of <attempts> attempts"},
    {"session = requests.Session()  # one for the whole program, with HTTPAdapter(pool_maxsize=<idle>)",
     "limits = httpx.Limits(max_keepalive_connections=<idle>, keepalive_expiry=<expiry>)  # for one Client in the "
     "whole program",
     "new Agent({ keepAliveTimeout: <expiry_ms> }); // one for the whole program",
     "builder.connectionPool(new ConnectionPool(<idle>, <expiry_ms>, TimeUnit.MILLISECONDS)); // one client for the "
     "whole program"},
    {"headers = {\"<key>\": str(uuid.uuid4())}  # once, before the retry loop",
     "headers = {\"<key>\": str(uuid.uuid4())}  # once, before the retry loop",
     "const headers = { \"<key>\": crypto.randomUUID() }; // once, before the retry loop",
     "request.header(\"<key>\", UUID.randomUUID().toString()); // once, before the retry loop"},
}};

QString codeFor(KnownClient client, PolicyPart part, const ClientPolicy &policy)
{
    QString line = codeForms.at(static_cast<std::size_t>(part)).at(static_cast<std::size_t>(client));
    const Timeouts &limits = policy.timeouts;
    const RetrySettings &retry = policy.retry;
    for (const auto &[name, time] :
         std::map<QString, std::optional<Duration>>{{"connect", limits[Limit::Connect]},
                                                    {"read", limits[Limit::Headers]},
                                                    {"body", limits[Limit::BodyIdle]},
                                                    {"call", limits[Limit::Attempt]},
                                                    {"base", retry.base},
                                                    {"cap", retry.cap},
                                                    {"expiry", policy.pool.idleTimeout.value_or(24h)}}) {
        line.replace('<' + name + '>', time ? QString::number(toSeconds(*time)) : "None");
        line.replace('<' + name + "_ms>", QString::number(time.value_or(0s) / 1ms));
    }
    QStringList statuses;
    for (const int status : retry.statuses)
        statuses << QString::number(status);
    return line.replace("<retries>", QString::number(retry.maxAttempts - 1))
        .replace("<attempts>", QString::number(retry.maxAttempts))
        .replace("<multiplier>", QString::number(retry.multiplier))
        .replace("<statuses>", statuses.join(", "))
        .replace("<idle>", QString::number(policy.pool.maxIdlePerHost))
        .replace("<key>", policy.idempotency.header);
}

} // namespace

std::optional<KnownClient> clientOf(const Attempt &attempt)
{
    static const QRegularExpression known(R"(\A(?:(python-requests)/|(python-httpx)/|(undici|node)\z|(okhttp)/))");
    const auto match =
        known.match(QString::fromUtf8(findHeader(headersOf(attempt.request), "user-agent").value_or("")));
    return match.hasMatch() ? std::optional(static_cast<KnownClient>(match.lastCapturedIndex() - 1)) : std::nullopt;
}

std::optional<KnownClient> clientOf(const Trace &trace)
{
    std::map<std::optional<KnownClient>, int> counts;
    for (const Call &call : trace.calls) {
        if (!call.attempts.empty())
            counts[clientOf(call.attempts.front())] += call.standsFor;
    }
    return counts.empty() ? std::nullopt
                          : std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; })->first;
}

QStringList settingLines(KnownClient client, const ClientPolicy &policy)
{
    QStringList lines{codeFor(client, PolicyPart::Timeouts, policy), codeFor(client, PolicyPart::Pool, policy)};
    if (policy.retry.maxAttempts > 1)
        lines << codeFor(client, PolicyPart::Retries, policy);
    if (policy.idempotency.key != KeyMode::Off)
        lines << codeFor(client, PolicyPart::Key, policy);
    return lines;
}

void addClientCode(Finding &finding, const Trace &trace)
{
    using enum FindingCode;
    static const std::map<FindingCode, PolicyPart> parts{
        {Hang, PolicyPart::Timeouts},    {NoTimeout, PolicyPart::Timeouts}, {Lockstep, PolicyPart::Retries},
        {NoJitter, PolicyPart::Retries}, {PoolChurn, PolicyPart::Pool},     {UnsafeRetry, PolicyPart::Key},
        {KeyChanges, PolicyPart::Key}};
    if (!parts.contains(finding.code) || finding.evidence.empty() || !finding.evidence.front().attempt)
        return;
    if (const auto client = clientOf(trace.attempt(finding.evidence.front())))
        finding.nextStep += ' ' + Tr::tr("In %1, for example: %2")
                                      .arg(nameOf(*client), codeFor(*client, parts.at(finding.code), trace.scenario));
}

} // namespace stallscope
