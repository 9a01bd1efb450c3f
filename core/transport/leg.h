#pragma once

#include "core/transport/tap.h"

namespace stallscope {

/// Qt's end of one connection: a ticket, and then the loopback socket that Qt opened with it.
class Leg : public Task {
public:
    struct Handlers {
        std::function<void(QByteArrayView)> received;
        std::function<void()> drained;
        std::function<void(const QString &why)> lost;
    };

    Leg(Tap &tap, Handlers handlers);

    Result<Reply, QString> send(const HttpRequest &request, bool http2) { return m_tap.send(m_ticket, request, http2); }
    /// Only after Qt has spoken.
    void write(QByteArrayView bytes) { m_channel->write(bytes); }
    /// For when Qt has more to write.
    void acknowledge() const { m_channel->socket().acknowledgeNow(); }
    bool isCongested() const { return m_channel && m_channel->backlog() > Channel::backlogLimit; }
    void setReading(bool reading);
    void shutDown() override;

private:
    void attach(Result<Owned<Channel>, QString> channel);

    Tap &m_tap;
    Handlers m_handlers;
    Tap::Ticket m_ticket;
    Owned<Channel> m_channel;
};

} // namespace stallscope
