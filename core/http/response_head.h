#pragma once

#include "core/base/names.h"
#include "core/http/headers.h"

namespace stallscope {

enum class Protocol { Http10, Http11, Http2 };
constexpr auto namesOf(Protocol)
{
    return std::array{"HTTP/1.0", "HTTP/1.1", "HTTP/2"};
}

/// The most that the heads and the trailers of one message may take.
constexpr qsizetype headLimit = 256 * 1024L;

struct ResponseHead {
    Protocol protocol = Protocol::Http11;
    int status = 0;
    QByteArray line;
    Headers headers;
    std::optional<qint64> length; ///< Of the body that will follow, if stated.
};

/// RFC 9110, 6.4.1.
constexpr bool hasContent(bool answersHead, int status)
{
    return !answersHead && status != 204 && status != 304;
}

/// Content-Length, which may be repeated if every copy agrees.
Result<std::optional<qint64>> statedLength(const Headers &headers);
std::optional<qint64> parseCount(QByteArrayView digits, int base = 10);

} // namespace stallscope
