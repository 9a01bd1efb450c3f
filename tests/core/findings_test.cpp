#include "core/policy/guards.h"
#include "core/scenario/setting.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aHealthyRunHasNone()
    {
        const Nginx nginx;
        for (const Nginx::Port port : {Nginx::Plain, Nginx::Tls, Nginx::H2}) {
            for (const char *load : {"load.calls=1", "load.concurrency=10", "load.burst=10", "load.rate=200"}) {
                const Trace trace = run(nginx.url(port), {"load.calls=60", load, "request.method=POST"});
                QCOMPARE(codesOf(trace) + codesOf(trace, Severity::Note), "");
            }
        }
    }

    void aCloseAfterSomeWorkIsNoStaleConnection()
    {
        const Trace trace = run(
            "{{lab}}", {"load.calls=9", "load.concurrency=3", "retry.base=1ms", "lab.script=close delay=300ms, 200"});
        QVERIFY(trace.calls[8].attempts[0].reused && trace.calls[8].attempts[0].error);
        QVERIFY2(!codesOf(trace).contains("stale_connection"), qPrintable(codesOf(trace)));
    }

    void someNeedNoRun_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("timeouts.attempt=off timeouts.deadline=off timeouts.headers=off") << "no_timeout";
        QTest::newRow("timeouts.headers=10s") << "limit_cannot_fire";
        QTest::newRow("retry.max_attempts=4") << "retries_exceed_deadline";
        QTest::newRow("request.method=POST idempotency.key=per-call lab.key_ttl=30s") << "ttl_too_short";
    }

    void someNeedNoRun()
    {
        QFETCH(const QString, code);
        Scenario scenario = scenarioWith("{{lab}}", QString(QTest::currentDataTag()).split(' '));
        const Findings findings = findingsOf(scenario);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(nameOf(findings[0].code), code);
        QVERIFY(applyCure(scenario, *findings[0].cure));
        QVERIFY(findingsOf(scenario).empty());
    }

    void doubtIsAdmitted()
    {
        const Findings findings =
            findingsOf(run("{{lab}}", {"request.method=POST", "retry.unsafe=true", "lab.script=503,200"}));
        QCOMPARE(findings.at(0).code, FindingCode::UnsafeRetry);
        QVERIFY(!findings[0].certain);
        VERIFY_CONTAINS(findings[0].message(), "only it knows");
    }

    void ourOwnSlownessIsOwned()
    {
        Trace trace = run("{{lab}}");
        trace.worstLag = 2s;
        QCOMPARE(findingsOf(trace).at(0).code, FindingCode::ClientSaturated);
        const RawServer server(RawServer::always(RawServer::response(200)));
        Program starved({"run", server.url(), "--set", "load.concurrency=100"}, {}, "ulimit -n 60");
        starved.wait();
        VERIFY_CONTAINS(starved.output(), "client_saturated");
    }

    void onlyAWarningFailsARun()
    {
        QCOMPARE(Program({"run", "double-charge"}).wait(), 0);
        QCOMPARE(Program({"run", "double-charge", "--fail-on-finding"}).wait(), 1);
        QCOMPARE(Program({"run", "double-charge", "--fail-on-finding", "--cure", "--set", "timeouts.dns=1m"}).wait(),
                 0);
    }

    void habits_data()
    {
        QTest::addColumn<int>("connections");
        QTest::addColumn<int>("mostOpen");
        QTest::newRow("shared") << 1 << 1;
        QTest::newRow("client-per-call") << 5 << 1;
        QTest::newRow("close-unread") << 5 << 1;
        QTest::newRow("leak-body") << 5 << 5;
    }

    void habits()
    {
        QFETCH(const int, connections);
        QFETCH(const int, mostOpen);
        const RawServer server(RawServer::always(RawServer::response(200, "body")));
        QCOMPARE(summarize(run(server.url(),
                               {QString("pool.habit=") + QTest::currentDataTag(), "load.calls=5", "load.pause=100ms"}))
                     .succeeded,
                 5);
        QCOMPARE(server.accepted, connections);
        QCOMPARE(server.mostOpen, mostOpen);
        QTRY_COMPARE(server.open, 0);
    }

    void aRateDoesNotWaitForTheServer()
    {
        const RawServer server;
        const Trace trace =
            run(server.url(), {"load.rate=50", "load.calls=20", "timeouts.headers=1s", "retry.max_attempts=1"});
        QCOMPARE(server.requests.size(), 20);
        QVERIFY(trace.calls[19].start >= 380ms && trace.calls[19].start < *trace.calls[0].end);
    }

    void theBudgetIsGrpcs()
    {
        const RawServer server(RawServer::always(RawServer::response(503)));
        const Trace trace = run(server.url(), {"retry.budget=10", "load.calls=10"});
        // Tokens fall 9, 8, 7 in the first call and 6, 5 in the second; at half, nobody retries.
        QCOMPARE(server.requests.size(), 3 + 2 + 8);
        QCOMPARE(trace.calls[1].reason, Reason::Budget);
        RetryBudget budget({.budget = 10});
        for (int i = 0; i < 6; ++i)
            budget.noteFailure();
        for (int i = 0; i < 11; ++i) {
            QVERIFY(!budget.allowsRetry());
            budget.noteSuccess();
        }
        QVERIFY(budget.allowsRetry());
    }

    void theBreakerIsHystrixs()
    {
        Breaker breaker({.enabled = true});
        for (int i = 0; i < 19; ++i)
            breaker.noteCall(breaker.admit(0s), true, 0s);
        for (int i = 0; i < 20; ++i) {
            QCOMPARE(breaker.state(), BreakerState::Closed);
            breaker.noteCall(breaker.admit(11s), i % 2 == 1, 11s);
        }
        QCOMPARE(breaker.admit(15s), Breaker::Pass::Refused);
        QCOMPARE(breaker.admit(16s), Breaker::Pass::Trial);
        QCOMPARE(breaker.admit(16s), Breaker::Pass::Refused);
        breaker.noteCall(Breaker::Pass::Trial, true, 17s);
        QCOMPARE(breaker.admit(21s), Breaker::Pass::Refused);
        breaker.noteCall(breaker.admit(22s), false, 22s);
        QCOMPARE(breaker.admit(22s), Breaker::Pass::Usual);
    }

    void anOpenBreakerSendsNothing()
    {
        const RawServer server(RawServer::always(RawServer::response(503)));
        const Trace trace = run(
            server.url(), {"breaker.enabled=true", "breaker.open_for=1h", "load.calls=100", "retry.max_attempts=1"});
        QCOMPARE(server.requests.size(), 20);
        QCOMPARE(trace.breaker.at(0).state, BreakerState::Open);
        QCOMPARE(trace.calls[99].reason, Reason::BreakerOpen);
        QCOMPARE(trace.calls[99].outcome, Outcome::NotSent);
    }
};

const bool findingsAdded = addSuite<FindingsTest>("findings_test");

} // namespace stallscope::test

#include "findings_test.moc"
