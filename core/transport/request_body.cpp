#include "core/transport/request_body.h"

#include "core/base/step_words.h"

namespace stallscope {

Status RequestBody::open(HttpRequest &request)
{
    m_bytes = request.body;
    m_upload = request.upload;
    if (!request.parts.empty()) {
        if (Status opened = assign(m_upload, Upload::ofParts(request.parts)); !opened)
            return opened;
    }
    if (m_upload)
        m_upload->rewind();
    const bool wantsLength =
        request.hasBody() || request.method == "POST" || request.method == "PUT" || request.method == "PATCH";
    if (wantsLength && request.lacks("content-length") && request.lacks("transfer-encoding"))
        request.headers.append(size() ? Header{QByteArrayLiteral("Content-Length"), QByteArray::number(*size())}
                                      : Header{"Transfer-Encoding", "chunked"});
    m_sent = size() != 0 || headerLists(request.headers, "transfer-encoding", "chunked");
    m_misframed = misframes(request.headers, size());
    return Done{};
}

Result<Upload::Piece> RequestBody::next(qint64 most)
{
    const QByteArrayView rest = m_upload ? QByteArrayView() : QByteArrayView(m_bytes).sliced(m_taken);
    auto piece = m_upload ? m_upload->read(most)
                          : Upload::Piece{rest.first(std::min<qint64>(most, rest.size())), rest.size() <= most};
    m_taken += piece ? piece->bytes.size() : 0;
    return piece;
}

void RequestBody::onReadable(std::function<void()> readable)
{
    if (m_upload)
        m_upload->readable = std::move(readable);
}

} // namespace stallscope
