#pragma once

#include <QSslSocket>
#include <QTcpServer>
#include <QTimer>

#include <functional>

namespace stallscope::test {

/// A server that counts what reaches it and does what the test says. It shares no code with the product, and
/// runs on the test's own event loop.
class RawServer : public QTcpServer {
public:
    struct Request {
        QByteArray head;
        QByteArray body;
        int connection = 0; ///< From 1.

        QByteArray line() const { return head.left(head.indexOf('\r')); }
        /// Its values, joined by commas.
        QByteArray header(const QByteArray &name) const;
    };
    using Handler = std::function<void(QSslSocket &, const Request &)>;

    explicit RawServer(Handler handler = {}, bool tls = false, const QHostAddress &address = QHostAddress::LocalHost);
    ~RawServer() override;

    QString url(const QString &path = "/") const;
    static void reset(QSslSocket &socket);
    static QByteArray response(int status, const QByteArray &body = {}, const QByteArray &headers = {});
    /// Answers every request with these bytes.
    static Handler always(const QByteArray &bytes, bool thenClose = false);

    /// If set, is called for a request whose head is in and whose body is not.
    Handler onHead;
    /// If set, takes each connection, and nothing is parsed.
    std::function<void(QSslSocket &)> onConnection;

    QList<Request> requests;
    int accepted = 0;
    int open = 0;
    int mostOpen = 0;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void read(QSslSocket &socket, Request &pending);

    Handler m_handler;
    bool m_tls;
};

} // namespace stallscope::test
