#pragma once

#include "core/http/http_request.h"

namespace stallscope {

/// The body of one attempt's request, wherever it is kept, and how it is framed.
class RequestBody {
public:
    /// Adds Content-Length, or Transfer-Encoding if the size is not known, unless the user has seen to the framing.
    /// `request` must outlive it.
    Status open(HttpRequest &request);

    bool isSent() const { return m_sent; }
    /// The headers say one thing of where it ends and its bytes another, so that the connection cannot be trusted.
    bool isMisframed() const { return m_misframed; }
    std::optional<qint64> size() const { return m_upload ? m_upload->size() : m_bytes.size(); }
    const QByteArray &start() const { return m_upload ? m_upload->start() : m_bytes; }
    qint64 taken() const { return m_taken; }
    Result<Upload::Piece> next(qint64 most);
    /// Is called when next() has more, after it had nothing.
    void onReadable(std::function<void()> readable);

private:
    QByteArray m_bytes;
    std::shared_ptr<Upload> m_upload;
    qint64 m_taken = 0;
    bool m_sent = false;
    bool m_misframed = false;
};

} // namespace stallscope
