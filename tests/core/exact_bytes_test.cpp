#include "tests/support/daemon.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QLocalServer>
#include <QLocalSocket>

namespace stallscope::test {

/// What leaves is what was typed, and what arrives is read as the RFCs say.
class ExactBytesTest : public QObject {
    Q_OBJECT

    static Attempt attemptAnswered(const QByteArray &bytes, const QStringList &settings = {}, bool closes = true)
    {
        const RawServer server(RawServer::always(bytes, closes));
        return run(server.url(), settings + QStringList{"retry.max_attempts=1"}).calls[0].attempts[0];
    }

private slots:
    void theTargetLeavesAsTyped_data()
    {
        QTest::addColumn<QByteArray>("sent");
        for (const char *same :
             {"/a?q=a%20b&r=100%", "//a", "/a/../b", "/%7e/%2f/%2F", "/a?", "/[a]|{b}^`\\\"<>", "/%zz"})
            QTest::newRow(same) << QByteArray(same);
        QTest::newRow("/a b/ü#c") << QByteArray("/a%20b/%C3%BC");
        QTest::newRow("?a") << QByteArray("/?a");
    }

    void theTargetLeavesAsTyped()
    {
        QFETCH(const QByteArray, sent);
        const RawServer server(RawServer::always(RawServer::response(200)));
        const Trace trace = run(server.url(QTest::currentDataTag()));
        QCOMPARE(server.requests.at(0).line(), "GET " + sent + " HTTP/1.1");
        QCOMPARE(trace.calls[0].attempts[0].request.line, server.requests[0].line());
    }

    void overHttp2Too()
    {
        const Nginx nginx;
        run(nginx.url(Nginx::H2, "//a/../ok?r=100%&%7e"));
        QCOMPARE(nginx.log(1).value(0)["request"].toString(), "GET //a/../ok?r=100%&%7e HTTP/2.0");
    }

    void aDoubledLocationIsFollowedAsItStands()
    {
        const RawServer server([](QSslSocket &socket, const RawServer::Request &request) {
            socket.write(request.line().contains("%")
                             ? RawServer::response(200)
                             : RawServer::response(302, {}, QByteArray("Location: ../b%2f?r=100%\r\n").repeated(2)));
        });
        QVERIFY(run(server.url("/x/y/a"), {"request.follow_redirects=true"}).calls[0].succeeded);
        QCOMPARE(server.requests.at(1).line(), "GET /x/b%2f?r=100% HTTP/1.1");
    }

    void aDoubledRetryAfterIsOneWait()
    {
        const RawServer server(
            RawServer::always(RawServer::response(503, {}, QByteArray("Retry-After: 2\r\n").repeated(2))));
        const Call call = run(server.url(), {"retry.max_retry_after=1s"}).calls[0];
        QCOMPARE(call.attempts[0].decision->retryAfter, 2s);
    }

    void headersLeaveInOrderOrNotAtAll()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        run(server.url(), {R"(request.headers=["b: 1", "A: 2", "B: 3", "Empty;", "Host: h", "Accept-Encoding:",
                                              "Accept:", "User-Agent:", "X-Request-Id:"])"});
        QCOMPARE(server.requests.at(0).head.trimmed(), "GET / HTTP/1.1\r\nb: 1\r\nA: 2\r\nB: 3\r\nEmpty: \r\nHost: h");
    }

    void aChunkedUploadReachesNginxWhole()
    {
        const Nginx nginx;
        const Trace trace =
            run(nginx.url(Nginx::Plain, "/slow"), {"request.method=PUT", "request.headers=Transfer-Encoding: chunked",
                                                   "request.body=" + QString(200'000, 'x'), "load.calls=2"});
        QCOMPARE(story(trace.calls[1]), "200 reused succeeded");
        QCOMPARE(trace.calls[1].attempts[0].response->body, "200000");
        QVERIFY(!trace.calls[1].attempts[0].request.headers.contains("Content-Length"));
    }

    void aWrongLengthIsSentOnAConnectionOfItsOwn()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QStringList put{"request.method=PUT", "request.body=abcd", "load.calls=2", "retry.max_attempts=1"};
        const Trace tooShort = run(server.url(), put + QStringList{"request.headers=Content-Length: 2"});
        QCOMPARE(server.requests.at(0).header("content-length"), "2");
        QCOMPARE(server.accepted, 2);
        QCOMPARE(closedBecause(tooShort, CloseReason::Misframed), 2);
        VERIFY_CONTAINS(codesOf(tooShort), "wrong_length");

        const Trace tooLong =
            run(server.url(), put + QStringList{"request.headers=Content-Length: 9", "timeouts.headers=100ms"});
        QCOMPARE(story(tooLong.calls[0]), "timeout:headers@headers new attempts_exhausted");
        QCOMPARE(findingsOf(tooLong).at(0).code, FindingCode::WrongLength);
    }

    void aSpaceBeforeAColonIsAccepted()
    {
        const Attempt attempt = attemptAnswered("HTTP/1.1 200 OK\r\nX-Foo : a\r\nContent-Length: 0\r\n\r\n");
        QVERIFY(attempt.succeeded());
        VERIFY_CONTAINS(attempt.response->headers, "X-Foo: a");
    }

    void whatWasNoResponseIsKept()
    {
        QCOMPARE(attemptAnswered("SSH-2.0-OpenSSH_9\r\n").unparsed, "SSH-2.0-OpenSSH_9\r\n");
        const QByteArray unfinished = "HTTP/1.1 200 OK\r\nA: b\r\n";
        QCOMPARE(attemptAnswered(unfinished, {"timeouts.headers=200ms"}, false).unparsed, unfinished);
        QCOMPARE(attemptAnswered("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nSum: 1\r\n\r\n")
                     .response->trailers,
                 "Sum: 1\n");
    }

    void bodiesFromRealCompressors_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("br") << "brotli -c";
        QTest::newRow("zstd") << "zstd -c";
        QTest::newRow("gzip, br") << "gzip | brotli -c";
    }

    void bodiesFromRealCompressors()
    {
        QFETCH(const QString, command);
        const QTemporaryDir folder;
        QCOMPARE(runTool("sh", {"-c", "seq 100000 | " + command + " >$0", folder.filePath("body")}).status, 0);
        const QByteArray body = contentOf(folder.filePath("body"));
        const QByteArray coding = "Content-Encoding: " + QByteArray(QTest::currentDataTag()) + "\r\n";
        const Attempt whole = attemptAnswered(RawServer::response(200, body, coding));
        QVERIFY(whole.succeeded() && whole.response->body.startsWith("1\n2\n3\n"));
        QCOMPARE(whole.response->size, 588'895);
        QCOMPARE(whole.response->wireSize, body.size());
        QVERIFY(attemptAnswered(RawServer::response(200, body.chopped(9), coding)).error);
    }

    void aUnixSocketTakesThePlaceOfTheAddress()
    {
        const QTemporaryDir folder;
        QLocalServer server;
        QVERIFY(server.listen(folder.filePath("socket")));
        QByteArray seen;
        connect(&server, &QLocalServer::newConnection, this, [&] {
            QLocalSocket *socket = server.nextPendingConnection();
            connect(socket, &QLocalSocket::readyRead, this, [&seen, socket] {
                seen += socket->readAll();
                socket->write(RawServer::response(200));
            });
        });
        const Trace trace =
            run("http://localhost/v1", {"network.unix_socket=" + server.fullServerName(), "load.calls=2"});
        QCOMPARE(story(trace.calls[1]), "200 reused succeeded");
        QCOMPARE(seen.count("GET /v1 HTTP/1.1\r\nHost: localhost\r\n"), 2);
    }
};

const bool exactBytesAdded = addSuite<ExactBytesTest>("exact_bytes_test");

} // namespace stallscope::test

#include "exact_bytes_test.moc"
