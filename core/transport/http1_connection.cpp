#include "core/transport/http1_connection.h"

#include "core/base/tr.h"

namespace stallscope {
namespace {

using Event = Http1Reader::Event;

} // namespace

Http1Connection::Http1Connection(const Context &context, Dialled dialled)
    : Connection(context, dialled), m_forwardProxy(dialled.forwardProxy),
      m_continueWait(context.recorder.clock(), [this] { releaseBody(); })
{
    server().socket().stampArrivals();
    server().setHandlers(
        {.received =
             [this](QByteArrayView bytes) {
                 m_injector ? m_injector->fromServer(bytes) : fromServer(bytes);
                 paceServer();
             },
         .ended = [this](const ChannelEnd &end) { m_injector ? m_injector->serverEnded(end) : serverEnded(end); },
         .drained = [this] { noteProgress(); }});
}

void Http1Connection::start(Exchange &exchange)
{
    const bool bodiless = exchange.request().method == "HEAD";
    m_turn = {.exchange = &exchange,
              .response =
                  Http1Reader(bodiless ? Http1Reader::Expect::ResponseWithoutBody : Http1Reader::Expect::Response)};
    m_writing = tap().scribe().write(
        exchange.request(),
        {.written = [this](QByteArrayView bytes) { fromQt(bytes); },
         .failed = [this](const QString &why) { closeAndReport(CloseReason::LocalError, localFailure(why)); }});
}

void Http1Connection::fromQt(QByteArrayView bytes)
{
    QByteArray out;
    for (Event event = m_turn.request.next(bytes); event != Event::NeedMore; event = m_turn.request.next(bytes)) {
        if (event == Event::Error)
            return closeAndReport(CloseReason::LocalError, localFailure(m_turn.request.error()));
        if (event == Event::Head && !beginRequest(out))
            return;
        if (event == Event::Body)
            (m_turn.holding ? m_turn.held : out).append(m_turn.request.body());
        if (event == Event::End) {
            m_turn.requestTaken = true;
            break;
        }
    }
    if (!m_turn.started)
        return;
    toServer(out);
    if (m_writing && m_turn.requestTaken)
        m_writing->complete();
    if (!m_turn.unasked.isEmpty()) {
        fromServer(std::exchange(m_turn.unasked, {}));
        paceServer();
    }
}

bool Http1Connection::beginRequest(QByteArray &out)
{
    // A close that is already here must not be blamed on this request.
    if (m_turn.unasked.isEmpty())
        server().readNow();
    if (isClosed())
        return false;
    Http1Head head = m_turn.request.head();
    // Qt 6.12 gives a POST with no body a type of its own choosing.
    if (findHeader(head.headers, "content-type") && !findHeader(m_turn.exchange->request().headers, "content-type")) {
        removeHeader(head.headers, "content-type");
        head.raw = messageHead(head.line, head.headers);
    }
    if (m_forwardProxy) {
        const QByteArray authority = m_turn.exchange->request().url.authority(QUrl::FullyEncoded).toLatin1();
        head.line = head.method + " http://" + authority + head.target + " HTTP/1.1";
        if (!m_forwardProxy->user.isEmpty() && !findHeader(head.headers, "proxy-authorization"))
            head.headers.append(
                {"Proxy-Authorization", basicCredentials(m_forwardProxy->user, m_forwardProxy->password)});
        head.raw = messageHead(head.line, head.headers);
    }
    out = head.raw;
    m_turn.started = true;
    m_turn.wireStart = server().flushed() + server().backlog();
    m_turn.exchange->requestStarted(head.line, head.headers, std::nullopt);
    plantFault(m_turn.exchange->fault());
    if (const auto wait = m_turn.exchange->continueWait()) {
        m_turn.holding = true;
        m_continueWait.set(now() + *wait);
        m_turn.exchange->holdingBodyUntil(now() + *wait);
    }
    return true;
}

void Http1Connection::plantFault(const FaultStep &step)
{
    if (!step.needsOwnConnection())
        return;
    const auto reset = [this] {
        server().reset();
        closeAndReport(CloseReason::Injected, Failure{ErrorKind::Reset, Tr::tr("The connection was reset")});
    };
    m_injector = makeOwned<FaultInjector>(
        step, clock(),
        FaultInjector::Handlers{.toServer = [this](QByteArrayView bytes) { writeToServer(bytes); },
                                .fromServer =
                                    [this](QByteArrayView bytes) {
                                        fromServer(bytes);
                                        paceServer();
                                    },
                                .serverEnded = [this](const ChannelEnd &end) { serverEnded(end); },
                                .reset = reset,
                                .dropped = [this](QByteArrayView bytes) { m_turn.exchange->dropped(bytes); }});
}

void Http1Connection::paceServer()
{
    const bool congested = m_injector && m_injector->isCongested();
    server().setReading(!congested && !m_leaked && m_turn.unasked.isEmpty());
}

void Http1Connection::toServer(QByteArrayView bytes)
{
    if (!m_injector)
        return writeToServer(bytes);
    m_injector->toServer(bytes);
    noteProgress();
}

void Http1Connection::writeToServer(QByteArrayView bytes)
{
    m_turn.written += bytes.size();
    server().write(bytes);
    noteProgress();
}

void Http1Connection::noteProgress()
{
    if (!m_turn.started || m_turn.requestEnded)
        return;
    if (server().flushed() > m_turn.wireStart) {
        if (m_turn.reported == 0)
            countRequest();
        // Under TLS the backlog is a little longer than its text, so a count in mid-upload is a little low.
        const qint64 left = std::max({m_turn.reported, m_turn.written - server().backlog(), qint64(1)});
        m_turn.exchange->sent(left - std::exchange(m_turn.reported, left));
    }
    const bool clear = !m_turn.holding && server().backlog() == 0 && (!m_injector || m_injector->backlog() == 0);
    m_turn.requestEnded = m_turn.requestTaken && clear;
    if (m_writing)
        m_writing->setReading(clear);
    if (m_turn.requestEnded)
        m_turn.exchange->requestEnded(now() - server().sinceDeparture());
    if (m_turn.requestEnded && m_injector)
        m_injector->requestEnded();
}

void Http1Connection::releaseBody()
{
    m_continueWait.cancel();
    if (std::exchange(m_turn.holding, false))
        toServer(std::exchange(m_turn.held, {}));
}

Duration Http1Connection::arrival() const
{
    // An injected fault holds bytes back, and the client has them only when it lets go.
    return m_injector ? now() : now() - server().sinceArrival();
}

void Http1Connection::fromServer(QByteArrayView bytes)
{
    if (m_leaked)
        return;
    if (!m_turn.started || m_turn.responseEnded)
        return unexpectedBytes(bytes);
    Exchange &exchange = *m_turn.exchange;
    exchange.received(bytes.size());

    Event event = Event::NeedMore;
    do {
        event = m_turn.response.next(bytes);
        if (event == Event::Error)
            return closeAndReport(CloseReason::ProtocolError, Failure{ErrorKind::Protocol, m_turn.response.error()});
        if (event == Event::Interim) {
            exchange.interimArrived(m_turn.response.head().status);
            if (m_turn.response.head().status == 100)
                releaseBody();
        } else if (event == Event::Head) {
            beginResponse();
        } else if (event == Event::Body) {
            exchange.bodyArrived(m_turn.response.body());
        }
        if (isClosed() || m_leaked)
            return;
    } while (event != Event::NeedMore && event != Event::End);

    if (event != Event::End)
        return;
    exchange.responseEnded(arrival());
    endResponse(!bytes.trimmed().isEmpty());
}

void Http1Connection::unexpectedBytes(QByteArrayView bytes)
{
    // Some servers end a body with a line break that they did not count.
    if (bytes.trimmed().isEmpty())
        return;
    if (wasUsed() || isIdle())
        return closeAndReport(CloseReason::SpokeWhileIdle, std::nullopt);
    // Any client would send first and find this afterwards.
    m_turn.unasked.append(bytes);
}

void Http1Connection::beginResponse()
{
    const Http1Head &head = m_turn.response.head();
    m_continueWait.cancel();
    m_turn.exchange->headArrived(
        {head.http10 ? Protocol::Http10 : Protocol::Http11, head.status, head.line, head.headers, head.length},
        arrival());
}

void Http1Connection::endResponse(bool surplus)
{
    m_turn.responseEnded = true;
    if (!m_turn.requestEnded)
        return closeAndReport(CloseReason::EarlyReply, std::nullopt);
    if (!m_turn.response.head().keepsAlive || headerLists(m_turn.request.head().headers, "connection", "close"))
        return closeAndReport(CloseReason::ConnectionClose, std::nullopt);
    if (surplus)
        return closeAndReport(CloseReason::SpokeWhileIdle, std::nullopt);
    release();
}

void Http1Connection::serverEnded(const ChannelEnd &end)
{
    if (m_turn.started && !m_turn.responseEnded && m_turn.response.endsAtClose() &&
        end.kind == ChannelEnd::Kind::Closed) {
        m_turn.exchange->responseEnded(now());
        m_turn.responseEnded = true;
    }
    closeAndReport(closeReasonOf(end), failureOf(end, m_turn.response.hasHead()));
}

void Http1Connection::release()
{
    m_writing.reset();
    m_injector.reset();
    Exchange *exchange = std::exchange(m_turn, {}).exchange;
    // A fault may have hidden the server's close until now.
    if (!server().isOpen())
        retire(CloseReason::ServerClosed);
    paceServer();
    settle();
    exchange->ended(std::nullopt);
}

void Http1Connection::closeAndReport(CloseReason reason, const std::optional<Failure> &failure)
{
    const Turn turn = std::exchange(m_turn, {});
    close(reason);
    if (!turn.exchange)
        return;
    if (turn.responseEnded)
        turn.exchange->ended(std::nullopt);
    else if (!turn.started && wasUsed() && reason != CloseReason::LocalError)
        turn.exchange->leaseAgain();
    else
        turn.exchange->ended(failure);
}

void Http1Connection::abandon(Exchange &, CloseReason reason)
{
    m_turn = {};
    m_leaked = reason == CloseReason::Leaked;
    if (!m_leaked)
        return close(reason);
    m_injector.reset();
    m_writing.reset();
    paceServer();
    retire(reason);
}

void Http1Connection::shutDown()
{
    m_continueWait.cancel();
    m_injector.reset();
    m_writing.reset();
    server().shutDown();
}

} // namespace stallscope
