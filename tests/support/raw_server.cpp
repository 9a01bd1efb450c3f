#include "tests/support/raw_server.h"

#include "tests/support/certificates.h"

#include <sys/socket.h>

namespace stallscope::test {

QByteArray RawServer::Request::header(const QByteArray &name) const
{
    QByteArrayList values;
    for (const QByteArray &line : head.split('\n')) {
        if (line.toLower().startsWith(name.toLower() + ':'))
            values << line.mid(name.size() + 1).trimmed();
    }
    return values.join(", ");
}

RawServer::RawServer(Handler handler, bool tls, const QHostAddress &address) : m_handler(std::move(handler)), m_tls(tls)
{
    setListenBacklogSize(2048);
    if (!listen(address))
        qFatal("cannot listen: %s", qPrintable(errorString()));
}

RawServer::~RawServer()
{
    for (QSslSocket *socket : findChildren<QSslSocket *>())
        socket->disconnect();
}

QString RawServer::url(const QString &path) const
{
    const QString host = serverAddress() == QHostAddress::LocalHostIPv6 ? "[::1]" : "127.0.0.1";
    return (m_tls ? "https://" : "http://") + host + ':' + QString::number(serverPort()) + path;
}

void RawServer::reset(QSslSocket &socket)
{
    const linger discard{1, 0};
    ::setsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &discard, sizeof discard);
    socket.QTcpSocket::abort(); // NOLINT(bugprone-parent-virtual-call): QSslSocket would say goodbye first.
}

QByteArray RawServer::response(int status, const QByteArray &body, const QByteArray &headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " X\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

RawServer::Handler RawServer::always(const QByteArray &bytes, bool thenClose)
{
    return [=](QSslSocket &socket, const Request &) {
        socket.write(bytes);
        if (thenClose)
            socket.disconnectFromHost();
    };
}

void RawServer::incomingConnection(qintptr descriptor)
{
    auto *socket = new QSslSocket(this);
    socket->setSocketDescriptor(descriptor);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    ++accepted;
    mostOpen = std::max(mostOpen, ++open);
    connect(socket, &QSslSocket::disconnected, this, [this] { --open; });
    if (m_tls) {
        socket->setLocalCertificate(certificateFile("server.pem"));
        socket->setPrivateKey(certificateFile("server.key"), QSsl::Ec);
        socket->setPeerVerifyMode(QSslSocket::VerifyNone);
        socket->startServerEncryption();
    }
    if (onConnection)
        return onConnection(*socket);
    auto pending = std::make_shared<Request>(Request{.connection = accepted});
    connect(socket, &QSslSocket::readyRead, this, [this, socket, pending] { read(*socket, *pending); });
}

void RawServer::read(QSslSocket &socket, Request &pending)
{
    if (socket.readBufferSize() > 0)
        return;
    pending.body += socket.readAll();
    const bool hadHead = !pending.head.isEmpty();
    if (const qsizetype end = hadHead ? -1 : pending.body.indexOf("\r\n\r\n"); end >= 0) {
        pending.head = pending.body.left(end + 4);
        pending.body.remove(0, end + 4);
    }
    if (pending.head.isEmpty())
        return;
    if (pending.body.size() < pending.header("Content-Length").toLongLong()) {
        if (!hadHead && onHead)
            onHead(socket, pending);
        return;
    }
    requests << std::exchange(pending, {.connection = pending.connection});
    if (m_handler)
        m_handler(socket, Request(requests.last()));
}

} // namespace stallscope::test
