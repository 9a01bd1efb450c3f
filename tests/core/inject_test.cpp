#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

/// Against nginx, plain and over HTTPS, where it offers HTTP/2.
class InjectTest : public QObject {
    Q_OBJECT

private slots:
    void faults_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<int>("logged");
        QTest::newRow("stall-dns") << "timeout:dns@dns" << 1;
        QTest::newRow("stall-connect") << "timeout:connect@connect" << 1;
        QTest::newRow("drop-response") << "timeout:headers@headers new" << 2;
        QTest::newRow("reset after=0") << "reset@headers new" << 2;
        QTest::newRow("reset after=400") << "reset@body new" << 2;
        QTest::newRow("freeze") << "timeout:send@send new" << 1;
        QTest::newRow("freeze after=400") << "timeout:body_idle@body new" << 2;
        QTest::newRow("latency delay=1h") << "timeout:headers@headers new" << 2;
    }

    void faults()
    {
        QFETCH(const QString, first);
        QFETCH(const int, logged);
        const QString step = QTest::currentDataTag();
        for (const Nginx::Port port : {Nginx::Plain, Nginx::H2}) {
            Nginx nginx;
            Scenario scenario = scenarioWith(nginx.url(port, "/text"), {"inject.script=" + step + ",pass"});
            for (const Limit limit : {Limit::Dns, Limit::Connect, Limit::Send, Limit::Headers, Limit::BodyIdle})
                scenario.timeouts[limit] = 500ms;
            const Trace trace = finish(*startRun(scenario));
            QCOMPARE(story(trace.calls[0]), first + " transient | 200 new succeeded");
            QVERIFY(trace.calls[0].attempts[0].injected.startsWith(step) &&
                    trace.calls[0].attempts[1].injected.isEmpty());
            QCOMPARE(nginx.log(logged).size(), logged);
            QCOMPARE(requestsSent(trace), logged);
            QCOMPARE(nginx.accepted(), std::ssize(trace.connections));
        }
    }

    void aDroppedResponseHidesTheServersCloseToo()
    {
        const RawServer server(RawServer::always(RawServer::response(201), true), true);
        const Trace trace = run(server.url(), {"inject.script=drop-response", "request.method=POST", "request.body=x",
                                               "timeouts.headers=300ms"});
        QCOMPARE(story(trace.calls[0]), "timeout:headers@headers new unsafe_to_repeat");
        QCOMPARE(server.requests.at(0).body, "x");
        VERIFY_CONTAINS(findingsOf(trace).at(0).nextStep, "injected fault (drop-response)");
    }

    void aResetComesOnceTheRequestHasLeft()
    {
        const RawServer server;
        const Call call = run(server.url(), {"inject.script=reset times=2,stall-dns", "timeouts.dns=50ms"}).calls[0];
        QCOMPARE(story(call),
                 "reset@headers new transient | reset@headers new transient | timeout:dns@dns attempts_exhausted");
        QVERIFY(call.attempts[0].bytesSent > 0);
    }

    void latencyAndThrottleSlowButLoseNothing()
    {
        const QByteArray body = QByteArray("0123456789").repeated(2000);
        const RawServer server(RawServer::always("HTTP/1.0 200 OK\r\n\r\n" + body, true));
        const Attempt late = run(server.url(), {"inject.script=latency delay=300ms"}).calls[0].attempts[0];
        QVERIFY(late.succeeded() && late.timeIn(Phase::Headers) >= 300ms);
        const Attempt slow =
            run(server.url(), {"inject.script=throttle rate=40KiB", "request.method=PUT", "request.body=" + body})
                .calls[0]
                .attempts[0];
        QVERIFY(slow.succeeded() && slow.timeIn(Phase::Send) >= 400ms && slow.timeIn(Phase::Body) >= 400ms);
        QCOMPARE(slow.response->body, body);
        QCOMPARE(server.requests.at(1).body, body);
    }
};

const bool injectAdded = addSuite<InjectTest>("inject_test");

} // namespace stallscope::test

#include "inject_test.moc"
