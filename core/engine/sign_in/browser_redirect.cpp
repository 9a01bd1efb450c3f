#include "core/engine/sign_in/browser_redirect.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QNetworkProxy>
#include <QProcess>
#include <QTcpSocket>

namespace stallscope {

BrowserRedirect::BrowserRedirect(QString state, std::function<void(const QUrlQuery &)> arrived, QObject *owner)
    : QTcpServer(owner), m_state(std::move(state)), m_arrived(std::move(arrived))
{
    setProxy(QNetworkProxy::NoProxy);
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *browser = nextPendingConnection()) {
            browser->setReadBufferSize(64 * kibibyte);
            connect(browser, &QTcpSocket::readyRead, this, [this, browser] { answer(browser); });
            connect(browser, &QTcpSocket::disconnected, browser, &QObject::deleteLater);
        }
    });
}

Status BrowserRedirect::open(int port)
{
    if (!listen(QHostAddress::LocalHost, port))
        return Problem{errorString(), "auth.redirect_port"};
    m_uri = QString("http://127.0.0.1:%1/callback").arg(serverPort());
    return Done{};
}

void BrowserRedirect::answer(QTcpSocket *browser)
{
    if (!browser->peek(browser->bytesAvailable()).contains("\r\n\r\n"))
        return;
    const QUrlQuery query(QUrl(QString::fromUtf8(browser->readAll()).section(' ', 1, 1).replace('+', "%20")));
    const bool isOurs = m_arrived && query.queryItemValue("state") == m_state;
    const QByteArray text = (!isOurs                      ? Tr::tr("Stallscope did not start this sign-in.")
                             : query.hasQueryItem("code") ? Tr::tr("You can close this page and go back to Stallscope.")
                                                          : Tr::tr("The sign-in failed. Stallscope shows the reason."))
                                .toUtf8();
    browser->write((isOurs ? "HTTP/1.1 200 OK" : "HTTP/1.1 400 Bad Request") +
                   ("\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\nContent-Length: " +
                    QByteArray::number(text.size())) +
                   "\r\n\r\n" + text);
    browser->flush();
    browser->disconnectFromHost();
    if (isOurs) {
        close();
        std::exchange(m_arrived, {})(query);
    }
}

void openInBrowser(const QString &url)
{
    QStringList words = QProcess::splitCommand(qEnvironmentVariable("BROWSER").section(':', 0, 0));
    words.removeAll("%s");
    QProcess browser;
    browser.setProgram(!words.isEmpty() ? words.takeFirst() : QSysInfo::productType() == "macos" ? "open" : "xdg-open");
    browser.setArguments(words << url);
    browser.setStandardOutputFile(QProcess::nullDevice());
    browser.setStandardErrorFile(QProcess::nullDevice());
    browser.startDetached();
}

} // namespace stallscope
