#include "core/export/code_export.h"
#include "core/scenario/setting.h"

namespace stallscope {

namespace {

QString literalList(QStringList texts)
{
    std::ranges::transform(texts, texts.begin(), stringLiteral);
    return texts.join(", ");
}

/// What the Go and the k6 template have in common. `text` writes an expression.
QMap<QString, QString> sharedParts(const CodeRequest &request,
                                   const std::function<QString(const CodeRequest::Text &)> &text)
{
    const Scenario &scenario = request.scenario;
    const RetrySettings &retry = scenario.retry;
    const auto keyHeader = [&](KeyMode mode) {
        return stringLiteral(scenario.idempotency.key == mode ? scenario.idempotency.header : "");
    };
    QStringList errors;
    for (const RetryableError error : retry.errors)
        errors << nameOf(error);
    QMap<QString, QString> parts{
        {"METHOD", stringLiteral(scenario.request.method.toUpper())},
        {"URL", text(request.url)},
        {"BODY", text(request.body)},
        {"BODY_FILE", stringLiteral(scenario.request.bodyFile)},
        {"REQUEST_ID", stringLiteral(scenario.http.requestIdHeader)},
        {"KEY_PER_CALL", keyHeader(KeyMode::PerCall)},
        {"KEY_PER_ATTEMPT", keyHeader(KeyMode::PerAttempt)},
        {"KEY_QUOTE", stringLiteral(scenario.idempotency.quoted ? "\"" : "")},
        {"OWN_HEADERS", literalList(request.ownOriginHeaders())},
        {"DIRECT_HOSTS", literalList(request.directHosts())},
        {"FIRST_AT_ONCE", flagLiteral(retry.firstAtOnce)},
        {"STATUSES", statusList(request.transientStatuses())},
        {"ERRORS", literalList(errors)},
        {"RETRY_AFTER", stringLiteral(nameOf(retry.retryAfter))},
        {"MAX_RETRY_AFTER", secondsLiteral(retry.maxRetryAfter.value_or(-1s))},
        {"INSECURE", flagLiteral(!scenario.tls.verify)},
        {"CERT_FILE", stringLiteral(scenario.tls.certFile)},
        {"KEY_FILE", stringLiteral(scenario.tls.keyFile.isEmpty() ? scenario.tls.certFile : scenario.tls.keyFile)},
        {"TLS_MINOR", nameOf(scenario.tls.minVersion).right(1)}};
    parts.insert(request.policyParts());
    for (const Limit limit : allValues<Limit>())
        parts["LIMIT_" + nameOf(limit).toUpper()] = secondsLiteral(scenario.timeouts[limit]);
    return parts;
}

/// Go's client, which k6 has too, frames a body itself.
QStringList headerRemarks(const CodeRequest &request)
{
    QStringList remarks;
    if (!request.omitted.isEmpty())
        remarks << "leaving out " + request.omitted.join(", ");
    for (const auto &[name, value] : request.headers) {
        if (QStringList{"content-length", "transfer-encoding"}.contains(name.toLower()))
            remarks << name + " as written";
    }
    return remarks;
}

QString k6Load(const LoadSettings &load)
{
    // k6 has no run without an end.
    const Duration longest = std::min<Duration>(load.duration.value_or(24h), 365 * 24h);
    if (!load.rate)
        return QString("{ executor: 'shared-iterations', vus: %1, iterations: %2, maxDuration: '%3s' }")
            .arg(std::min(load.usualCalls(), load.totalCalls()))
            .arg(load.totalCalls())
            .arg(std::max(1.0, toSeconds(longest)), 0, 'f', 3);
    return QString("{ executor: 'constant-arrival-rate', rate: %1, timeUnit: '1000s', duration: '%2s', "
                   "preAllocatedVUs: %3, maxVUs: %4 }")
        .arg(qRound64(*load.rate * 1000))
        .arg(std::max(1.0, load.totalCalls() / *load.rate), 0, 'f', 3)
        .arg(std::min(load.usualCalls(), 1000))
        .arg(std::max(std::min(load.totalCalls(), 20'000), load.usualCalls()));
}

} // namespace

QString goClient(const CodeRequest &request)
{
    const Scenario &scenario = request.scenario;
    const PoolSettings &pool = scenario.pool;
    const auto text = [](const CodeRequest::Text &pieces) {
        return concatenation(pieces, "env(\"%1\")", "strconv.Itoa(call)");
    };
    auto parts = sharedParts(request, text);
    parts["GENERATED"] = request.generated.isEmpty() ? QString() : fillTemplate("generated.go", {});
    for (const auto &[name, value] : request.headers)
        parts["HEADERS"] += QString("\trequest.Header.Add(%1, %2)\n").arg(stringLiteral(name), text(value));
    if (request.login)
        parts["HEADERS"] +=
            QString("\trequest.SetBasicAuth(%1, %2)\n").arg(text(request.login->first), text(request.login->second));
    if (scenario.http.expectContinue)
        parts["HEADERS"] += "\trequest.Header.Set(\"Expect\", \"100-continue\")\n";
    parts.insert(
        {{"JITTER", jitterExpression(scenario.retry.jitter, "math.Min")},
         {"UNIX_SOCKET", stringLiteral(scenario.network.unixSocket)},
         {"RESUME", flagLiteral(scenario.tls.resume)},
         {"REPLAYS", flagLiteral(scenario.retry.replayStale != ReplayStale::Off)},
         {"CA_FILE", stringLiteral(scenario.tls.caFile)},
         {"PROXY", request.proxy ? "url.Parse(" + text(*request.proxy) + ')' : "http.ProxyFromEnvironment(request)"},
         {"KEEPALIVE", secondsLiteral(pool.tcpKeepalive.value_or(-1s))},
         {"EXPECT", secondsLiteral(scenario.http.expectContinue)},
         {"MAX_PER_HOST", QString::number(pool.maxPerHost.value_or(0))},
         {"MAX_IDLE_PER_HOST", QString::number(pool.maxIdlePerHost)},
         {"MAX_IDLE", QString::number(pool.maxIdle)},
         {"IDLE_TIMEOUT", secondsLiteral(pool.idleTimeout)},
         {"NO_KEEPALIVES", flagLiteral(pool.maxIdle == 0 || pool.maxIdlePerHost == 0)},
         {"NO_COMPRESSION", flagLiteral(!scenario.http.compression)},
         {"HTTP2", flagLiteral(pool.http2 != Http2Mode::Off)},
         {"DRAIN_LIMIT", QString::number(pool.drainLimit)}});

    QStringList remarks = headerRemarks(request);
    if (scenario.timeouts[Limit::Connect])
        remarks << "timeouts.connect for TCP alone; Go's dial timeout counts DNS too";
    if (scenario.retry.replayStale != ReplayStale::Safe)
        remarks << "retry.replay_stale = " + nameOf(scenario.retry.replayStale) +
                       "; when a reused connection dies, Go sends a read again";
    if (pool.http2 == Http2Mode::PriorKnowledge)
        remarks << "pool.http2 = prior-knowledge";
    parts["PREAMBLE"] = request.preamble(
        "//",
        R"(retry\.replay_stale|request\.expect_continue|timeouts\.(connect|tls|headers)|tls\.(ca_file|resume)|network\.(proxy|unix_socket)|pool\.(?!habit|max_lifetime).*)",
        remarks);
    return fillTemplate("client.go", parts);
}

QString k6Script(const CodeRequest &request)
{
    const Scenario &scenario = request.scenario;
    const auto text = [](const CodeRequest::Text &pieces) {
        return concatenation(pieces, "env('%1')", "String(call)");
    };
    auto parts = sharedParts(request, text);
    parts["GENERATED"] = request.generated.isEmpty() ? QString() : fillTemplate("generated.js", {});
    for (const auto &[name, value] : request.joinedHeaders())
        parts["HEADERS"] += QString("    [%1]: %2,\n").arg(stringLiteral(name), text(value));
    if (request.login)
        parts["HEADERS"] += QString("    Authorization: 'Basic ' + encoding.b64encode(%1 + ':' + %2),\n")
                                .arg(text(request.login->first), text(request.login->second));
    if (scenario.http.compression && !request.hasHeader("accept-encoding"))
        parts["HEADERS"].prepend("    'Accept-Encoding': 'gzip, deflate, br, zstd',\n");
    parts.insert({{"JITTER", jitterExpression(scenario.retry.jitter, "Math.min")},
                  {"LOAD", k6Load(scenario.load)},
                  {"OWN_PROXY", flagLiteral(request.proxy.has_value())},
                  {"CALLS", QString::number(scenario.load.totalCalls())},
                  {"PAUSE", secondsLiteral(scenario.load.pause)},
                  {"NO_REUSE", flagLiteral(scenario.pool.maxIdle == 0 || scenario.pool.maxIdlePerHost == 0 ||
                                           scenario.pool.habit == ClientMistake::ClientPerCall)}});

    QStringList remarks{"one shared pool; each of k6's users has its own connections, and replays a read or a keyed "
                        "request when a reused one dies"};
    remarks += headerRemarks(request);
    if (request.joinedHeaders().size() < request.headers.size())
        remarks << "two headers of one name; k6 sends them joined";
    if (scenario.load.burst)
        remarks << "load.burst; that many users call side by side, without waiting for each other";
    if (!scenario.timeouts[Limit::Attempt] && !scenario.timeouts[Limit::Deadline])
        remarks << "having no limit; an attempt ends after 24h";
    parts["PREAMBLE"] = request.preamble("//", R"(load\.(?!stop_after_failures).*)", remarks);
    return fillTemplate("load.js", parts);
}

} // namespace stallscope
