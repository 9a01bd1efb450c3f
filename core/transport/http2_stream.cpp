#include "core/transport/http2_stream.h"

#include "core/base/tr.h"
#include "core/http/http1_reader.h"
#include "core/transport/connection.h"

namespace stallscope {

Http2Stream::Http2Stream(Exchange &exchange, Clock clock, Handlers handlers)
    : m_exchange(exchange), m_clock(clock), m_handlers(std::move(handlers)),
      m_continueWait(clock, [this] { releaseBody(); })
{
}

void Http2Stream::watch(Reply reply)
{
    m_reply = std::move(reply);
    connect(m_reply.get(), &QNetworkReply::metaDataChanged, this, &Http2Stream::qtDecodedHeaders);
    connect(m_reply.get(), &QNetworkReply::finished, this, &Http2Stream::qtFinished);
}

void Http2Stream::open(quint32 id, bool secure)
{
    m_id = id;
    m_openedAt = m_clock.now();
    // The frame itself is compressed, so this follows Qt's rules for building it.
    const HttpRequest &request = m_exchange.request();
    const QByteArray target =
        request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::NormalizePathSegments);
    Headers headers{{":scheme", secure ? "https" : "http"},
                    {":authority", findHeader(request.headers, "host").value_or("")}};
    for (const Header &header : request.headers) {
        if (!header.is("host") && !header.is("connection") && !header.is("keep-alive") &&
            !header.is("proxy-connection"))
            headers.append({header.name.toLower(), header.value});
    }
    m_exchange.requestStarted(request.method + (request.url.path().isEmpty() ? " /" : " ") + target + " HTTP/2",
                              headers, static_cast<int>(id));
    if (const auto wait = m_exchange.continueWait()) {
        m_holding = true;
        m_continueWait.set(m_openedAt + *wait);
        m_exchange.holdingBodyUntil(m_openedAt + *wait);
    }
}

void Http2Stream::fromQt(const Frame &frame)
{
    if (m_holding && frame.type == Frame::Type::Data)
        m_held.push_back(frame);
    else
        m_handlers.write(frame);
}

void Http2Stream::releaseBody()
{
    m_continueWait.cancel();
    m_holding = false;
    for (const Frame &frame : std::exchange(m_held, {}))
        m_handlers.write(frame);
}

void Http2Stream::fromServer(const Frame &frame)
{
    if (isComplete())
        return;
    if (frame.type == Frame::Type::Reset) {
        const quint32 code = frame.word(0);
        if (code == http2RefusedStream && !hasResponse())
            return m_handlers.finished(Failure{
                .kind = ErrorKind::Refused, .message = Tr::tr("The server refused the stream"), .turnedAway = true});
        return m_handlers.finished(
            Failure{ErrorKind::Reset, Tr::tr("The server reset the stream (%1)").arg(http2ErrorName(code))});
    }
    if (!frame.carriesHeaders() && frame.type != Frame::Type::Data)
        return;
    m_exchange.received(frame.bytes.size());
    m_headerBytes += frame.carriesHeaders() ? frame.bytes.size() : 0;
    if (m_headerBytes > Http1Reader::headLimit)
        return m_handlers.finished(Failure{
            ErrorKind::Protocol, Tr::tr("The headers are longer than %1").arg(formatSize(Http1Reader::headLimit))});
    if (frame.endsHeaders())
        m_headerTimes.push_back(m_clock.now());
    if (frame.endsStream())
        m_endedAt = m_clock.now();
    if (frame.type == Frame::Type::Data) {
        m_bodyBytes += frame.content().size();
        if (m_head)
            m_exchange.bodyArrived(frame.content());
        else
            m_earlyBody.append(frame.content());
    }
}

void Http2Stream::qtDecodedHeaders()
{
    if (m_head || m_headerTimes.empty())
        return;
    const Duration arrived = m_headerTimes[std::min(m_headersDecoded++, m_headerTimes.size() - 1)];
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status < 200) {
        m_exchange.interimArrived(status);
        if (status == 100)
            releaseBody();
        return;
    }
    m_continueWait.cancel();
    m_head = {Protocol::Http2, status, "HTTP/2 " + QByteArray::number(status)};
    for (const auto &[name, joined] : m_reply->rawHeaderPairs()) {
        // Qt joins cookies with line breaks.
        for (const QByteArray &value : joined.split('\n'))
            m_head->headers.append({name, value});
    }
    const QVariant length = m_reply->header(QNetworkRequest::ContentLengthHeader);
    if (length.isValid() && m_exchange.request().method != "HEAD" && status != 204 && status != 304)
        m_head->length = length.toLongLong();
    m_exchange.headArrived(*m_head, arrived);
    if (m_live && !m_earlyBody.isEmpty())
        m_exchange.bodyArrived(std::exchange(m_earlyBody, {}));
}

void Http2Stream::qtFinished()
{
    if (m_id == 0)
        return m_handlers.finished(localFailure(m_reply->errorString()));
    if (!m_head || !m_endedAt) {
        // Qt drops the stream at a Basic or Digest challenge. The status is the answer; its body is lost.
        if (m_head && (m_head->status == 401 || m_head->status == 407))
            return m_handlers.finished(std::nullopt);
        return m_handlers.finished(
            Failure{ErrorKind::Protocol, m_endedAt ? Tr::tr("The stream ended without a final status")
                                                   : Tr::tr("HTTP/2 broke down (%1)").arg(m_reply->errorString())});
    }
    if (m_bodyBytes < m_head->length.value_or(0))
        return m_handlers.finished(
            Failure{ErrorKind::Truncated, Tr::tr("The server ended the stream in the middle of the body")});
    if (m_bodyBytes > m_head->length.value_or(m_bodyBytes))
        return m_handlers.finished(Failure{ErrorKind::Protocol, Tr::tr("The body is longer than its Content-Length")});
    m_exchange.responseEnded(*m_endedAt);
    m_handlers.finished(std::nullopt);
}

void Http2Stream::shutDown()
{
    m_live = false;
    m_continueWait.cancel();
    m_reply.reset();
}

} // namespace stallscope
