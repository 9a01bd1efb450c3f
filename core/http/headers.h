#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>

#include <optional>

namespace stallscope {

struct Header {
    QByteArray name;
    QByteArray value;

    bool is(QByteArrayView other) const
    {
        return name.size() == other.size() && name.compare(other, Qt::CaseInsensitive) == 0;
    }
    bool operator==(const Header &) const = default;
};

using Headers = QList<Header>;

/// The values of every header with this name, joined by commas.
std::optional<QByteArray> findHeader(const Headers &headers, QByteArrayView name);
/// Whether a comma-separated header, such as Connection, lists `token`.
bool headerLists(const Headers &headers, QByteArrayView name, QByteArrayView token);
void removeHeader(Headers &headers, QByteArrayView name);
/// One "Name: value\n" line a header.
QByteArray headerLines(const Headers &headers);

/// An HTTP/1 head as it goes on the wire.
QByteArray messageHead(const QByteArray &firstLine, const Headers &headers);

/// RFC 9110's `token`: what a method or a header name may consist of.
bool isToken(QByteArrayView text);
/// Reads "Name: value" as a user writes it. The message never quotes the value, which may be a credential.
Result<Header> parseHeader(const QString &line);

} // namespace stallscope
