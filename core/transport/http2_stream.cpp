#include "core/transport/http2_stream.h"

#include "core/base/tr.h"
#include "core/http/http2_fields.h"

namespace stallscope {

ResponseEvent protocolFailure(const QString &message)
{
    return {.kind = ResponseEvent::Kind::Failed, .failure = Failure{ErrorKind::Protocol, message}};
}

void Http2Stream::addField(QByteArrayView name, QByteArrayView value)
{
    // RFC 9113, 6.5.2: a field counts for 32 bytes more.
    m_fieldBytes += name.size() + value.size() + 32;
    if (m_fields.isEmpty())
        m_fields.reserve(12);
    m_fields.append({name.toByteArray(), value.toByteArray()});
}

ResponseEvent Http2Stream::fieldsEnded(bool endsStream)
{
    if (m_hasHead) {
        m_trailers = std::exchange(m_fields, {});
        const Status checked = endsStream ? checkHttp2Fields(m_trailers) : Problem{Tr::tr("A trailer is malformed")};
        return checked ? ResponseEvent() : protocolFailure(checked.error().message);
    }
    auto head = http2ResponseHead(std::exchange(m_fields, {}));
    if (!head)
        return protocolFailure(head.error().message);
    if (head->status < 200)
        return {.kind = ResponseEvent::Kind::Interim, .head = std::move(*head)};
    const auto length = statedLength(head->headers);
    if (!length)
        return protocolFailure(length.error().message);
    const bool content = hasContent(exchange.request().method == "HEAD", head->status);
    head->length = content ? *length : std::nullopt;
    m_length = content ? *length : 0;
    m_hasHead = true;
    return {.kind = ResponseEvent::Kind::Head, .head = std::move(*head)};
}

ResponseEvent Http2Stream::dataArrived(QByteArrayView bytes)
{
    m_bodyBytes += bytes.size();
    if (m_hasHead && m_bodyBytes <= m_length.value_or(m_bodyBytes))
        return {.kind = ResponseEvent::Kind::Body, .bytes = bytes};
    ResponseEvent failed = protocolFailure(m_hasHead ? Tr::tr("The body is longer than its Content-Length")
                                                     : Tr::tr("A body came before the response's headers"));
    failed.bytes = bytes;
    return failed;
}

ResponseEvent Http2Stream::streamEnded()
{
    if (!m_hasHead)
        return protocolFailure(Tr::tr("The stream ended without a final status"));
    if (m_bodyBytes < m_length.value_or(0))
        return {.kind = ResponseEvent::Kind::Failed,
                .failure =
                    Failure{ErrorKind::Truncated, Tr::tr("The server ended the stream in the middle of the body")}};
    return {.kind = ResponseEvent::Kind::End, .head = {.headers = m_trailers}};
}

} // namespace stallscope
