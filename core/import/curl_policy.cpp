#include "core/import/curl_policy.h"

#include "core/base/tr.h"
#include "core/import/shell_words.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

#include <cmath>

namespace stallscope {

namespace {

class CurlPolicy {
public:
    CurlPolicy(std::vector<CurlOption> &options, Imported &into) : m_options(options), m_into(into) {}

    Status carryOver()
    {
        retries();
        timeouts();
        tls();
        network();
        protocol();
        return m_status;
    }

private:
    QStringList takeAll(const QString &name)
    {
        QStringList values;
        std::erase_if(m_options, [&](const CurlOption &option) {
            if (option.name == name)
                values << wordAsTemplate(option.value);
            return option.name == name;
        });
        return values;
    }

    std::optional<QString> take(const QString &name)
    {
        const QStringList values = takeAll(name);
        return values.isEmpty() ? std::nullopt : std::optional(values.last());
    }

    /// Nothing for 0 too, which curl takes as no limit.
    std::optional<double> takeNumber(const QString &name)
    {
        const auto text = take(name);
        bool isNumber = false;
        const double number = text.value_or("0").toDouble(&isNumber);
        if (text && text->contains("{{env."))
            m_into.leftOut << Tr::tr("--%1 takes its value from a variable, and was left out.").arg(name);
        else if (!isNumber || std::isnan(number) || number < 0 || number >= 1e9)
            m_status = Problem{Tr::tr("--%1 needs a number").arg(name)};
        return number > 0 && number < 1e9 ? std::optional(number) : std::nullopt;
    }

    bool setSeconds(const QString &name, const QString &key)
    {
        const auto seconds = takeNumber(name);
        if (seconds)
            m_into.set(key, durationSetting(fromMilliseconds(*seconds * 1000)));
        return seconds.has_value();
    }

    void setIfGiven(const QString &name, const QString &key, const std::optional<QJsonValue> &fixed = std::nullopt)
    {
        if (const auto value = take(name))
            m_into.set(key, fixed.value_or(*value));
    }

    void retries()
    {
        const auto count = takeNumber("retry");
        if (count)
            m_into.set("preset", "curl-retry");
        m_into.set("retry.max_attempts", 1 + static_cast<int>(count.value_or(0)));
        if (!count)
            return;
        if (setSeconds("retry-delay", "retry.base"))
            m_into.set("retry.multiplier", 1);
        if (setSeconds("retry-max-time", "timeouts.deadline"))
            m_into.leftOut << Tr::tr("--retry-max-time became the deadline, which also ends an attempt that is under "
                                     "way; curl lets it finish.");
        setIfGiven("retry-connrefused", "retry.errors", QJsonArray{"timeout", "dns_temporary", "dns", "refused"});
        if (std::ranges::count(m_options, "retry-all-errors", &CurlOption::name) > 0 &&
            std::ranges::any_of(m_options, [](const CurlOption &option) { return option.name.startsWith("fail"); }))
            m_into.leftOut << Tr::tr(
                "With --fail, curl retries every status from 400; here only those in retry.statuses.");
        setIfGiven("retry-all-errors", "retry.errors", QJsonArray::fromStringList(allNames<RetryableError>()));
    }

    /// Our own shorter defaults must not fire before the limits that the command names.
    void lift(const std::vector<Limit> &limits)
    {
        for (const Limit limit : limits) {
            if (const QString key = "timeouts." + nameOf(limit);
                m_into.scenario.timeouts[limit] && !m_into.scenario.chosen.contains(key))
                m_into.set(key, "off");
        }
    }

    void timeouts()
    {
        using enum Limit;
        if (setSeconds("connect-timeout", "timeouts.connect")) {
            m_into.set("timeouts.connect_is_total", true);
            lift({Dns, Tls});
        }
        if (setSeconds("max-time", "timeouts.attempt"))
            lift({Dns, Connect, Tls, Send, Headers, BodyIdle, Deadline});
        setSeconds("expect100-timeout", "request.expect_continue");
        setSeconds("keepalive-time", "pool.tcp_keepalive");
        setIfGiven("no-keepalive", "pool.tcp_keepalive", "off");
    }

    void tls()
    {
        setIfGiven("insecure", "tls.verify", false);
        setIfGiven("cacert", "tls.ca_file");
        setIfGiven("key", "tls.key_file");
        setIfGiven("pass", "tls.key_password");
        setIfGiven("tlsv1.2", "tls.min_version", "1.2");
        setIfGiven("tlsv1.3", "tls.min_version", "1.3");
        if (const auto certificate = take("cert")) {
            // The colon of a Windows drive does not start the password.
            const qsizetype colon = certificate->indexOf(':', 2);
            m_into.set("tls.cert_file", certificate->left(colon));
            if (colon > 0)
                m_into.set("tls.key_password", certificate->mid(colon + 1));
        }
    }

    void network()
    {
        std::optional<QString> proxy = take("proxy");
        for (const auto &[name, scheme] :
             {std::pair("socks5", "socks5://"), std::pair("socks5-hostname", "socks5h://")}) {
            if (const auto address = take(name))
                proxy = scheme + *address;
        }
        if (const auto user = proxy ? take("proxy-user") : std::nullopt) {
            if (!proxy->contains("://"))
                proxy->prepend("http://");
            proxy->insert(proxy->indexOf("://") + 3, QUrl::toPercentEncoding(*user, ":{}") + '@');
        }
        if (proxy)
            m_into.set("network.proxy", proxy->isEmpty() ? "off" : *proxy);
        setIfGiven("unix-socket", "network.unix_socket");
        setIfGiven("no-sessionid", "tls.resume", false);
        setIfGiven("proxytunnel", "network.proxy_tunnel", true);
        if (const auto hosts = take("noproxy"))
            m_into.set("network.no_proxy", QJsonArray::fromStringList(hosts->split(',', Qt::SkipEmptyParts)));
        setIfGiven("ipv4", "network.ipv4_only", true);
        QJsonArray pinned;
        for (const QString &entry : takeAll("resolve")) {
            for (const QString &address : entry.section(':', 2).split(','))
                pinned.append(entry.section(':', 0, 1) + ':' + address);
        }
        if (!pinned.isEmpty())
            m_into.set("network.resolve", pinned);
    }

    void protocol()
    {
        m_into.set("request.compression", take("compressed").has_value());
        setIfGiven("location", "request.follow_redirects", true);
        if (take("location-trusted")) {
            m_into.set("request.follow_redirects", true);
            m_into.leftOut << Tr::tr(
                "--location-trusted became --location: credentials never follow to another origin.");
        }
        setIfGiven("max-redirs", "request.max_redirects");
        setIfGiven("http1.1", "pool.http2", "off");
        setIfGiven("http2", "pool.http2", "auto");
        setIfGiven("http2-prior-knowledge", "pool.http2", "prior-knowledge");
    }

    std::vector<CurlOption> &m_options;
    Imported &m_into;
    Status m_status = Done{};
};

} // namespace

Status importCurlPolicy(std::vector<CurlOption> &options, Imported &into)
{
    return CurlPolicy(options, into).carryOver();
}

} // namespace stallscope
