#pragma once

#include "core/base/deadline_timer.h"
#include "core/server/server_exchange.h"

#include <deque>
#include <map>

namespace stallscope {

/// Where the lab's requests take their time and have their effect, whether or not the client is still there.
class LabWorkQueue {
public:
    /// The step to play, with the ledger's status and headers in it, and the ledger's body.
    using Deliver = std::function<void(const LabStep &step, const QByteArray &body)>;

    LabWorkQueue(const LabSettings &settings, const Journal &journal);

    /// `deliver` is called once, possibly before this returns.
    void submit(const std::shared_ptr<ServerExchange> &exchange, Deliver deliver);
    /// A request that hangs holds its place until its client goes.
    void clientGone(const ServerExchange &exchange);
    /// Whether some write is still waiting for its effect.
    bool hasPendingWrites() const;
    void abandonPendingWrites();

private:
    struct Job {
        std::shared_ptr<ServerExchange> exchange;
        Deliver deliver;
        Duration submitted{};
    };

    bool writes(const Job &job) const;
    void begin(Job job);
    void finishDue();
    void admitQueued();
    bool hasRoom() const;

    const LabSettings &m_settings;
    const Journal &m_journal;
    Clock m_clock;
    Ledger m_ledger;
    std::deque<Job> m_queue;
    std::multimap<Duration, Job> m_working; ///< By when each is done.
    std::set<const ServerExchange *> m_hanging;
    DeadlineTimer m_timer;
};

} // namespace stallscope
