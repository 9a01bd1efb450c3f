#include "core/export/code_export.h"

#include "core/policy/classify.h"
#include "core/scenario/setting.h"

namespace stallscope {

// The programs for requests, httpx, undici and OkHttp.

namespace {

bool isPython(KnownClient client)
{
    return client == KnownClient::Requests || client == KnownClient::Httpx;
}

/// Java reads its source in the system's encoding.
QString inAscii(const QString &code)
{
    QString ascii;
    for (const QChar each : code)
        ascii += each.unicode() < 128 ? QString(each) : QString("\\u%1").arg(uint{each.unicode()}, 4, 16, QChar('0'));
    return ascii;
}

QString expressionOf(const CodeRequest::Text &text, KnownClient client)
{
    return concatenation(text, isPython(client) ? "os.environ[\"%1\"]" : "env(\"%1\")", "\"1\"");
}

/// Each makes the headers of one call, a line each. A key for each attempt is set in the loop.
QString headerLinesOf(const CodeRequest &request, KnownClient client)
{
    const Scenario &scenario = request.scenario;
    const auto forClient = [&](const char *python, const char *node, const char *java) {
        return QString(isPython(client) ? python : client == KnownClient::Undici ? node : java);
    };
    const QString form =
        forClient("        %1: %2,\n", "    [%1]: %2,\n", "        headers.addUnsafeNonAscii(%1, %2);\n");
    const QString uuid = forClient("str(uuid.uuid4())", "randomUUID()", "UUID.randomUUID().toString()");
    QString lines;
    for (const auto &[name, value] : request.joinedHeaders())
        lines += form.arg(stringLiteral(name), expressionOf(value, client));
    // The Python clients send a URL's user and password by themselves.
    if (request.login || (request.hasCredentialInUrl() && !isPython(client) && !request.hasHeader("authorization"))) {
        const QString pair = request.login ? expressionOf(request.login->first, client) + " + \":\" + " +
                                                 expressionOf(request.login->second, client)
                                           : forClient("", R"(decodeURIComponent(url.username + ":" + url.password))",
                                                       R"(url.username() + ":" + url.password())");
        lines += form.arg("\"Authorization\"",
                          "\"Basic \" + " + forClient("base64.b64encode((%1).encode()).decode()",
                                                      "Buffer.from(%1).toString(\"base64\")",
                                                      "Base64.getEncoder().encodeToString((%1).getBytes(UTF_8))")
                                                .arg(pair));
    }
    if (!scenario.http.compression && !request.hasHeader("accept-encoding") && client != KnownClient::Undici)
        lines += form.arg("\"Accept-Encoding\"", "\"identity\"");
    if (client == KnownClient::Requests && scenario.pool.maxIdlePerHost == 0 && !request.hasHeader("connection"))
        lines += form.arg("\"Connection\"", "\"close\"");
    if (!scenario.http.requestIdHeader.isEmpty())
        lines += form.arg(stringLiteral(scenario.http.requestIdHeader), uuid);
    if (scenario.idempotency.key == KeyMode::PerCall)
        lines += form.arg(stringLiteral(scenario.idempotency.header),
                          scenario.idempotency.quoted ? R"("\"" + )" + uuid + R"( + "\"")" : uuid);
    return lines;
}

/// At another origin the clients drop Authorization and cookies, and nothing else. A retry starts at the first URL, and
/// each client has its own idea of which writes become a GET.
bool mayFollowRedirects(const CodeRequest &request)
{
    const Scenario &scenario = request.scenario;
    return scenario.http.followRedirects && scenario.http.maxRedirects > 0 && !request.staysInOrigin &&
           !isWrite(scenario.request.method.toUpper().toUtf8()) && scenario.tls.certFile.isEmpty() &&
           std::ranges::all_of(request.credentialHeaders, [](const QString &name) {
               return name.compare("authorization", Qt::CaseInsensitive) == 0;
           });
}

QStringList clientRemarks(const CodeRequest &request, KnownClient client)
{
    const Scenario &scenario = request.scenario;
    QStringList remarks;
    if (!request.omitted.isEmpty())
        remarks << "leaving out " + request.omitted.join(", ");
    if (scenario.http.followRedirects && scenario.http.maxRedirects > 0 && !mayFollowRedirects(request))
        remarks << "following redirects, since this client could take a credential to another origin, repeat a write "
                   "that was done, or turn it into a GET";
    if (client == KnownClient::OkHttp && mayFollowRedirects(request))
        remarks << "request.max_redirects; OkHttp follows up to 20";
    if (client != KnownClient::Undici && scenario.timeouts[Limit::Headers])
        remarks << "timeouts.headers for headers that trickle in; this client restarts it with each byte";
    if (request.repeatable && scenario.retry.maxAttempts > 1 && scenario.timeouts[Limit::Attempt] &&
        std::ranges::count(scenario.retry.errors, RetryableError::SlowBody) == 0)
        remarks << "telling a slow body from a stalled one; when the attempt's time is up, both are retried";
    if (!isPython(client) && !request.proxy && request.mayUseProxy())
        remarks << "the proxy in http_proxy or https_proxy, which this client does not read";
    if (scenario.idempotency.key == KeyMode::PerAttempt)
        remarks << "a key for each attempt, which protects nothing; no key is sent";
    if (scenario.retry.errors != RetrySettings().errors)
        remarks
            << "retry.errors in detail; this client tells apart only failed connects, timeouts and broken connections";
    if (client == KnownClient::OkHttp && !(scenario.tls.verify && scenario.tls.certFile.isEmpty()))
        remarks << "tls.verify = false, or the client certificate; give the builder an sslSocketFactory";
    if (client == KnownClient::OkHttp && scenario.request.method.toUpper() == "GET" &&
        !(scenario.request.body + scenario.request.bodyFile).isEmpty())
        remarks << "the body, which OkHttp does not allow in a GET";
    if (scenario.tls.minVersion == TlsVersion::V13)
        remarks << "tls.min_version = 1.3";
    if (client == KnownClient::OkHttp && scenario.pool.tcpKeepalive)
        remarks << "pool.tcp_keepalive for HTTP/1; pingInterval does it for HTTP/2";
    if (client == KnownClient::Undici)
        remarks << "exact connect, headers and body timeouts; undici checks them about twice a second";
    return remarks;
}

QMap<QString, QString> retryPartsOf(const CodeRequest &request, KnownClient client)
{
    const RetrySettings &retry = request.scenario.retry;
    const auto flag = [&](bool on) { return isPython(client) ? QString(on ? "True" : "False") : flagLiteral(on); };
    const auto retries = [&](RetryableError error) { return std::ranges::count(retry.errors, error) > 0; };
    const auto accepts = [&](Safety safety) {
        return request.repeatable || std::ranges::count(retry.safeWhen, safety) > 0;
    };
    std::vector<int> statuses = request.transientStatuses();
    std::erase_if(statuses, [&](int status) {
        return !request.repeatable && !((status == 408 || status == 429) && accepts(Safety::Declined));
    });

    const QString math = isPython(client) ? "" : "Math.";
    QString wait = jitterExpression(retry.jitter, math + "min");
    wait.replace("factor", QString::number(retry.jitterFactor)).replace("limit", "CAP").replace("base", "BASE");
    if (isPython(client))
        wait.replace("between", "random.uniform");
    if (retry.minWait > 0s)
        wait = math + "max(" + secondsLiteral(retry.minWait) + ", " + wait + ')';
    if (retry.firstAtOnce)
        wait = isPython(client) ? "0 if attempt == 1 else " + wait : "attempt == 1 ? 0 : " + wait;
    return {{"STATUSES", statusList(statuses)},
            {"RETRY_UNSENT", flag(retries(RetryableError::Refused) && accepts(Safety::NotSent))},
            {"RETRY_TIMEOUT", flag(retries(RetryableError::Timeout) && request.repeatable)},
            {"RETRY_BROKEN", flag(retries(RetryableError::Closed) && request.repeatable)},
            {"WAIT", wait},
            {"HEEDS_RETRY_AFTER", flag(retry.retryAfter != RetryAfterMode::Ignore)},
            {"WAIT_AS_ASKED", retry.retryAfter == RetryAfterMode::Floor ? math + "max(wait, asked)" : "asked"},
            {"FOLLOWS", flag(mayFollowRedirects(request))},
            {"POOL_BLOCKS", flag(request.scenario.pool.maxPerHost.has_value())},
            {"VERIFY", flag(request.scenario.tls.verify)},
            {"USES_PROXY_VARIABLES", flag(request.mayUseProxy())}};
}

} // namespace

QString clientProgram(const CodeRequest &request, KnownClient client)
{
    const Scenario &scenario = request.scenario;
    const PoolSettings &pool = scenario.pool;
    QMap<QString, QString> parts = request.policyParts();
    parts.insert(retryPartsOf(request, client));
    // No limit is a day, which every client can take as a number.
    for (const Limit limit : allValues<Limit>())
        parts["LIMIT_" + nameOf(limit).toUpper()] = secondsLiteral(scenario.timeouts[limit].value_or(24h));
    const QString none = isPython(client) ? "None" : "null";
    const auto pathOrNone = [&](const QString &path) { return path.isEmpty() ? none : stringLiteral(path); };
    const QString file = stringLiteral(scenario.request.bodyFile);
    const QString text = expressionOf(request.body, client);
    const std::array fileBodies{"pathlib.Path(%1).read_bytes()", "pathlib.Path(%1).read_bytes()", "readFileSync(%1)",
                                "Files.readAllBytes(Path.of(%1))"};
    const std::array textBodies{"(%1).encode()", "(%1).encode()", "Buffer.from(%1)", "(%1).getBytes(UTF_8)"};
    const auto index = static_cast<std::size_t>(client);
    parts.insert(
        {{"METHOD", stringLiteral(scenario.request.method.toUpper())},
         {"URL", expressionOf(request.url, client)},
         {"HEADERS", headerLinesOf(request, client)},
         {"BODY", !scenario.request.bodyFile.isEmpty() ? QString(fileBodies.at(index)).arg(file)
                  : request.body.empty()               ? none
                                                       : QString(textBodies.at(index)).arg(text)},
         {"MAX_RETRY_AFTER", secondsLiteral(scenario.retry.maxRetryAfter.value_or(24h))},
         {"MAX_CONNECTIONS", pool.maxPerHost ? QString::number(*pool.maxPerHost) : none},
         {"POOL_SIZE", QString::number(std::max(1, pool.maxPerHost.value_or(pool.maxIdlePerHost)))},
         {"MAX_IDLE", QString::number(std::min(pool.maxIdle, pool.maxIdlePerHost))},
         {"IDLE_TIMEOUT", secondsLiteral(pool.idleTimeout.value_or(24h))},
         {"KEEPALIVE",
          QString::number(std::chrono::ceil<std::chrono::seconds>(pool.tcpKeepalive.value_or(0s)).count())},
         {"CA_FILE", pathOrNone(scenario.tls.caFile)},
         {"CERT_FILE", pathOrNone(scenario.tls.certFile)},
         {"KEY_FILE", pathOrNone(scenario.tls.keyFile.isEmpty() ? scenario.tls.certFile : scenario.tls.keyFile)}});
    if (!request.generated.isEmpty())
        parts["GENERATED"] = fillTemplate(isPython(client)                ? "generated.py"
                                          : client == KnownClient::Undici ? "generated.js"
                                                                          : "generated.java",
                                          {});
    if (isPython(client)) {
        QStringList modules{"concurrent.futures", "email.utils", "random", "socket", "sys", "threading", "time"};
        const QString used = parts["URL"] + parts["HEADERS"] + parts["BODY"] + parts["GENERATED"];
        for (const char *module : {"base64", "os", "pathlib", "uuid"}) {
            if (used.contains(QLatin1String(module) + '.'))
                modules << module;
        }
        if (client == KnownClient::Httpx)
            modules << "ssl";
        modules.sort();
        parts["IMPORTS"] = "import " + modules.join("\nimport ");
        parts["RETRY_LOOP"] = fillTemplate("retry_loop.py", parts);
    }

    const std::array expressed{
        R"(|tls\.ca_file|pool\.(max_per_host|max_idle_per_host|tcp_keepalive))",
        R"(|tls\.ca_file|timeouts\.(pool_wait|send)|pool\.(max_per_host|max_idle.*|idle_timeout|tcp_keepalive))",
        R"(|tls\.ca_file|pool\.(max_per_host|idle_timeout|tcp_keepalive))",
        R"(|timeouts\.send|pool\.(max_idle.*|idle_timeout|tcp_keepalive))"};
    parts["PREAMBLE"] = request.preamble(isPython(client) ? "#" : "//",
                                         QString(R"(timeouts\.(connect|headers|body_idle))") + expressed.at(index),
                                         clientRemarks(request, client));
    if (client != KnownClient::OkHttp)
        return fillTemplate(nameOf(client) + (isPython(client) ? ".py" : ".js"), parts);
    // Java would read \u000a as the end of the comment.
    parts["PREAMBLE"].replace('\\', '/');
    return inAscii(fillTemplate("okhttp.java", parts));
}

} // namespace stallscope
