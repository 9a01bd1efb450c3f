#pragma once

#include "core/base/units.h"
#include "core/policy/fault_step.h"
#include "core/policy/vocabulary.h"

#include <QStringList>

namespace stallscope {

// The initial values here are the defaults. An empty optional is `off`.

/// The keys of `[request]` that hold for any request.
struct HttpSettings {
    QString requestIdHeader = "X-Request-ID";
    bool followRedirects = false;
    int maxRedirects = 10;
    bool compression = true;
    bool cookies = true;
    bool redirectKeepsPost = false;
    bool redirectAllToGet = false;
    std::optional<Duration> expectContinue;
    QString lastEvent;
};

struct Timeouts {
    /// In the order of Limit.
    std::array<std::optional<Duration>, 11> values{std::nullopt, 5s,           3s,           5s,  5s, 5s,
                                                   5s,           std::nullopt, std::nullopt, 10s, 35s};
    bool connectIsTotal = false;

    std::optional<Duration> &operator[](Limit limit) { return values.at(static_cast<std::size_t>(limit)); }
    const std::optional<Duration> &operator[](Limit limit) const { return values.at(static_cast<std::size_t>(limit)); }
};

enum class Jitter { None, Full, Equal, Centered, Added, Decorrelated };
constexpr auto namesOf(Jitter)
{
    return std::array{"none", "full", "equal", "centered", "added", "decorrelated"};
}

enum class RetryableError {
    Timeout,
    Refused,
    Unreachable,
    Reset,
    Closed,
    Truncated,
    DnsTemporary,
    Dns,
    Tls,
    Protocol,
    SlowBody
};
constexpr auto namesOf(RetryableError)
{
    return std::array{"timeout",       "refused", "unreachable", "reset",    "closed",   "truncated",
                      "dns_temporary", "dns",     "tls",         "protocol", "slow_body"};
}

enum class RetryAfterMode { Floor, Replace, Ignore };
constexpr auto namesOf(RetryAfterMode)
{
    return std::array{"floor", "replace", "ignore"};
}

enum class BodyErrors { Retry, Ignore, GiveUp };
constexpr auto namesOf(BodyErrors)
{
    return std::array{"retry", "ignore", "give-up"};
}

enum class LongRetryAfter { GiveUp, Cap, Ignore };
constexpr auto namesOf(LongRetryAfter)
{
    return std::array{"give-up", "cap", "ignore"};
}

/// Why an attempt may be repeated without doing its work twice.
enum class Safety { NotSent, Declined, IdempotentMethod, HasKey, GetOrHead };
constexpr auto namesOf(Safety)
{
    return std::array{"not_sent", "declined", "idempotent", "key", "get_or_head"};
}

enum class ReplayStale { Off, Safe, Any };
constexpr auto namesOf(ReplayStale)
{
    return std::array{"off", "safe", "any"};
}

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order of the settings table; a run has one.
struct RetrySettings {
    int maxAttempts = 3;
    Duration base = 100ms;
    double multiplier = 2.0;
    Duration cap = 5s;
    Jitter jitter = Jitter::Full;
    double jitterFactor = 0.2;
    Duration minWait = 0s;
    bool firstAtOnce = false;
    std::vector<int> statuses{408, 429, 500, 502, 503, 504};
    std::vector<int> statusesIfAsked;
    bool keyConflict = true;
    bool otherAddress = true;
    bool sdkHeaders = false;
    bool streams = true;
    BodyErrors bodyErrors = BodyErrors::Retry;
    std::vector<RetryableError> errors{
        RetryableError::Timeout, RetryableError::Refused,   RetryableError::Unreachable, RetryableError::Reset,
        RetryableError::Closed,  RetryableError::Truncated, RetryableError::DnsTemporary};
    RetryAfterMode retryAfter = RetryAfterMode::Floor;
    std::vector<int> retryAfterOn;
    std::optional<Duration> maxRetryAfter = 20s;
    LongRetryAfter longRetryAfter = LongRetryAfter::GiveUp;
    std::vector<Safety> safeWhen{Safety::NotSent, Safety::Declined, Safety::IdempotentMethod, Safety::HasKey};
    bool unsafe = false;
    ReplayStale replayStale = ReplayStale::Off;
    std::optional<int> budget;
    double budgetRefill = 0.1;
};

struct BreakerSettings {
    bool enabled = false;
    double errorRate = 0.5;
    int minCalls = 20;
    Duration window = 10s;
    Duration openFor = 5s;
};

enum class KeyMode { Off, PerCall, PerAttempt, Fixed };
constexpr auto namesOf(KeyMode)
{
    return std::array{"off", "per-call", "per-attempt", "fixed"};
}

struct IdempotencySettings {
    KeyMode key = KeyMode::Off;
    QString value;
    QString header = "Idempotency-Key";
    bool quoted = false;
    bool honoured = false;
    QString store = "off";
    Duration ttl = 24h;

    bool usesStore() const { return store.trimmed().compare("off", Qt::CaseInsensitive) != 0; }
};

enum class Http2Mode { Auto, Off, PriorKnowledge };
constexpr auto namesOf(Http2Mode)
{
    return std::array{"auto", "off", "prior-knowledge"};
}

enum class ClientMistake { Shared, ClientPerCall, CloseUnread, LeakBody };
constexpr auto namesOf(ClientMistake)
{
    return std::array{"shared", "client-per-call", "close-unread", "leak-body"};
}

struct PoolSettings {
    std::optional<int> maxPerHost;
    int maxIdlePerHost = 20;
    int maxIdle = 100;
    std::optional<Duration> idleTimeout = 90s;
    std::optional<Duration> maxLifetime;
    std::optional<Duration> tcpKeepalive = 30s;
    qint64 drainLimit = mebibyte;
    Http2Mode http2 = Http2Mode::Auto;
    ClientMistake habit = ClientMistake::Shared;
};

enum class TlsVersion { V12, V13 };
constexpr auto namesOf(TlsVersion)
{
    return std::array{"1.2", "1.3"};
}

struct TlsSettings {
    bool verify = true;
    QString caFile;
    TlsVersion minVersion = TlsVersion::V12;
    QString certFile;
    QString keyFile;
    QString keyPassword;
    bool resume = false;
    std::optional<int> helloSize;
};

struct NetworkSettings {
    QString proxy = "env";
    QStringList noProxy;
    bool proxyTunnel = false;
    QStringList resolve;
    bool ipv4Only = false;
    bool searchDomains = true;
    QString unixSocket;
    bool probeStalls = false;
    bool quickAck = false;
    std::optional<int> mss;
};

struct InjectSettings {
    std::vector<FaultStep> script;
};

/// How a client behaves, whatever it is asked to send.
struct ClientPolicy {
    HttpSettings http;
    Timeouts timeouts;
    RetrySettings retry;
    BreakerSettings breaker;
    IdempotencySettings idempotency;
    PoolSettings pool;
    TlsSettings tls;
    NetworkSettings network;
    InjectSettings inject;
};

} // namespace stallscope
