#include "core/base/random.h"
#include "core/experiment/comparison.h"
#include "core/experiment/noise.h"
#include "core/report/occupancy.h"
#include "tests/support/made_up_run.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class CompareTest : public QObject {
    Q_OBJECT

    static std::vector<Duration> latencies(int seed, int count, double scale)
    {
        std::vector<Duration> sample;
        sample.reserve(count);
        for (int i = 0; i < count; ++i)
            sample.push_back(fromMilliseconds(scale * (10 - 20 * std::log1p(-seededDraw(seed, 0, i)))));
        std::ranges::sort(sample);
        return sample;
    }

private slots:
    void fewCallsStillShowThatAWarningWent()
    {
        const auto runWith = [](int status) {
            return std::make_shared<const Trace>(
                madeUpRun(1, 3, [status](const Asked &) { return Treatment{status, 1s}; }));
        };
        VERIFY_CONTAINS(compareRuns({runWith(504), runWith(200)}).verdict.sentence, "no longer warns of");
        VERIFY_CONTAINS(compareRuns({runWith(200), runWith(200)}).verdict.sentence, "too few calls");
    }

    void noiseIsToldFromADifference()
    {
        int falseAlarms = 0;
        int found = 0;
        for (int seed = 0; seed < 200; ++seed) {
            falseAlarms +=
                compareQuantiles(latencies(seed, 100, 1), latencies(seed + 1000, 100, 1), 0.5) == Difference::Real ? 1
                                                                                                                   : 0;
            found += compareQuantiles(latencies(seed, 100, 1), latencies(seed + 1000, 100, 2), 0.5) == Difference::Real
                         ? 1
                         : 0;
        }
        QVERIFY2(falseAlarms <= 10 && found >= 180, qPrintable(QString("%1 %2").arg(falseAlarms).arg(found)));
        QCOMPARE(compareQuantiles(latencies(1, 20, 1), latencies(2, 20, 9), 0.99), Difference::TooFew);
        std::vector<Duration> fewSlow(100, 20ms);
        std::vector<Duration> moreSlow = fewSlow;
        std::fill(fewSlow.end() - 8, fewSlow.end(), 1s);
        std::fill(moreSlow.end() - 12, moreSlow.end(), 1s);
        QCOMPARE(compareQuantiles(fewSlow, moreSlow, 0.9), Difference::TooFew);
        QCOMPARE(compareShares({48, 100}, {52, 100}), Difference::Noise);
        QCOMPARE(compareShares({50, 100}, {90, 100}), Difference::Real);
    }

    void occupancyMatchesTheServer()
    {
        const RawServer server([](QSslSocket &socket, const RawServer::Request &) {
            QTimer::singleShot(200, &socket, [&socket] { socket.write(RawServer::response(200)); });
        });
        const Trace trace =
            run(server.url(), {"load.burst=6", "load.calls=12", "load.pause=200ms", "pool.max_idle_per_host=2"});
        const Occupancy occupancy(trace);
        QCOMPARE(std::ssize(occupancy.lanes()), server.accepted);
        QCOMPARE(occupancy.levels({0s, trace.length}, 1)[0].busy, 6);
        const Duration resting = trace.calls[6].start - 50ms;
        const Occupancy::Level between = occupancy.levels({resting, resting + 1ms}, 1)[0];
        QCOMPARE(QList({between.open, between.busy, between.idle}), QList({2, 0, 2}));
    }
};

const bool compareAdded = addSuite<CompareTest>("compare_test");

} // namespace stallscope::test

#include "compare_test.moc"
#include "core/experiment/comparison.h"
#include "tests/support/made_up_run.h"
