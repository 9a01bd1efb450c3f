#include "core/client/key_store.h"
#include "core/trace/database.h"

namespace stallscope {

namespace {

class LocalStore : public KeyStore {
public:
    explicit LocalStore(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

    Result<std::optional<Claim>> claim(const Claim &claim) override
    {
        std::optional<Claim> holder;
        const Status done = m_database->transaction([&]() -> Status {
            if (Status swept =
                    m_database->run("DELETE FROM claims WHERE expires <= ?", {QDateTime::currentMSecsSinceEpoch()});
                !swept)
                return swept;
            const auto held = read("SELECT record FROM claims WHERE id = ?", {claim.id});
            if (!held)
                return held.error();
            if (held->empty())
                return m_database->run("INSERT INTO claims VALUES (?, ?, ?, ?)",
                                       {claim.id, claim.token, claim.expires.toMSecsSinceEpoch(), claim.record()});
            holder = held->front();
            return Done{};
        });
        if (!done)
            return done.error();
        return holder;
    }

    Status update(const Claim &claim) override
    {
        return m_database->run("UPDATE claims SET record = ? WHERE id = ? AND token = ?",
                               {claim.record(), claim.id, claim.token});
    }

    Status release(const Claim &claim) override
    {
        return m_database->run("DELETE FROM claims WHERE id = ? AND token = ?", {claim.id, claim.token});
    }

    Result<std::vector<Claim>> list() override
    {
        return read("SELECT record FROM claims WHERE expires > ?", {QDateTime::currentMSecsSinceEpoch()});
    }

private:
    Result<std::vector<Claim>> read(const QString &statement, const QVariantList &values)
    {
        const auto rows = m_database->query(statement, values);
        if (!rows)
            return rows.error();
        std::vector<Claim> claims;
        for (const QVariantList &row : *rows) {
            const auto claim = Claim::fromRecord(row.first().toByteArray());
            if (!claim)
                return claim.error();
            claims.push_back(*claim);
        }
        return claims;
    }

    std::unique_ptr<Database> m_database;
};

} // namespace

Result<std::unique_ptr<KeyStore>> openLocalStore()
{
    auto database = Database::open(
        "keys.sqlite", keyStoreFormat,
        {"CREATE TABLE IF NOT EXISTS claims (id TEXT PRIMARY KEY, token TEXT, expires INTEGER, record BLOB)",
         "CREATE INDEX IF NOT EXISTS claims_by_expiry ON claims (expires)"});
    if (!database)
        return database.error();
    return std::unique_ptr<KeyStore>(new LocalStore(std::move(*database)));
}

} // namespace stallscope
