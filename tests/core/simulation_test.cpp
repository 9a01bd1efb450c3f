#include "core/report/report.h"
#include "core/scenario/examples.h"
#include "core/scenario/setting.h"
#include "core/simulation/fleet_report.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class SimulationTest : public QObject {
    Q_OBJECT

    static FleetReport simulated(Scenario scenario, const QString &settings = {}, quint32 seed = 1)
    {
        if (!applyCure(scenario, {{}, settings.split(' ', Qt::SkipEmptyParts)}))
            qFatal("refused: %s", qPrintable(settings));
        const FleetModel model = *FleetModel::make(scenario);
        return {{}, model, simulate(model, seed)};
    }
    static double ratio(qint64 part, qint64 whole) { return static_cast<double>(part) / static_cast<double>(whole); }

#define VERIFY_WITHIN(seen, wanted, share)                                                                             \
    QVERIFY2(std::abs((seen) / (wanted) - 1) < (share), qPrintable(QString("%1, not %2").arg(seen).arg(wanted)))

    static constexpr auto patient = "timeouts.headers=off timeouts.attempt=off timeouts.deadline=off "
                                    "retry.max_attempts=1 fleet.service_time=exp(10ms) ";

private slots:
    void retriesFollowTheirClosedForm()
    {
        const FleetResult result =
            simulated({}, "fleet.failure_rate=0.5 retry.max_attempts=3 fleet.workers=100 fleet.duration=10m").result;
        VERIFY_WITHIN(ratio(result.succeeded, result.calls), 0.875, 0.01);
        VERIFY_WITHIN(ratio(result.attempts, result.calls), 1.75, 0.01);
    }

    void queuesFollowErlang_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("wait");
        QTest::newRow("1") << "fleet.workers=1 fleet.rate=80 fleet.duration=8h" << 4.0;
        QTest::newRow("5") << "fleet.workers=5 fleet.rate=250 fleet.duration=2h" << 0.05215;
        QTest::newRow("10") << "fleet.workers=10 fleet.rate=800 fleet.duration=1h" << 0.20459;
    }

    void queuesFollowErlang()
    {
        QFETCH(const QString, settings);
        QFETCH(const double, wait);
        VERIFY_WITHIN(toMilliseconds(*simulated({}, patient + settings).result.meanQueueWait()) / 10, wait, 0.03);
    }

    void aFullQueueLosesItsShare()
    {
        for (const auto &[rate, lost] : {std::pair(80, 0.02349), std::pair(120, 0.1926)}) {
            const FleetResult result =
                simulated({},
                          patient + QString("fleet.workers=1 fleet.queue=9 fleet.duration=4h fleet.rate=%1").arg(rate))
                    .result;
            VERIFY_WITHIN(1 - ratio(result.succeeded, result.calls), lost, 0.03);
        }
    }

    void threeLayersOfFourMake64()
    {
        const FleetResult result = simulated(*loadExample("fleet-layers")).result;
        QCOMPARE(std::pair(result.attempts, result.backendRequests), std::pair(4 * result.calls, 64 * result.calls));
        const FleetResult cured = simulated(*loadExample("fleet-layers"), "retry.budget=10").result;
        QVERIFY(ratio(cured.backendRequests, cured.calls) < 1.1);
    }

    void aStormOutlivesItsOutageUntilThereIsABudget()
    {
        const FleetReport storm = simulated(*loadExample("fleet-storm"));
        QCOMPARE(storm.verdict().sentence,
                 "After a 10 s outage this fleet never recovers: retries hold the load at 1.9 times capacity.");
        VERIFY_WITHIN(storm.result.lateRate(&FleetInterval::offered), 560.0, 0.03);
        const auto cure = curesFor(storm.model, 1, [](const QString &) { return false; }).at(0);
        QCOMPARE(cure.cure.settings, QStringList("retry.budget=10"));
        // Some 3,100 requests drain at 20 a second.
        VERIFY_WITHIN(toSeconds(cure.recoveredAfter), 155.0, 0.25);
        // No one of so many clients fails often enough to spend its own budget.
        QVERIFY(simulated(*loadExample("fleet-storm"), "retry.budget=10 fleet.clients=100000").needsCure());
    }

    void jitterSavesAHerd()
    {
        const FleetResult waves = simulated(*loadExample("fleet-herd")).result;
        const FleetResult spread = simulated(*loadExample("fleet-herd"), "retry.jitter=full").result;
        QCOMPARE(waves.calls, spread.calls);
        QVERIFY(ratio(waves.succeeded, waves.calls) < 0.5 && ratio(spread.succeeded, spread.calls) > 0.95);
    }

    void recoveryDoesNotDependOnTheDuration()
    {
        for (const char *duration : {"fleet.duration=20s", "fleet.duration=1h"}) {
            const FleetReport herd = simulated(*loadExample("fleet-herd"), duration);
            // The last wave comes after waits of 2, 4 and 8 s.
            VERIFY_WITHIN(toSeconds(*herd.result.recoveredAfter(herd.model)), 14.0, 0.02);
            QCOMPARE(herd.result.longestQueue, 100);
        }
    }

    void aBusyFleetsOwnBadMomentsAreNoAftermath()
    {
        for (const quint32 seed : {1, 2, 3}) {
            const FleetReport busy = simulated({}, "fleet.rate=180 fleet.queue=10 fleet.outage=10s..20s", seed);
            QVERIFY(busy.result.recoveredAfter(busy.model).value_or(1h) < 5s);
        }
    }

    void aFleetWhoseBreakersAreOpenHasNotRecovered()
    {
        const FleetReport late =
            simulated({},
                      "fleet.rate=20 fleet.duration=120s fleet.clients=1 timeouts.headers=200ms "
                      "fleet.spike=10s..15sx10 fleet.queue=50 breaker.enabled=true breaker.open_for=30s",
                      8);
        QVERIFY(late.result.recoveredAfter(late.model).value_or(0s) > 25s);
        const FleetReport down =
            simulated({},
                      "fleet.rate=195 fleet.duration=120s fleet.clients=100 timeouts.headers=200ms "
                      "fleet.spike=10s..20sx3 fleet.queue=1000 breaker.enabled=true breaker.open_for=5s",
                      8);
        QVERIFY(down.needsCure());
    }

    void aBacklogThatMustShrinkIsNotCalledEndless()
    {
        VERIFY_CONTAINS(simulated({}, "fleet.rate=66 fleet.outage=10s..30s", 2).verdict().sentence,
                        "Raise fleet.duration");
    }

    void aSettingThatCouldNotWorkIsRefused()
    {
        for (const char *setting : {"timeouts.connect=1s", "retry.replay_stale=off", "pool.max_idle=1"})
            QCOMPARE(Program({"simulate", "fleet-storm", "--set", setting}).wait(), 2);
    }

    void aWriteWithNoKeyIsNotRepeatedAfterATimeout()
    {
        const FleetResult result = simulated(*loadExample("fleet-storm"), "request.method=POST").result;
        QCOMPARE(result.attempts, result.calls);
    }

    void theSeedDecides()
    {
        QCOMPARE(simulated({}, "fleet.failure_rate=0.2", 7).toJson(),
                 simulated({}, "fleet.failure_rate=0.2", 7).toJson());
        QVERIFY(simulated({}, {}, 7).result.calls != simulated({}, {}, 8).result.calls);
    }

    void sizeAndMemoryAreBounded()
    {
        Program refused({"simulate", "fleet-storm", "--set", "fleet.rate=1000000"});
        QCOMPARE(refused.wait(), 2);
        VERIFY_CONTAINS(refused.errors(), "fleet.rate");
        QCOMPARE(simulated({}, patient + QString("fleet.rate=100000 fleet.workers=1")).result.end,
                 FleetResult::End::TooManyWaiting);
        const FleetResult grown = simulated({}, "fleet.rate=5000 fleet.workers=1 timeouts.headers=100ms").result;
        QVERIFY(grown.end == FleetResult::End::Whole && grown.series.back().queue > 800'000);
    }

    void aRealOverloadAgrees()
    {
        const QString policy = "retry.max_attempts=3 retry.base=100ms timeouts.headers=5s ";
        const Trace real =
            run("{{lab}}", (policy + "load.rate=160 load.duration=8s lab.capacity=4 lab.queue=8").split(' ')
                               << "lab.script=200 delay=50ms");
        const QTemporaryDir folder;
        QVERIFY(saveRun(run("{{lab}}", {"load.calls=20", "load.concurrency=10", "lab.script=200 delay=50ms"}),
                        folder.filePath("calm.json")));
        const FleetResult model =
            simulated({}, policy + "fleet.rate=160 fleet.workers=4 fleet.queue=8 fleet.service_time=" +
                              folder.filePath("calm.json"))
                .result;
        const Summary seen = summarize(real);
        VERIFY_WITHIN(ratio(model.attempts, model.calls), seen.attemptsPerCall(), 0.1);
        VERIFY_WITHIN(ratio(model.succeeded, model.calls), ratio(seen.succeeded, seen.calls), 0.1);
    }

    void policiesStandSideBySide()
    {
        Program program({"simulate", "fleet-storm", "--vary", "retry.budget=off,10", "--json"});
        QCOMPARE(program.wait(), 0);
        const QJsonArray runs = program.json()["runs"].toArray();
        QVERIFY(runs[0]["summary"]["recovered_after_ms"].isNull() &&
                runs[1]["summary"]["recovered_after_ms"].toDouble() > 0);
    }
};

const bool simulationAdded = addSuite<SimulationTest>("simulation_test");

} // namespace stallscope::test

#include "simulation_test.moc"
