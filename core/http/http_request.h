#pragma once

#include "core/http/headers.h"

#include <QUrl>

namespace stallscope {

/// Where a URL points. Connections are pooled by it, and credentials stay within it.
struct Origin {
    bool secure = false;
    QString host; ///< In ASCII; an IPv6 address has no brackets.
    quint16 port = 0;

    static Origin of(const QUrl &url);
    /// host:port
    QString authority() const;
    QString text() const { return (secure ? "https://" : "http://") + authority(); }
    bool operator==(const Origin &) const = default;
    bool operator<(const Origin &other) const
    {
        return std::tie(port, secure, host) < std::tie(other.port, other.secure, other.host);
    }
};

/// A request with its variables filled in. It holds real credentials, so it never enters the trace as it is.
struct HttpRequest {
    QByteArray method;
    QUrl url; ///< With no user, password or fragment.
    Headers headers;
    QByteArray body;
    QString bodyFile;

    bool hasBody() const { return !body.isEmpty() || !bodyFile.isEmpty(); }
    /// The body, or as much as `most` bytes of its file.
    QByteArray startOfBody(qint64 most) const;
};

/// Reads an http or https URL. The message never quotes it, since it may hold a credential.
Result<QUrl> parseHttpUrl(const QString &text);

/// The value of an Authorization or Proxy-Authorization header.
QByteArray basicCredentials(const QString &user, const QString &password);

} // namespace stallscope
