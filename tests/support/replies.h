#pragma once

#include "core/client/stallscope/network_access_manager.h"
#include "tests/support/raw_server.h"

#include <QNetworkReply>
#include <QTest>

namespace stallscope::test {

/// The reply, once it has finished. Its manager owns it.
inline QNetworkReply *awaited(QNetworkReply *reply)
{
    if (!QTest::qWaitFor([reply] { return reply->isFinished(); }, 30'000))
        qFatal("the reply did not finish");
    return reply;
}

inline int statusOf(const QNetworkReply *reply)
{
    return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

inline QNetworkRequest requestTo(const RawServer &server, const QString &path = "/")
{
    return QNetworkRequest(QUrl(server.url(path)));
}

} // namespace stallscope::test
