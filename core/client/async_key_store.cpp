#include "core/client/async_key_store.h"

#include "core/base/tr.h"
#include "core/net/socket.h"
#include "core/policy/classify.h"

#include <QPointer>
#include <QTimer>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace stallscope {

namespace {

/// Longer than the stores' own limits, whose messages say more. It is for a look-up that hangs, and a long queue.
constexpr Duration storePatience = 5s;

} // namespace

struct AsyncKeyStore::Queue {
    using Job = std::function<void(const Result<std::unique_ptr<KeyStore>> &)>;

    void work(const StoreAddress &address)
    {
        surviveBrokenPipesOnThisThread();
        Result<std::unique_ptr<KeyStore>> store = Problem();
        while (const Job job = next()) {
            if (!store)
                store = address.host.isEmpty() ? openLocalStore() : openRedisStore(address);
            job(store);
        }
        store = Problem();
        const std::scoped_lock lock(mutex);
        ended = true;
        changed.notify_all();
    }

    Job next()
    {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return !jobs.empty() || !owner; });
        if (jobs.empty())
            return {};
        Job job = std::move(jobs.front());
        jobs.pop_front();
        return job;
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Job> jobs;
    AsyncKeyStore *owner = nullptr; ///< Null once it is gone.
    bool ended = false;
};

AsyncKeyStore::AsyncKeyStore(StoreAddress address) : m_name(address.text()), m_queue(std::make_shared<Queue>())
{
    m_queue->owner = this;
    m_thread = std::thread([queue = m_queue, address = std::move(address)] { queue->work(address); });
}

AsyncKeyStore::~AsyncKeyStore()
{
    std::unique_lock lock(m_queue->mutex);
    m_queue->owner = nullptr;
    m_queue->changed.notify_all();
    const bool ended = m_queue->changed.wait_for(lock, 500ms, [this] { return m_queue->ended; });
    m_queue->jobs.clear();
    lock.unlock();
    ended ? m_thread.join() : m_thread.detach();
}

template <typename T>
void AsyncKeyStore::ask(std::function<Result<T>(KeyStore &)> job, QObject *asker, Answered<T> answered)
{
    // The timer stands for the open question: whichever answer comes first stops it.
    auto *timer = new QTimer(this);
    const auto answer = [open = QPointer(timer), asker = QPointer(asker),
                         answered = std::move(answered)](const Result<T> &result) {
        if (!open || !open->isActive())
            return;
        open->stop();
        open->deleteLater();
        if (asker)
            answered(result);
    };
    timer->callOnTimeout(this, [this, answer] {
        answer(Problem{Tr::tr("the key store %1 gave no answer within %2").arg(m_name, formatDuration(storePatience))});
    });
    timer->start(std::chrono::ceil<std::chrono::milliseconds>(storePatience));

    const std::scoped_lock lock(m_queue->mutex);
    m_queue->jobs.emplace_back(
        [queue = m_queue.get(), job = std::move(job), answer](const Result<std::unique_ptr<KeyStore>> &store) {
            const Result<T> result = store ? job(**store) : store.error();
            const std::scoped_lock delivering(queue->mutex);
            if (queue->owner)
                QMetaObject::invokeMethod(queue->owner, [answer, result] { answer(result); }, Qt::QueuedConnection);
        });
    m_queue->changed.notify_all();
}

void AsyncKeyStore::claim(const Claim &claim, QObject *asker, Answered<std::optional<Claim>> answered)
{
    ask<std::optional<Claim>>([claim](KeyStore &store) { return store.claim(claim); }, asker, std::move(answered));
}

void AsyncKeyStore::settle(Claim claim, const Call &call, QObject *asker, Answered<Done> answered)
{
    const Disposition disposition = dispositionOf(call.attempts);
    if (disposition <= Disposition::Declined)
        return release(claim, asker, std::move(answered));
    const bool known = disposition == Disposition::Settled;
    claim.state = known ? ClaimState::Done : ClaimState::Unknown;
    claim.status = known ? call.status : std::nullopt;
    ask<Done>([claim](KeyStore &store) { return store.update(claim); }, asker, std::move(answered));
}

void AsyncKeyStore::withdraw(const Claim &claim)
{
    release(claim, nullptr, {});
}

void AsyncKeyStore::release(const Claim &claim, QObject *asker, Answered<Done> answered)
{
    ask<Done>([claim](KeyStore &store) { return store.release(claim); }, asker, std::move(answered));
}

void AsyncKeyStore::list(QObject *asker, Answered<std::vector<Claim>> answered)
{
    const auto sorted = [](KeyStore &store) {
        auto claims = store.list();
        if (claims)
            std::ranges::sort(*claims, std::greater(), &Claim::since);
        return claims;
    };
    ask<std::vector<Claim>>(sorted, asker, std::move(answered));
}

} // namespace stallscope
