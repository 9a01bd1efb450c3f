#include "core/transport/http2_connection.h"

#include "core/base/tr.h"

#include <algorithm>

namespace stallscope {
namespace {

/// Qt's own limit when the server states none.
constexpr std::size_t usualStreamLimit = 100;

Failure turnedAway(ErrorKind kind, const QString &message)
{
    return {.kind = kind, .message = message, .turnedAway = true};
}

} // namespace

Http2Connection::Http2Connection(const Context &context, Dialled dialled) : Connection(context, dialled)
{
    const auto lost = [this](const QString &why) {
        if (wasUsed())
            breakDown(CloseReason::ProtocolError, {ErrorKind::Protocol, Tr::tr("HTTP/2 broke down (%1)").arg(why)},
                      false);
        else
            breakDown(CloseReason::LocalError, localFailure(why), false);
    };
    m_leg = makeOwned<Leg>(tap(), Leg::Handlers{.received =
                                                    [this](QByteArrayView bytes) {
                                                        m_leg->acknowledge();
                                                        fromQt(bytes);
                                                    },
                                                .drained = [this] { server().setReading(!m_leg->isCongested()); },
                                                .lost = lost});
    server().setHandlers({.received = [this](QByteArrayView bytes) { fromServer(bytes); },
                          .ended =
                              [this](const ChannelEnd &end) {
                                  breakDown(m_goAwayError ? CloseReason::GoAway : closeReasonOf(end),
                                            failureOf(end, false), true);
                              },
                          .drained = [this] { noteProgress(); }});
}

void Http2Connection::start(Exchange &exchange)
{
    const auto finished = [this, &exchange](const std::optional<Failure> &failure) {
        const bool broken = failure && failure->kind == ErrorKind::Protocol;
        abandon(exchange, broken ? CloseReason::ProtocolError : CloseReason::LocalError);
        exchange.ended(failure);
    };
    m_streams.push_back(makeOwned<Http2Stream>(
        exchange, clock(), Http2Stream::Handlers{[this](const Frame &frame) { write(frame); }, finished}));
    openNext();
}

void Http2Connection::openNext()
{
    Http2Stream *next = find(0);
    if (m_opening || !next || !m_opensStreams)
        return;
    m_opening = next;
    if (auto reply = m_leg->send(next->exchange().request(), true)) {
        next->watch(std::move(*reply));
    } else {
        QMetaObject::invokeMethod(
            next,
            [this, next, why = reply.error()] {
                if (m_opening != next)
                    return;
                remove(*next, CloseReason::LocalError);
                next->exchange().ended(localFailure(why));
            },
            Qt::QueuedConnection);
    }
}

void Http2Connection::fromQt(QByteArrayView bytes)
{
    const qsizetype preface = std::min(m_prefaceLeft, bytes.size());
    m_prefaceLeft -= preface;
    server().write(bytes.first(preface));
    m_fromQt.append(bytes.sliced(preface));
    for (auto frame = m_fromQt.next(); frame && !isClosed(); frame = m_fromQt.next())
        qtFrame(*frame);
    if (!isClosed())
        m_leg->write(std::exchange(m_forQt, {}));
}

void Http2Connection::qtFrame(Frame &frame)
{
    if (frame.type == Frame::Type::Headers && frame.stream > m_lastOpened && m_opening && m_opensStreams) {
        if (origin().secure && !markSchemeSecure(frame))
            return breakDown(CloseReason::LocalError, localFailure(Tr::tr("Qt encoded :scheme in an unknown way")),
                             false);
        m_lastOpened = frame.stream;
        std::exchange(m_opening, nullptr)->open(frame.stream, origin().secure);
        countRequest();
        openNext();
    }
    // A stream that was withdrawn before it left stays off the wire.
    if (frame.stream > m_lastOpened)
        return;
    if (Http2Stream *stream = frame.stream == 0 ? nullptr : find(frame.stream))
        stream->fromQt(frame);
    else
        write(frame);
}

void Http2Connection::write(const Frame &frame)
{
    server().write(frame.bytes);
    // Once queued, a head will leave whatever becomes of its exchange, so it counts at once.
    if (Http2Stream *stream = frame.carriesHeaders() ? find(frame.stream) : nullptr)
        stream->exchange().sent(frame.bytes.size());
    if (frame.type == Frame::Type::Data || frame.endsStream())
        m_leaving.push_back({server().flushed() + server().backlog(), frame.stream,
                             frame.carriesHeaders() ? 0 : frame.bytes.size(), frame.endsStream()});
    noteProgress();
}

void Http2Connection::noteProgress()
{
    for (; !m_leaving.empty() && m_leaving.front().mark <= server().flushed(); m_leaving.pop_front()) {
        if (const Http2Stream *stream = find(m_leaving.front().stream)) {
            stream->exchange().sent(m_leaving.front().bytes);
            if (m_leaving.front().last)
                stream->exchange().requestEnded(now());
        }
    }
    m_leg->setReading(server().backlog() <= Channel::backlogLimit);
}

void Http2Connection::fromServer(QByteArrayView bytes)
{
    m_fromServer.append(bytes);
    if (!m_streamLimit && m_fromServer.upcoming().value_or(Frame::Type::Settings) != Frame::Type::Settings)
        return breakDown(CloseReason::ProtocolError, {ErrorKind::Protocol, Tr::tr("The server does not speak HTTP/2")},
                         false);
    for (auto frame = m_fromServer.next(); frame && !isClosed(); frame = m_fromServer.next())
        serverFrame(*frame);
    if (isClosed())
        return;
    if (m_prefaceLeft == 0)
        m_leg->write(std::exchange(m_forQt, {}));
    server().setReading(!m_leg->isCongested());
}

void Http2Connection::serverFrame(const Frame &frame)
{
    // Qt is not told: around a GOAWAY it leaves some requests unfinished for ever.
    if (frame.type == Frame::Type::GoAway)
        return goAway(frame);
    m_forQt += frame.bytes;
    if (frame.type == Frame::Type::Settings) {
        m_streamLimit = frame.streamLimit().value_or(m_streamLimit.value_or(usualStreamLimit));
        if (!isIdle())
            settle();
    }
    if (frame.carriesHeaders() || frame.type == Frame::Type::Data)
        m_lastAnswer = now();
    if (Http2Stream *stream = frame.stream == 0 ? nullptr : find(frame.stream))
        stream->fromServer(frame);
}

void Http2Connection::goAway(const Frame &frame)
{
    const quint32 lastProcessed = frame.word(0) & 0x7fffffffU;
    m_goAwayError = http2ErrorName(frame.word(4));
    m_opensStreams = false;
    const Streams unprocessed = takeIf([&](const Http2Stream &stream) {
        return stream.id() == 0 || (stream.id() > lastProcessed && !stream.hasResponse());
    });
    retire(CloseReason::GoAway);
    settle();
    for (const auto &stream : unprocessed)
        stream->exchange().ended(turnedAway(
            ErrorKind::Closed,
            Tr::tr("The server ended the connection before it took this request (GOAWAY, %1)").arg(*m_goAwayError)));
}

void Http2Connection::breakDown(CloseReason reason, const Failure &failure, bool qtStillReads)
{
    m_opensStreams = false;
    const Streams lost = takeIf([&](const Http2Stream &stream) { return !qtStillReads || !stream.isComplete(); });
    // Whole responses may still be on their way through Qt, which has yet to decode their headers.
    if (!isIdle())
        m_leg->write(std::exchange(m_forQt, {}));
    retire(reason);
    settle();
    for (const auto &stream : lost) {
        Failure own = failure;
        if (stream->id() == 0 && wasUsed() && failure.kind != ErrorKind::Local)
            own.turnedAway = true;
        else if (stream->hasResponse() && failure.kind == ErrorKind::Closed)
            own = failureOf({ChannelEnd::Kind::Closed}, true);
        if (m_goAwayError)
            own.message = Tr::tr("%1 (after GOAWAY, %2)").arg(own.message, *m_goAwayError);
        stream->exchange().ended(own);
    }
}

void Http2Connection::abandon(Exchange &exchange, CloseReason reason)
{
    const auto found =
        std::ranges::find_if(m_streams, [&](const auto &stream) { return &stream->exchange() == &exchange; });
    if (found != m_streams.end())
        remove(**found, reason);
}

void Http2Connection::remove(Http2Stream &stream, CloseReason reason)
{
    // Qt may already have compressed this head. Keeping it off the wire breaks HPACK for any later one.
    const bool wasOpening = m_opening == &stream;
    const bool unanswered = reason == CloseReason::Timeout && stream.id() != 0 && m_lastAnswer < stream.openedAt();
    const bool spoilt = reason == CloseReason::ProtocolError || stream.withheldData();
    m_opensStreams = m_opensStreams && !wasOpening;
    const Streams gone =
        takeIf([&](const Http2Stream &other) { return &other == &stream || (wasOpening && other.id() == 0); });
    if (wasOpening || unanswered || spoilt)
        retire(stream.withheldData() ? CloseReason::EarlyReply : reason);
    settle();
    for (const auto &other : gone) {
        if (other.get() != &stream)
            other->exchange().leaseAgain();
    }
}

Http2Stream *Http2Connection::find(quint32 id) const
{
    const auto found = std::ranges::find(m_streams, id, &Http2Stream::id);
    return found == m_streams.end() ? nullptr : found->get();
}

Http2Connection::Streams Http2Connection::takeIf(const std::function<bool(const Http2Stream &)> &wanted)
{
    Streams taken;
    for (auto &stream : m_streams) {
        if (!wanted(*stream))
            continue;
        if (m_opening == stream.get())
            m_opening = nullptr;
        stream->shutDown();
        taken.push_back(std::move(stream));
    }
    std::erase(m_streams, nullptr);
    return taken;
}

void Http2Connection::shutDown()
{
    m_streams.clear();
    m_opening = nullptr;
    m_leg.reset();
    server().shutDown();
}

} // namespace stallscope
