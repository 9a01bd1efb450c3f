#include "tests/support/certificates.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <sys/socket.h>

namespace stallscope::test {

class TlsTest : public QObject {
    Q_OBJECT

private slots:
    void namesMatchAsRfc9525Says_data()
    {
        QTest::addColumn<bool>("matches");
        for (const char *name : {"x_y.a.test", "X.A.test", "x.a.test.", "elsewhere.test"})
            QTest::newRow(name) << true;
        for (const char *name : {"a.test", "x.y.a.test", "www.b.test", "other.test"})
            QTest::newRow(name) << false;
    }

    void namesMatchAsRfc9525Says()
    {
        QFETCH(const bool, matches);
        const Nginx nginx({}, "elsewhere");
        const QString authority = QString("%1:%2").arg(QTest::currentDataTag()).arg(nginx.port(Nginx::Tls));
        const Trace trace =
            run("https://" + authority + "/ok", {"network.resolve=" + authority + ":127.0.0.1", "network.proxy=off"});
        QCOMPARE(story(trace.calls[0]), matches ? "200 new succeeded" : "tls@tls new not_transient");
    }

    void aBodyThatEndsAtACloseNeedsCloseNotify()
    {
        const QByteArray reply = "HTTP/1.1 200 OK\r\n\r\nabc";
        const RawServer abrupt(
            [&](QSslSocket &socket, const RawServer::Request &) {
                socket.write(reply);
                QTimer::singleShot(50, &socket, [&] { shutdown(int(socket.socketDescriptor()), SHUT_WR); });
            },
            true);
        QCOMPARE(story(run(abrupt.url(), {"retry.max_attempts=1"}).calls[0]), "truncated@body new attempts_exhausted");
        const RawServer orderly(RawServer::always(reply, true), true);
        QCOMPARE(story(run(orderly.url()).calls[0]), "200 new succeeded");
    }

    void resumptionIsWhatTheServerSaw()
    {
        for (const bool resume : {false, true}) {
            const Nginx nginx("keepalive_requests 1; add_header Reused $ssl_session_reused;");
            const Trace trace =
                run(nginx.url(Nginx::Tls), {"load.calls=3", resume ? "tls.resume=true" : "tls.resume=false"});
            for (const Call &call : trace.calls) {
                const bool expected = resume && call.id > 1;
                QCOMPARE(trace.connection(call.id).tls->resumed, expected);
                QCOMPARE(call.attempts[0].response->headers.contains("Reused: r"), expected);
            }
        }
    }
};

const bool tlsAdded = addSuite<TlsTest>("tls_test");

} // namespace stallscope::test

#include "tls_test.moc"
