#pragma once

#include "core/transport/connection.h"
#include "core/transport/http2_stream.h"

#include <deque>

namespace stallscope {

/// Carries many exchanges. Qt is handed one request at a time, and never more than the server allows: it then
/// queues nothing unseen, and the next stream that it opens is known to be that request's.
class Http2Connection : public Connection {
public:
    Http2Connection(const Context &context, Dialled dialled);

    bool isMultiplexed() const override { return true; }
    bool isIdle() const override { return m_streams.empty(); }
    bool hasRoom() const override { return !isRetired() && m_streams.size() < m_streamLimit.value_or(1); }
    void start(Exchange &exchange) override;
    void abandon(Exchange &exchange, CloseReason reason) override;
    void shutDown() override;

private:
    /// A frame that is written but may not have left yet.
    struct Leaving {
        qint64 mark = 0;
        quint32 stream = 0;
        qint64 bytes = 0;
        bool last = false;
    };
    using Streams = std::vector<Owned<Http2Stream>>;

    void openNext();
    void fromQt(QByteArrayView bytes);
    void qtFrame(Frame &frame);
    void write(const Frame &frame);
    void noteProgress();
    void fromServer(QByteArrayView bytes);
    void serverFrame(const Frame &frame);
    void goAway(const Frame &frame);

    Http2Stream *find(quint32 id) const;
    Streams takeIf(const std::function<bool(const Http2Stream &)> &wanted);
    void remove(Http2Stream &stream, CloseReason reason);
    void breakDown(CloseReason reason, const Failure &failure, bool qtStillReads);

    Owned<Leg> m_leg;
    Streams m_streams; ///< In the order of starting.
    Http2Stream *m_opening = nullptr;
    quint32 m_lastOpened = 0;
    bool m_opensStreams = true;
    std::optional<std::size_t> m_streamLimit; ///< Unknown until the server's SETTINGS.
    qsizetype m_prefaceLeft = http2Preface.size();
    FrameSplitter m_fromQt;
    FrameSplitter m_fromServer;
    QByteArray m_forQt;
    std::deque<Leaving> m_leaving;
    Duration m_lastAnswer{};
    std::optional<QString> m_goAwayError;
};

} // namespace stallscope
