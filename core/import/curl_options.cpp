#include "core/import/curl_options.h"

#include "core/base/tr.h"

#include <QHash>

namespace stallscope {

namespace {

QString longNameOf(QChar letter)
{
    static const QStringList pairs = QString("#progress-bar :next 0http1.0 1tlsv1 4ipv4 6ipv6 Auser-agent Ccontinue-at "
                                             "Ddump-header Ecert Fform Gget Hheader "
                                             "Ihead Jremote-header-name Kconfig Llocation Nno-buffer Oremote-name "
                                             "Pftp-port Qquote Rremote-time Sshow-error "
                                             "Tupload-file Uproxy-user Xrequest Yspeed-limit Zparallel bcookie "
                                             "ccookie-jar ddata ereferer ffail ggloboff "
                                             "iinclude kinsecure mmax-time nnetrc ooutput pproxytunnel qdisable rrange "
                                             "ssilent ttelnet-option uuser vverbose "
                                             "wwrite-out xproxy yspeed-time ztime-cond")
                                         .split(' ');
    const auto found = std::ranges::find(pairs, letter, [](const QString &pair) { return pair[0]; });
    return found == pairs.end() ? QString(letter) : found->mid(1);
}

/// Options that are not carried over must be here too, or their values would be taken for URLs.
bool takesValue(const QString &name)
{
    static const QStringList names =
        QString(
            "abstract-unix-socket alt-svc aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout "
            "connect-to "
            "continue-at cookie cookie-jar create-file-mode crlfile curves data data-ascii data-binary data-raw "
            "data-urlencode delegation dns-interface dns-ipv4-addr dns-ipv6-addr dns-servers doh-url dump-header ech "
            "engine "
            "etag-compare etag-save expect100-timeout form form-string ftp-port happy-eyeballs-timeout-ms "
            "haproxy-clientip "
            "header hsts interface ip-tos json keepalive-cnt keepalive-time key key-type libcurl limit-rate local-port "
            "login-options max-filesize max-redirs max-time netrc-file noproxy oauth2-bearer output output-dir "
            "parallel-max "
            "pass pinnedpubkey preproxy proto proto-default proto-redir proxy proxy-cacert proxy-capath proxy-cert "
            "proxy-cert-type proxy-ciphers proxy-crlfile proxy-header proxy-key proxy-key-type proxy-pass "
            "proxy-pinnedpubkey "
            "proxy-service-name proxy-tls13-ciphers proxy-user proxy1.0 quote range rate referer request "
            "request-target "
            "resolve retry retry-delay retry-max-time service-name socks4 socks4a socks5 socks5-hostname speed-limit "
            "speed-time stderr telnet-option time-cond tls-max tls13-ciphers tlsauthtype tlspassword tlsuser trace "
            "trace-ascii trace-config unix-socket upload-file url url-query user user-agent variable write-out")
            .split(' ');
    return names.contains(name) || name.startsWith("expand-");
}

} // namespace

Result<std::vector<CurlOption>> curlOptionsOf(const QStringList &words)
{
    std::vector<CurlOption> options;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words[i];
        std::optional<QString> attached;
        if (word == "--")
            continue;
        if (!word.startsWith('-') || word.size() == 1) {
            options.push_back({"url"});
            attached = word;
        } else if (word.startsWith("--")) {
            options.push_back({word.mid(2).section('=', 0, 0)});
            if (word.contains('='))
                attached = word.section('=', 1);
        } else {
            qsizetype at = 1;
            do
                options.push_back({longNameOf(word[at++])});
            while (at < word.size() && !takesValue(options.back().name));
            if (at < word.size())
                attached = word.mid(at);
        }
        if (!takesValue(options.back().name))
            continue;
        if (!attached && i + 1 == words.size())
            return Problem{Tr::tr("--%1 needs a value; was all of the command copied?").arg(options.back().name)};
        options.back().value = attached ? *attached : words[++i];
    }
    return options;
}

bool shapesOnlyOutput(const QString &name)
{
    static const QStringList names =
        QString(
            "silent show-error verbose include show-headers output output-dir remote-name remote-header-name "
            "remote-time "
            "write-out dump-header progress-bar no-progress-meter no-buffer trace trace-ascii trace-time stderr fail "
            "fail-with-body create-dirs")
            .split(' ');
    return names.contains(name);
}

} // namespace stallscope
