#pragma once

#include "core/http/http_request.h"
#include "core/policy/fault_step.h"
#include "core/trace/attempt.h"

namespace stallscope {

struct ResponseHead {
    Protocol protocol = Protocol::Http11;
    int status = 0;
    QByteArray line;
    Headers headers;
    std::optional<qint64> length; ///< Of the body that will follow, if stated.
};

/// One request and its response, as a connection reports them. It ends with exactly one call of ended() or
/// leaseAgain(), unless it abandons the connection first, which it may do from headArrived() or bodyArrived().
class Exchange {
public:
    virtual const HttpRequest &request() const = 0;
    virtual const FaultStep &fault() const = 0;
    /// How long to hold the body back for a 100 Continue.
    virtual std::optional<Duration> continueWait() const = 0;

    /// The head is about to leave, exactly like this.
    virtual void requestStarted(const QByteArray &line, const Headers &headers, std::optional<int> stream) = 0;
    /// This many more bytes have left. Zero means progress within a piece already counted.
    virtual void sent(qint64 bytes) = 0;
    virtual void holdingBodyUntil(Duration instant) = 0;
    virtual void requestEnded(Duration instant) = 0;

    virtual void received(qint64 bytes) = 0;
    /// Bytes of an HTTP/1 response that an injected fault keeps from the client.
    virtual void dropped(QByteArrayView bytes) = 0;
    virtual void interimArrived(int status) = 0;
    virtual void headArrived(const ResponseHead &head, Duration instant) = 0;
    virtual void bodyArrived(QByteArrayView bytes) = 0;
    /// The whole response is here; on HTTP/2, ended() follows when Qt has decoded it.
    virtual void responseEnded(Duration instant) = 0;

    virtual void ended(std::optional<Failure> failure) = 0;
    /// The connection turned out to be unusable before any byte left.
    virtual void leaseAgain() = 0;

protected:
    ~Exchange() = default;
};

} // namespace stallscope
