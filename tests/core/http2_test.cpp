#include "tests/support/certificates.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace stallscope::test {
namespace {

QByteArray wordOf(quint32 value)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray frameOf(char type, char flags, quint32 stream, const QByteArray &payload = {})
{
    return wordOf(payload.size()).mid(1) + type + flags + wordOf(stream) + payload;
}

QByteArray okOn(quint32 stream)
{
    return frameOf(1, 5, stream, "\x88");
}

/// Speaks just enough HTTP/2 to answer each request's HEADERS with frames of the test's choosing.
class FrameServer : public RawServer {
public:
    using Script = std::function<QByteArray(QSslSocket &, quint32 stream)>;

    explicit FrameServer(const Script &script, bool tls = false) : RawServer({}, tls)
    {
        onConnection = [this, script](QSslSocket &socket) {
            socket.write(frameOf(4, 0, 0));
            connect(&socket, &QSslSocket::readyRead, this,
                    [this, script, &socket, input = QByteArray(), at = qsizetype(24)]() mutable {
                        input += socket.readAll();
                        while (input.size() >= at + 9 &&
                               input.size() >= at + 9 + (qFromBigEndian<quint32>(input.constData() + at) >> 8U)) {
                            const QByteArray frame =
                                input.mid(at, 9 + (qFromBigEndian<quint32>(input.constData() + at) >> 8U));
                            at += frame.size();
                            dataBytes += frame[3] == 0 ? frame.size() - 9 : 0;
                            if (frame[3] != 1)
                                continue;
                            heads << frame.mid(9);
                            if (const QByteArray answer =
                                    script(socket, qFromBigEndian<quint32>(frame.constData() + 5));
                                !answer.isEmpty())
                                socket.write(answer);
                        }
                    });
        };
    }

    QList<QByteArray> heads;
    qsizetype dataBytes = 0;
};

const QString prior = "pool.http2=prior-knowledge";

} // namespace

class Http2Test : public QObject {
    Q_OBJECT

    static void addWays()
    {
        QTest::addColumn<int>("port");
        QTest::addColumn<QString>("mode");
        QTest::newRow("ALPN") << int(Nginx::H2) << "pool.http2=auto";
        QTest::newRow("prior knowledge") << int(Nginx::H2c) << prior;
    }

private slots:
    void streamsShareAConnectionAndQueueAboveTheLimit_data() { addWays(); }

    void streamsShareAConnectionAndQueueAboveTheLimit()
    {
        QFETCH(const int, port);
        QFETCH(const QString, mode);
        Nginx nginx("http2_max_concurrent_streams 4;");
        const Trace trace =
            run(nginx.url(Nginx::Port(port), "/slow"),
                {mode, "load.concurrency=8", "request.method=POST", "request.body=" + QString(200'000, 'x')});
        const auto log = nginx.log(8);
        QCOMPARE(log.size(), 8);
        QCOMPARE(distinct(log, "connection"), 1);
        QCOMPARE(log[0]["request"].toString(), "POST /slow HTTP/2.0");
        QCOMPARE(nginx.accepted(), std::ssize(trace.connections));
        QSet<int> streams;
        int queued = 0;
        for (const Call &call : trace.calls) {
            const Attempt &attempt = call.attempts.at(0);
            QCOMPARE(attempt.response->body, "200000");
            QCOMPARE(attempt.protocol, Protocol::Http2);
            QCOMPARE(QString::number(trace.connection(*attempt.connection).localPort), log[0]["port"].toString());
            QVERIFY(attempt.timeIn(Phase::Headers) >= 250ms);
            streams << *attempt.stream;
            queued += attempt.timeIn(Phase::PoolWait) > 200ms ? 1 : 0;
        }
        QCOMPARE(streams, QSet<int>({1, 3, 5, 7, 9, 11, 13, 15}));
        QVERIFY(queued >= 4);
    }

    void noRequestIsLostAroundGoAway_data() { addWays(); }

    void noRequestIsLostAroundGoAway()
    {
        QFETCH(const int, port);
        QFETCH(const QString, mode);
        Nginx nginx("keepalive_requests 25;");
        const Trace trace =
            run(nginx.url(Nginx::Port(port)), {mode, "load.calls=300", "load.concurrency=10", "retry.max_attempts=1"});
        QCOMPARE(summarize(trace).succeeded, 300);
        const auto log = nginx.log(300);
        QCOMPARE(log.size(), 300);
        QCOMPARE(distinct(log, "id"), 300);
        QCOMPARE(requestsSent(trace), 300);
        QCOMPARE(nginx.accepted(), std::ssize(trace.connections));
        QCOMPARE(closedBecause(trace, CloseReason::GoAway), 12);
    }

    void itCanBeTurnedOff()
    {
        const Nginx nginx;
        QCOMPARE(run(nginx.url(Nginx::H2), {"pool.http2=off"}).calls[0].attempts[0].protocol, Protocol::Http11);
        QCOMPARE(nginx.log(1).value(0)["request"].toString(), "GET /ok HTTP/1.1");
    }

    void ordinaryRequests()
    {
        const Nginx nginx;
        const QString v6 = "[::1]:" + QString::number(nginx.port(Nginx::H2c));
        QCOMPARE(story(run("http://" + v6 + "/ok", {prior, "request.method=HEAD"}).calls[0]), "200 new succeeded");
        QCOMPARE(story(run(nginx.url(Nginx::H2), {"request.method=POST", "request.headers=Host: other.test"}).calls[0]),
                 "200 new succeeded");
        QCOMPARE(story(run(nginx.url(Nginx::H2, "/status/401"), {"load.calls=2"}).calls[1]),
                 "401 reused not_transient");
        QCOMPARE(story(run(nginx.url(Nginx::H2, "/status/503"), {"retry.max_attempts=2"}).calls[0]),
                 "503 new transient | 503 reused attempts_exhausted");
        const auto log = nginx.log(6);
        QCOMPARE(log.size(), 6);
        QCOMPARE(log[0]["host"].toString(), v6);
        QCOMPARE(log[1]["host"].toString(), "other.test");
        VERIFY_CONTAINS(run(nginx.url(Nginx::Plain), {prior}).calls[0].attempts[0].error->message,
                        "does not speak HTTP/2");
    }

    void theSchemeIsTheRealOne()
    {
        for (const bool tls : {false, true}) {
            const FrameServer server([](QSslSocket &, quint32 stream) { return okOn(stream); }, tls);
            QVERIFY(run(server.url(), {prior}).calls[0].succeeded);
            // References to HPACK's static table: :method GET, :path /, :scheme.
            QCOMPARE(server.heads.at(0).left(3).toHex(), tls ? "828487" : "828486");
        }
    }

    void anyHeaderTableSizeWorksAndTrailersAreKept()
    {
        for (const QString size : {"65537", "1024", "0"}) {
            Daemon nghttpd;
            const quint16 port = freePort();
            writeTo(nghttpd.path("a"), "hello");
            nghttpd.start("nghttpd",
                          {"-c", size, "-a", "127.0.0.1", "-d", nghttpd.path({}), "--trailer", "grpc-status: 14",
                           QString::number(port), certificateFile("server.key"), certificateFile("server.pem")},
                          port);
            const Trace trace = run(QString("https://127.0.0.1:%1/a").arg(port), {"load.calls=3"});
            QCOMPARE(story(trace.calls[2]), "200 reused succeeded");
            QCOMPARE(trace.calls[2].attempts[0].response->trailers, "grpc-status: 14\n");
        }
    }

    void goAwaysTextIsKeptAndNothingIsPrinted()
    {
        const FrameServer server([](QSslSocket &, quint32) {
            return frameOf(7, 0, 0, wordOf(1) + wordOf(11) + "too_many_pings") + okOn(1);
        });
        Program program({"run", server.url(), "--set", prior, "--json"});
        QCOMPARE(program.wait(), 0);
        VERIFY_CONTAINS(program.json()["connections"][0]["goaway"].toString(), "too_many_pings");
        QCOMPARE(program.errors(), "");
    }

    void http1IsRequiredOnce()
    {

        FrameServer server([](QSslSocket &, quint32 stream) { return frameOf(3, 0, stream, wordOf(13)); });
        server.onConnection = [&accepted = server.accepted, frames = server.onConnection](QSslSocket &socket) {
            if (accepted == 1)
                return frames(socket);
            connect(&socket, &QSslSocket::readyRead, &socket, [&socket] {
                if (socket.readAll().startsWith("POST / HTTP/1.1"))
                    socket.write(RawServer::response(200));
            });
        };
        const Call call = run(server.url(), {prior, "request.method=POST", "retry.max_attempts=1"}).calls[0];
        QCOMPARE(story(call), "refused@headers new replay | 200 new succeeded");
        QCOMPARE(call.attempts[1].protocol, Protocol::Http11);
        QCOMPARE(server.heads.size(), 1);
    }

    void aPostIsSentAgainOnlyIfUnprocessed_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QString>("expected");
        const QByteArray lengthNine = frameOf(1, 4, 1,
                                              "\x88\x0f\x0d\x01"
                                              "9");
        QTest::newRow("refused") << frameOf(3, 0, 1, wordOf(7)) << false
                                 << "refused@headers new replay | 200 reused succeeded";
        QTest::newRow("past GOAWAY") << frameOf(7, 0, 0, wordOf(0) + wordOf(0)) << true
                                     << "closed@headers new replay | 200 new succeeded";
        QTest::newRow("before GOAWAY") << frameOf(7, 0, 0, wordOf(1) + wordOf(2)) << true
                                       << "closed@headers new unsafe_to_repeat";
        QTest::newRow("answered after GOAWAY")
            << frameOf(7, 0, 0, wordOf(1) + wordOf(0)) + okOn(1) << true << "200 new succeeded";
        QTest::newRow("reset") << frameOf(3, 0, 1, wordOf(2)) << false << "reset@headers new unsafe_to_repeat";
        QTest::newRow("closed") << QByteArray() << true << "closed@headers new unsafe_to_repeat";
        QTest::newRow("short body") << lengthNine + frameOf(0, 1, 1, "abc") << false
                                    << "truncated@body new unsafe_to_repeat";
        QTest::newRow("early hints") << frameOf(1, 4, 1,
                                                "\x08\x03"
                                                "103") +
                                            okOn(1)
                                     << false << "200 new succeeded";
        QTest::newRow("bad HPACK") << frameOf(1, 5, 1, "\xff\xff\xff") << false << "protocol@headers new not_transient";
    }

    void aPostIsSentAgainOnlyIfUnprocessed()
    {
        QFETCH(const QByteArray, first);
        QFETCH(const bool, closes);
        QFETCH(const QString, expected);
        int heads = 0;
        const FrameServer server([&](QSslSocket &socket, quint32 stream) {
            if (++heads > 1)
                return okOn(stream);
            QTimer::singleShot(100, &socket, [&] {
                socket.write(first);
                if (closes)
                    socket.disconnectFromHost();
            });
            return QByteArray();
        });
        const Call call =
            run(server.url(), {prior, "request.method=POST", "request.body=x", "retry.max_attempts=1"}).calls[0];
        QCOMPARE(story(call), expected);
        QCOMPARE(call.outcome, call.succeeded ? Outcome::Answered : Outcome::Unknown);
        QCOMPARE(heads, std::ssize(call.attempts));
    }

    void replaysAreBounded()
    {
        const FrameServer server([](QSslSocket &, quint32 stream) { return frameOf(3, 0, stream, wordOf(7)); });
        const Call call = run(server.url(), {prior, "retry.max_attempts=2"}).calls[0];
        QCOMPARE(server.heads.size(), 22);
        QCOMPARE(call.reason, Reason::AttemptsExhausted);
        QCOMPARE(call.outcome, Outcome::NotSent);
    }

    void aDeafConnectionLeavesThePool()
    {
        Nginx nginx;
        const Trace trace = run(nginx.url(Nginx::H2c, "/hang"),
                                {prior, "timeouts.headers=300ms", "load.concurrency=3", "retry.max_attempts=2"});
        QCOMPARE(summarize(trace).attempts, 6);
        QCOMPARE(nginx.accepted(), 2);
        QCOMPARE(closedBecause(trace, CloseReason::Timeout), 2);
    }

    void oneHungStreamDoesNotCostTheConnection()
    {
        const FrameServer server(
            [](QSslSocket &, quint32 stream) { return stream == 1 ? QByteArray() : okOn(stream); });
        const Trace trace = run(server.url(), {prior, "timeouts.headers=500ms", "load.concurrency=2"});
        QCOMPARE(story(trace.calls[0]), "timeout:headers@headers new transient | 200 reused succeeded");
        QCOMPARE(server.accepted, 1);
    }

    void aStalledUploadIsTheSendPhase()
    {
        const FrameServer server([](QSslSocket &, quint32) { return QByteArray(); });
        const Trace trace = run(server.url(), {prior, "request.method=POST", "request.body=" + QString(200'000, 'x'),
                                               "timeouts.send=300ms"});
        QCOMPARE(story(trace.calls[0]), "timeout:send@send new unsafe_to_repeat");
        QCOMPARE(server.dataBytes, 65'535);
    }

    void expectContinueHoldsTheBody()
    {
        const FrameServer server([](QSslSocket &socket, quint32 stream) {
            QTimer::singleShot(100, &socket, [&socket, stream] { socket.write(frameOf(1, 5, stream, "\x8c")); });
            return QByteArray();
        });
        QCOMPARE(run(server.url(), {prior, "request.method=POST", "request.body=x", "request.expect_continue=1h"})
                     .calls[0]
                     .status,
                 400);
        QCOMPARE(server.dataBytes, 0);
        const Nginx nginx;
        QCOMPARE(run(nginx.url(Nginx::H2, "/slow"),
                     {"request.method=POST", "request.body=xy", "request.expect_continue=50ms"})
                     .calls[0]
                     .attempts[0]
                     .response->body,
                 "2");
    }
};

const bool http2Added = addSuite<Http2Test>("http2_test");

} // namespace stallscope::test

#include "http2_test.moc"
