#pragma once

#include "core/base/deadline_timer.h"
#include "core/transport/connection.h"
#include "core/transport/http2_stream.h"

#include <deque>
#include <unordered_map>

struct nghttp2_session;

namespace stallscope {

/// Carries many exchanges. nghttp2 does the frames, HPACK and flow control. It is never given more streams than the
/// server allows, so it queues nothing unseen.
class Http2Connection : public Connection {
public:
    Http2Connection(const Context &context, Dialled dialled);
    ~Http2Connection() override;

    bool isMultiplexed() const override { return true; }
    bool isIdle() const override { return m_streams.empty() && m_leaked == 0; }
    bool hasRoom() const override { return !isRetired() && m_streams.size() + m_leaked < m_streamLimit.value_or(1); }
    void take(Exchange &exchange) override { m_streams.try_emplace(&exchange, exchange); }
    void send(Exchange &exchange) override;
    void resumeBody(Exchange &exchange) override;
    void setReading(Exchange &exchange, bool reading) override;
    void release(Exchange &exchange, CloseReason reason) override;
    bool isWindowShut(const Exchange &exchange) const override;
    void shutDown() override;

private:
    struct Callbacks;
    /// A frame that is written but may not have left yet.
    struct UnflushedFrame {
        qint64 mark = 0;
        int stream = 0;
        qint64 bytes = 0;
        bool last = false;
    };

    Http2Stream *find(int id) const;
    void ping() override;
    void flush();
    void noteProgress();
    void fromServer(QByteArrayView bytes);
    /// False if the stream is gone afterwards.
    bool report(Http2Stream &stream, ResponseEvent event);
    void streamReset(Http2Stream &stream, quint32 code);
    void goAway(int lastProcessed, quint32 code, QByteArrayView text);
    void breakDown(CloseReason reason, const Failure &failure, QByteArrayView unread = {});
    /// Lets go of the streams that are `wanted`, and returns those whose response was not whole.
    std::vector<Http2Stream> detachIf(const std::function<bool(const Http2Stream &)> &wanted);
    void forget(const Http2Stream &stream);

    nghttp2_session *m_session = nullptr;
    std::unordered_map<const Exchange *, Http2Stream> m_streams;
    std::size_t m_leaked = 0;
    std::optional<std::size_t> m_streamLimit; ///< Unknown until the server's SETTINGS.
    QByteArray m_greeting;                    ///< What has come before them.
    QByteArray m_out;
    std::deque<UnflushedFrame> m_leaving;
    qint64 m_flushedBefore = 0;
    DeadlineTimer m_flush; ///< Requests that start together leave in one write.
    Duration m_lastAnswer{};
    QString m_goAway;
    bool m_needsHttp1 = false;
    bool m_hasSentPreface = false;
    std::optional<QString> m_violation; ///< Why nghttp2 is ending the connection.
};

} // namespace stallscope
