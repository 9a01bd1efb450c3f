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

const QByteArray *firstHeader(const Headers &headers, QByteArrayView name)
{
    const auto found = std::ranges::find_if(headers, [name](const Header &header) { return header.is(name); });
    return found == headers.end() ? nullptr : &found->value;
}

QList<QByteArray> headerItems(const Headers &headers, QByteArrayView name)
{
    QList<QByteArray> items;
    if (const auto value = findHeader(headers, name)) {
        for (const QByteArray &item : value->toLower().split(','))
            items << item.trimmed();
        items.removeAll("");
    }
    return items;
}

bool headerLists(const Headers &headers, QByteArrayView name, QByteArrayView token)
{
    for (const Header &header : headers) {
        for (QByteArrayView rest = header.is(name) ? header.value : QByteArrayView(); !rest.isEmpty();) {
            const qsizetype comma = std::ranges::find(rest, ',') - rest.begin();
            if (rest.first(comma).trimmed().compare(token, Qt::CaseInsensitive) == 0)
                return true;
            rest = rest.sliced(std::min(comma + 1, rest.size()));
        }
    }
    return false;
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
    qsizetype size = firstLine.size() + 4;
    for (const Header &header : headers)
        size += header.name.size() + header.value.size() + 4;
    // Every request comes here, and QByteArray::append() takes several times as long as a copy.
    QByteArray head(size, Qt::Uninitialized);
    auto put = [end = head.data()](QByteArrayView text) mutable { end = std::ranges::copy(text, end).out; };
    put(firstLine);
    for (const Header &header : headers) {
        put("\r\n");
        put(header.name);
        put(": ");
        put(header.value);
    }
    put("\r\n\r\n");
    return head;
}

bool isFieldValue(QByteArrayView text)
{
    return std::ranges::none_of(text, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7f; });
}

bool isKeyHeaderName(QByteArrayView name)
{
    const QByteArray small = name.toByteArray().toLower();
    return (small.contains("idempoten") && !small.contains("replay")) || small == "paypal-request-id" ||
           small == "repeatability-request-id";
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

bool omitsUsualHeader(const QString &line, const QString &requestIdHeader)
{
    static const QStringList usual{"host",         "user-agent",     "accept", "accept-encoding", "accept-language",
                                   "content-type", "content-length", "expect", "connection"};
    const QString name = line.section(':', 0, 0).trimmed().toLower();
    return line.contains(':') && line.section(':', 1).trimmed().isEmpty() &&
           (usual.contains(name) || name == requestIdHeader.toLower());
}

Result<Header> parseHeader(const QString &line)
{
    const qsizetype colon = line.indexOf(':');
    if (colon < 0 && line.trimmed().endsWith(';'))
        return parseHeader(line.trimmed().chopped(1) + ':');
    if (colon < 0)
        return Problem{Tr::tr("the header that starts \"%1\" has no colon; write it as \"Name: value\"")
                           .arg(line.trimmed().section(' ', 0, 0).section('=', 0, 0).left(40))};
    Header header{line.left(colon).trimmed().toUtf8(), line.mid(colon + 1).trimmed().toUtf8()};
    if (!isToken(header.name))
        return Problem{Tr::tr("\"%1\" is not a valid header name").arg(line.left(colon))};
    if (!isFieldValue(header.value))
        return Problem{Tr::tr("the value of %1 holds a line break or another control character").arg(header.name)};
    return header;
}

} // namespace stallscope
