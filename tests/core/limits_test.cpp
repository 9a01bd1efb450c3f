#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void theTightestLimitFires_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("sent");
        const auto row = [](const QStringList &settings, const char *expected, bool sent) {
            QTest::newRow(expected) << settings << expected << sent;
        };
        row({"lab.script=hang", "pool.max_per_host=1", "load.concurrency=2", "timeouts.pool_wait=200ms",
             "timeouts.headers=1s"},
            "timeout:pool_wait@pool_wait attempts_exhausted", false);
        row({"lab.listener=black-hole", "timeouts.connect=200ms"}, "timeout:connect@connect attempts_exhausted", false);
        row({"lab.listener=tls-stall", "timeouts.tls=200ms"}, "timeout:tls@tls new attempts_exhausted", false);
        row({"lab.script=stall-upload", "request.body=" + QString(15'000'000, 'x'), "timeouts.send=200ms"},
            "timeout:send@send new attempts_exhausted", true);
        row({"lab.script=hang", "timeouts.headers=200ms"}, "timeout:headers@headers new attempts_exhausted", true);
        row({"lab.script=stall-body", "timeouts.body_idle=200ms"}, "timeout:body_idle@body new attempts_exhausted",
            true);
        row({"lab.script=drip every=20ms", "timeouts.body_idle=600ms", "timeouts.attempt=1.2s"},
            "timeout:attempt@body new not_transient", true);
        row({"lab.listener=black-hole", "timeouts.connect=off", "timeouts.attempt=200ms"},
            "timeout:attempt@connect attempts_exhausted", false);
        row({"lab.script=hang", "timeouts.deadline=200ms"}, "timeout:deadline@headers new deadline", true);
    }

    void theTightestLimitFires()
    {
        QFETCH(const QStringList, settings);
        QFETCH(const QString, expected);
        QFETCH(const bool, sent);
        const Trace trace = run("{{lab}}/", settings + QStringList{"retry.max_attempts=1"});
        QCOMPARE(story(trace.calls.back()), expected);
        const Attempt &attempt = trace.calls.back().attempts[0];
        const Duration limit = *trace.scenario.timeouts[*attempt.error->limit];
        QVERIFY(*attempt.end - attempt.start >= limit);
        // Loose enough for a loaded machine. The benchmark measures the overshoot.
        QVERIFY(*attempt.end - attempt.start < limit + 3s);
        QCOMPARE(trace.calls.back().outcome, sent ? Outcome::Unknown : Outcome::NotSent);
        Duration total{};
        for (const Span &span : attempt.spans)
            total += span.length;
        QCOMPARE(total, *attempt.end - attempt.start);
    }

    void aWaitThatCannotFitEndsTheCall()
    {
        const Trace trace = run("{{lab}}/", {"lab.script=503", "retry.base=1h", "retry.cap=1h", "retry.jitter=none"});
        QCOMPARE(story(trace.calls[0]), "503 new deadline");
        QCOMPARE(trace.calls[0].end, trace.calls[0].attempts[0].end);
    }

    void stopIsNotATimeout_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("phase");
        QTest::newRow("pool_wait") << QStringList{"lab.script=hang", "pool.max_per_host=1", "load.concurrency=3"}
                                   << "pool_wait";
        QTest::newRow("connect") << QStringList{"lab.listener=black-hole"} << "connect";
        QTest::newRow("tls") << QStringList{"lab.listener=tls-stall"} << "tls";
        QTest::newRow("send") << QStringList{"lab.script=stall-upload", "request.body=" + QString(15'000'000, 'x')}
                              << "send";
        QTest::newRow("headers") << QStringList{"lab.script=hang"} << "headers";
        QTest::newRow("body") << QStringList{"lab.script=stall-body"} << "body";
    }

    void stopIsNotATimeout()
    {
        QFETCH(const QStringList, settings);
        QFETCH(const QString, phase);
        Scenario scenario = scenarioWith("{{lab}}/", settings + QStringList{"load.calls=10"});
        scenario.timeouts.values = {};
        const auto runner = startRun(scenario);
        const auto &calls = runner->trace()->calls;
        QTRY_VERIFY(!calls.empty() && nameOf(calls.back().attempts[0].progress->phase) == phase);
        runner->stop();
        const Trace trace = finish(*runner);
        QCOMPARE(std::ssize(trace.calls), scenario.load.concurrency);
        VERIFY_CONTAINS(story(trace.calls.back()), "cancelled@" + phase);
        QCOMPARE(trace.calls.back().reason, Reason::Cancelled);
        QCOMPARE(closedBecause(trace, CloseReason::Cancelled), phase == "connect" ? 0 : 1);
    }

    void stopEndsABackoffAndClosesTheSockets()
    {
        RawServer server(RawServer::always(RawServer::response(503)));
        const auto runner = startRun(scenarioWith(
            server.url(), {"retry.base=1h", "retry.cap=1h", "retry.jitter=none", "timeouts.deadline=off"}));
        QTRY_VERIFY(!runner->trace()->calls.empty() && runner->trace()->calls[0].attempts[0].end);
        runner->stop();
        QCOMPARE(finish(*runner).calls[0].reason, Reason::Cancelled);
        QTRY_COMPARE(server.open, 0);
        QCOMPARE(server.requests.size(), 1);
    }

    void runsLeaveNoDescriptorBehind()
    {
        const auto cycle = [](int milliseconds) {
            const auto runner = startRun(
                scenarioWith("{{lab}}/", {"lab.script=200 chance=0.5,hang", "load.concurrency=8", "load.calls=99"}));
            QTest::qWait(milliseconds);
        };
        cycle(50);
        const auto descriptors = [] { return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size(); };
        const qsizetype before = descriptors();
        for (int i = 0; i < 60; ++i)
            cycle(i % 10);
        QTRY_COMPARE(descriptors(), before);
    }
};

const bool limitsAdded = addSuite<LimitsTest>("limits_test");

} // namespace stallscope::test

#include "limits_test.moc"
