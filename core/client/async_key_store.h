#pragma once

#include "core/client/key_store.h"
#include "core/trace/trace.h"

#include <QObject>

#include <thread>

namespace stallscope {

/// Works a key store on a thread of its own. Each answer comes once, from the event loop, within a few seconds
/// whatever the store does, unless the asker or this is destroyed first.
class AsyncKeyStore : public QObject {
public:
    template <typename T>
    using Answered = std::function<void(const Result<T> &)>;

    explicit AsyncKeyStore(StoreAddress address);
    /// Gives what is still queued a moment, then leaves the thread behind.
    ~AsyncKeyStore() override;

    void claim(const Claim &claim, QObject *asker, Answered<std::optional<Claim>> answered);
    /// Releases the key if nothing of the call can have been processed, and else records how it ended.
    void settle(Claim claim, const Call &call, QObject *asker, Answered<Done> answered);
    /// Releases a claim that may or may not have been granted, with no answer.
    void withdraw(const Claim &claim);
    void release(const Claim &claim, QObject *asker, Answered<Done> answered);
    /// The newest first.
    void list(QObject *asker, Answered<std::vector<Claim>> answered);

private:
    struct Queue;

    template <typename T>
    void ask(std::function<Result<T>(KeyStore &)> job, QObject *asker, Answered<T> answered);

    QString m_name;
    std::shared_ptr<Queue> m_queue;
    std::thread m_thread;
};

} // namespace stallscope
