#include "core/http/headers.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace stallscope {

std::optional<QByteArray> findHeader(const Headers &headers, QByteArrayView name)
{
    std::optional<QByteArray> found;
    for (const Header &header : headers) {
        if (header.is(name))
            found = found ? *found + ", " + header.value : header.value;
    }
    return found;
}

bool headerLists(const Headers &headers, QByteArrayView name, QByteArrayView token)
{
    const auto value = findHeader(headers, name);
    return value && std::ranges::any_of(value->split(','), [token](const QByteArray &item) {
               return item.trimmed().compare(token, Qt::CaseInsensitive) == 0;
           });
}

void removeHeader(Headers &headers, QByteArrayView name)
{
    headers.removeIf([name](const Header &header) { return header.is(name); });
}

QByteArray headerLines(const Headers &headers)
{
    qsizetype size = 0;
    for (const Header &header : headers)
        size += header.name.size() + header.value.size() + 3;
    QByteArray lines;
    lines.reserve(size);
    for (const Header &header : headers)
        lines.append(header.name).append(": ").append(header.value).append('\n');
    return lines;
}

QByteArray messageHead(const QByteArray &firstLine, const Headers &headers)
{
    return firstLine + "\r\n" + headerLines(headers).replace('\n', "\r\n") + "\r\n";
}

bool isToken(QByteArrayView text)
{
    static constexpr auto allowed = [] {
        std::array<bool, 256> table{};
        for (char c = '!'; c <= '~'; ++c)
            table[c] = std::string_view("\"(),/:;<=>?@[\\]{}").find(c) == std::string_view::npos;
        return table;
    }();
    return !text.isEmpty() && std::ranges::all_of(text, [](unsigned char c) { return allowed[c]; });
}

Result<Header> parseHeader(const QString &line)
{
    const qsizetype colon = line.indexOf(':');
    if (colon < 0)
        return Problem{Tr::tr("the header that starts \"%1\" has no colon; write it as \"Name: value\"")
                           .arg(line.trimmed().section(' ', 0, 0).section('=', 0, 0).left(40))};
    Header header{line.left(colon).trimmed().toUtf8(), line.mid(colon + 1).trimmed().toUtf8()};
    if (!isToken(header.name))
        return Problem{Tr::tr("\"%1\" is not a valid header name").arg(line.left(colon))};
    if (std::ranges::any_of(header.value, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7f; }))
        return Problem{Tr::tr("the value of %1 holds a line break or another control character").arg(header.name)};
    return header;
}

} // namespace stallscope
