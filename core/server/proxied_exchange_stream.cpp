#include "core/server/proxied_exchange.h"

namespace stallscope {

// How a `stream` step is staged in the proxy: on the server's own stream, or in a drill on one that is made up.

void ProxiedExchange::takeStream(const ResponseEvent &event, QByteArrayView wire)
{
    using Kind = ResponseEvent::Kind;
    if (m_stream) {
        m_carrier->withheld(*this, false, event.kind == Kind::Body ? event.bytes.size() : 0);
        const auto feed = [this](QByteArrayView piece) { m_stream->body.feed(piece); };
        if (event.kind == Kind::End || (event.kind == Kind::Body && !m_stream->decoder->append(event.bytes, feed)))
            m_stream->body.endOfSource();
        return sendEvents();
    }
    // A head may come in pieces, and until it is whole there is no telling what it is.
    m_undecided.append(wire);
    if (event.kind != Kind::Head)
        return;
    const auto framing = event.head.status == 200 ? streamFramingOf(event.head.headers) : std::nullopt;
    if (!framing) {
        m_staged.reset();
        m_attempt.record().injected.clear();
        return pass(event, std::exchange(m_undecided, {}));
    }
    Headers headers = event.head.headers;
    for (const char *name : {"content-length", "content-encoding", "transfer-encoding", "connection", "keep-alive"})
        removeHeader(headers, name);
    // The server may still be sending when the client has had its end.
    headers.append(Header{"Connection", "close"});
    const QByteArray target = m_attempt.request().url.target().toByteArray();
    const LlmEvents &own = llmEventsFor(target);
    startStream(headers,
                own.framing == framing ? own : llmEventsFor(framing == StreamFraming::JsonLines ? "/api/chat" : "/"),
                StagedStream::Source::Server);
    m_stream->decoder.emplace(event.head.headers, 0);
}

void ProxiedExchange::startStream(Headers headers, const LlmEvents &events, StagedStream::Source source)
{
    m_isStaging = true;
    m_stream = std::make_unique<Stream>(Stream{{*m_staged, events, source, m_context.now()}});
    const Protocol protocol = *m_attempt.record().protocol;
    if (protocol != Protocol::Http2)
        headers.append(Header{"Transfer-Encoding", "chunked"});
    pass({.kind = ResponseEvent::Kind::Head, .head = {protocol, 200, nameOf(protocol).toUtf8() + " 200", headers}},
         m_carrier->headBytes(*this, 200, headers, false));
    m_timer.setSoon();
}

void ProxiedExchange::sendEvents()
{
    const bool isChunked = m_attempt.record().protocol != Protocol::Http2;
    StagedStream &body = m_stream->body;
    QByteArray &unsent = m_stream->unsent;
    while (!m_attempt.hasEnded()) {
        const auto due = body.due();
        if (unsent.isEmpty() && body.isOver())
            return pass({.kind = ResponseEvent::Kind::End},
                        m_carrier->bodyBytes(*this, isChunked ? chunkOf({}) : QByteArray(), true));
        if (unsent.isEmpty() && due > m_context.now())
            return m_timer.set(*due);
        if (unsent.isEmpty() && due) {
            unsent = body.take(m_context.now());
            continue;
        }
        const QByteArray piece = unsent.left(std::max<qint64>(m_carrier->roomForBody(*this), 0));
        if (piece.isEmpty())
            return;
        unsent.remove(0, piece.size());
        pass({.kind = ResponseEvent::Kind::Body, .bytes = piece},
             m_carrier->bodyBytes(*this, isChunked ? chunkOf(piece) : piece, false));
    }
}

} // namespace stallscope
