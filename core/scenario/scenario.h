#pragma once

#include "core/policy/client_policy.h"
#include "core/policy/worst_case.h"
#include "core/scenario/fleet_settings.h"
#include "core/scenario/lab_step.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

// The initial values here are the defaults. An empty optional is `off`.
namespace stallscope {

enum class IsLogin { Auto, Yes, No };
constexpr auto namesOf(IsLogin)
{
    return std::array{"auto", "yes", "no"};
}

struct RequestSettings {
    QString method = "GET";
    QString url;
    QStringList headers;
    QString body;
    QString bodyFile;
    QStringList form;         ///< Lines for FormField::parse().
    QStringList unusedQuery;  ///< NAME=VALUE
    QStringList unusedFields; ///< NAME=VALUE, of a URL-encoded body.
    IsLogin login = IsLogin::Auto;
    bool carryCookies = false;
};

/// A line of `request.headers` or `request.form` that starts with this is kept, and not sent.
inline constexpr QLatin1String switchedOff("# ");

enum class AuthType { None, Bearer, Basic, ApiKey, AwsSigV4, OAuth2 };
constexpr auto namesOf(AuthType)
{
    return std::array{"none", "bearer", "basic", "api-key", "aws-sigv4", "oauth2"};
}

struct AuthSettings {
    AuthType type = AuthType::None;
    QString user;
    QString value;
    QString header = "X-API-Key";
    QString command;
    Duration timeout = 30s;
    QString region;
    QString service;
    QString profile;
    QString issuer;
    QString authorizeUrl;
    QString tokenUrl;
    QString clientId;
    QString clientSecret;
    QString scope;
    int redirectPort = 0;

    /// Whether the credential has to be fetched before the first call.
    bool signsIn() const { return !command.isEmpty() || type == AuthType::AwsSigV4 || type == AuthType::OAuth2; }
};

/// A text of `[auth]` that belongs to one kind of sign-in, and may hold variables.
struct SignInText {
    const char *key;
    QString AuthSettings::*value;
    AuthType type;
};
inline constexpr std::array signInTexts{SignInText{"auth.region", &AuthSettings::region, AuthType::AwsSigV4},
                                        SignInText{"auth.service", &AuthSettings::service, AuthType::AwsSigV4},
                                        SignInText{"auth.profile", &AuthSettings::profile, AuthType::AwsSigV4},
                                        SignInText{"auth.issuer", &AuthSettings::issuer, AuthType::OAuth2},
                                        SignInText{"auth.authorize_url", &AuthSettings::authorizeUrl, AuthType::OAuth2},
                                        SignInText{"auth.token_url", &AuthSettings::tokenUrl, AuthType::OAuth2},
                                        SignInText{"auth.client_id", &AuthSettings::clientId, AuthType::OAuth2},
                                        SignInText{"auth.client_secret", &AuthSettings::clientSecret, AuthType::OAuth2},
                                        SignInText{"auth.scope", &AuthSettings::scope, AuthType::OAuth2}};

/// In one run.
constexpr int mostCalls = 1'000'000'000;

struct LoadSettings {
    static constexpr Duration endless = Duration::max();

    std::optional<int> calls;
    std::optional<Duration> duration;
    std::optional<int> stopAfterFailures;
    int concurrency = 1;
    std::optional<int> burst;
    Duration pause = 0s;
    std::optional<double> rate;
    qint64 diskBudget = 256 * mebibyte;

    int usualCalls() const { return rate ? static_cast<int>(std::ceil(*rate)) : burst.value_or(concurrency); }
    /// The most that the run can make.
    int totalCalls() const;
};

struct CheckSettings {
    QStringList run;
    QStringList response;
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

/// A change of settings that should make things better.
struct Cure {
    QString label;
    QStringList settings; ///< KEY=VALUE, as for --set.
};

/// Everything needed to repeat an experiment. Text that may hold `{{variables}}` is kept unexpanded.
struct Scenario : ClientPolicy {
    QString name;
    QString notes;
    QString preset;
    QStringList needs; ///< Paths of the scenarios that run first.
    QMap<QString, QString> vars;
    QMap<QString, QString> capture; ///< By a variable's name, the part of the response that it takes.
    RequestSettings request;
    AuthSettings auth;
    LoadSettings load;
    CheckSettings checks;
    LabSettings lab;
    FleetSettings fleet;
    Cure cure;

    /// Its workspace's settings and variables, which lie beneath its own. Null if it has none, or is resolved().
    std::shared_ptr<const Scenario> shared;
    QString environment; ///< The name of the one that its workspace's variables are from.

    /// Keys whose values also hold for the scenarios that it needs, as those from the command line do.
    QStringList passedOn;

    /// The keys that the user set, and where. Only these are saved.
    QMap<QString, Source> chosen;

    /// A problem with one setting, placed where the user wrote it.
    Problem problem(const QString &key, const QString &message) const { return {message, key, chosen.value(key)}; }
};

/// A table of a scenario in which the user chooses the names.
struct NamedTable {
    QLatin1String name;
    QMap<QString, QString> Scenario::*values;
};
inline constexpr std::array namedTables{NamedTable{QLatin1String("vars"), &Scenario::vars},
                                        NamedTable{QLatin1String("capture"), &Scenario::capture}};

/// Null unless the key is such as `vars.NAME`.
const NamedTable *namedTableOf(const QString &key);

/// The scenario as it is sent: whole without its workspace, and without the rows that are switched off.
Scenario resolved(Scenario scenario);

/// Whether the scenario's requests carry an idempotency key, ours or the user's own.
bool sendsKey(const Scenario &scenario);
WorstCase worstCaseOf(const Scenario &scenario);

} // namespace stallscope
