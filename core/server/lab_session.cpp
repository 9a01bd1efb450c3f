#include "core/server/lab_session.h"

#include "core/base/tr.h"
#include "core/http/url.h"

namespace stallscope {

LabSession::LabSession(Host &host, const ServerExchange::Context &context, ConnectionRecord record, Socket socket,
                       const std::optional<TlsContext> &tls)
    : m_host(host), m_context(context), m_record(std::move(record)), m_channel(makeOwned<Channel>(std::move(socket))),
      m_patience(m_clock, [this] { patienceEnded(); }), m_drip(m_clock, [this] { sendBody(); })
{
    m_channel->setHandlers({.received = [this](QByteArrayView bytes) { received(bytes); },
                            .ended = [this](const ChannelEnd &end) { clientLeft(end); },
                            .drained =
                                [this] {
                                    if (m_state == State::Sending && !m_drip.isSet())
                                        sendBody();
                                }});
    m_context.journal.note(m_record);
    const bool stalls = settings().listener == ListenerMode::TlsStall;
    become(stalls ? State::Silent : State::Fresh);
    if (tls && !stalls)
        m_channel->startTls(std::make_unique<TlsSession>(*tls));
}

void LabSession::become(State state)
{
    m_state = state;
    const bool waitsForClient = state == State::Fresh || state == State::Reading || state == State::Sending;
    if (const auto limit = state == State::Idle ? settings().idleTimeout
                           : waitsForClient     ? settings().clientTimeout
                                                : std::nullopt)
        m_patience.set(m_clock.now() + *limit);
    else
        m_patience.cancel();
}

void LabSession::received(QByteArrayView bytes)
{
    if (m_state == State::Forgotten && settings().idleAction == IdleAction::Race)
        return leave(CloseReason::ServerClosed, {});
    if (m_state == State::Forgotten || m_state == State::Silent)
        return;
    if ((m_state == State::Fresh || m_state == State::Idle) && !bytes.isEmpty()) {
        m_firstByte = m_context.journal.now();
        become(State::Reading);
    }
    while (m_state == State::Reading) {
        const qsizetype before = bytes.size();
        const Http1Reader::Event event = m_reader.next(bytes);
        if (m_exchange)
            m_exchange->countReceived(before - bytes.size());
        if (event == Http1Reader::Event::NeedMore || (event == Http1Reader::Event::Head && !headArrived()))
            return;
        if (event == Http1Reader::Event::Error)
            return turnAway(m_reader.isOversized() ? 431 : 400);
        if (event == Http1Reader::Event::Body) {
            m_exchange->addBody(m_reader.body());
            if (m_exchange->bodySize() > settings().maxBody)
                return turnAway(413);
            // The head has one allowance for all of it; the body's starts again with every byte.
            become(State::Reading);
        }
        if (event == Http1Reader::Event::End) {
            become(State::Working);
            m_pipelined = bytes.toByteArray();
            return m_host.requestArrived(*this, std::shared_ptr(m_exchange));
        }
    }
    m_pipelined.append(bytes);
    if (m_pipelined.size() > headLimit)
        leave(CloseReason::ServerClosed,
              {ErrorKind::Closed, Tr::tr("The lab closed the connection: too much was sent ahead")});
}

bool LabSession::headArrived()
{
    const Http1Head &head = m_reader.head();
    m_exchange = std::make_shared<ServerExchange>(m_context, head, m_record, m_firstByte);
    m_exchange->countReceived(head.size);
    ++m_record.requests;
    m_context.journal.note(m_record);
    // A client that takes us for a proxy wants another server, and any success would be a lie.
    if (const auto url = HttpUrl::parse(head.target);
        head.method == "CONNECT" ||
        (url && url->origin().text() != m_record.origin && url->origin().port != QUrl(m_record.origin).port())) {
        turnAway(421);
        return false;
    }
    m_host.headArrived(*m_exchange);
    if (m_exchange->step().action == LabAction::StallUpload) {
        // With reading off the client's going cannot be seen, so lab.client_timeout still ends this.
        m_state = State::Silent;
        m_channel->setReading(false);
        return false;
    }
    if (head.length > settings().maxBody) {
        turnAway(413);
        return false;
    }
    if (headerLists(head.headers, "expect", "100-continue"))
        m_channel->write("HTTP/1.1 100 Continue\r\n\r\n");
    return true;
}

void LabSession::play(const LabStep &step, const QByteArray &body)
{
    if (!m_exchange)
        return;
    m_step = step;
    switch (step.action) {
    case LabAction::Hang:
    case LabAction::StallUpload:
        return become(State::Silent);
    case LabAction::Garbage:
        m_channel->write("220 this is not HTTP\r\n");
        return leave(CloseReason::ServerClosed, {ErrorKind::Protocol, Tr::tr("The lab's reply was not HTTP")});
    case LabAction::Close:
        return leave(CloseReason::ServerClosed, {ErrorKind::Closed, Tr::tr("The lab closed the connection")});
    case LabAction::Reset:
        m_channel->reset();
        return leave(CloseReason::ServerReset, {ErrorKind::Reset, Tr::tr("The lab reset the connection")});
    case LabAction::Stream:
        // The ledger may have refused the write.
        return step.status == 200 && m_reader.head().method != "HEAD" ? startStream(step) : sendHead(step, body);
    default:
        sendHead(step, body);
    }
}

void LabSession::sendHead(const LabStep &step, const QByteArray &body)
{
    m_body = {step, body, m_reader.head().method == "HEAD"};
    const qint64 size = m_body.size();
    const bool bodiless = !hasContent(m_reader.head().method == "HEAD", step.status);
    Headers headers = step.headers;
    if (m_body.isFiller())
        headers.removeIf([&](const Header &header) {
            return header.is("content-type") && !m_exchange->step().headers.contains(header);
        });
    if (step.status != 204)
        headers.append({"Content-Length", QByteArray::number(size)});
    writeHead(step.status, headers, bodiless ? 0 : size);
    sendBody();
}

void LabSession::writeHead(int status, Headers headers, std::optional<qint64> size)
{
    const bool askedToClose = headerLists(headers, "connection", "close");
    m_closesAfter = askedToClose || !m_reader.head().keepsAlive || m_record.requests == settings().maxRequests ||
                    (!size && m_reader.head().http10);
    if (m_closesAfter && !askedToClose)
        headers.append(Header{"Connection", "close"});
    const QByteArray head = messageHead("HTTP/1.1 " + QByteArray::number(status) + ' ', headers);
    m_channel->write(head);
    m_exchange->noteHead(status, headers, size, head.size());
}

void LabSession::startStream(const LabStep &step)
{
    const LlmEvents &events = llmEventsFor(m_reader.head().target);
    m_stream = std::make_unique<StagedStream>(step, events, StagedStream::Source::MadeUp, m_clock.now());
    Headers headers = step.headers;
    removeHeader(headers, "content-type");
    headers.append({"Content-Type", events.contentType()});
    if (!m_reader.head().http10)
        headers.append(Header{"Transfer-Encoding", "chunked"});
    writeHead(200, headers, std::nullopt);
    sendEvents();
}

void LabSession::sendEvents()
{
    become(State::Sending);
    if (m_channel->backlog() > 0)
        return;
    const bool isChunked = !m_reader.head().http10;
    if (const QByteArray piece = m_stream->take(m_clock.now()); !piece.isEmpty()) {
        m_channel->write(isChunked ? chunkOf(piece) : piece);
        m_exchange->noteBody(piece);
    }
    if (const auto due = m_stream->due()) {
        m_patience.cancel();
        return m_drip.set(*due);
    }
    m_stream.reset();
    m_channel->write(isChunked ? chunkOf({}) : QByteArray());
    finishResponse();
}

void LabSession::sendBody()
{
    if (m_stream)
        return sendEvents();
    become(State::Sending);
    const bool drips = m_step.action == LabAction::Drip;
    for (int turn = 0; !m_body.isOver() && m_channel->backlog() == 0; ++turn) {
        // A fast reader of a huge body must not keep the lab from its other clients.
        if (turn == (drips ? 1 : 16)) {
            m_patience.cancel();
            return m_drip.set(m_clock.now() + (drips ? m_step.every.value_or(200ms) : 0s));
        }
        const QByteArrayView piece = m_body.take(drips ? 1 : Channel::pieceSize);
        m_channel->write(piece);
        m_exchange->noteBody(piece);
    }
    if (m_channel->backlog() == 0)
        finishResponse();
}

void LabSession::finishResponse()
{
    if (m_step.action == LabAction::StallBody)
        return become(State::Silent);
    if (m_step.action == LabAction::Truncate)
        return leave(CloseReason::ServerClosed,
                     {ErrorKind::Truncated, Tr::tr("The lab closed the connection in the middle of the body")});
    m_host.exchangeEnded(*std::exchange(m_exchange, nullptr), std::nullopt, false);
    if (m_closesAfter)
        return leave(CloseReason::ConnectionClose, {});
    m_reader = Http1Reader();
    become(State::Idle);
    if (!m_pipelined.isEmpty())
        QMetaObject::invokeMethod(this, [this] { received(std::exchange(m_pipelined, {})); }, Qt::QueuedConnection);
}

void LabSession::patienceEnded()
{
    if (m_state == State::Reading || (m_state == State::Idle && settings().idleAction == IdleAction::Say408))
        return turnAway(408);
    if (m_state == State::Idle && settings().idleAction != IdleAction::Close)
        return become(State::Forgotten);
    leave(CloseReason::ServerClosed,
          {ErrorKind::Closed, Tr::tr("The lab closed the connection after lab.client_timeout")});
}

void LabSession::turnAway(int status)
{
    const Headers headers{{"Content-Length", "0"}, {"Connection", "close"}};
    const QByteArray head = messageHead("HTTP/1.1 " + QByteArray::number(status) + ' ', headers);
    m_channel->write(head);
    if (m_exchange) {
        m_exchange->noteHead(status, headers, 0, head.size());
        m_host.exchangeEnded(*std::exchange(m_exchange, nullptr), std::nullopt, false);
    }
    leave(CloseReason::ServerClosed, {});
}

void LabSession::clientLeft(const ChannelEnd &end)
{
    const CloseReason reason =
        end.kind == ChannelEnd::Kind::TlsRefused ? CloseReason::TlsFailed : CloseReason::ClientClosed;
    leave(reason, {ErrorKind::Closed, clientGaveUp(m_context.journal.now() - m_firstByte).message});
}

void LabSession::stop()
{
    leave(CloseReason::RunEnded, {ErrorKind::Cancelled, Tr::tr("The lab was stopped")});
}

void LabSession::leave(CloseReason reason, const Failure &failure)
{
    if (m_record.closed)
        return;
    if (m_exchange)
        m_host.exchangeEnded(*std::exchange(m_exchange, nullptr), failure, reason == CloseReason::ClientClosed);
    m_record.closed = m_context.journal.now();
    m_record.closedBecause = reason;
    m_context.journal.note(m_record);
    m_host.sessionEnded(*this);
}

void LabSession::shutDown()
{
    become(State::Silent);
    m_drip.cancel();
    m_channel->shutDown();
}

} // namespace stallscope
