#pragma once

#include "core/client/call_task.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace stallscope {

// How Qt's requests and errors read in our terms.

/// `settings` are the manager's. The order's request has no usual headers yet.
Result<CallOrder> orderOf(QNetworkAccessManager::Operation operation, const QNetworkRequest &request, QIODevice *body,
                          const Scenario &settings);
/// The request with what it leaves to the manager filled in.
QNetworkRequest withManagersDefaults(QNetworkRequest request, const QNetworkAccessManager &manager);
QNetworkRequest::RedirectPolicy redirectPolicyOf(const QNetworkRequest &request);
/// Qt's own manager sends the system's language.
QByteArray systemLanguages();

struct ReplyError {
    QNetworkReply::NetworkError code = QNetworkReply::NoError;
    QString text;
};
ReplyError errorOf(const Call &call, bool throughProxy);
QSslError sslErrorOf(const CertificateFault &fault);

} // namespace stallscope
