#pragma once

#include "core/base/clock.h"
#include "core/net/channel.h"
#include "core/policy/fault_step.h"

#include <deque>

namespace stallscope {

/// Stands between an HTTP/1 exchange and its server, inside TLS, and makes one injected fault.
class FaultInjector : public Task {
public:
    struct Handlers {
        std::function<void(QByteArrayView)> toServer;
        std::function<void(QByteArrayView)> fromServer;
        std::function<void(const ChannelEnd &)> serverEnded;
        std::function<void()> reset;
        std::function<void(QByteArrayView)> dropped;
    };

    FaultInjector(FaultStep step, Clock clock, Handlers handlers);

    void toServer(QByteArrayView bytes);
    void requestEnded();
    void fromServer(QByteArrayView bytes);
    void serverEnded(const ChannelEnd &end);

    /// Request bytes that it is keeping back.
    qint64 backlog() const { return m_out.size(); }
    bool isCongested() const { return m_inBytes > 16 * Channel::backlogLimit || m_frozen; }
    void shutDown() override;

private:
    struct Piece {
        Duration due{};
        QByteArray bytes;
    };

    void pump();

    FaultStep m_step;
    Clock m_clock;
    Handlers m_handlers;
    QByteArray m_out;
    std::deque<Piece> m_in;
    qint64 m_inBytes = 0;
    qint64 m_passed = 0;
    Duration m_nextSlice{};
    std::optional<ChannelEnd> m_end;
    bool m_frozen;
    bool m_resetting = false;
    bool m_live = true;
    DeadlineTimer m_timer;
};

} // namespace stallscope
