#include "core/http/response_head.h"

#include "core/base/tr.h"

#include <charconv>

namespace stallscope {

std::optional<qint64> parseCount(QByteArrayView digits, int base)
{
    qint64 value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
    return error == std::errc() && end == digits.end() && !digits.startsWith('-') ? std::optional(value) : std::nullopt;
}

Result<std::optional<qint64>> statedLength(const Headers &headers)
{
    const auto stated = findHeader(headers, "content-length");
    std::optional<qint64> length = stated ? parseCount(*stated) : std::nullopt;
    for (const QByteArray &copy : stated && !length ? stated->split(',') : QByteArrayList()) {
        const auto own = parseCount(copy.trimmed());
        if (!own || length.value_or(*own) != *own)
            return Problem{Tr::tr("Content-Length is not one number")};
        length = own;
    }
    return length;
}

} // namespace stallscope
