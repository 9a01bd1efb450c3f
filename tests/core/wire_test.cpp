#include "core/diagnosis/verdict.h"
#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <zlib.h>

namespace stallscope::test {
namespace {

QByteArray deflated(QByteArray text, int windowBits)
{
    z_stream stream{};
    deflateInit2(&stream, 6, Z_DEFLATED, windowBits, 8, Z_DEFAULT_STRATEGY);
    QByteArray out(static_cast<qsizetype>(deflateBound(&stream, text.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef *>(text.data());
    stream.avail_in = text.size();
    stream.next_out = reinterpret_cast<Bytef *>(out.data());
    stream.avail_out = out.size();
    std::ignore = deflate(&stream, Z_FINISH);
    std::ignore = deflateEnd(&stream);
    return out.chopped(stream.avail_out);
}

} // namespace

/// HTTP/1.1, plain and under TLS, judged by what a server of the test's own saw.
class WireTest : public QObject {
    Q_OBJECT

    static bool tls()
    {
        QFETCH_GLOBAL(const bool, secure);
        return secure;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("secure");
        QTest::newRow("plain") << false;
        QTest::newRow("tls") << true;
    }

    void aLostReplyIsOneRequest_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<bool>("resets");
        QTest::addColumn<bool>("reused");
        for (const char *method : {"GET", "POST", "PUT"}) {
            for (const int variant : {0, 1, 2, 3})
                QTest::addRow("%s %d", method, variant) << method << (variant % 2 == 1) << (variant > 1);
        }
    }

    void aLostReplyIsOneRequest()
    {
        QFETCH(const QString, method);
        QFETCH(const bool, resets);
        QFETCH(const bool, reused);
        RawServer server(
            [&](QSslSocket &socket, const RawServer::Request &request) {
                if (reused && request.line().contains(" /1 "))
                    socket.write(RawServer::response(200));
                else
                    resets ? RawServer::reset(socket) : socket.disconnectFromHost();
            },
            tls());
        const Trace trace = run(server.url("/{{call}}"), {"request.method=" + method, "request.body=x",
                                                          reused ? "load.calls=2" : "load.calls=1"});
        QTest::qWait(30);
        const Call &call = trace.calls.back();
        QCOMPARE(call.attempts.size(), method == "POST" ? 1U : 3U);
        QCOMPARE(call.attempts[0].reused, reused);
        QCOMPARE(call.attempts[0].error->kind, resets ? ErrorKind::Reset : ErrorKind::Closed);
        QCOMPARE(call.outcome, Outcome::Unknown);
        QCOMPARE(server.requests.size(), summarize(trace).attempts);
        QCOMPARE(server.requests.size(), requestsSent(trace));
        QCOMPARE(server.accepted, std::ssize(trace.connections));
        VERIFY_CONTAINS(verdictOf(trace).sentence + verdictOf(trace).detail, "may have been processed");
    }

    void keys_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<int>("differentKeys");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("per call") << QStringList{"idempotency.key=per-call"} << 2 << "^[0-9a-f-]{36}$";
        QTest::newRow("per attempt") << QStringList{"idempotency.key=per-attempt"} << 6 << "^[0-9a-f-]{36}$";
        QTest::newRow("fixed") << QStringList{"idempotency.key=fixed", "idempotency.value=k{{call}}",
                                              "idempotency.quoted=true"}
                               << 2 << "^\"k[12]\"$";
        QTest::newRow("own header") << QStringList{"request.headers=idempotency-key: mine"} << 1 << "^mine$";
    }

    void keys()
    {
        QFETCH(const QStringList, settings);
        QFETCH(const int, differentKeys);
        QFETCH(const QString, pattern);
        RawServer server(RawServer::always({}, true), tls());
        const QByteArray body = QByteArray("0123456789").repeated(30'000);
        const Trace trace =
            run(server.url(), settings + QStringList{"request.method=POST", "request.body=" + body, "load.calls=2"});
        QCOMPARE(server.requests.size(), 6);
        QSet<QByteArray> keys;
        for (int i = 0; i < 6; ++i) {
            const RawServer::Request &request = server.requests[i];
            keys << request.header("Idempotency-Key");
            QVERIFY(QRegularExpression(pattern).match(request.header("Idempotency-Key")).hasMatch());
            QCOMPARE(request.header("Idempotency-Key").replace('"', ""), trace.calls[i / 3].attempts[i % 3].key);
            QCOMPARE(request.header("X-Request-ID"), trace.calls[i / 3].requestId);
            QCOMPARE(request.body, body);
        }
        QCOMPARE(keys.size(), differentKeys);
        QVERIFY(trace.calls[0].requestId != trace.calls[1].requestId);
    }

    void retriesShareAConnection()
    {
        RawServer server(
            [&server](QSslSocket &socket, const RawServer::Request &) {
                socket.write(RawServer::response(server.requests.size() < 3 ? 503 : 200, QByteArray(100'000, 'x')));
            },
            tls());
        QCOMPARE(story(run(server.url()).calls[0]), "503 new transient | 503 reused transient | 200 reused succeeded");
        QCOMPARE(server.accepted, 1);
        QTRY_COMPARE(server.open, 0);
    }

    void theRecordedRequestIsTheOneSent_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("body");
        for (const char *method : {"GET", "HEAD", "POST", "DELETE", "PURGE"})
            QTest::newRow(method) << method << "";
        QTest::newRow("GET with a body") << "GET" << "{\"a\":\"é\"}";
    }

    void theRecordedRequestIsTheOneSent()
    {
        QFETCH(const QString, method);
        QFETCH(const QString, body);
        const QByteArray answer = method == "HEAD" ? "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n"
                                                   : RawServer::response(200, "hello", "B: 1\r\nA: 2\r\nB: 3\r\n");
        RawServer server(RawServer::always(answer), tls());
        const Trace trace =
            run(server.url("/a/../%7eb c?q=1#part"), {"request.method=" + method, "request.body=" + body,
                                                      "request.headers=X-A: 1, X-A: 2, X-Empty:", "load.calls=2"});
        QCOMPARE(story(trace.calls[1]), "200 reused succeeded");
        const Attempt &attempt = trace.calls[1].attempts[0];
        const RawServer::Request &seen = server.requests[1];
        QCOMPARE(attempt.request.line + '\n' + attempt.request.headers + '\n', QByteArray(seen.head).replace('\r', ""));
        QVERIFY(seen.line().endsWith("b%20c?q=1 HTTP/1.1"));
        QCOMPARE(seen.body, body.toUtf8());
        QCOMPARE(seen.header("X-A"), "1, 2");
        QCOMPARE(seen.header("Content-Type"), body.isEmpty() ? "" : "application/json");
        QVERIFY(seen.header("User-Agent").startsWith("Stallscope/"));
        QCOMPARE(attempt.bytesSent, seen.head.size() + seen.body.size());
        QCOMPARE(attempt.bytesReceived, answer.size());
        QVERIFY(method == "HEAD" || attempt.response->headers.startsWith("B: 1\nA: 2\nB: 3\n"));
        QCOMPARE(phasesOf(attempt), QStringList({"send", "headers", "body"}));
    }

    void replies_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("body");
        const QByteArray chunked = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";
        const QByteArray gzip = deflated("hello", MAX_WBITS + 16);
        const auto row = [](const char *name, const QByteArray &reply, bool closes, const char *second,
                            const char *body = "hello") { QTest::newRow(name) << reply << closes << second << body; };
        row("chunked", chunked + "2;x=y\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n", false, "200 reused succeeded");
        row("trailers", chunked + "5\r\nhello\r\n0\r\nSum: 1\r\n\r\n", false, "200 reused succeeded");
        row("until close", "HTTP/1.0 200 OK\r\n\r\nhello", true, "200 new succeeded");
        row("asks to close", RawServer::response(200, "hello", "Connection: close\r\n"), false, "200 new succeeded");
        row("bare line feeds", "HTTP/1.1 200\nContent-Length: 5\n\nhello", false, "200 reused succeeded");
        row("wide first line", " HTTP/1.1  200\tOK\r\nContent-Length: 5\r\n\r\nhello", false, "200 reused succeeded");
        row("spaced length", "HTTP/1.1 200 OK\r\nContent-Length : 2\r\n\r\nhello", true, "200 new succeeded");
        row("interim", "HTTP/1.1 102 X\r\n\r\nHTTP/1.1 103 X\r\nLink: a\r\n\r\n" + RawServer::response(200, "hello"),
            false, "200 reused succeeded");
        row("only interim", "HTTP/1.1 103 X\r\n\r\n", true, "closed@headers new attempts_exhausted", "");
        row("150 headers", RawServer::response(200, "hello", QByteArray("A: b\r\n").repeated(150)), false,
            "200 reused succeeded");
        row("NTLM challenge", RawServer::response(401, "hello", "WWW-Authenticate: NTLM\r\n"), false,
            "401 reused not_transient");
        row("unfollowed redirect", RawServer::response(302, "hello", "Location: /b\r\n"), false,
            "302 reused succeeded");
        row("gzip", RawServer::response(200, gzip, "Content-Encoding: gzip\r\n"), false, "200 reused succeeded");
        row("deflate", RawServer::response(200, deflated("hello", MAX_WBITS), "Content-Encoding: deflate\r\n"), false,
            "200 reused succeeded");
        row("bare deflate", RawServer::response(200, deflated("hello", -MAX_WBITS), "Content-Encoding: deflate\r\n"),
            false, "200 reused succeeded");
        row("cut gzip", RawServer::response(200, gzip.chopped(4), "Content-Encoding: gzip\r\n"), false,
            "truncated@body reused attempts_exhausted");
        row("false gzip", RawServer::response(200, "hello", "Content-Encoding: gzip\r\n"), false,
            "protocol@body new not_transient", "");
        row("truncated", RawServer::response(200, "hello world").chopped(6), true,
            "truncated@body new attempts_exhausted");
        row("cut chunks", chunked + "5\r\nhello\r\n", true, "truncated@body new attempts_exhausted");
        row("bad chunk size", chunked + "5\r\nhello\r\nzz\r\n\r\n", false, "protocol@body new not_transient");
        row("not HTTP", "SSH-2.0", false, "protocol@headers new not_transient", "");
        row("malformed header", RawServer::response(200, "", "no colon\r\n"), false,
            "protocol@headers new not_transient", "");
        row("two lengths", RawServer::response(200, "", "Content-Length: 7\r\n"), false,
            "protocol@headers new not_transient", "");
        row("endless headers", "HTTP/1.1 200 OK\r\n" + QByteArray("A: b\r\n").repeated(60'000), false,
            "protocol@headers new not_transient", "");
        row("surplus", RawServer::response(200, "hello") + RawServer::response(500), false, "200 new succeeded");
    }

    void replies()
    {
        QFETCH(const QByteArray, reply);
        QFETCH(const bool, closes);
        QFETCH(const QString, second);
        QFETCH(const QString, body);
        RawServer server(RawServer::always(reply, closes), tls());
        const Trace trace = run(server.url().replace("//", "//user:pass@"), {"load.calls=2", "retry.max_attempts=1"});
        QCOMPARE(story(trace.calls[1]), second);
        const Boxed<Message> &response = trace.calls[1].attempts[0].response;
        QCOMPARE(response ? response->body : QByteArray(), body);
        QCOMPARE(server.requests.size(), 2);
        QCOMPARE(server.requests[1].header("Authorization"), "Basic dXNlcjpwYXNz");
        QCOMPARE(server.accepted, std::ssize(trace.connections));
    }

    void aCloseAtAnyByteIsAFailure()
    {
        const QByteArray whole = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n0\r\n\r\n";
        RawServer server(
            [&](QSslSocket &socket, const RawServer::Request &) {
                socket.write(whole.left(server.requests.size()));
                socket.disconnectFromHost();
            },
            tls());
        const Trace trace = run(server.url(), {"retry.max_attempts=1", QString("load.calls=%1").arg(whole.size())});
        QCOMPARE(summarize(trace).succeeded, 1);
        QVERIFY(trace.calls.back().succeeded);
        QCOMPARE(server.requests.size(), whole.size());
    }

    void aResetDoesNotEndABody()
    {
        RawServer server(
            [](QSslSocket &socket, const RawServer::Request &) {
                socket.write("HTTP/1.1 200 OK\r\n\r\npart");
                QTimer::singleShot(50, &socket, [&socket] { RawServer::reset(socket); });
            },
            tls());
        QCOMPARE(story(run(server.url(), {"retry.max_attempts=1"}).calls[0]), "reset@body new attempts_exhausted");
    }

    void anIdle408IsNotTheNextAnswer()
    {
        RawServer server(
            [](QSslSocket &socket, const RawServer::Request &) {
                socket.write(RawServer::response(200));
                QTimer::singleShot(30, &socket, [&socket] { socket.write(RawServer::response(408)); });
            },
            tls());
        const Trace trace = run(server.url(), {"load.calls=2", "load.pause=400ms"});
        QCOMPARE(story(trace.calls[1]), "200 new succeeded");
        QCOMPARE(trace.connections[0].closedBecause, CloseReason::SpokeWhileIdle);
    }

    void cookiesAreTheUsersOwn()
    {
        RawServer server(RawServer::always(RawServer::response(200, "", "Set-Cookie: theirs=1\r\n")), tls());
        run(server.url(), {"request.headers=Cookie: a=1, Cookie: b=2", "load.calls=2"});
        QCOMPARE(server.requests[1].header("Cookie"), "a=1, b=2");
    }

    void anErrorsBodyIsReadOnlyToTheDrainLimit()
    {
        RawServer server(
            RawServer::always("HTTP/1.1 401 X\r\nWWW-Authenticate: Basic\r\n\r\n" + QByteArray(500'000, 'x')), tls());
        const Trace trace = run(server.url(), {"pool.drain_limit=10KiB"});
        QCOMPARE(story(trace.calls[0]), "401 new not_transient");
        QVERIFY(trace.calls[0].attempts[0].response->cut);
        QCOMPARE(trace.connections[0].closedBecause, CloseReason::DrainLimit);
    }

    void retryAfterSetsTheWait()
    {
        RawServer server(
            [&server](QSslSocket &socket, const RawServer::Request &) {
                socket.write(RawServer::response(429, "",
                                                 server.requests.size() == 1
                                                     ? "Retry-After: 1\r\n"
                                                     : "Retry-After: 999999999999999999999999999999\r\n"));
            },
            tls());
        const Call call = run(server.url(), {"request.method=POST"}).calls[0];
        QCOMPARE(story(call), "429 new transient | 429 reused retry_after_too_long");
        QVERIFY(call.attempts[1].start - *call.attempts[0].end >= 1s);
    }

    void aStaleConnectionIsReplayedVisibly()
    {
        RawServer server(
            [&server](QSslSocket &socket, const RawServer::Request &) {
                server.requests.size() == 2 ? socket.disconnectFromHost()
                                            : void(socket.write(RawServer::response(200)));
            },
            tls());
        const Trace trace = run(
            server.url(), {"request.method=POST", "load.calls=2", "retry.max_attempts=1", "retry.replay_stale=any"});
        QCOMPARE(story(trace.calls[1]), "closed@headers reused replay | 200 new succeeded");
        QCOMPARE(server.requests.size(), 3);
    }

    void aFileIsStreamedOnEveryAttempt()
    {
        const QTemporaryDir folder;
        const QByteArray content = QByteArray("0123456789\0\xff", 12).repeated(1'000'000);
        RawServer server(RawServer::always(RawServer::response(503)), tls());
        const Trace trace = run(server.url(), {"request.method=PUT", "retry.max_attempts=2",
                                               "request.body_file=" + writeTo(folder.filePath("f"), content)});
        QCOMPARE(story(trace.calls[0]), "503 new transient | 503 reused attempts_exhausted");
        QVERIFY(server.requests[0].body == content && server.requests[1].body == content);
        QCOMPARE(trace.calls[0].attempts[1].bytesSent, server.requests[1].head.size() + content.size());
        QVERIFY(trace.calls[0].attempts[1].request.cut);
    }

    void anEarlyReplyIsNotAHang()
    {
        RawServer server({}, tls());
        server.onHead = [](QSslSocket &socket, const RawServer::Request &) {
            socket.setReadBufferSize(1);
            socket.write(RawServer::response(413, "too large"));
        };
        const Trace trace = run(server.url(), {"request.method=PUT", "request.body=" + QString(15'000'000, 'x')});
        QCOMPARE(story(trace.calls[0]), "413 new not_transient");
        QCOMPARE(trace.calls[0].attempts[0].response->body, "too large");
        QVERIFY(!phasesOf(trace.calls[0].attempts[0]).contains("headers"));
        QCOMPARE(trace.connections[0].closedBecause, CloseReason::EarlyReply);
    }

    void expectContinue_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("wait");
        QTest::newRow("go ahead") << QByteArray("HTTP/1.1 100 Continue\r\n\r\n") << "1h";
        QTest::newRow("no") << RawServer::response(417) << "1h";
        QTest::newRow("silence") << QByteArray() << "300ms";
    }

    void expectContinue()
    {
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, wait);
        RawServer server(RawServer::always(RawServer::response(201)), tls());
        QByteArray early = "the head never came alone";
        server.onHead = [&](QSslSocket &socket, const RawServer::Request &request) {
            early = request.body;
            socket.write(answer);
        };
        const Attempt attempt =
            run(server.url(), {"request.method=POST", "request.body=hello", "request.expect_continue=" + wait})
                .calls[0]
                .attempts[0];
        QCOMPARE(early, "");
        QCOMPARE(attempt.status, answer.contains("417") ? 417 : 201);
        QCOMPARE(server.requests.value(0).body, answer.contains("417") ? "" : "hello");
        QVERIFY(!answer.isEmpty() || attempt.timeIn(Phase::Send) >= 300ms);
    }
};

const bool wireAdded = addSuite<WireTest>("wire_test");

} // namespace stallscope::test

#include "wire_test.moc"
