#pragma once

#include "core/base/clock.h"
#include "core/transport/exchange.h"
#include "core/transport/http2_frames.h"
#include "core/transport/tap.h"

namespace stallscope {

/// One exchange on an HTTP/2 connection. It joins the frames seen on the wire, which have the times and the body,
/// with the headers, which only Qt can decode.
class Http2Stream : public Task {
public:
    struct Handlers {
        std::function<void(const Frame &)> write;
        std::function<void(std::optional<Failure>)> finished;
    };

    Http2Stream(Exchange &exchange, Clock clock, Handlers handlers);

    Exchange &exchange() const { return m_exchange; }
    /// 0 until Qt has opened it.
    quint32 id() const { return m_id; }
    Duration openedAt() const { return m_openedAt; }
    bool hasResponse() const { return !m_headerTimes.empty(); }
    /// The whole response has come, and only Qt has yet to get through it.
    bool isComplete() const { return m_endedAt.has_value(); }
    /// Qt believes that it sent body bytes which were held back.
    bool withheldData() const { return !m_held.empty(); }

    void watch(Reply reply);
    void open(quint32 id, bool secure);
    void fromQt(const Frame &frame);
    void fromServer(const Frame &frame);
    void shutDown() override;

private:
    void qtDecodedHeaders();
    void qtFinished();
    void releaseBody();

    Exchange &m_exchange;
    Clock m_clock;
    Handlers m_handlers;
    Reply m_reply;
    quint32 m_id = 0;
    Duration m_openedAt{};
    DeadlineTimer m_continueWait;
    bool m_holding = false;
    std::vector<Frame> m_held;
    std::vector<Duration> m_headerTimes;
    std::size_t m_headersDecoded = 0;
    qint64 m_headerBytes = 0;
    std::optional<ResponseHead> m_head;
    QByteArray m_earlyBody; ///< What came before Qt had decoded the head.
    qint64 m_bodyBytes = 0;
    std::optional<Duration> m_endedAt;
    bool m_live = true;
};

} // namespace stallscope
