#pragma once

#include "core/base/clock.h"
#include "core/net/channel.h"
#include "core/net/http1_reader.h"
#include "core/scenario/lab_step.h"

namespace stallscope {

/// One client connection to the lab. It reads requests, and plays the step that it is given for each.
class LabSession : public Task {
public:
    class Host {
    public:
        /// The step for a request whose head has arrived, with its delay already drawn.
        virtual LabStep stepFor(const Http1Head &head, quint16 clientPort) = 0;
        virtual void sessionEnded(LabSession &session) = 0;

    protected:
        ~Host() = default;
    };

    LabSession(Host &host, Clock clock, Socket socket, const std::optional<TlsContext> &tls);
    void shutDown() override;

private:
    void received(QByteArrayView bytes);
    void act();
    void sendHead();
    void sendBody();
    void finishResponse();
    void leave() { m_host.sessionEnded(*this); }

    Host &m_host;
    Clock m_clock;
    quint16 m_clientPort;
    Owned<Channel> m_channel;
    Http1Reader m_reader;
    QByteArray m_pipelined;
    LabStep m_step;
    bool m_answering = false;
    bool m_sendingBody = false;
    qint64 m_bodyLeft = 0;
    Alarm m_delay;
    Alarm m_drip;
};

} // namespace stallscope
