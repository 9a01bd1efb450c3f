#pragma once

#include "core/http/headers.h"

namespace stallscope {

struct Http1Head {
    QByteArray raw; ///< As it came, up to and with the empty line.
    QByteArray line;
    QByteArray method;
    QByteArray target;
    int status = 0;
    bool http10 = false;
    Headers headers;
    std::optional<qint64> length; ///< Content-Length, where it frames a body.
    bool keepsAlive = true;
};

/// Follows the framing of one HTTP/1 message (RFC 9112) as its bytes pass. Like curl it takes a bare line feed,
/// a folded header and a status with no reason, so that what real clients accept is not called broken.
class Http1Reader {
public:
    enum class Expect { Request, Response, ResponseWithoutBody };
    enum class Event { NeedMore, Interim, Head, Body, End, Error };

    static constexpr qsizetype headLimit = 256 * 1024L;

    Http1Reader() = default;
    explicit Http1Reader(Expect expect) : m_expect(expect) {}

    /// Takes bytes from the front of `input` until something happens. Call it until NeedMore, End or Error.
    Event next(QByteArrayView &input);

    const Http1Head &head() const { return m_head; }
    /// After Event::Body: a piece of `input`, without chunk framing.
    QByteArrayView body() const { return m_body; }
    const QString &error() const { return m_error; }
    bool isOversized() const { return m_headBytes > headLimit; }
    bool hasHead() const { return m_state != State::Head; }
    /// Whether nothing but the sender's close marks the end of the body.
    bool endsAtClose() const { return m_state == State::UntilClose; }

private:
    enum class State { Head, Counted, UntilClose, ChunkSize, Chunk, ChunkEnd, Trailers, Ended };

    bool takeLine(QByteArrayView &input);
    Event readHead(QByteArrayView &input);
    bool parseFirstLine(const QByteArray &line);
    bool parseField(QByteArrayView line);
    Event chooseFraming();
    std::optional<Event> readChunkLine(QByteArrayView &input);
    Event fail(const QString &error);

    Expect m_expect = Expect::Request;
    State m_state = State::Head;
    Http1Head m_head;
    QByteArray m_line;
    QByteArrayView m_body;
    QString m_error;
    qint64 m_left = 0;
    qsizetype m_headBytes = 0; ///< With interim responses and trailers, which could be endless too.
    bool m_afterInterim = false;
};

} // namespace stallscope
