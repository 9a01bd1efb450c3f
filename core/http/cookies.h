#pragma once

#include "core/http/http_request.h"

#include <QNetworkCookie>
#include <QUrl>

namespace stallscope {

/// Cookies by RFC 6265, except that one with no Domain stays with the port that set it, as other credentials do.
class Cookies {
public:
    void take(const HttpUrl &from, const Headers &response);
    /// Returns the values that it added.
    QList<QByteArray> addTo(HttpRequest &request) const;
    void add(const Cookies &newer) { m_kept += newer.m_kept; }
    bool isEmpty() const { return m_kept.isEmpty(); }

private:
    struct Kept {
        QNetworkCookie cookie;
        QUrl from;
    };

    QList<Kept> m_kept; ///< The oldest first.
};

} // namespace stallscope
