#include "core/base/tr.h"
#include "core/client/key_store.h"

#include <cerrno>
#include <hiredis.h>
#include <span>

namespace stallscope {

namespace {

constexpr timeval redisPatience{2, 0};
constexpr auto redisPrefix = "stallscope:claim:";

// Scripts, because each reads and writes in one step that no other client can come between.
constexpr auto claimScript = "local held = redis.call('GET', KEYS[1]) "
                             "if not held then redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end "
                             "return held";
constexpr auto changeScript =
    "local held = redis.call('GET', KEYS[1]) "
    "if not held or cjson.decode(held).token ~= ARGV[1] then return 0 end "
    "if ARGV[2] == '' then return redis.call('DEL', KEYS[1]) end "
    "return redis.call('SET', KEYS[1], ARGV[2], 'PX', math.max(redis.call('PTTL', KEYS[1]), 1))";

class RedisStore : public KeyStore {
public:
    using Reply = std::unique_ptr<redisReply, void (*)(void *)>;

    explicit RedisStore(StoreAddress address) : m_address(std::move(address)) {}

    Status connect()
    {
        m_context.reset(redisConnectWithTimeout(m_address.host.toLatin1().constData(), m_address.port, redisPatience));
        if (!m_context || m_context->err != 0 || redisSetTimeout(m_context.get(), redisPatience) != REDIS_OK)
            return lost();
        QList<QByteArray> login{"AUTH", m_address.user.toUtf8(), m_address.password.toUtf8()};
        if (m_address.user.isEmpty())
            login.removeAll("");
        for (const auto &words :
             {login.size() > 1 ? login : QList<QByteArray>(),
              m_address.database == 0 ? QList<QByteArray>()
                                      : QList<QByteArray>{"SELECT", QByteArray::number(m_address.database)}}) {
            if (words.isEmpty())
                continue;
            if (const auto reply = exchange(words); !reply) {
                m_context.reset();
                return reply.error();
            }
        }
        return Done{};
    }

    Result<std::optional<Claim>> claim(const Claim &claim) override
    {
        const auto reply = command({"EVAL", claimScript, "1", nameFor(claim), claim.record(),
                                    QByteArray::number(claim.since.msecsTo(claim.expires))});
        if (!reply)
            return reply.error();
        if ((*reply)->type == REDIS_REPLY_NIL)
            return std::optional<Claim>();
        const auto holder = Claim::fromRecord(bytesOf(**reply));
        if (!holder)
            return holder.error();
        // A repeated command may find the claim that its first copy made.
        return holder->token == claim.token ? std::nullopt : std::optional(*holder);
    }

    Status update(const Claim &claim) override { return change(claim, claim.record()); }
    Status release(const Claim &claim) override { return change(claim, ""); }

    Result<std::vector<Claim>> list() override
    {
        QMap<QByteArray, Claim> claims;
        QByteArray cursor = "0";
        do {
            const auto page = command({"SCAN", cursor, "MATCH", QByteArray(redisPrefix) + '*', "COUNT", "1000"});
            if (!page)
                return page.error();
            if ((*page)->elements != 2)
                return Problem{Tr::tr("%1 does not answer like Redis").arg(m_address.text())};
            cursor = bytesOf(*(*page)->element[0]);
            for (const redisReply *name : std::span((*page)->element[1]->element, (*page)->element[1]->elements)) {
                const auto record = command({"GET", bytesOf(*name)});
                if (!record)
                    return record.error();
                if (const auto claim = Claim::fromRecord(bytesOf(**record)); claim)
                    claims.insert(bytesOf(*name), *claim);
                else if ((*record)->type != REDIS_REPLY_NIL)
                    return claim.error();
            }
        } while (cursor != "0");
        return std::vector(claims.begin(), claims.end());
    }

private:
    static QByteArray nameFor(const Claim &claim) { return redisPrefix + claim.id.toLatin1(); }
    static QByteArray bytesOf(const redisReply &reply) { return {reply.str, static_cast<qsizetype>(reply.len)}; }

    Status change(const Claim &claim, const QByteArray &record)
    {
        const auto reply = command({"EVAL", changeScript, "1", nameFor(claim), claim.token.toLatin1(), record});
        return reply ? Status(Done{}) : reply.error();
    }

    /// Every command here may be sent twice, so a connection that Redis closed while it was idle is no failure.
    Result<Reply> command(const QList<QByteArray> &words)
    {
        if (m_context) {
            if (auto reply = exchange(words); reply || m_context || m_silent)
                return reply;
        }
        if (const Status connected = connect(); !connected)
            return connected.error();
        return exchange(words);
    }

    Result<Reply> exchange(const QList<QByteArray> &words)
    {
        std::vector<const char *> starts;
        std::vector<std::size_t> sizes;
        for (const QByteArray &word : words) {
            starts.push_back(word.constData());
            sizes.push_back(word.size());
        }
        Reply reply(static_cast<redisReply *>(
                        redisCommandArgv(m_context.get(), static_cast<int>(words.size()), starts.data(), sizes.data())),
                    freeReplyObject);
        if (!reply)
            return lost();
        if (reply->type == REDIS_REPLY_ERROR)
            return Problem{Tr::tr("%1 refused: %2").arg(m_address.text(), bytesOf(*reply).left(200))};
        return reply;
    }

    Problem lost()
    {
        m_silent = m_context && m_context->err != REDIS_ERR_EOF && (errno == EAGAIN || errno == ETIMEDOUT);
        const QString why = m_silent ? Tr::tr("no answer within %1").arg(formatDuration(redisPatience.tv_sec * 1s))
                                     : QString(m_context ? m_context->errstr : "");
        m_context.reset();
        return {Tr::tr("cannot reach %1: %2").arg(m_address.text(), why)};
    }

    StoreAddress m_address;
    std::unique_ptr<redisContext, void (*)(redisContext *)> m_context{nullptr, redisFree};
    bool m_silent = false;
};

} // namespace

Result<std::unique_ptr<KeyStore>> openRedisStore(const StoreAddress &address)
{
    auto store = std::make_unique<RedisStore>(address);
    if (const Status connected = store->connect(); !connected)
        return connected.error();
    return std::unique_ptr<KeyStore>(std::move(store));
}

} // namespace stallscope
