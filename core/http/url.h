#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <tuple>

namespace stallscope {

/// Where a URL points. Connections are pooled by it, and credentials stay within it.
struct Origin {
    bool secure = false;
    QString host; ///< In ASCII and small letters; an IPv6 address has no brackets.
    quint16 port = 0;

    /// host:port
    QString authority() const;
    QString text() const { return (secure ? "https://" : "http://") + authority(); }
    bool operator==(const Origin &) const = default;
    bool operator<(const Origin &other) const
    {
        return std::tie(port, secure, host) < std::tie(other.port, other.secure, other.host);
    }
};

/// An http or https URL whose target stays as it was written, which QUrl's does not.
class HttpUrl {
public:
    /// The message never quotes the URL, since it may hold a credential.
    static Result<HttpUrl> parse(const QString &text);
    /// Where a Location leads from here (RFC 3986, 5.2).
    Result<HttpUrl> resolved(const QByteArray &reference) const;
    /// Only bytes that cannot stand in a request line are escaped.
    HttpUrl withTarget(QByteArrayView target) const;

    const Origin &origin() const { return m_origin; }
    /// With no user, password or fragment.
    const QByteArray &text() const { return m_text; }
    /// As a Host header has it.
    QByteArrayView authority() const;
    QByteArrayView target() const { return QByteArrayView(m_text).sliced(m_targetStart); }
    const QString &user() const { return m_user; }
    const QString &password() const { return m_password; }

private:
    Origin m_origin;
    QByteArray m_text;
    qsizetype m_targetStart = 0;
    QString m_user;
    QString m_password;
};

/// A % that starts no escape stands for itself; Qt's own decoders make garbage of it.
QByteArray percentDecoded(const QByteArray &text);
/// A path, perhaps with a query, with its `.` and `..` worked out.
QByteArray withoutDotSegments(const QByteArray &target);

} // namespace stallscope
