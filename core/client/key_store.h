#pragma once

#include "core/scenario/template.h"
#include "core/trace/redactor.h"

#include <QDateTime>
#include <QJsonObject>

#include <memory>

namespace stallscope {

constexpr int keyStoreFormat = 1;

enum class ClaimState { InProgress, Unknown, Done };
constexpr auto namesOf(ClaimState)
{
    return std::array{"in_progress", "unknown", "done"};
}

/// One run's hold on an idempotency key at one origin.
struct Claim {
    QString id;     ///< A hash of the origin and the key, either of which may hold a credential.
    QString origin; ///< Redacted.
    QString key;    ///< Redacted.
    QString token;  ///< Tells this claim from a later one on the same key.
    QString holder; ///< The machine and the process.
    ClaimState state = ClaimState::InProgress;
    std::optional<int> status;
    QDateTime since;
    QDateTime expires;

    static Claim fresh(const QString &origin, const QByteArray &key, const Redactor &redactor, Duration ttl);
    /// Also where `key` is redacted.
    bool isFor(const QByteArray &realKey) const;
    QJsonObject toJson() const;
    QByteArray record() const;
    static Result<Claim> fromRecord(const QByteArray &record);
};

struct StoreAddress {
    QString host; ///< Empty for the local store.
    quint16 port = 0;
    int database = 0;
    QString user;
    QString password;

    /// What comes from a secret or the environment into the user or the password needs no percent-encoding.
    static Result<StoreAddress> parse(const Template &text);
    /// Without the credentials.
    QString text() const;
};

/// Where claims are kept. Every function blocks, for a few seconds at most.
class KeyStore {
public:
    virtual ~KeyStore() = default;

    /// Atomic. Nothing if the key is now ours; else the claim that holds it.
    virtual Result<std::optional<Claim>> claim(const Claim &claim) = 0;
    /// These two do nothing unless the stored claim has the same token.
    virtual Status update(const Claim &claim) = 0;
    virtual Status release(const Claim &claim) = 0;
    virtual Result<std::vector<Claim>> list() = 0;
};

Result<std::unique_ptr<KeyStore>> openLocalStore();
Result<std::unique_ptr<KeyStore>> openRedisStore(const StoreAddress &address);

} // namespace stallscope
