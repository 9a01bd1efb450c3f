#include "core/scenario/check.h"
#include "core/scenario/codecs.h"
#include "core/scenario/form_field.h"
#include "core/scenario/presets.h"

#include <QHostAddress>

namespace stallscope {
namespace {

constexpr int mostCounted = 1'000'000;
constexpr int mostAtOnce = 10'000;

class Table {
public:
    /// `field` gives a reference to the value in any scenario, const or not.
    template <typename T, typename Field>
    void addField(const QString &key, Field field, const Codec<T> &codec, const QString &label, const QString &help)
    {
        rows.push_back(
            {key, label, help, codec.kind, codec.accepts, codec.choices,
             [=](const Scenario &scenario) { return codec.encode(field(scenario)); },
             [=](Scenario &scenario, const QJsonValue &value) { return assign(field(scenario), codec.decode(value)); },
             codec.mapPath});
    }

    /// A function that adds the settings of one section.
    template <typename Group, typename Owner>
    auto section(const QString &name, Group Owner::*group)
    {
        return [=, this]<typename T>(const char *leaf, T Group::*member, const Codec<T> &codec, const QString &label,
                                     const QString &help) {
            this->addField(
                name + '.' + leaf, [=](auto &scenario) -> auto & { return scenario.*group.*member; }, codec, label,
                help);
        };
    }

    std::vector<Setting> rows;
};

Codec<std::optional<Duration>> limitCodec()
{
    return optionalCodec(durationCodec(1ms));
}

Codec<QString> formFieldCodec()
{
    Codec<QString> codec = textCodec();
    codec.decode = [](const QJsonValue &value) -> Result<QString> {
        auto text = scalarText(value);
        return text && !text->contains('=') ? Problem{Tr::tr("a field is NAME=VALUE, or NAME=@FILE")} : text;
    };
    codec.mapPath = [](const QString &line, const PathMap &map) {
        FormField field = FormField::parse(line);
        field.file = field.file.isEmpty() ? field.file : map(field.file);
        return field.line();
    };
    return codec;
}

void addRequest(Table &table)
{
    table.addField(
        "name", [](auto &scenario) -> auto & { return scenario.name; }, textCodec(), Tr::tr("Name"),
        Tr::tr("What this experiment is called."));
    table.addField(
        "notes", [](auto &scenario) -> auto & { return scenario.notes; }, textCodec(SettingKind::LongText),
        Tr::tr("Notes"), Tr::tr("What to look at, and what to change."));
    table.rows.push_back({"preset", Tr::tr("Behave like"),
                          Tr::tr("Start from the timeouts, retries and pool of a well-known client."),
                          SettingKind::Choice, presetNames().join(", "), presetNames(),
                          [](const Scenario &scenario) { return QJsonValue(scenario.preset); },
                          [](Scenario &scenario, const QJsonValue &value) {
                              const auto name = scalarText(value);
                              return name ? applyPreset(scenario, name->trimmed().toLower()) : name.error();
                          }});

    table.addField(
        "needs", [](auto &scenario) -> auto & { return scenario.needs; },
        listCodec<QStringList>(SettingKind::List, pathCodec()), Tr::tr("Log in first"),
        Tr::tr("Scenario files, such as a login, whose captured values and cookies this one uses. Each runs once; a "
               "login runs again after a 401."));

    using R = RequestSettings;
    const auto add = table.section("request", &Scenario::request);
    add("method", &R::method, tokenCodec(false), Tr::tr("Method"), Tr::tr("The HTTP method."));
    add("url", &R::url, textCodec(), Tr::tr("URL"),
        Tr::tr("An http or https URL; {{lab}} stands for the built-in server."));
    add("headers", &R::headers, listCodec<QStringList>(SettingKind::Lines, textCodec()), Tr::tr("Request headers"),
        Tr::tr(
            "Headers as \"Name: value\", in order; \"Name:\" leaves a usual one out, and \"Name;\" sends it empty."));
    add("body", &R::body, textCodec(SettingKind::LongText), Tr::tr("Body"),
        Tr::tr("The request body, sent whole on every attempt."));
    add("body_file", &R::bodyFile, pathCodec(), Tr::tr("Body file"),
        Tr::tr("A file to stream as the body, read anew on every attempt."));
    add("form", &R::form, listCodec<QStringList>(SettingKind::Lines, formFieldCodec()), Tr::tr("Multipart form"),
        Tr::tr("Fields as NAME=VALUE or NAME=@FILE, each perhaps with ;type=TYPE, and a file with ;filename=NAME."));
    add("unused_query", &R::unusedQuery, listCodec<QStringList>(SettingKind::Lines, textCodec()),
        Tr::tr("Disabled query parameters"),
        Tr::tr("Query parameters that stay in the scenario but are not sent. To disable a header or a form field, put "
               "\"# \" in front of it."));
    add("unused_fields", &R::unusedFields, listCodec<QStringList>(SettingKind::Lines, textCodec()),
        Tr::tr("Disabled form fields"), Tr::tr("Fields of a URL-encoded body that are kept and not sent."));
    add("login", &R::login, choiceCodec<IsLogin>(), Tr::tr("This is a login"),
        Tr::tr("Whether this write may be sent again to renew a token or a cookie; auto goes by its URL and body."));
    add("carry_cookies", &R::carryCookies, flagCodec(), Tr::tr("Cookies from earlier requests"),
        Tr::tr("When a whole folder runs, also send the cookies that earlier scenarios were given, as Postman does."));
}

void addHttp(Table &table)
{
    using R = HttpSettings;
    const auto add = table.section("request", &Scenario::http);
    add("request_id_header", &R::requestIdHeader, tokenCodec(true), Tr::tr("Request id header"),
        Tr::tr("The header that carries one id for all attempts of a call; empty for none."));
    add("follow_redirects", &R::followRedirects, flagCodec(), Tr::tr("Follow redirects"),
        Tr::tr("Follow redirects; each hop is an attempt, outside retry.max_attempts."));
    add("max_redirects", &R::maxRedirects, wholeCodec(0, 100), Tr::tr("Max redirects"),
        Tr::tr("The most redirects that one call follows."));
    add("compression", &R::compression, flagCodec(), Tr::tr("Compression"),
        Tr::tr("Ask for gzip, deflate, Brotli or Zstandard."));
    add("redirect_keeps_post", &R::redirectKeepsPost, flagCodec(), Tr::tr("Repeat a POST after 301 and 302"),
        Tr::tr("As urllib3 does. Most clients go on with GET."));
    add("redirect_all_to_get", &R::redirectAllToGet, flagCodec(), Tr::tr("Always GET after 301 and 302"),
        Tr::tr("Also for PUT, PATCH and DELETE, as Postman does. Most clients send those again."));
    add("cookies", &R::cookies, flagCodec(), Tr::tr("Keep cookies"),
        Tr::tr("Send back the cookies that were set along a call's redirects, or by the scenarios that it needs."));
    add("expect_continue", &R::expectContinue, limitCodec(), Tr::tr("Wait for 100 Continue"),
        Tr::tr("Send Expect: 100-continue, and hold the body back this long for the server's go-ahead."));
    add("last_event", &R::lastEvent, textCodec(), Tr::tr("Last event"),
        Tr::tr("The name of the event that ends a whole stream, or text in its data. It is known for the usual LLM "
               "APIs."));
}

void addAuth(Table &table)
{
    using A = AuthSettings;
    const auto add = table.section("auth", &Scenario::auth);
    add("type", &A::type, choiceCodec<AuthType>(), Tr::tr("Kind"),
        Tr::tr("Send a bearer token, a Basic user and password, an API key, an AWS signature, or a token from an OAuth "
               "2 sign-in in the browser."));
    add("user", &A::user, textCodec(), Tr::tr("User"), Tr::tr("The user name for basic."));
    add("value", &A::value, textCodec(), Tr::tr("Credential"),
        Tr::tr("The token, password or key, best given as {{secret.NAME}}."));
    add("header", &A::header, tokenCodec(false), Tr::tr("Header"), Tr::tr("The header that carries an API key."));
    add("command", &A::command, textCodec(), Tr::tr("Token from a command"),
        Tr::tr("A shell command that prints the credential, such as gcloud auth print-access-token."));
    add("timeout", &A::timeout, durationCodec(100ms, 1h), Tr::tr("Time limit for signing in"),
        Tr::tr("How long the command, or a request to the OAuth provider, may take."));
    add("region", &A::region, textCodec(), Tr::tr("AWS region"),
        Tr::tr("If empty, it comes from AWS_REGION, AWS_DEFAULT_REGION or the profile."));
    add("service", &A::service, textCodec(), Tr::tr("AWS service"),
        Tr::tr("The name to sign for, such as s3 or execute-api."));
    add("profile", &A::profile, textCodec(), Tr::tr("AWS profile"),
        Tr::tr("If empty, the AWS variables are used, and then AWS_PROFILE or the default profile."));
    add("issuer", &A::issuer, textCodec(), Tr::tr("Issuer"),
        Tr::tr("The OAuth provider's URL, from which its endpoints are discovered."));
    add("authorize_url", &A::authorizeUrl, textCodec(), Tr::tr("Authorization URL"),
        Tr::tr("The provider's authorization endpoint, if there is no issuer."));
    add("token_url", &A::tokenUrl, textCodec(), Tr::tr("Token URL"),
        Tr::tr("The provider's token endpoint, if there is no issuer."));
    add("client_id", &A::clientId, textCodec(), Tr::tr("Client id"),
        Tr::tr("The id under which the client is registered with the provider."));
    add("client_secret", &A::clientSecret, textCodec(), Tr::tr("Client secret"),
        Tr::tr("Only if the provider gave one; best given as {{secret.NAME}}."));
    add("scope", &A::scope, textCodec(), Tr::tr("Scopes"),
        Tr::tr("Separated by spaces. Many providers give a refresh token only for offline_access."));
    add("redirect_port", &A::redirectPort, wholeCodec(0, 65535), Tr::tr("Redirect port"),
        Tr::tr("The port of the redirect URI http://127.0.0.1:PORT/callback; 0 takes a free one."));
}

void addTimeouts(Table &table)
{
    const auto add = [&](Limit limit, const QString &label, const QString &help) {
        table.addField(
            "timeouts." + nameOf(limit), [limit](auto &scenario) -> auto & { return scenario.timeouts[limit]; },
            limitCodec(), label, help);
    };
    add(Limit::PoolWait, Tr::tr("Wait for a free connection"),
        Tr::tr("The longest wait for a free connection or HTTP/2 stream."));
    add(Limit::Dns, Tr::tr("Look up the name"), Tr::tr("The longest time to look up the host's addresses."));
    add(Limit::Connect, Tr::tr("Connect"),
        Tr::tr("The longest time to open a TCP connection, a proxy's tunnel included."));
    add(Limit::Tls, Tr::tr("TLS handshake"), Tr::tr("The longest time for the TLS handshake."));
    add(Limit::Send, Tr::tr("Stall while sending"),
        Tr::tr("The longest time for which sending the request may make no progress."));
    add(Limit::Headers, Tr::tr("Wait for the response"),
        Tr::tr("The longest time from the end of the request to the end of the final headers."));
    add(Limit::BodyIdle, Tr::tr("Silence in the body"), Tr::tr("The longest silence in the response body."));
    add(Limit::FirstEvent, Tr::tr("Wait for the first event"),
        Tr::tr("The longest time from the end of the request to a stream's first event. Pings do not count."));
    add(Limit::EventGap, Tr::tr("Gap between events"),
        Tr::tr("The longest time between two events of a stream. Pings do not restart it."));
    add(Limit::Attempt, Tr::tr("One attempt"), Tr::tr("The longest time for one attempt, all phases together."));
    add(Limit::Deadline, Tr::tr("Whole call"), Tr::tr("The deadline of a call, with all its attempts and waits."));
    table.section("timeouts", &Scenario::timeouts)(
        "connect_is_total", &Timeouts::connectIsTotal, flagCodec(), Tr::tr("Connect includes DNS and TLS"),
        Tr::tr("Count DNS and the TLS handshake against the connect limit too, as curl does."));
}

void addRetry(Table &table)
{
    using R = RetrySettings;
    const auto add = table.section("retry", &Scenario::retry);
    add("max_attempts", &R::maxAttempts, wholeCodec(1, 1000), Tr::tr("Attempts"),
        Tr::tr("The most attempts in one call; 1 never retries."));
    add("base", &R::base, durationCodec(0s), Tr::tr("First wait"),
        Tr::tr("The wait before the first retry, before jitter."));
    add("multiplier", &R::multiplier, numberCodec(1, 100), Tr::tr("Multiplier"),
        Tr::tr("Each wait is this many times the one before."));
    add("cap", &R::cap, durationCodec(0s), Tr::tr("Longest wait"),
        Tr::tr("The wait stops growing here, before jitter."));
    add("jitter", &R::jitter, choiceCodec<Jitter>(), Tr::tr("Jitter"),
        Tr::tr("How waits are randomised, so that callers do not retry together."));
    add("jitter_factor", &R::jitterFactor, numberCodec(0, 1), Tr::tr("Jitter factor"),
        Tr::tr("The spread of centered and added jitter, as a share of the wait."));
    add("min_wait", &R::minWait, durationCodec(0s), Tr::tr("Shortest wait"),
        Tr::tr("Jitter never makes a wait shorter than this."));
    add("first_at_once", &R::firstAtOnce, flagCodec(), Tr::tr("First retry at once"),
        Tr::tr("Skip the wait before the first retry, as urllib3 does."));
    const auto statuses = statusesCodec();
    add("statuses", &R::statuses, statuses, Tr::tr("Retry these statuses"),
        Tr::tr("The statuses that count as transient."));
    add("statuses_if_asked", &R::statusesIfAsked, statuses, Tr::tr("And these, with Retry-After"),
        Tr::tr("The statuses that count as transient only when they come with Retry-After."));
    add("key_conflict", &R::keyConflict, flagCodec(), Tr::tr("Retry 409 with a key"),
        Tr::tr("Count 409 as transient when a key was sent: its first request may still be running."));
    add("errors", &R::errors, listCodec<std::vector<RetryableError>>(SettingKind::List, choiceCodec<RetryableError>()),
        Tr::tr("Retry these failures"), Tr::tr("The failures that count as transient."));
    add("body_errors", &R::bodyErrors, choiceCodec<BodyErrors>(), Tr::tr("If the body fails"),
        Tr::tr("What to do when reading the response body fails. retry: treat it like any other failure. ignore: "
               "decide by the status alone. give-up: end the call, unless the failure was a timeout."));
    add("other_address", &R::otherAddress, flagCodec(), Tr::tr("Retry at another address"),
        Tr::tr("After an address of the host gave no answer, dial its other addresses first."));
    add("retry_after", &R::retryAfter, choiceCodec<RetryAfterMode>(), Tr::tr("Retry-After"),
        Tr::tr("How to treat the server's Retry-After. floor: wait at least that long. replace: wait exactly that "
               "long. ignore: use only the backoff."));
    add("sdk_headers", &R::sdkHeaders, flagCodec(), Tr::tr("Obey the SDKs' headers"),
        Tr::tr("Obey retry-after-ms and x-should-retry, as the OpenAI and Anthropic SDKs do."));
    add("streams", &R::streams, flagCodec(), Tr::tr("Retry a stream that has begun"),
        Tr::tr("Retry a stream that fails after its headers. It starts again from its beginning, and may be billed "
               "again."));
    add("retry_after_on", &R::retryAfterOn, statuses, Tr::tr("Retry-After only on"),
        Tr::tr("The only statuses whose Retry-After is heeded; empty for all."));
    add("max_retry_after", &R::maxRetryAfter, optionalCodec(durationCodec(0s)), Tr::tr("Longest Retry-After"),
        Tr::tr("The longest Retry-After that is waited for."));
    add("long_retry_after", &R::longRetryAfter, choiceCodec<LongRetryAfter>(), Tr::tr("If it is longer"),
        Tr::tr("Whether a longer Retry-After ends the call at once, or is cut to the longest."));
    add("safe_when", &R::safeWhen, listCodec<std::vector<Safety>>(SettingKind::List, choiceCodec<Safety>()),
        Tr::tr("Safe to repeat when"),
        Tr::tr("When a request counts as safe to repeat. not_sent: none of it was sent. declined: the reply was 408 or "
               "429. idempotent: its method is idempotent. key: it has an idempotency key. get_or_head: it is a GET or "
               "HEAD."));
    add("unsafe", &R::unsafe, flagCodec(), Tr::tr("Retry unsafe writes"),
        Tr::tr(
            "Retry a write without a key even if it may have been processed; this is how people get charged twice."));
    add("replay_stale", &R::replayStale, choiceCodec<ReplayStale>(), Tr::tr("Resend on a dead connection"),
        Tr::tr(
            "When a reused connection closes with no response, resend at once without counting against max_attempts. "
            "\"safe\" resends only requests that are safe to repeat, as Go does; \"any\" resends all, as curl does."));
    add("budget", &R::budget, optionalCodec(wholeCodec(1, 1000)), Tr::tr("Retry budget"),
        Tr::tr("A pool of tokens shared by all calls (gRPC uses 10). Each failure takes one token, and retries stop "
               "while half or fewer are left."));
    add("budget_refill", &R::budgetRefill, numberCodec(0.001, 1000), Tr::tr("Budget refill"),
        Tr::tr("The tokens that a success gives back."));
}

void addBreaker(Table &table)
{
    using B = BreakerSettings;
    const auto add = table.section("breaker", &Scenario::breaker);
    add("enabled", &B::enabled, flagCodec(), Tr::tr("Use a breaker"),
        Tr::tr("Fail calls without sending them while the server is failing."));
    add("error_rate", &B::errorRate, numberCodec(0.01, 1), Tr::tr("Error rate"),
        Tr::tr("The share of failed calls that opens the breaker."));
    add("min_calls", &B::minCalls, wholeCodec(1, mostCounted), Tr::tr("Minimum calls"),
        Tr::tr("It stays closed with fewer calls than this in the window."));
    add("window", &B::window, durationCodec(1ms), Tr::tr("Window"), Tr::tr("How far back calls are counted."));
    add("open_for", &B::openFor, durationCodec(1ms), Tr::tr("Open for"),
        Tr::tr("How long it stays open before it lets one call try."));
}

void addIdempotency(Table &table)
{
    using I = IdempotencySettings;
    const auto add = table.section("idempotency", &Scenario::idempotency);
    add("key", &I::key, choiceCodec<KeyMode>(), Tr::tr("Idempotency key"),
        Tr::tr("Send an idempotency key, which lets writes be retried; that is safe only if the server honours it."));
    add("value", &I::value, textCodec(), Tr::tr("Fixed value"),
        Tr::tr("The key when it is fixed; {{call}} is the call's number."));
    add("header", &I::header, tokenCodec(false), Tr::tr("Header"), Tr::tr("The header that carries the key."));
    add("quoted", &I::quoted, flagCodec(), Tr::tr("Quoted"),
        Tr::tr("Put the key in double quotes, as the IETF draft does; Stripe takes it bare."));
    add("honoured", &I::honoured, flagCodec(), Tr::tr("The server honours keys"),
        Tr::tr("You know that repeating this write is safe, so advice may shorten its timeouts without an audit."));
    add("store", &I::store, textCodec(), Tr::tr("Key store"),
        Tr::tr("Reserve (claim) each idempotency key in a store before sending it, so that no other run sends the same "
               "key: off, local, or redis://HOST:PORT."));
    add("ttl", &I::ttl, durationCodec(1ms), Tr::tr("Claims expire after"),
        Tr::tr("How long the store remembers a key."));
}

void addPool(Table &table)
{
    using P = PoolSettings;
    const auto add = table.section("pool", &Scenario::pool);
    add("max_per_host", &P::maxPerHost, optionalCodec(wholeCodec(1, mostAtOnce)), Tr::tr("Max open per host"),
        Tr::tr("The most open connections to one host; further attempts wait."));
    add("max_idle_per_host", &P::maxIdlePerHost, wholeCodec(0, mostAtOnce), Tr::tr("Idle per host"),
        Tr::tr("The most idle connections kept for one host; 0 keeps none."));
    add("max_idle", &P::maxIdle, wholeCodec(0, mostAtOnce), Tr::tr("Idle in total"),
        Tr::tr("The most idle connections kept for all hosts; the longest idle goes first."));
    add("idle_timeout", &P::idleTimeout, limitCodec(), Tr::tr("Close when idle for"),
        Tr::tr("Close a connection that has been idle this long."));
    add("max_lifetime", &P::maxLifetime, limitCodec(), Tr::tr("Lifetime"),
        Tr::tr("Start no request on a connection older than this."));
    add("tcp_keepalive", &P::tcpKeepalive, optionalCodec(durationCodec(1s, 9h)), Tr::tr("TCP keepalive"),
        Tr::tr("Probe a silent connection this often, rounded up to whole seconds."));
    add("drain_limit", &P::drainLimit, sizeCodec(), Tr::tr("Drain limit"),
        Tr::tr("Read up to this much of an error response's body, so that the connection can be reused. If the body is "
               "larger, close the connection."));
    add("http2", &P::http2, choiceCodec<Http2Mode>(), Tr::tr("HTTP/2"),
        Tr::tr("auto: use HTTP/2 if the TLS handshake offers it. off: never use it. prior-knowledge: always use it, "
               "without negotiating."));
    add("habit", &P::habit, choiceCodec<ClientMistake>(), Tr::tr("Imitate a mistake"),
        Tr::tr("Imitate a common client bug. client-per-call: a new pool for each call. close-unread: close responses "
               "without reading them. leak-body: neither read nor close them."));
}

void addTls(Table &table)
{
    using T = TlsSettings;
    const auto add = table.section("tls", &Scenario::tls);
    const auto path = pathCodec();
    add("verify", &T::verify, flagCodec(), Tr::tr("Verify the server"),
        Tr::tr("Check the server's certificate and name."));
    add("ca_file", &T::caFile, path, Tr::tr("CA file"),
        Tr::tr("Trust the PEM certificates in this file instead of the system's."));
    add("min_version", &T::minVersion, choiceCodec<TlsVersion>(), Tr::tr("Oldest version"),
        Tr::tr("The oldest TLS version to accept."));
    add("cert_file", &T::certFile, path, Tr::tr("Client certificate"),
        Tr::tr("A PEM or PKCS#12 certificate, with its chain, to show to the request's own origin."));
    add("key_file", &T::keyFile, path, Tr::tr("Client key"),
        Tr::tr("The certificate's PEM private key, if it is in a file of its own."));
    add("key_password", &T::keyPassword, textCodec(), Tr::tr("Key password"),
        Tr::tr("The password of the key or of the PKCS#12 file, best given as {{secret.NAME}}."));
    add("resume", &T::resume, flagCodec(), Tr::tr("Resume sessions"),
        Tr::tr("Let a new connection resume an earlier one's session, and skip most of the handshake."));
    add("hello_size", &T::helloSize, optionalCodec(wholeCodec(512, 16'000)), Tr::tr("Pad the ClientHello to"),
        Tr::tr("Pad the ClientHello to at least this many bytes. With a post-quantum key it has about 1800."));
}

void addNetwork(Table &table)
{
    using N = NetworkSettings;
    const auto add = table.section("network", &Scenario::network);
    const auto list = listCodec<QStringList>(SettingKind::List, textCodec());
    add("proxy", &N::proxy, textCodec(), Tr::tr("Proxy"),
        Tr::tr("An http, socks5 or socks5h URL; env follows http_proxy, https_proxy, all_proxy and no_proxy; off uses "
               "none."));
    add("no_proxy", &N::noProxy, list, Tr::tr("No proxy for"), Tr::tr("Hosts, domains and subnets to reach directly."));
    add("proxy_tunnel", &N::proxyTunnel, flagCodec(), Tr::tr("Tunnel plain HTTP"),
        Tr::tr("Use CONNECT for http URLs too, so that the proxy's time shows apart from the server's."));
    add("resolve", &N::resolve, list, Tr::tr("Resolve"),
        Tr::tr("Entries HOST:PORT:ADDRESS that replace DNS; repeat a host to give it several addresses."));
    add("ipv4_only", &N::ipv4Only, flagCodec(), Tr::tr("Look up IPv4 only"),
        Tr::tr("Ask DNS only for IPv4 addresses, as curl -4 does."));
    add("search_domains", &N::searchDomains, flagCodec(), Tr::tr("DNS search domains"),
        Tr::tr("Let the resolver try the search domains of /etc/resolv.conf. If off, the name gets a final dot."));
    add("unix_socket", &N::unixSocket, pathCodec(), Tr::tr("Unix socket"),
        Tr::tr("Connect to this socket, whatever the URL's host."));
    add("probe_stalls", &N::probeStalls, flagCodec(), Tr::tr("Probe stalls"),
        Tr::tr("After 1 s of silence, send TCP keepalive probes and an HTTP/2 PING. They tell a dead path from a slow "
               "server, and can hide a NAT's timeout."));
    add("quick_ack", &N::quickAck, flagCodec(), Tr::tr("Quick ACKs"),
        Tr::tr("Acknowledge what arrives at once, instead of up to 40 ms later (Linux)."));
    add("mss", &N::mss, optionalCodec(wholeCodec(536, 32'767)), Tr::tr("Largest TCP segment"),
        Tr::tr("Send, and ask the server to send, TCP segments of at most this many bytes."));
}

Codec<Duration> runLengthCodec()
{
    const Codec<std::optional<Duration>> bounded = optionalCodec(durationCodec(1ms), "forever");
    return {bounded.kind, bounded.accepts,
            [bounded](const QJsonValue &value) -> Result<Duration> {
                const auto length = bounded.decode(value);
                return length ? Result<Duration>(length->value_or(LoadSettings::endless)) : length.error();
            },
            [bounded](Duration length) {
                return bounded.encode(length == LoadSettings::endless ? std::nullopt : std::optional(length));
            }};
}

Codec<qint64> diskBudgetCodec()
{
    Codec<qint64> codec = sizeCodec();
    codec.decode = [decode = codec.decode](const QJsonValue &value) -> Result<qint64> {
        auto size = decode(value);
        return size && *size < mebibyte ? Problem{Tr::tr("this must be at least 1MiB")} : size;
    };
    return codec;
}

template <typename Check>
Codec<QStringList> checksCodec()
{
    const auto parse = [](const QString &text) -> Result<QString> {
        const auto check = Check::parse(text);
        return check ? Result<QString>(text.trimmed()) : check.error();
    };
    return listCodec<QStringList>(SettingKind::List, scalarCodec<QString>(SettingKind::Text, Tr::tr("checks"), parse,
                                                                          [](const QString &text) { return text; }));
}

void addChecks(Table &table)
{
    const auto add = table.section("checks", &Scenario::checks);
    add("run", &CheckSettings::run, checksCodec<RunCheck>(), Tr::tr("Of the whole run"),
        Tr::tr("Such as p99 < 300ms, succeeded >= 99%, attempts_per_call <= 1.2, or no duplicate_effect."));
    add("response", &CheckSettings::response, checksCodec<ResponseCheck>(), Tr::tr("Of every response"),
        Tr::tr(
            "Such as status == 201, json.items[0].id == 7, header.Content-Type contains json, or body contains ok."));
}

void addLoad(Table &table)
{
    using L = LoadSettings;
    const auto add = table.section("load", &Scenario::load);
    add("calls", &L::calls, optionalCodec(wholeCodec(1, mostCalls), "auto"), Tr::tr("Calls"),
        Tr::tr("How many calls to make. With auto, calls start for the whole duration if one is set; otherwise the "
               "count is the concurrency, the burst size, or one second's worth of the rate."));
    add("duration", &L::duration, optionalCodec(runLengthCodec()), Tr::tr("Run for"),
        Tr::tr("Start calls for this long. Those under way then go on to their end."));
    add("stop_after_failures", &L::stopAfterFailures, optionalCodec(wholeCodec(1, mostCalls)),
        Tr::tr("Stop after failures"), Tr::tr("Start no more calls once so many attempts have failed."));
    add("concurrency", &L::concurrency, wholeCodec(1, mostAtOnce), Tr::tr("Concurrency"),
        Tr::tr("How many callers run in parallel. Each starts its next call when its previous one has ended."));
    add("burst", &L::burst, optionalCodec(wholeCodec(1, mostAtOnce)), Tr::tr("Burst"),
        Tr::tr("Start this many calls together, wait for all, pause, and again."));
    add("pause", &L::pause, durationCodec(0s), Tr::tr("Pause"),
        Tr::tr("The pause between bursts, or between one caller's calls."));
    add("rate", &L::rate, optionalCodec(numberCodec(0.001, 100'000)), Tr::tr("Calls per second"),
        Tr::tr("Start calls at this rate, whatever the server does."));
    add("disk_budget", &L::diskBudget, diskBudgetCodec(), Tr::tr("Disk budget"),
        Tr::tr("The most disk space that a run's recording may use. Once half is used, most successful calls are "
               "counted but not stored."));
}

void addFleet(Table &table)
{
    const auto period = [](bool hasFactor) {
        return optionalCodec(scalarCodec<FleetPeriod>(
            SettingKind::Quantity, hasFactor ? "10s..20s x3" : "10s..20s",
            [hasFactor](const QString &text) { return FleetPeriod::parse(text, hasFactor); },
            [](const FleetPeriod &value) { return value.text(); }));
    };
    auto serviceTime =
        scalarCodec<ServiceTime>(SettingKind::Quantity, Tr::tr("50ms, exp(50ms), or a run"), ServiceTime::parse,
                                 [](const ServiceTime &value) { return value.text(); });
    serviceTime.mapPath = [](const QString &text, const PathMap &map) {
        const auto parsed = ServiceTime::parse(text);
        return parsed && !parsed->run.isEmpty() && !text.startsWith('@') ? map(text) : text;
    };

    using F = FleetSettings;
    const auto add = table.section("fleet", &Scenario::fleet);
    add("clients", &F::clients, wholeCodec(1, mostCounted), Tr::tr("Clients"),
        Tr::tr("The simulated clients, each with its own retry budget and breaker."));
    add("rate", &F::rate, numberCodec(0.001, 10'000'000), Tr::tr("Total calls per second"),
        Tr::tr("Calls start at random, at this mean rate, whatever the server does."));
    add("duration", &F::duration, durationCodec(100ms), Tr::tr("Simulate for"),
        Tr::tr("Calls start for this long, in virtual time."));
    add("workers", &F::workers, wholeCodec(1, mostCounted), Tr::tr("Server's workers"),
        Tr::tr("How many requests the server processes at once. It keeps working on requests whose callers have given "
               "up."));
    add("queue", &F::queue, optionalCodec(wholeCodec(0, mostCalls)), Tr::tr("Server's queue"),
        Tr::tr("How many more may wait; the rest get 503 at once."));
    add("service_time", &F::serviceTime, serviceTime, Tr::tr("Time for a request"),
        Tr::tr("How long the server takes for a request: a fixed time (50ms), an exponential distribution with that "
               "mean (exp(50ms)), or times sampled from a saved run's successful attempts."));
    add("failure_rate", &F::failureRate, numberCodec(0, 1), Tr::tr("Share that fails"),
        Tr::tr("The share of requests that are answered 503, after their work."));
    add("outage", &F::outage, period(false), Tr::tr("Outage"),
        Tr::tr("A period in which the server accepts requests but processes none."));
    add("spike", &F::spike, period(true), Tr::tr("Spike"),
        Tr::tr("A period of extra load. 10s..20s x3 triples the rate from second 10 to second 20."));
    add("layers", &F::layers, wholeCodec(1, 8), Tr::tr("Layers"),
        Tr::tr("How many callers form a chain in front of the server, each with this policy. 1 means that the clients "
               "call the server directly."));
}

template <typename Step>
auto stepCodec(Result<Step> (*parse)(const QString &), QString (*text)(const Step &))
{
    const auto naming = [parse](const QString &written) -> Result<Step> {
        const Result<Step> step = parse(written);
        return step ? step : Problem{Tr::tr("in step \"%1\": %2").arg(written, step.error().text())};
    };
    return scalarCodec<Step>(SettingKind::Text, Tr::tr("steps"), naming, text);
}

void addFaultsAndCure(Table &table)
{
    const auto step = stepCodec(parseFaultStep, faultStepText);
    table.section("inject", &Scenario::inject)(
        "script", &InjectSettings::script, listCodec<std::vector<FaultStep>>(SettingKind::Lines, step),
        Tr::tr("Injected faults"),
        Tr::tr("Faults that Stallscope injects on the client side, so they work against any server. Each attempt of a "
               "call takes the next step, and the last step repeats."));
    const auto add = table.section("cure", &Scenario::cure);
    add("label", &Cure::label, textCodec(), Tr::tr("Cure"),
        Tr::tr("The name of this scenario's suggested fix (its cure)."));
    add("set", &Cure::settings, listCodec<QStringList>(SettingKind::Lines, textCodec()), Tr::tr("Cure's settings"),
        Tr::tr("KEY=VALUE entries that --cure, or the window's button, applies."));
}

void addLab(Table &table)
{
    using L = LabSettings;
    const auto add = table.section("lab", &Scenario::lab);
    const auto step = stepCodec(parseLabStep, labStepText);
    add("script", &L::script, listCodec<std::vector<LabStep>>(SettingKind::Lines, step, false), Tr::tr("Script"),
        Tr::tr("How the lab (the built-in test server) answers. Each request takes the next step, and the last step "
               "repeats."));
    add("scope", &L::scope, choiceCodec<ScriptScope>(), Tr::tr("Script scope"),
        Tr::tr("Whether each call starts the script anew, or all share one."));
    add("listener", &L::listener, choiceCodec<ListenerMode>(), Tr::tr("Listener"),
        Tr::tr("What happens to a new connection."));
    add("tls", &L::tls, flagCodec(), Tr::tr("TLS"), Tr::tr("Serve HTTPS, with a certificate made at start."));
    add("idle_timeout", &L::idleTimeout, limitCodec(), Tr::tr("Idle timeout"),
        Tr::tr("How long the lab keeps a connection between requests."));
    add("idle_action", &L::idleAction, choiceCodec<IdleAction>(), Tr::tr("When idle too long"),
        Tr::tr("What the lab does with a connection that is idle too long. close: closes it. 408: sends 408, then "
               "closes. race: closes just as the next request arrives. drop: silently ignores it from then on."));
    add("max_requests", &L::maxRequests, optionalCodec(wholeCodec(1, mostCounted)), Tr::tr("Requests per connection"),
        Tr::tr("Close a connection after this many requests."));
    add("capacity", &L::capacity, optionalCodec(wholeCodec(1, mostAtOnce)), Tr::tr("Capacity"),
        Tr::tr("How many requests the lab works on at once."));
    add("queue", &L::queue, wholeCodec(0, mostCounted), Tr::tr("Queue"),
        Tr::tr("How many more may wait for capacity; the rest get 503."));
    add("ledger", &L::ledger, flagCodec(), Tr::tr("Keep a ledger"),
        Tr::tr("Have the lab record an effect for each write: a charge, an order, a new version or a deletion."));
    add("keys", &L::keys, choiceCodec<LabKeys>(), Tr::tr("Idempotency keys"),
        Tr::tr("Whether the lab honours idempotency keys, honours and requires them, or ignores them."));
    add("key_ttl", &L::keyTtl, durationCodec(1ms), Tr::tr("Keys expire after"),
        Tr::tr("How long after its first request the lab remembers a key."));
    add("soft_delete", &L::softDelete, flagCodec(), Tr::tr("Soft delete"),
        Tr::tr("Answer a repeated DELETE with success, not 404."));
    add("client_timeout", &L::clientTimeout, limitCodec(), Tr::tr("Slow clients"),
        Tr::tr("Disconnect a client that takes this long to send its headers, pauses this long in its body, or reads "
               "none of the reply for this long."));
    add("max_body", &L::maxBody, sizeCodec(), Tr::tr("Largest body"), Tr::tr("Answer a larger request with 413."));
    const auto parseAddress = [](const QString &text) -> Result<QString> {
        if (QHostAddress(text).isNull())
            return Problem{Tr::tr("\"%1\" is not an IP address").arg(text)};
        return text;
    };
    add("address", &L::address,
        scalarCodec<QString>(SettingKind::Quantity, Tr::tr("an IP address"), parseAddress,
                             [](const QString &text) { return text; }),
        Tr::tr("Address"), Tr::tr("Where the lab listens; any but a loopback address lets other machines in."));
    add("port", &L::port, wholeCodec(0, 65535), Tr::tr("Port"), Tr::tr("The lab's port; 0 picks a free one."));
}

} // namespace

const std::vector<Setting> &allSettings()
{
    static const std::vector<Setting> rows = [] {
        Table table;
        for (const auto add : {addRequest, addHttp, addAuth, addTimeouts, addRetry, addBreaker, addIdempotency, addPool,
                               addTls, addNetwork, addLoad, addFleet, addChecks, addLab, addFaultsAndCure})
            add(table);
        return table.rows;
    }();
    return rows;
}

} // namespace stallscope
