#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class LabTest : public QObject {
    Q_OBJECT

    static QString statuses(const QStringList &settings)
    {
        QStringList all;
        for (const Call &call :
             run("{{lab}}", settings + QStringList{"retry.max_attempts=1", "lab.scope=server"}).calls)
            all << (call.status ? QString::number(*call.status) : nameOf(call.attempts[0].error->kind));
        return all.join(' ');
    }

private slots:
    void stepsFollowInOrder()
    {
        QCOMPARE(statuses({"lab.script=503 times=2,close,reset,garbage,201", "load.calls=7"}),
                 "503 503 closed reset protocol 201 201");
        QCOMPARE(statuses({"lab.script=503 for=500ms,200", "load.calls=2", "load.pause=700ms"}), "503 200");
        QCOMPARE(statuses({"lab.listener=refuse"}), "refused");
        QCOMPARE(statuses({"lab.tls=true", "lab.script=200 size=3MiB"}), "200");
    }

    void chanceIsSeeded()
    {
        const QStringList settings{"lab.script=503 chance=0.25,200", "load.calls=400"};
        const QString first = statuses(settings);
        QVERIFY(first.count("503") > 60 && first.count("503") < 140);
        QCOMPARE(statuses(settings), first);
    }

    void eachCallHasItsOwnScriptEvenWithNoRequestId()
    {
        for (const Call &call :
             run("{{lab}}", {"lab.script=503,200", "load.concurrency=5", "request.request_id_header="}).calls)
            QCOMPARE(call.attempts.size(), 2U);
    }

    void theListenerHasHabits()
    {
        const QStringList twice{"load.calls=2", "load.pause=500ms", "lab.idle_timeout=100ms", "timeouts.headers=500ms",
                                "retry.max_attempts=1"};
        QCOMPARE(run("{{lab}}", twice).connections[0].closedBecause, CloseReason::ServerClosed);
        QCOMPARE(run("{{lab}}", twice + QStringList{"lab.idle_action=408"}).connections[0].closedBecause,
                 CloseReason::SpokeWhileIdle);
        QCOMPARE(statuses(twice + QStringList{"lab.idle_action=race"}), "200 closed");
        QCOMPARE(statuses(twice + QStringList{"lab.idle_action=drop"}), "200 timeout");
        QCOMPARE(run("{{lab}}", {"load.calls=7", "lab.max_requests=3"}).connections.size(), 3U);
    }

    void capacityQueuesAndThenTurnsAway()
    {
        const Trace trace = run("{{lab}}", {"load.burst=6", "lab.capacity=2", "lab.queue=3",
                                            "lab.script=200 delay=400ms", "retry.max_attempts=1"});
        QCOMPARE(summarize(trace).succeeded, 5);
        QCOMPARE(std::ranges::count(trace.labRequests, LedgerOutcome::Overloaded, &LabRequest::ruling), 1);
        QCOMPARE(std::ranges::count_if(trace.labRequests,
                                       [](const LabRequest &request) { return request.queued.has_value(); }),
                 3);
        QVERIFY(trace.length >= 1200ms);
    }

    void effectsAreCountedApartFromRequests_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<int>("effects");
        const auto row = [](const char *settings, const char *answers, int effects) {
            QTest::newRow(settings) << settings << answers << effects;
        };
        row("lab.script=close,reset,504 effect=yes", "closed reset 504", 3);
        row("lab.script=close effect=no,503,201", "closed 503 201", 1);
        row("lab.ledger=false", "200 200 200", 0);
        row("lab.script=201,200;idempotency.key=fixed;idempotency.value=k;idempotency.quoted=true", "201 201 201", 1);
        row("request.body={{call}};request.headers=Idempotency-Key: k", "200 422 422", 1);
        row("lab.keys=require", "400 400 400", 0);
        row("lab.max_body=1;request.body=xx", "413 413 413", 0);
    }

    void effectsAreCountedApartFromRequests()
    {
        QFETCH(const QString, settings);
        QFETCH(const QString, answers);
        QFETCH(const int, effects);
        const QStringList all = settings.split(';') << "request.method=POST" << "load.calls=3" << "retry.max_attempts=1"
                                                    << "lab.scope=server";
        QCOMPARE(statuses(all), answers);
        const Trace trace = run("{{lab}}", all);
        QCOMPARE(trace.labRequests.size(), 3U);
        QCOMPARE(summarize(trace).effectCount, effects);
    }

    void workGoesOnAfterTheClientHasGone()
    {
        const Trace trace =
            run("{{lab}}", {"request.method=POST", "timeouts.headers=100ms", "lab.script=201 delay=700ms"});
        const LabRequest seen = trace.seenByLab({1, 0}).at(0);
        QVERIFY(seen.effect && seen.clientLeft && seen.effect->at > *trace.calls[0].end);
        QVERIFY(!seen.status);
    }

    void stepsReadBack()
    {
        for (const char *text :
             {"429 retry-after=2", "200 header=\"X-A: b, \"\"\"c\"\"\"\" delay=10ms..1s size=1KiB times=3 chance=0.5",
              "truncate status=201 after=100B"})
            QCOMPARE(labStepText(*parseLabStep(text)), text);
    }
};

const bool labAdded = addSuite<LabTest>("lab_test");

} // namespace stallscope::test

#include "lab_test.moc"
