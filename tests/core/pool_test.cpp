#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {
namespace {

/// Answers only when `size` requests are waiting, so that a burst overlaps however slow the machine is.
RawServer::Handler inGroupsOf(int size)
{
    return [size, waiting = QList<QSslSocket *>()](QSslSocket &socket, const RawServer::Request &) mutable {
        waiting << &socket;
        for (QSslSocket *next : waiting.size() == size ? std::exchange(waiting, {}) : QList<QSslSocket *>())
            next->write(RawServer::response(200));
    };
}

} // namespace

class PoolTest : public QObject {
    Q_OBJECT

private slots:
    void burstsOpenAsManyConnectionsAsInGo_data()
    {
        QTest::addColumn<int>("idle");
        QTest::addColumn<int>("connections");
        QTest::newRow("100 idle") << 100 << 50;
        QTest::newRow("2 idle") << 2 << 482;
        QTest::newRow("none idle") << 0 << 500;
    }

    void burstsOpenAsManyConnectionsAsInGo()
    {
        QFETCH(const int, idle);
        QFETCH(const int, connections);
        RawServer server(inGroupsOf(50));
        const Trace trace =
            run(server.url(), {"load.calls=500", "load.burst=50", QString("pool.max_idle_per_host=%1").arg(idle)});
        const Summary summary = summarize(trace);
        QCOMPARE(summary.succeeded, 500);
        QCOMPARE(server.accepted, connections);
        QCOMPARE(summary.connections, connections);
        QCOMPARE(summary.pool.misses, connections);
        QCOMPARE(summary.pool.hits, 500 - connections);
        QTRY_COMPARE(server.open, 0);
    }

    void busyCallersKeepTheirConnections()
    {
        RawServer server(inGroupsOf(30));
        QCOMPARE(summarize(run(server.url(), {"load.calls=300", "load.concurrency=30", "pool.max_idle_per_host=1"}))
                     .succeeded,
                 300);
        QCOMPARE(server.accepted, 30);
    }

    void aFullPoolMakesTheRestWait()
    {
        RawServer server;
        const auto runner = startRun(
            scenarioWith(server.url(), {"load.concurrency=500", "pool.max_per_host=4", "timeouts.headers=off"}));
        QTRY_COMPARE(server.requests.size(), 4);
        QTest::qWait(200);
        runner->stop();
        const Trace trace = finish(*runner);
        QCOMPARE(server.accepted, 4);
        QCOMPARE(summarize(trace).pool.waits, 496);
        QCOMPARE(phasesOf(trace.calls[4].attempts[0]), QStringList{"pool_wait"});
    }

    void waitersAreServedInOrder()
    {
        RawServer server(RawServer::always(RawServer::response(200)));
        const Trace trace = run(server.url("/{{call}}"), {"load.concurrency=9", "pool.max_per_host=1"});
        for (int i = 0; i < 9; ++i)
            QCOMPARE(server.requests[i].line(), "GET /" + QByteArray::number(i + 1) + " HTTP/1.1");
        QCOMPARE(trace.connections[0].requests, 9);
    }

    void connectionsEnd_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("reason");
        QTest::newRow("idle") << "pool.idle_timeout=100ms" << "idle_timeout";
        QTest::newRow("old") << "pool.max_lifetime=200ms" << "max_lifetime";
        QTest::newRow("none kept") << "pool.max_idle=0" << "max_idle";
    }

    void connectionsEnd()
    {
        QFETCH(const QString, setting);
        QFETCH(const QString, reason);
        RawServer server(RawServer::always(RawServer::response(200)));
        const Trace trace = run(server.url(), {setting, "load.calls=2", "load.pause=700ms"});
        QCOMPARE(nameOf(*trace.connections[0].closedBecause), reason);
        QVERIFY(trace.connections[0].closed < trace.calls[1].start);
        QCOMPARE(server.accepted, 2);
        QCOMPARE(server.mostOpen, 1);
    }

    void maxIdleCountsAcrossHosts()
    {
        RawServer server(RawServer::always(RawServer::response(200)));
        const QString port = QString::number(server.serverPort());
        const Trace trace = run("http://host_{{call}}.test:" + port,
                                {"network.resolve=*:" + port + ":127.0.0.1", "load.calls=5", "pool.max_idle=2"});
        QCOMPARE(server.requests[4].header("Host"), "host_5.test:" + port);
        for (int id = 1; id <= 5; ++id)
            QCOMPARE(trace.connection(id).closedBecause, id <= 3 ? CloseReason::MaxIdle : CloseReason::RunEnded);
    }

    void tcpKeepaliveIsOnTheSocket()
    {
        for (const QString value : {"77s", "off"}) {
            RawServer server;
            const auto runner = startRun(scenarioWith(server.url(), {"pool.tcp_keepalive=" + value}));
            const auto kernelSays = [&] {
                QProcess ss;
                ss.start("ss", {"-tnoH", "state", "established", "dport", QString::number(server.serverPort())});
                return ss.waitForFinished() ? QString(ss.readAll()) : QString();
            };
            QTRY_COMPARE(server.requests.size(), 1);
            QTRY_VERIFY(kernelSays().contains("127.0.0.1") &&
                        kernelSays().contains(value == "off" ? "timer:" : "timer:(keepalive,1min") == (value != "off"));
        }
    }
};

const bool poolAdded = addSuite<PoolTest>("pool_test");

} // namespace stallscope::test

#include "pool_test.moc"
