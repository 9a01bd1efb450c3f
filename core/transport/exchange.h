#pragma once

#include "core/http/http_request.h"
#include "core/http/response_head.h"
#include "core/policy/attempt_result.h"

namespace stallscope {

/// One step of a response, the same on HTTP/1 and HTTP/2. End and Failed are the last.
struct ResponseEvent {
    enum class Kind { Bytes, Interim, Head, Body, End, Failed };

    Kind kind = Kind::Bytes;
    Duration at{};
    qint64 wireBytes = 0; ///< With their framing.
    /// Of Body, the content. Of Bytes and Failed, what could not be read, or not yet. It lasts for the call.
    QByteArrayView bytes;
    ResponseHead head; ///< Of End, only the trailers.
    std::optional<Failure> failure;
};

/// One request and its response, as a connection sees them.
class Exchange {
public:
    virtual const HttpRequest &request() const = 0;
    /// Whether nextBody() is to be asked.
    virtual bool sendsBody() const = 0;
    /// At most `most` bytes. If there are none and it is not the last, the connection waits for resumeBody().
    virtual Upload::Piece nextBody(qint64 most) = 0;

    /// The head is about to leave, exactly like this.
    virtual void requestStarted(const QByteArray &line, const Headers &headers, std::optional<int> stream) = 0;
    /// This many more bytes have left. Zero means progress within a piece already counted.
    virtual void sent(qint64 bytes) = 0;
    virtual void requestEnded(Duration instant) = 0;
    /// It may release the connection from here.
    virtual void report(const ResponseEvent &event) = 0;
    /// The connection has let go of it, and is not to be released. A last event follows, unless one has come.
    virtual void detached() = 0;

protected:
    ~Exchange() = default;
};

} // namespace stallscope
