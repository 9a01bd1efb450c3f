#include "tests/support/nginx.h"

#include "tests/support/certificates.h"
#include "tests/support/raw_server.h"

#include <QJsonDocument>
#include <QTest>

namespace stallscope::test {
namespace {

constexpr auto configuration = R"(
daemon off; master_process off; pid @DIR@/pid; error_log stderr;
events { worker_connections 900; }
http {
  client_body_temp_path @DIR@/t; proxy_temp_path @DIR@/t; fastcgi_temp_path @DIR@/t; uwsgi_temp_path @DIR@/t;
  scgi_temp_path @DIR@/t;
  log_format fields escape=json '{"connection":"$connection","port":"$remote_port","request":"$request",'
    '"status":"$status","length":"$request_length","sent":"$bytes_sent","body":"$body_bytes_sent","host":"$http_host",'
    '"id":"$http_x_request_id","key":"$http_idempotency_key","via":"$http_via","sni":"$ssl_server_name",'
    '"authorization":"$http_authorization","proxy_authorization":"$http_proxy_authorization",'
    '"client":"$ssl_client_s_dn","cipher":"$ssl_cipher","tls":"$ssl_protocol"}';
  access_log @DIR@/access.log fields;
  ssl_protocols TLSv1.2 TLSv1.3; client_max_body_size 0;
  server {
    listen 127.0.0.1:%1 backlog=1024; listen 127.0.0.1:%2 ssl backlog=1024; listen 127.0.0.1:%3 http2;
    listen [::1]:%3 http2; listen 127.0.0.1:%4 ssl http2;
    ssl_certificate %5.pem; ssl_certificate_key %5.key;
    root @DIR@;
    location = /ok { return 200 "ok\n"; }
    location = /status/503 { return 503; }
    location = /status/401 { add_header WWW-Authenticate 'Basic realm="x"' always; return 401; }
    location = /lost { return 444; }
    location = /text { gzip on; gzip_types *; }
    location = /slow { proxy_pass http://127.0.0.1:%6; }
    location = /hang { proxy_pass http://127.0.0.1:%6; }
    location = /small { client_max_body_size 1k; return 200; }
    location = /counts { stub_status; access_log off; }
    %7
  }
})";

} // namespace

struct Nginx::Parts {
    RawServer upstream{[](QSslSocket &socket, const RawServer::Request &request) {
        if (request.line().contains("/slow"))
            QTimer::singleShot(300, &socket, [&socket, size = request.body.size()] {
                socket.write(RawServer::response(200, QByteArray::number(size)));
            });
    }};
    Daemon daemon;
};

Nginx::Nginx(const QByteArray &directives, const QString &certificate) : m_parts(std::make_unique<Parts>())
{
    Daemon &daemon = m_parts->daemon;
    QString text = QString(configuration).arg(port(Plain)).arg(port(Tls)).arg(port(H2c)).arg(port(H2));
    text = text.arg(certificateFile(certificate), QString::number(m_parts->upstream.serverPort()), directives)
               .replace("@DIR@", daemon.path("."));
    writeTo(daemon.path("text"), QByteArray("all work and no play\n").repeated(10'000));
    daemon.start("nginx", {"-e", "stderr", "-c", writeTo(daemon.path("nginx.conf"), text.toUtf8())}, port(H2));
}

Nginx::~Nginx() = default;

QString Nginx::url(Port which, const QString &path) const
{
    return QString(which == Tls || which == H2 ? "https" : "http") + "://127.0.0.1:" + QString::number(port(which)) +
           path;
}

QList<QJsonObject> Nginx::log(int atLeast) const
{
    const QString path = m_parts->daemon.path("access.log");
    std::ignore = QTest::qWaitFor([&] { return contentOf(path).count('\n') >= atLeast; });
    // Long enough for a request that should not have been sent to show.
    QTest::qWait(50);
    QList<QJsonObject> entries;
    for (const QString &line : QString(contentOf(path)).split('\n', Qt::SkipEmptyParts))
        entries << QJsonDocument::fromJson(line.toUtf8()).object();
    return entries;
}

int Nginx::accepted()
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port(Plain));
    socket.write("GET /counts HTTP/1.0\r\n\r\n");
    socket.waitForDisconnected();
    return QString(socket.readAll()).section("requests\n ", 1).section(' ', 0, 0).toInt() - ++m_ownConnections;
}

int distinct(const QList<QJsonObject> &log, const QString &field)
{
    QSet<QString> values;
    for (const QJsonObject &entry : log)
        values << entry[field].toString();
    return static_cast<int>(values.size());
}

} // namespace stallscope::test
