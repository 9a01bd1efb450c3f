#include "core/exchange/code_export.h"
#include "core/exchange/ticket.h"
#include "core/scenario/presets.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

QString shellWord(const CodeRequest::Text &text, const QString &prefix = {})
{
    using Kind = CodeRequest::Piece::Kind;
    QString word;
    QString plain = prefix;
    for (const CodeRequest::Piece &piece : text) {
        if (piece.kind != Kind::Variable)
            plain += piece.kind == Kind::Call ? "1" : piece.text;
        else
            word += (plain.isEmpty() ? "" : shellQuoted(std::exchange(plain, {}))) + "\"${" + piece.text + ":?}\"";
    }
    return plain.isEmpty() && !word.isEmpty() ? word : word + shellQuoted(plain);
}

QString curlSeconds(Duration time)
{
    return QString::number(toSeconds(time), 'g', 10);
}

struct CurlWriter {
    void addRequest()
    {
        const RequestSettings &settings = scenario.request;
        const QString method = settings.method.toUpper();
        const bool hasBody = !request.body.empty() || !settings.bodyFile.isEmpty();
        // With --request, curl would keep POST across a 302 or 303.
        if (method != (hasBody ? "POST" : "GET"))
            options << (method == "HEAD" ? "--head" : "--request " + shellQuoted(method));
        options << "--globoff --url " + shellWord(request.url);
        for (const auto &[name, value] : request.headers)
            options << "--header " + shellWord(value, name + (value.empty() ? ";" : ": "));
        const QString fresh = "\"$(od -An -N16 -tx1 /dev/urandom | tr -d ' \\n')\"";
        if (!settings.requestIdHeader.isEmpty())
            options << "--header " + shellQuoted(settings.requestIdHeader + ": ") + fresh;
        if (const IdempotencySettings &key = scenario.idempotency;
            key.key == KeyMode::PerCall || key.key == KeyMode::PerAttempt)
            options << "--header " + shellQuoted(key.header + (key.quoted ? ": \"" : ": ")) + fresh +
                           (key.quoted ? "'\"'" : "");
        if (scenario.idempotency.key == KeyMode::PerAttempt)
            remarks << "a key per attempt; curl repeats one";
        if (request.login)
            options << "--user " + shellWord(request.login->first) + shellWord(request.login->second, ":");
        if (hasBody)
            options << (request.body.empty() ? "--data-binary " + shellQuoted('@' + settings.bodyFile)
                                             : "--data-raw " + shellWord(request.body));
        if (settings.compression)
            options << "--compressed";
        if (settings.followRedirects)
            options << QString("--location --max-redirs %1").arg(settings.maxRedirects);
        // curl itself keeps Authorization and Cookie back.
        const QStringList followers =
            request.credentialHeaders.filter(QRegularExpression(R"((?i)\A(?!(authorization|cookie)\z))"));
        if (settings.followRedirects && (request.staysInOrigin || !followers.isEmpty()))
            remarks << "keeping credentials from another origin; after a redirect curl sends it " +
                           (followers.isEmpty() ? "the body" : followers.join(", "));
    }

    void addLimits()
    {
        const auto &connect = scenario.timeouts[Limit::Connect];
        if (connect)
            options << "--connect-timeout " + curlSeconds(*connect);
        if (connect && !scenario.timeouts.connectIsTotal)
            remarks << "timeouts.connect for TCP alone; --connect-timeout counts DNS and TLS too";
        const auto &deadline = scenario.timeouts[Limit::Deadline];
        if (const auto most = std::min(scenario.timeouts[Limit::Attempt].value_or(Duration::max()),
                                       deadline.value_or(Duration::max()));
            most != Duration::max())
            options << "--max-time " + curlSeconds(most);
    }

    void addRetries()
    {
        const RetrySettings &retry = scenario.retry;
        if (!request.repeatable)
            remarks << "when a reused connection dies, curl sends any request again";
        if (retry.maxAttempts == 1)
            return;
        if (!request.repeatable) {
            remarks
                << "retries: curl's --retry would repeat this write even if it had been processed, so there is none";
            return;
        }
        options << QString("--retry %1").arg(retry.maxAttempts - 1);
        if (scenario.request.followRedirects)
            remarks << "retrying only the current hop; after a redirect curl starts again from the first URL";
        const RetrySettings &curls = presetBaseline("curl-retry").retry;
        const bool steady =
            retry.multiplier == 1 && retry.base >= 1s && retry.base % 1s == 0s && retry.cap >= retry.base;
        if (steady)
            options.last() += " --retry-delay " + curlSeconds(retry.base);
        if (retry.jitter != Jitter::None ||
            (!steady && (retry.base != curls.base || retry.multiplier != curls.multiplier || retry.cap != curls.cap)))
            remarks << QString("waits from %1 with jitter \"%2\"; curl waits %3, with none")
                           .arg(durationSetting(retry.base), nameOf(retry.jitter),
                                steady ? "as long each time" : "1s and doubles it");
        if (std::ranges::count(retry.errors, RetryableError::Refused) > 0)
            options.last() += " --retry-connrefused";
        if (!std::ranges::is_permutation(retry.errors, curls.errors))
            remarks << "retry.errors; curl retries timeouts and DNS failures, but not a reset, a close or a cut body";
        if (retry.statuses != curls.statuses)
            remarks << "retry.statuses; curl retries " + statusList(curls.statuses);
        if (retry.retryAfter != curls.retryAfter || retry.maxRetryAfter)
            remarks << "the Retry-After rules; curl waits exactly as asked";
        if (const auto &deadline = scenario.timeouts[Limit::Deadline]) {
            options.last() += " --retry-max-time " + curlSeconds(std::chrono::ceil<std::chrono::seconds>(*deadline));
            remarks << "timeouts.deadline; --retry-max-time lets the last attempt run on";
        }
    }

    void addRoute()
    {
        const TlsSettings &tls = scenario.tls;
        const NetworkSettings &network = scenario.network;
        for (const auto &[option, path] :
             {std::pair("--cacert ", tls.caFile), std::pair("--cert ", tls.certFile), std::pair("--key ", tls.keyFile),
              std::pair("--noproxy ", network.proxy.toLower() == "off" ? "*" : network.noProxy.join(','))}) {
            if (!path.isEmpty())
                options << option + shellQuoted(path);
        }
        if (!tls.verify)
            options << "--insecure";
        if (tls.minVersion == TlsVersion::V13)
            options << "--tlsv1.3";
        if (request.proxy)
            options << "--proxy " + shellWord(*request.proxy);
        if (network.proxyTunnel)
            options << "--proxytunnel";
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
    QStringList options{"curl"};
    QStringList remarks;
};

} // namespace

QString curlCommand(const CodeRequest &request)
{
    CurlWriter writer{request};
    writer.addRequest();
    writer.addLimits();
    writer.addRetries();
    writer.addRoute();
    const QString expressed =
        R"(request\.compression|timeouts\.(connect.*|attempt|deadline)|retry\.(max_attempts|base|multiplier|cap|jitter.*|statuses|errors|)"
        R"(retry_after|max_retry_after|unsafe)|tls\.(?!key_password).*|network\..*|pool\.http2)";
    return request.preamble("#", expressed, writer.remarks) + writer.options.join(" \\\n  ") + '\n';
}

} // namespace stallscope
