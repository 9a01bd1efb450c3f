#include "core/transport/http1_connection.h"

#include "core/base/tr.h"
#include "core/transport/response_recorder.h"

#include <QStringBuilder>

namespace stallscope {

Http1Connection::Http1Connection(const Context &context, Dialled dialled)
    : Connection(context, dialled), m_forwardProxy(dialled.forwardProxy), m_moreBody(clock(), [this] { writeBody({}); })
{
    server().setHandlers({.received = [this](QByteArrayView bytes) { fromServer(bytes); },
                          .ended = [this](const ChannelEnd &end) { serverEnded(end); },
                          .drained = [this] { writeBody({}); }});
}

void Http1Connection::send(Exchange &exchange)
{
    const HttpRequest &request = exchange.request();
    m_reader.expectAnother(request.method == "HEAD" ? Http1Reader::Expect::ResponseWithoutBody
                                                    : Http1Reader::Expect::Response);
    const QByteArrayView target = m_forwardProxy ? request.url.text() : request.url.target();
    const QByteArray line = request.method % ' ' % QByteArray::fromRawData(target.data(), target.size()) % " HTTP/1.1";
    Headers headers = request.headers;
    if (m_forwardProxy && !m_forwardProxy->user.isEmpty() && !firstHeader(headers, "proxy-authorization"))
        headers.append({"Proxy-Authorization", basicCredentials(m_forwardProxy->user, m_forwardProxy->password)});
    m_turn.started = true;
    m_turn.chunked = headerLists(headers, "transfer-encoding", "chunked");
    m_turn.asksToClose = headerLists(headers, "connection", "close");
    m_turn.requestWritten = !exchange.sendsBody();
    m_turn.wireStart = server().flushed() + server().backlog();
    exchange.requestStarted(line, headers, std::nullopt);
    writeBody(messageHead(line, headers));
}

/// A small body leaves in one packet with its head.
void Http1Connection::writeBody(QByteArray head)
{
    if (!m_turn.started || isClosed())
        return;
    QByteArray out = std::move(head);
    if (!m_turn.requestWritten && server().backlog() == 0) {
        const Upload::Piece piece = m_turn.exchange->nextBody(Channel::pieceSize);
        if (m_turn.chunked && !piece.bytes.isEmpty())
            out.append(QByteArray::number(piece.bytes.size(), 16)).append("\r\n").append(piece.bytes).append("\r\n");
        else
            out.append(piece.bytes);
        if (m_turn.chunked && piece.last)
            out.append("0\r\n\r\n");
        m_turn.requestWritten = piece.last;
        if (!piece.last && !piece.bytes.isEmpty())
            m_moreBody.set(now());
    }
    m_turn.written += out.size();
    server().write(out);
    noteProgress();
}

void Http1Connection::noteProgress()
{
    if (m_turn.requestEnded)
        return;
    if (server().flushed() > m_turn.wireStart) {
        m_turn.wireStart = server().flushed();
        if (m_turn.reported == 0)
            countRequest();
        // Under TLS the backlog is a little longer than its text, so a count in mid-upload is a little low.
        const qint64 left = std::max({m_turn.reported, m_turn.written - server().backlog(), qint64(1)});
        m_turn.exchange->sent(left - std::exchange(m_turn.reported, left));
    }
    m_turn.requestEnded = m_turn.requestWritten && server().backlog() == 0;
    if (m_turn.requestEnded)
        m_turn.exchange->requestEnded(server().departure(clock()));
}

void Http1Connection::noteStray(QByteArrayView bytes)
{
    if (!bytes.trimmed().isEmpty())
        recorder().connection(id()).stray = redactedUnparsed(bytes.toByteArray().left(kibibyte), recorder().redactor());
}

void Http1Connection::fromServer(QByteArrayView bytes)
{
    using Event = Http1Reader::Event;
    using Kind = ResponseEvent::Kind;
    if (m_leaked)
        return;
    if (!m_turn.started || m_turn.responseEnded) {
        noteStray(bytes);
        // Some servers end a body with a line break that they did not count.
        if (!bytes.trimmed().isEmpty())
            closeAndReport(CloseReason::SpokeWhileIdle,
                           {Kind::Failed,
                            now(),
                            bytes.size(),
                            bytes,
                            {},
                            Failure{ErrorKind::Protocol, Tr::tr("The server sent data before any request was sent")}});
        return;
    }
    while (m_turn.started && !m_turn.responseEnded) {
        const QByteArrayView before = bytes;
        const Event read = m_reader.next(bytes);
        ResponseEvent event{Kind::Bytes, server().arrival(clock()), before.size() - bytes.size()};
        if (read == Event::Error)
            return closeAndReport(
                CloseReason::ProtocolError,
                {Kind::Failed, event.at, before.size(), before, {}, Failure{ErrorKind::Protocol, m_reader.error()}});
        if (read == Event::NeedMore) {
            event.bytes = m_reader.hasHead() ? QByteArrayView() : before;
            if (event.wireBytes > 0)
                m_turn.exchange->report(event);
            if (bytes.isEmpty())
                return;
            continue;
        }
        if (const Http1Head &head = m_reader.head(); read == Event::Interim || read == Event::Head) {
            event.kind = read == Event::Head ? Kind::Head : Kind::Interim;
            event.head = {head.http10 ? Protocol::Http10 : Protocol::Http11, head.status, head.line, head.headers,
                          head.length};
        } else if (read == Event::Body) {
            event.kind = Kind::Body;
            event.bytes = m_reader.body();
        } else {
            event.kind = Kind::End;
            event.head.headers = m_reader.trailers();
            m_turn.responseEnded = true;
            noteStray(bytes);
            m_turn.surplus = !bytes.trimmed().isEmpty();
        }
        m_turn.exchange->report(event);
    }
}

void Http1Connection::serverEnded(const ChannelEnd &end)
{
    ResponseEvent last{.kind = ResponseEvent::Kind::Failed, .at = now()};
    if (!m_turn.started || !m_reader.endsAtClose() || end.kind != ChannelEnd::Kind::Closed)
        last.failure = failureOf(end, m_turn.started && m_reader.hasHead());
    else if (end.unannounced) // RFC 9112, 9.8.
        last.failure = {ErrorKind::Truncated,
                        Tr::tr("The body has no length and TLS ended with no close_notify, so it may have been cut")};
    else
        last.kind = ResponseEvent::Kind::End;
    closeAndReport(closeReasonOf(end), last);
}

void Http1Connection::closeAndReport(CloseReason reason, const ResponseEvent &last)
{
    const Turn turn = std::exchange(m_turn, {});
    close(reason);
    if (!turn.exchange)
        return;
    turn.exchange->detached();
    if (!turn.responseEnded)
        turn.exchange->report(last);
}

void Http1Connection::release(Exchange &, CloseReason reason)
{
    const Turn turn = std::exchange(m_turn, {});
    m_moreBody.cancel();
    m_leaked = reason == CloseReason::Leaked;
    server().setReading(!m_leaked);
    if (reason == CloseReason::Injected)
        server().reset();
    if (m_leaked)
        retire(reason);
    else if (!turn.responseEnded || reason == CloseReason::Injected)
        close(reason);
    else if (!turn.requestEnded)
        close(CloseReason::EarlyReply);
    else if (!m_reader.head().keepsAlive || turn.asksToClose)
        close(CloseReason::ConnectionClose);
    else if (turn.surplus)
        close(CloseReason::SpokeWhileIdle);
    else
        settle();
}

} // namespace stallscope
