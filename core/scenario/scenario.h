#pragma once

#include "core/base/units.h"
#include "core/policy/fault_step.h"
#include "core/policy/vocabulary.h"
#include "core/scenario/lab_step.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <vector>

// The initial values here are the defaults. An empty optional is `off`.
namespace stallscope {

struct RequestSettings {
    QString method = "GET";
    QString url;
    QStringList headers;
    QString body;
    QString bodyFile;
    QString requestIdHeader = "X-Request-ID";
    bool followRedirects = false;
    int maxRedirects = 10;
    bool compression = true;
    std::optional<Duration> expectContinue;
};

enum class AuthType { None, Bearer, Basic, ApiKey };
constexpr auto namesOf(AuthType)
{
    return std::array{"none", "bearer", "basic", "api-key"};
}

struct AuthSettings {
    AuthType type = AuthType::None;
    QString user;
    QString value;
    QString header = "X-API-Key";
};

struct Timeouts {
    /// In the order of Limit.
    std::array<std::optional<Duration>, 9> values{std::nullopt, 5s, 3s, 5s, 5s, 5s, 5s, 10s, 35s};
    bool connectIsTotal = false;

    std::optional<Duration> &operator[](Limit limit) { return values.at(static_cast<std::size_t>(limit)); }
    const std::optional<Duration> &operator[](Limit limit) const { return values.at(static_cast<std::size_t>(limit)); }
};

enum class Jitter { None, Full, Equal, Centered, Added, Decorrelated };
constexpr auto namesOf(Jitter)
{
    return std::array{"none", "full", "equal", "centered", "added", "decorrelated"};
}

enum class RetryableError { Timeout, Refused, Unreachable, Reset, Closed, Truncated, DnsTemporary, Dns, Tls, Protocol };
constexpr auto namesOf(RetryableError)
{
    return std::array{"timeout",   "refused",       "unreachable", "reset", "closed",
                      "truncated", "dns_temporary", "dns",         "tls",   "protocol"};
}

enum class RetryAfterMode { Floor, Replace, Ignore };
constexpr auto namesOf(RetryAfterMode)
{
    return std::array{"floor", "replace", "ignore"};
}

enum class LongRetryAfter { GiveUp, Cap };
constexpr auto namesOf(LongRetryAfter)
{
    return std::array{"give-up", "cap"};
}

/// Why an attempt may be repeated without doing its work twice.
enum class Safety { NotSent, Declined, IdempotentMethod, HasKey };
constexpr auto namesOf(Safety)
{
    return std::array{"not_sent", "declined", "idempotent", "key"};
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
    QString store = "off";
    Duration ttl = 24h;

    bool usesStore() const { return store.trimmed().compare("off", Qt::CaseInsensitive) != 0; }
};

enum class Http2Mode { Auto, Off, PriorKnowledge };
constexpr auto namesOf(Http2Mode)
{
    return std::array{"auto", "off", "prior-knowledge"};
}

enum class Habit { Shared, ClientPerCall, CloseUnread, LeakBody };
constexpr auto namesOf(Habit)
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
    Habit habit = Habit::Shared;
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
};

struct NetworkSettings {
    QString proxy = "env";
    QStringList noProxy;
    bool proxyTunnel = false;
    QStringList resolve;
};

struct LoadSettings {
    std::optional<int> calls;
    int concurrency = 1;
    std::optional<int> burst;
    Duration pause = 0s;
    std::optional<double> rate;

    int usualCalls() const { return rate ? static_cast<int>(std::ceil(*rate)) : burst.value_or(concurrency); }
    int totalCalls() const { return calls.value_or(usualCalls()); }
};

enum class ScriptScope { Call, Server };
constexpr auto namesOf(ScriptScope)
{
    return std::array{"call", "server"};
}

enum class ListenerMode { Accept, Refuse, BlackHole, TlsStall };
constexpr auto namesOf(ListenerMode)
{
    return std::array{"accept", "refuse", "black-hole", "tls-stall"};
}

enum class IdleAction { Close, Say408, Race, Drop };
constexpr auto namesOf(IdleAction)
{
    return std::array{"close", "408", "race", "drop"};
}

enum class LabKeys { Honour, Require, Ignore };
constexpr auto namesOf(LabKeys)
{
    return std::array{"honour", "require", "ignore"};
}

struct LabSettings {
    std::vector<LabStep> script{LabStep{}};
    ScriptScope scope = ScriptScope::Call;
    ListenerMode listener = ListenerMode::Accept;
    bool tls = false;
    std::optional<Duration> idleTimeout;
    IdleAction idleAction = IdleAction::Close;
    std::optional<int> maxRequests;
    std::optional<int> capacity;
    int queue = 100;
    bool ledger = true;
    LabKeys keys = LabKeys::Honour;
    Duration keyTtl = 24h;
    bool softDelete = false;
    std::optional<Duration> clientTimeout = 30s;
    qint64 maxBody = 64 * mebibyte;
    QString address = "127.0.0.1";
    int port = 0;

    bool isSecure() const { return tls || listener == ListenerMode::TlsStall; }
};

struct InjectSettings {
    std::vector<FaultStep> script;
};

/// A change of settings that should make things better.
struct Cure {
    QString label;
    QStringList settings; ///< KEY=VALUE, as for --set.
};

/// Everything needed to repeat an experiment. Text that may hold `{{variables}}` is kept unexpanded.
struct Scenario {
    QString name;
    QString notes;
    QString preset;
    QMap<QString, QString> vars;
    RequestSettings request;
    AuthSettings auth;
    Timeouts timeouts;
    RetrySettings retry;
    BreakerSettings breaker;
    IdempotencySettings idempotency;
    PoolSettings pool;
    TlsSettings tls;
    NetworkSettings network;
    LoadSettings load;
    LabSettings lab;
    InjectSettings inject;
    Cure cure;

    /// The keys that the user set, and where. Only these are saved.
    QMap<QString, Source> chosen;

    /// Whether something is to be done to a connection that would hit every stream of an HTTP/2 one.
    bool needsHttp1() const
    {
        return pool.habit == Habit::LeakBody || std::ranges::any_of(inject.script, &FaultStep::needsOwnConnection);
    }

    /// A problem with one setting, placed where the user wrote it.
    Problem problem(const QString &key, const QString &message) const { return {message, key, chosen.value(key)}; }
};

} // namespace stallscope
