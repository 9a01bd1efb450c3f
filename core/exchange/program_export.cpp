#include "core/exchange/code_export.h"
#include "core/policy/worst_case.h"
#include "core/scenario/setting.h"

namespace stallscope {

namespace {

QString flag(bool on)
{
    return on ? "true" : "false";
}

QString seconds(std::optional<Duration> time)
{
    return QString::number(toSeconds(time.value_or(0s)), 'g', 10);
}

/// What the Go and the k6 template have in common. `text` writes an expression, and `header` has a %1 and a %2.
QMap<QString, QString> sharedParts(const CodeRequest &request,
                                   const std::function<QString(const CodeRequest::Text &)> &text, const QString &header)
{
    const Scenario &scenario = request.scenario;
    const RetrySettings &retry = scenario.retry;
    const auto accepts = [&](Safety safety) { return flag(std::ranges::count(retry.safeWhen, safety) > 0); };
    const auto keyHeader = [&](KeyMode mode) {
        return stringLiteral(scenario.idempotency.key == mode ? scenario.idempotency.header : "");
    };
    std::vector<int> statuses = retry.statuses;
    if (retry.keyConflict && sendsKey(scenario))
        statuses.push_back(409);
    QStringList errors;
    for (const RetryableError error : retry.errors)
        errors << stringLiteral(nameOf(error));

    QStringList ownHeaders;
    for (const QString &name : QStringList{"host", "authorization"} + request.credentialHeaders)
        ownHeaders << stringLiteral(name.toLower());
    ownHeaders.removeDuplicates();

    QMap<QString, QString> parts{
        {"METHOD", stringLiteral(scenario.request.method.toUpper())},
        {"URL", text(request.url)},
        {"BODY", text(request.body)},
        {"BODY_FILE", stringLiteral(scenario.request.bodyFile)},
        {"REQUEST_ID", stringLiteral(scenario.request.requestIdHeader)},
        {"KEY_PER_CALL", keyHeader(KeyMode::PerCall)},
        {"KEY_PER_ATTEMPT", keyHeader(KeyMode::PerAttempt)},
        {"KEY_QUOTE", stringLiteral(scenario.idempotency.quoted ? "\"" : "")},
        {"REDIRECTS", QString::number(scenario.request.followRedirects ? scenario.request.maxRedirects : 0)},
        {"OWN_HEADERS", ownHeaders.join(", ")},
        {"STAYS_IN_ORIGIN", flag(request.staysInOrigin)},
        {"MAX_ATTEMPTS", QString::number(retry.maxAttempts)},
        {"BASE", seconds(retry.base)},
        {"MULTIPLIER", QString::number(retry.multiplier)},
        {"CAP", seconds(retry.cap)},
        {"FACTOR", QString::number(retry.jitterFactor)},
        {"MIN_WAIT", seconds(retry.minWait)},
        {"FIRST_AT_ONCE", flag(retry.firstAtOnce)},
        {"STATUSES", statusList(statuses)},
        {"ERRORS", errors.join(", ")},
        {"RETRY_AFTER", stringLiteral(nameOf(retry.retryAfter))},
        {"MAX_RETRY_AFTER", seconds(retry.maxRetryAfter)},
        {"REPEATABLE", flag(request.repeatable)},
        {"SAFE_IF_UNSENT", accepts(Safety::NotSent)},
        {"SAFE_IF_DECLINED", accepts(Safety::Declined)},
        {"INSECURE", flag(!scenario.tls.verify)},
        {"CERT_FILE", stringLiteral(scenario.tls.certFile)},
        {"KEY_FILE", stringLiteral(scenario.tls.keyFile.isEmpty() ? scenario.tls.certFile : scenario.tls.keyFile)},
        {"TLS_MINOR", nameOf(scenario.tls.minVersion).right(1)}};
    for (const Limit limit : allValues<Limit>())
        parts["LIMIT_" + nameOf(limit).toUpper()] = seconds(scenario.timeouts[limit]);
    for (const auto &[name, value] : request.headers)
        parts["HEADERS"] += header.arg(stringLiteral(name), text(value));
    return parts;
}

QString sharedSettings()
{
    return R"(retry\.(max_attempts|base|multiplier|cap|jitter.*|min_wait|first_at_once|statuses|key_conflict|errors|retry_after|max_retry_after|safe_when|unsafe))"
           R"(|timeouts\.(attempt|deadline)|request\.compression|tls\.(verify|min_version|cert_file|key_file))";
}

QString k6Load(const LoadSettings &load)
{
    if (!load.rate)
        return QString("{ executor: 'shared-iterations', vus: %1, iterations: %2, maxDuration: '24h' }")
            .arg(std::min(load.usualCalls(), load.totalCalls()))
            .arg(load.totalCalls());
    return QString("{ executor: 'constant-arrival-rate', rate: %1, timeUnit: '1000s', duration: '%2s', "
                   "preAllocatedVUs: %3, maxVUs: %4 }")
        .arg(qRound64(*load.rate * 1000))
        .arg(std::max(1.0, load.totalCalls() / *load.rate))
        .arg(std::min(load.usualCalls(), 1000))
        .arg(std::max(load.totalCalls(), load.usualCalls()));
}

} // namespace

QString goClient(const CodeRequest &request)
{
    const Scenario &scenario = request.scenario;
    const PoolSettings &pool = scenario.pool;
    const auto text = [](const CodeRequest::Text &pieces) {
        return concatenation(pieces, "os.Getenv(\"%1\")", "strconv.Itoa(call)");
    };
    auto parts = sharedParts(request, text, "\trequest.Header.Add(%1, %2)\n");
    if (request.login)
        parts["HEADERS"] +=
            QString("\trequest.SetBasicAuth(%1, %2)\n").arg(text(request.login->first), text(request.login->second));
    if (scenario.request.expectContinue)
        parts["HEADERS"] += "\trequest.Header.Set(\"Expect\", \"100-continue\")\n";
    parts.insert({{"JITTER", jitterExpression(scenario.retry.jitter, "math.Min")},
                  {"CA_FILE", stringLiteral(scenario.tls.caFile)},
                  {"PROXY", request.proxy ? "func(*http.Request) (*url.URL, error) { return url.Parse(" +
                                                text(*request.proxy) + ") }"
                            : scenario.network.proxy.toLower() == "off" ? "nil"
                                                                        : "http.ProxyFromEnvironment"},
                  {"KEEPALIVE", seconds(pool.tcpKeepalive.value_or(-1s))},
                  {"EXPECT", seconds(scenario.request.expectContinue)},
                  {"MAX_PER_HOST", QString::number(pool.maxPerHost.value_or(0))},
                  {"MAX_IDLE_PER_HOST", QString::number(pool.maxIdlePerHost)},
                  {"MAX_IDLE", QString::number(pool.maxIdle)},
                  {"IDLE_TIMEOUT", seconds(pool.idleTimeout)},
                  {"NO_KEEPALIVES", flag(pool.maxIdle == 0 || pool.maxIdlePerHost == 0)},
                  {"NO_COMPRESSION", flag(!scenario.request.compression)},
                  {"HTTP2", flag(pool.http2 != Http2Mode::Off)},
                  {"DRAIN_LIMIT", QString::number(pool.drainLimit)}});

    QStringList remarks;
    if (scenario.timeouts[Limit::Connect])
        remarks << "timeouts.connect for TCP alone; Go's dial timeout counts DNS too";
    if (scenario.retry.replayStale != ReplayStale::Safe)
        remarks << "retry.replay_stale = " + nameOf(scenario.retry.replayStale) +
                       "; when a reused connection dies, Go sends a read or a request with an Idempotency-Key again";
    if (pool.http2 == Http2Mode::PriorKnowledge)
        remarks << "pool.http2 = prior-knowledge";
    parts["PREAMBLE"] = request.preamble(
        "//",
        sharedSettings() +
            R"(|retry\.replay_stale|request\.expect_continue|timeouts\.(connect|tls|headers)|tls\.ca_file|network\.proxy|pool\.(?!habit|max_lifetime).*)",
        remarks);
    return fillTemplate("client.go", parts);
}

QString k6Script(const CodeRequest &request)
{
    const Scenario &scenario = request.scenario;
    const auto text = [](const CodeRequest::Text &pieces) { return concatenation(pieces, "__ENV.%1", "String(call)"); };
    auto parts = sharedParts(request, text, "    [%1]: %2,\n");
    if (request.login)
        parts["HEADERS"] += QString("    Authorization: 'Basic ' + encoding.b64encode(%1 + ':' + %2),\n")
                                .arg(text(request.login->first), text(request.login->second));
    if (scenario.request.compression)
        parts["HEADERS"].prepend("    'Accept-Encoding': 'gzip, deflate',\n");
    parts.insert({{"JITTER", jitterExpression(scenario.retry.jitter, "Math.min")},
                  {"LOAD", k6Load(scenario.load)},
                  {"CALLS", QString::number(scenario.load.totalCalls())},
                  {"PAUSE", seconds(scenario.load.pause)},
                  {"NO_REUSE", flag(scenario.pool.maxIdle == 0 || scenario.pool.maxIdlePerHost == 0 ||
                                    scenario.pool.habit == Habit::ClientPerCall)}});

    QStringList remarks{"one shared pool; each of k6's users has its own connections, and replays a read or a keyed "
                        "request when a reused one dies"};
    if (scenario.load.burst)
        remarks << "load.burst; that many users call side by side, without waiting for each other";
    if (!scenario.timeouts[Limit::Attempt] && !scenario.timeouts[Limit::Deadline])
        remarks << "having no limit; an attempt ends after 24h";
    parts["PREAMBLE"] = request.preamble("//", sharedSettings() + R"(|load\..*)", remarks);
    return fillTemplate("load.js", parts);
}

} // namespace stallscope
