#pragma once

#include <QDateTime>
#include <QStringList>

namespace stallscope {

struct Certificate {
    QString subject;
    QString issuer;
    QStringList names;
    QDateTime notBefore;
    QDateTime notAfter;
    QString sha256;
};

struct TlsDetails {
    QString version;
    QString cipher;
    bool verified = false;
    bool resumed = false;
    bool clientCertificate = false; ///< The server asked for one, and had ours.
    QList<Certificate> chain;       ///< As the server sent it.
};

} // namespace stallscope
