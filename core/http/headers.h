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
    bool operator==(const Header &other) const
    {
        // Most headers share their bytes with the last call's.
        const auto same = [](const QByteArray &one, const QByteArray &another) {
            return one.size() == another.size() && (one.constData() == another.constData() || one == another);
        };
        return same(name, other.name) && same(value, other.value);
    }
};

using Headers = QList<Header>;

/// The values of every header with this name, joined by commas.
std::optional<QByteArray> findHeader(const Headers &headers, QByteArrayView name);
/// For a header that has one value, such as Location, however often it comes. Null if there is none.
const QByteArray *firstHeader(const Headers &headers, QByteArrayView name);
/// The items of a comma-separated header, in small letters.
QList<QByteArray> headerItems(const Headers &headers, QByteArrayView name);
/// Whether a comma-separated header, such as Connection, lists `token`.
bool headerLists(const Headers &headers, QByteArrayView name, QByteArrayView token);
void removeHeader(Headers &headers, QByteArrayView name);
/// One "Name: value\n" line a header.
QByteArray headerLines(const Headers &headers);

/// An HTTP/1 head as it goes on the wire.
QByteArray messageHead(const QByteArray &firstLine, const Headers &headers);

/// Whether it holds no line break, nor another control character but a tab.
bool isFieldValue(QByteArrayView text);
/// Whether a header of this name usually carries an idempotency key.
bool isKeyHeaderName(QByteArrayView name);
/// RFC 9110's `token`: what a method or a header name may consist of.
bool isToken(QByteArrayView text);
/// Whether the line is "Name:" for a header that a client adds by itself, which then is left out.
bool omitsUsualHeader(const QString &line, const QString &requestIdHeader);
/// Reads "Name: value" as a user writes it, or "Name;" for an empty value. The message never quotes the value, which
/// may be a credential.
Result<Header> parseHeader(const QString &line);

} // namespace stallscope
