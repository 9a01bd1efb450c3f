#pragma once

#include "core/base/deadline_timer.h"
#include "core/http/http1_reader.h"
#include "core/transport/connection.h"

namespace stallscope {

/// Carries one exchange at a time.
class Http1Connection : public Connection {
public:
    Http1Connection(const Context &context, Dialled dialled);

    bool isMultiplexed() const override { return false; }
    bool isIdle() const override { return !m_turn.exchange && !m_leaked; }
    bool hasRoom() const override { return isIdle() && !isRetired(); }
    void take(Exchange &exchange) override { m_turn = {&exchange}; }
    void send(Exchange &exchange) override;
    void resumeBody(Exchange &) override { writeBody({}); }
    void setReading(Exchange &, bool reading) override { server().setReading(reading); }
    void release(Exchange &exchange, CloseReason reason) override;

private:
    /// The state of the current exchange.
    struct Turn {
        Exchange *exchange = nullptr;
        bool started = false;
        bool chunked = false;
        bool asksToClose = false;
        bool requestWritten = false;
        bool requestEnded = false; ///< All of it has left.
        bool responseEnded = false;
        bool surplus = false; ///< More came behind the response.
        qint64 wireStart = 0;
        qint64 written = 0;
        qint64 reported = 0;
    };

    void writeBody(QByteArray head);
    void noteProgress();
    void noteStray(QByteArrayView bytes);
    void fromServer(QByteArrayView bytes);
    void serverEnded(const ChannelEnd &end);
    void closeAndReport(CloseReason reason, const ResponseEvent &last);

    std::optional<Proxy> m_forwardProxy;
    Turn m_turn;
    Http1Reader m_reader;
    DeadlineTimer m_moreBody; ///< A fast upload takes turns with the other connections.
    bool m_leaked = false;
};

} // namespace stallscope
