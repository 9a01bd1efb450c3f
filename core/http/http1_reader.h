#pragma once

#include "core/http/response_head.h"

namespace stallscope {

struct Http1Head {
    QByteArray line;
    QByteArray method;
    QByteArray target;
    int status = 0;
    bool http10 = false;
    Headers headers;
    std::optional<qint64> length; ///< Content-Length, where it frames a body.
    bool keepsAlive = true;
    qsizetype size = 0; ///< On the wire.
};

/// Follows the framing of HTTP/1 messages (RFC 9112) as their bytes pass. Like curl it takes a bare line feed, a
/// folded header, a status with no reason, any spacing in the first line and a space before a header's colon, so that
/// what real clients accept is not called broken.
class Http1Reader {
public:
    /// A relayed request is another server's to refuse, so it may have a space before a colon (RFC 9112, 5.1).
    enum class Expect { Request, RelayedRequest, Response, ResponseWithoutBody };
    enum class Event { NeedMore, Interim, Head, Body, End, Error };

    Http1Reader() = default;
    explicit Http1Reader(Expect expect) : m_expect(expect) {}
    /// Starts on the connection's next message, whose text shares memory with the last one's where it is equal.
    void expectAnother(Expect expect);

    /// Takes bytes from the front of `input` until something happens. Call it until NeedMore, End or Error.
    Event next(QByteArrayView &input);
    const Http1Head &head() const { return m_head; }
    /// After Event::Body: a piece of `input`, without chunk framing.
    QByteArrayView body() const { return m_body; }
    const Headers &trailers() const { return m_trailers; }
    const QString &error() const { return m_error; }
    bool isOversized() const { return m_headBytes > headLimit; }
    bool hasHead() const { return m_state != State::Head; }
    /// Whether nothing but the sender's close marks the end of the body.
    bool endsAtClose() const { return m_state == State::UntilClose; }

private:
    enum class State { Head, Counted, UntilClose, ChunkSize, Chunk, ChunkEnd, Trailers, Ended };

    bool readsRequest() const { return m_expect == Expect::Request || m_expect == Expect::RelayedRequest; }
    /// A whole line without its end, which lasts until the next is taken.
    std::optional<QByteArrayView> takeLine(QByteArrayView &input);
    Event readHead(QByteArrayView &input);
    bool parseFirstLine(QByteArrayView line);
    bool parseField(QByteArrayView line, Headers &into) const;
    Event chooseFraming();
    std::optional<Event> readChunkLine(QByteArrayView &input);
    Event fail(const QString &error);

    Expect m_expect = Expect::Request;
    State m_state = State::Head;
    Http1Head m_head;
    QByteArray m_lastLine;
    Headers m_lastHeaders;
    Headers m_trailers;
    QByteArray m_partial; ///< The start of a line that is not whole yet.
    QByteArray m_joined;  ///< The last line, if it came in pieces.
    QByteArrayView m_body;
    QString m_error;
    qint64 m_left = 0;
    qsizetype m_headBytes = 0; ///< With interim responses and trailers, which could be endless too.
    bool m_afterInterim = false;
};

} // namespace stallscope
