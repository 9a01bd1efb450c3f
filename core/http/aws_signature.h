#pragma once

#include "core/base/result.h"
#include "core/http/http_request.h"

#include <QDateTime>

namespace stallscope {

struct AwsSigner {
    QByteArray keyId;
    QByteArray secretKey;
    QByteArray sessionToken; ///< Empty for none.
    QByteArray region;
    QByteArray service;

    /// Signature Version 4. The query, and for S3 the path, is also sent in the encoding in which it is signed.
    Status sign(HttpRequest &request, const QDateTime &now) const;
};

} // namespace stallscope
