#pragma once

#include "core/base/result.h"

#include <QTcpServer>
#include <QUrlQuery>

#include <functional>

namespace stallscope {

/// The page on this machine to which an OAuth provider sends the browser back (RFC 8252, 7.3).
class BrowserRedirect : public QTcpServer {
public:
    /// `arrived` comes once, with the query of the first request that carries `state`. Others get a 400.
    BrowserRedirect(QString state, std::function<void(const QUrlQuery &)> arrived, QObject *owner);

    Status open(int port);
    QString uri() const { return m_uri; }

private:
    void answer(QTcpSocket *browser);

    QString m_state;
    QString m_uri;
    std::function<void(const QUrlQuery &)> m_arrived;
};

/// With $BROWSER, or else the desktop's own.
void openInBrowser(const QString &url);

} // namespace stallscope
