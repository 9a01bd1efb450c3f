#include "core/report/series.h"
#include "core/trace/run_file.h"
#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class RunFileTest : public QObject {
    Q_OBJECT

private slots:
    void aRunOpensAsItWasSaved()
    {
        const QByteArray binary("\xff\0\x01", 3);
        const RawServer server(RawServer::always(RawServer::response(503, binary, "X: caf\xe9\r\n")), true);
        const Trace trace =
            run(server.url(), {"load.concurrency=3", "pool.max_per_host=1", "idempotency.key=per-call", "vars.a=b"});
        const auto opened = parseRunFile(runFileOf(trace), {});
        QVERIFY(opened);
        QCOMPARE(runFileOf(*opened), runFileOf(trace));
        const Attempt &attempt = opened->calls[2].attempts[0];
        QCOMPARE(attempt.response->body, binary);
        QCOMPARE(attempt.response->headers, trace.calls[2].attempts[0].response->headers);
        QCOMPARE(attempt.timeIn(Phase::PoolWait), trace.calls[2].attempts[0].timeIn(Phase::PoolWait));
    }

    void everyReleasedFormatOpens()
    {
        const auto trace = loadRunFile(SOURCE_PATH "/tests/data/run-format-1.json");
        QVERIFY2(trace, qPrintable(trace ? QString() : trace.error().text()));
        QCOMPARE(story(trace->calls[0]), "503 new transient | 503 reused transient | 200 reused succeeded");
    }

    void damage_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *from, const char *to, const char *message) {
            QTest::newRow(message) << QByteArray(from) << QByteArray(to) << message;
        };
        row("\"format\":1", "\"format\":2", "needs a newer Stallscope");
        row("\n]}", "", "cut short");
        row("\"reused\":true", "\"reused\":7", "calls[0].attempts[1].reused");
        row("\"connection\":1", "\"connection\":9", "calls[0] is");
        row("\"jitter\":\"equal\"", "\"jitter\":\"x\"", "scenario.retry.jitter");
    }

    void damage()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, message);
        const auto trace = parseRunFile(contentOf(SOURCE_PATH "/tests/data/run-format-1.json").replace(from, to), "f");
        QVERIFY(!trace);
        VERIFY_CONTAINS(trace.error().text(), message);
    }

    void chartsKeepPeaksAndFailures()
    {
        Trace trace;
        for (int id = 1; id <= 20'000; ++id) {
            const Duration start = id * 1ms;
            trace.calls.push_back({.id = id,
                                   .attempts = {{{.reused = true, .status = id == 999 ? 500 : 200},
                                                 start,
                                                 start + (id == 777 ? 1010us : 1000us)}}});
        }
        const auto points = latencyPoints(trace, {0s, 21s});
        QVERIFY(points.size() < 600);
        for (const int id : {777, 999})
            QCOMPARE(std::ranges::count(points, AttemptRef{id, 0}, &LatencyPoint::attempt), 1);
        int hits = 0;
        for (const PoolCounts &counts : poolBuckets(trace, {0s, 21s}, 24).counts)
            hits += counts.hits;
        QCOMPARE(hits, 20'000);
    }
};

const bool runFileAdded = addSuite<RunFileTest>("run_file_test");

} // namespace stallscope::test

#include "run_file_test.moc"
