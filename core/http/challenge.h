#pragma once

#include "core/http/http_request.h"

#include <QMap>

namespace stallscope {

/// What a 401 or a 407 asks for (RFC 9110, 11.3).
struct Challenge {
    /// The best of those in these headers that can be answered: Digest (RFC 7616), else Basic.
    static std::optional<Challenge> among(const Headers &headers, QByteArrayView name);

    QString realm() const { return QString::fromUtf8(parameters.value("realm")); }
    /// The value of an Authorization header. `nonce` is ours, and must be fresh.
    QByteArray answer(const HttpRequest &request, const QString &user, const QString &password,
                      const QByteArray &nonce) const;

    bool isDigest = false;
    QMap<QByteArray, QByteArray> parameters; ///< By their names in small letters.
};

} // namespace stallscope
