#include "core/export/code_export.h"
#include "core/export/run_report.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

QString shellWord(const CodeRequest::Text &text, const QString &prefix = {})
{
    using Kind = CodeRequest::Piece::Kind;
    QString word;
    QString plain = prefix;
    for (const CodeRequest::Piece &piece : text) {
        if (piece.kind == Kind::Text || piece.kind == Kind::Call)
            plain += piece.kind == Kind::Call ? "1" : piece.text;
        else
            word += (plain.isEmpty() ? "" : shellQuoted(std::exchange(plain, {}))) + "\"${" +
                    QString(piece.text).replace('.', '_') + ":?}\"";
    }
    return plain.isEmpty() && !word.isEmpty() ? word : word + shellQuoted(plain);
}

QString generatingLines(const QStringList &names)
{
    QString lines;
    for (QString name : names) {
        const QString command =
            name == "now"           ? "date -u +%Y-%m-%dT%H:%M:%S.000Z"
            : name == "now.seconds" ? "date +%s"
            : name == "now.ms"      ? "date +%s000"
            : name.startsWith("uuid")
                ? R"(od -An -N16 -tx1 /dev/urandom | tr -d ' \n' | sed -E 's/(.{8})(.{4}).(.{3}).(.{3})/\1-\2-4\3-8\4-/')"
                : "od -An -N2 -tu2 /dev/urandom | awk '{ print $1 % 1001 }'";
        lines += name.replace('.', '_') + "=$(" + command + ")\n";
    }
    return lines;
}

QString freshHeader(const QString &name, bool quoted)
{
    return "--header " + shellQuoted(name + (quoted ? ": \"" : ": ")) +
           "\"$(od -An -N16 -tx1 /dev/urandom | tr -d ' \\n')\"" + (quoted ? "'\"'" : "");
}

struct CurlWriter {
    void addRequest()
    {
        const RequestSettings &settings = scenario.request;
        const QString method = settings.method.toUpper();
        const bool hasBody = !request.body.empty() || !settings.bodyFile.isEmpty() || !request.form.empty();
        if (method != (hasBody ? "POST" : "GET"))
            options << (method == "HEAD" ? "--head" : "--request " + shellQuoted(method));
        options << "--globoff --path-as-is --url " + shellWord(request.url);
        for (const auto &[name, value] : request.headers)
            options << "--header " + shellWord(value, name + (value.empty() ? ";" : ": "));
        for (const QString &name : request.omitted)
            options << "--header " + shellQuoted(name + ':');
        if (!scenario.http.requestIdHeader.isEmpty())
            options << freshHeader(scenario.http.requestIdHeader, false);
        if (const IdempotencySettings &key = scenario.idempotency;
            key.key == KeyMode::PerCall || (key.key == KeyMode::PerAttempt && !loops))
            options << freshHeader(key.header, key.quoted);
        if (!hasBody && QStringList{"POST", "PUT", "PATCH"}.contains(method) && !request.hasHeader("content-length") &&
            !request.hasHeader("transfer-encoding"))
            options << "--header 'Content-Length: 0'";
        if (hasBody && !request.hasHeader("expect")) {
            if (scenario.http.expectContinue)
                options << "--header 'Expect: 100-continue' --expect100-timeout " +
                               secondsLiteral(scenario.http.expectContinue);
            else if (!settings.bodyFile.isEmpty() || !request.form.empty() || settings.body.size() > mebibyte / 4)
                options << "--header Expect:";
        }
        if (request.login)
            options << "--user " + shellWord(request.login->first) + shellWord(request.login->second, ":");
        for (const auto &[field, value] : request.form)
            options << (field.file.isEmpty() ? "--form-string " + shellWord(value, field.name + '=')
                                             : "--form " + shellQuoted(field.line()));
        if (hasBody && request.form.empty())
            options << (request.body.empty() ? "--data-binary " + shellQuoted('@' + settings.bodyFile)
                                             : "--data-raw " + shellWord(request.body));
        if (scenario.http.compression)
            options << "--compressed";
    }

    void addLimits()
    {
        const auto &connect = scenario.timeouts[Limit::Connect];
        if (connect)
            options << "--connect-timeout " + secondsLiteral(connect);
        if (connect && !scenario.timeouts.connectIsTotal)
            remarks << "timeouts.connect for TCP alone; --connect-timeout counts DNS and TLS too";
        const auto &deadline = scenario.timeouts[Limit::Deadline];
        if (const auto most = std::min(scenario.timeouts[Limit::Attempt].value_or(Duration::max()),
                                       deadline.value_or(Duration::max()));
            most != Duration::max() && !loops)
            options << "--max-time " + secondsLiteral(most);
    }

    /// curl's own --retry and --location follow other rules: they repeat a whole chain of redirects, keep a method
    /// after a 303, and take credential headers to another origin.
    QString loop() const
    {
        const RetrySettings &retry = scenario.retry;
        const auto seconds = [](std::optional<Duration> limit) { return secondsLiteral(limit.value_or(7 * 24h)); };
        QStringList ownHeaders;
        for (const QString &name : request.ownOriginHeaders())
            ownHeaders << QString(name).replace(QRegularExpression("[^a-z0-9_-]"), ".");
        QStringList transient = statusList(request.transientStatuses()).split(", ");
        for (const RetryableError error : retry.errors)
            transient << nameOf(error);
        QMap<QString, QString> parts = request.policyParts();
        const IdempotencySettings &key = scenario.idempotency;
        parts.insert({{"METHOD", shellQuoted(scenario.request.method.toUpper())},
                      {"PER_ATTEMPT", key.key == KeyMode::PerAttempt ? freshHeader(key.header, key.quoted) + ' ' : ""},
                      {"OWN_PATTERN", ownHeaders.join('|')},
                      {"TRANSIENT", transient.join(' ')},
                      {"JITTER", jitterExpression(retry.jitter, "min")},
                      {"NO_FIRST_WAIT", retry.firstAtOnce ? "1" : "0"},
                      {"RETRY_AFTER", nameOf(retry.retryAfter)},
                      {"MAX_RETRY_AFTER", seconds(retry.maxRetryAfter)},
                      {"LIMIT_ATTEMPT", seconds(scenario.timeouts[Limit::Attempt])},
                      {"LIMIT_DEADLINE", seconds(scenario.timeouts[Limit::Deadline])}});
        return fillTemplate("call.sh", parts) + "call ";
    }

    void addRoute()
    {
        const TlsSettings &tls = scenario.tls;
        const NetworkSettings &network = scenario.network;
        for (const auto &[option, path] :
             {std::pair("--cacert ", tls.caFile), std::pair("--cert ", tls.certFile), std::pair("--key ", tls.keyFile),
              std::pair("--unix-socket ", network.unixSocket)}) {
            if (!path.isEmpty())
                options << option + shellQuoted(path);
        }
        if (network.proxy.toLower() == "env")
            options << "--noproxy " + shellQuoted(request.directHosts().join(',') + ',') +
                           R"("${no_proxy:-${NO_PROXY:-}}")";
        else
            options << "--noproxy " + shellQuoted(request.directHosts().join(','));
        if (!tls.verify)
            options << "--insecure";
        if (tls.minVersion == TlsVersion::V13)
            options << "--tlsv1.3";
        if (request.proxy)
            options << "--proxy " + shellWord(*request.proxy);
        if (network.proxyTunnel)
            options << "--proxytunnel";
        if (network.ipv4Only)
            options << "--ipv4";
        QMap<QString, QStringList> pinned;
        for (const QString &entry : network.resolve)
            pinned[entry.section(':', 0, 1)] << entry.section(':', 2);
        for (const auto &[host, addresses] : pinned.asKeyValueRange())
            options << "--resolve " + shellQuoted(host + ':' + addresses.join(','));
        if (scenario.pool.http2 != Http2Mode::Auto)
            options << (scenario.pool.http2 == Http2Mode::Off ? "--http1.1" : "--http2-prior-knowledge");
    }

    const CodeRequest &request;
    const Scenario &scenario = request.scenario;
    bool loops = scenario.retry.maxAttempts > 1 || scenario.http.followRedirects;
    QStringList options{loops ? "curl" : "curl --fail-with-body"};
    QStringList remarks;
};

} // namespace

QString curlCommand(const CodeRequest &request)
{
    CurlWriter writer{request};
    writer.addRequest();
    writer.addLimits();
    writer.addRoute();
    const QString expressed =
        R"(request\.expect_continue|timeouts\.connect.*|tls\.(?!key_password|resume).*|network\..*|pool\.http2)";
    return request.preamble("#", expressed, writer.remarks) + generatingLines(request.generated) +
           (writer.loops ? writer.loop() : QString()) + writer.options.join(" \\\n  ") + '\n';
}

} // namespace stallscope
