#pragma once

#include "core/http/http1_reader.h"
#include "core/transport/connection.h"
#include "core/transport/fault_injector.h"
#include "core/transport/scribe.h"

namespace stallscope {

/// Carries one exchange at a time. Qt writes the request; the response is read here, from the wire.
class Http1Connection : public Connection {
public:
    Http1Connection(const Context &context, Dialled dialled);

    bool isMultiplexed() const override { return false; }
    bool isIdle() const override { return !m_turn.exchange && !m_leaked; }
    bool hasRoom() const override { return isIdle() && !isRetired(); }
    void start(Exchange &exchange) override;
    void abandon(Exchange &exchange, CloseReason reason) override;
    void shutDown() override;

private:
    /// The state of the current exchange.
    struct Turn {
        Exchange *exchange = nullptr;
        Http1Reader request;
        Http1Reader response;

        bool started = false;      ///< The head was written.
        bool holding = false;      ///< Waiting for 100 Continue, or told not to send the body.
        bool requestTaken = false; ///< Qt has written all of it.
        bool requestEnded = false; ///< All of it has left.

        bool responseEnded = false;
        qint64 wireStart = 0;
        qint64 written = 0;
        qint64 reported = 0;
        QByteArray held;
        QByteArray unasked; ///< What a new connection said before our request.
    };

    void fromQt(QByteArrayView bytes);
    bool beginRequest(QByteArray &out);
    void toServer(QByteArrayView bytes);
    void writeToServer(QByteArrayView bytes);
    void noteProgress();
    void paceServer();
    void plantFault(const FaultStep &step);
    void releaseBody();

    void fromServer(QByteArrayView bytes);
    void unexpectedBytes(QByteArrayView bytes);
    Duration arrival() const;
    void beginResponse();
    void endResponse(bool surplus);
    void serverEnded(const ChannelEnd &end);
    void release();
    void closeAndReport(CloseReason reason, const std::optional<Failure> &failure);

    std::optional<Proxy> m_forwardProxy;
    Owned<Scribe::Job> m_writing;
    Turn m_turn;
    Owned<FaultInjector> m_injector;
    bool m_leaked = false;
    DeadlineTimer m_continueWait;
};

} // namespace stallscope
