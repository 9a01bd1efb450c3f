#include "core/diagnosis/advice.h"
#include "core/experiment/trial_judge.h"
#include "core/export/run_report.h"
#include "core/report/cause_report.h"
#include "tests/support/made_up_run.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

namespace stallscope::test {
namespace {

QString claimOf(const Trace &trace, FindingCode code, Severity least = Severity::Note)
{
    const Findings findings = findingsOf(trace);
    const auto found = std::ranges::find(findings, code, &Finding::code);
    return found == findings.end() || found->severity > least ? QString() : found->message();
}

/// A server that loses 40 ms on a reused connection unless `acksAtOnce`, and gives every fifth request `other`.
Trace runWithTwoFaults(const Treatment &other, bool acksAtOnce = false)
{
    return madeUpRun(4, 200, [&](const Asked &asked) {
        return asked.number % 5 == 0 ? other : Treatment{.latency = asked.turn == 1 || acksAtOnce ? 2ms : 44ms};
    });
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void errorsThatOneStallHeldUpAreNoTimeout()
    {
        for (const int status : {503, 504}) {
            QCOMPARE(codesOf(madeUpRun(4, 200,
                                       [&](const Asked &asked) {
                                           return Treatment{asked.number > 20 ? status : 200,
                                                            asked.at == 400ms ? 130ms : 20ms};
                                       })),
                     "");
        }
    }

    void aQueueIsFoundInWhateverOrderTheFirstRequestsReachIt()
    {
        std::mt19937 random(1);
        for (int again = 0; again < 60; ++again) {
            const int callers = 8 + again % 3 * 8;
            std::vector<int> places(callers);
            std::iota(places.begin(), places.end(), 1);
            std::ranges::shuffle(places, random);
            const Trace trace = madeUpRun(callers, 200, [&](const Asked &asked) {
                return Treatment{.latency = 50ms * (asked.number <= callers ? places[asked.number - 1] : callers)};
            });
            VERIFY_CONTAINS(claimOf(trace, FindingCode::Queueing), "about 1 at once, or 20 a second");
        }
    }

    void aSpreadOfLatenciesIsNoQueue()
    {
        std::mt19937 random(1);
        for (int again = 0; again < 600; ++again) {
            const int callers = 8 + again % 3 * 8;
            std::lognormal_distribution<double> spread(0, 0.1 + again % 5 * 0.1);
            const auto serve = [&](const Asked &) {
                const bool isCached = random() % 100 < again % 7UL * 2;
                return Treatment{.latency = scaled(isCached ? 40ms : 600ms, spread(random))};
            };
            const int calls = again % 4 == 0 ? callers : 200;
            QCOMPARE(claimOf(madeUpRun(callers, calls, serve), FindingCode::Queueing), "");
        }
    }

    void aDelayOf40MsDoesNotHideFailuresOrStalls()
    {
        for (const Treatment &other : {Treatment{503, 44ms}, Treatment{200, 3s}}) {
            const Trace trace = runWithTwoFaults(other);
            const RunReport report(trace, 20);
            QVERIFY(!claimOf(trace, FindingCode::SteadyDelay).isEmpty());
            QVERIFY2(!(report.headline() + report.verdict.sentence).contains("40 ms"), qPrintable(report.headline()));
            QCOMPARE(report.rows.front().call->id % 5, 0);
        }
        VERIFY_CONTAINS(RunReport(runWithTwoFaults({200, 44ms}), 20).verdict.sentence, "40 ms longer");
    }

    void aTrialIsJudgedByItsOwnSymptom()
    {
        const Trace before = runWithTwoFaults({200, 3s});
        const Examination examination(before);
        const Symptom &delay = *troubleIn(examination).back();
        QCOMPARE(delay.key.kind, SymptomKind::AckDelay);
        const TrialJudge judge(delay, examination.symptoms());
        QCOMPARE(judge.badCallsIn(runWithTwoFaults({200, 3s}, true)).part, 0);
        const Trace slowToStart =
            madeUpRun(24, 72, [](const Asked &asked) { return Treatment{.latency = asked.turn == 1 ? 60ms : 2ms}; });
        QCOMPARE(judge.badCallsIn(slowToStart).part, 0);
        QCOMPARE(judge.resultOf(judge.badCallsIn(before)), TrialResult::Stayed);
        VERIFY_CONTAINS(trialCells({.symptom = delay.key, .leavesTroubleOut = true}).last(),
                        "counts only the 40 ms delay");
        QVERIFY(!trialCells({.symptom = delay.key}).last().contains("counts only"));
    }

    void aTimeoutAmongPromptErrorsIsFound()
    {
        const Trace trace = madeUpRun(4, 300, [](const Asked &asked) {
            return Treatment{asked.number > 20 ? 503 : 200, asked.number > 20 && asked.number % 9 == 0 ? 500ms : 20ms};
        });
        VERIFY_CONTAINS(claimOf(trace, FindingCode::UpstreamLimit), "after 500 ms");
    }

    void aBadBackendThatTakesItsTurnIsNoLimit()
    {
        for (const Duration latency : {20ms, 2000ms}) {
            const Trace trace = madeUpRun(1, 120, [&](const Asked &asked) {
                const int backend = asked.number % 6;
                return Treatment{backend == 0 ? 503 : 200, backend == 0 ? latency : 20ms,
                                 "X-Upstream: " + QByteArray::number(backend) + '\n'};
            });
            QCOMPARE(codesOf(trace), "common_factor");
        }
    }

    void aPlaceInAConnectionsLifeIsNamed()
    {
        std::mt19937 random(1);
        const auto troubledIf = [&](int callers, const std::function<bool(const Asked &)> &isBad) {
            return claimOf(madeUpRun(callers, 2000,
                                     [&](const Asked &asked) {
                                         const Duration noise(random() % 30'000);
                                         return isBad(asked) ? Treatment{0, 150ms + 40 * noise} : Treatment{200, noise};
                                     }),
                           FindingCode::CommonFactor, Severity::Warning);
        };
        VERIFY_CONTAINS(troubledIf(6, [](const Asked &asked) { return asked.turn == 40; }), "number 40 ");
        VERIFY_CONTAINS(troubledIf(6, [](const Asked &asked) { return asked.age > 1s; }), "is 1");
        for (const int callers : {1, 2, 6}) {
            QCOMPARE(troubledIf(callers, [](const Asked &asked) { return asked.number % 40 == 0; }), "");
            for (int again = 0; again < 30; ++again)
                QCOMPARE(troubledIf(callers, [&](const Asked &) { return random() % 200 == 0; }), "");
        }
    }

    void callersThatReconnectTogetherMeetNoPause()
    {
        const Trace trace = madeUpRun(3, 150, [](const Asked &asked) {
            return Treatment{.latency = asked.turn == 1 ? 1200ms : 20ms, .closes = asked.turn == 12};
        });
        QCOMPARE(codesOf(trace), "common_factor slow_tail");
        VERIFY_CONTAINS(claimOf(trace, FindingCode::CommonFactor), "first request");
    }

    void aStallAtTheStartIsAPauseOnlyIfItRecurs()
    {
        const auto pausingEvery = [](Duration period) {
            return madeUpRun(4, 1500, [period](const Asked &asked) {
                return Treatment{.latency = 20ms + std::max<Duration>(0s, 1200ms - asked.at % period)};
            });
        };
        QCOMPARE(codesOf(pausingEvery(4s)), "server_pause");
        QCOMPARE(claimOf(pausingEvery(1h), FindingCode::ServerPause), "");
    }

    void oneBusyConnectionGivesOnlyAClue()
    {
        const Trace trace = madeUpRun(1, 200, [](const Asked &asked) {
            return asked.turn == 20 ? Treatment{0, 150ms + asked.number * 3ms} : Treatment{};
        });
        QCOMPARE(codesOf(trace), "");
        VERIFY_CONTAINS(claimOf(trace, FindingCode::CommonFactor),
                        QRegularExpression("number 20 on a connection.*once in 20 requests"));
    }

    void callersInStepAtOneNumberMeetNoPause()
    {
        const Trace trace = madeUpRun(3, 150, [](const Asked &asked) {
            return Treatment{.latency = asked.turn == 5 ? 1200ms : 20ms, .closes = asked.turn == 9};
        });
        QCOMPARE(codesOf(trace), "common_factor slow_tail");
        VERIFY_CONTAINS(claimOf(trace, FindingCode::CommonFactor), "number 5 ");
    }

    void idleTimeIsNotBlamedWhereMostSurviveIt()
    {
        const auto staleIf = [](const std::function<bool(const Asked &)> &dies) {
            const auto serve = [&](const Asked &asked) {
                return Treatment{.status = dies(asked) ? 0 : 200, .pause = 200ms};
            };
            return claimOf(madeUpRun(3, 3000, serve), FindingCode::StaleConnection);
        };
        QCOMPARE(staleIf([](const Asked &asked) { return asked.number % 10 == 0; }), "");
        VERIFY_CONTAINS(staleIf([](const Asked &asked) { return asked.turn == 7; }), "request number 7 ");
        VERIFY_CONTAINS(staleIf([](const Asked &asked) { return asked.turn > 1; }), "after being idle for 200 ms");
    }

    void theForecastCountsOnTheCureThatIsAdvised()
    {
        const auto advice = adviceFor(madeUpRun(
            3, 600, [](const Asked &asked) { return Treatment{.status = asked.turn > 1 ? 0 : 200, .pause = 200ms}; }));
        QVERIFY(advice->asCure().settings.contains("pool.idle_timeout=100ms"));
        QCOMPARE(advice->after.requestsPerCall, 1.0);
    }

    void aBadBackendBehindABalancerOfConnectionsIsFound()
    {
        const Trace trace =
            madeUpRun(9, 300, [](const Asked &asked) { return Treatment{asked.connection % 3 == 0 ? 500 : 200}; });
        VERIFY_CONTAINS(claimOf(trace, FindingCode::CommonFactor), "confined to 3 connections");
        std::mt19937 random(1);
        for (int again = 0; again < 60; ++again) {
            const auto serve = [&](const Asked &) { return Treatment{random() % 10 < 3 + again % 7U ? 500 : 200}; };
            QCOMPARE(claimOf(madeUpRun(24, 100 + 10 * again, serve), FindingCode::CommonFactor), "");
        }
    }

    void oneBackendThatForgetsConnectionsIsFound()
    {
        const Trace trace = madeUpRun(24, 600, [](const Asked &asked) {
            const int backend = asked.connection % 3;
            return Treatment{.status = backend == 0 && asked.turn > 1 ? 0 : 200,
                             .headers = "X-Backend: " + QByteArray::number(backend) + '\n',
                             .pause = 3s};
        });
        VERIFY_CONTAINS(claimOf(trace, FindingCode::StaleConnection, Severity::Warning), "idle for 3 s");
    }

    void oneFailoverIsNoForgetfulBackend()
    {
        const Trace trace = madeUpRun(9, 90, [](const Asked &asked) {
            return Treatment{.status = asked.connection <= 6 && asked.turn > 1 ? 0 : 200, .pause = 1s};
        });
        QCOMPARE(claimOf(trace, FindingCode::StaleConnection), "");
    }

    void anOutageAtTheStartIsNotBlamedOnNewConnections()
    {
        const Trace trace = madeUpRun(3, 200, [](const Asked &asked) {
            return asked.at < 3s ? Treatment{0, 110ms + asked.number % 9 * 20ms} : Treatment{};
        });
        QCOMPARE(codesOf(trace), "");
        VERIFY_CONTAINS(claimOf(trace, FindingCode::Outage), "from the run's start");
    }

    void theForecastKnowsThatAnOutageOutlastsTheRetries()
    {
        const auto advice = adviceFor(madeUpRun(
            1, 1000, [](const Asked &asked) { return Treatment{asked.at >= 5s && asked.at < 9s ? 503 : 200}; }));
        QVERIFY(advice->after.successRate > 0.79 && advice->after.successRate < 0.85);
        VERIFY_CONTAINS(advice->limits.join(' '), "such an outage");
    }

    void everyThirdRefusedIsNoLimitAtTheRateSent()
    {
        const Trace trace = madeUpRun(1, 160, [](const Asked &asked) {
            return Treatment{.status = asked.number % 3 == 0 ? 503 : 200, .pause = 80ms};
        });
        VERIFY_CONTAINS(claimOf(trace, FindingCode::RateLimited), "above about 6.7 a second");
    }

    void outagesThatKillConnectionsAreNotBlamedOnNewOnes()
    {
        const Trace trace = madeUpRun(2, 1500, [](const Asked &asked) {
            return asked.at % 5s > 3s ? Treatment{0, 110ms + asked.number % 9 * 20ms} : Treatment{};
        });
        QCOMPARE(codesOf(trace), "");
        VERIFY_CONTAINS(claimOf(trace, FindingCode::Outage), "the longest of 4 such stretches");
    }

    void anOutageIsGivenItsTimes()
    {
        const Trace trace = madeUpRun(
            2, 400, [](const Asked &asked) { return Treatment{asked.at >= 1s && asked.at <= 3s ? 502 : 200}; });
        VERIFY_CONTAINS(claimOf(trace, FindingCode::Outage), "from 12:00:01.000 to 12:00:03.000 UTC");
        std::mt19937 random(1);
        for (const unsigned percent : {20, 50, 80, 95}) {
            const auto atRandom = [&](const Asked &) { return Treatment{random() % 100 < percent ? 502 : 200, 90ms}; };
            QCOMPARE(claimOf(madeUpRun(1, 2000, atRandom), FindingCode::Outage), "");
        }
    }
};

const bool patternsAdded = addSuite<PatternsTest>("patterns_test");

} // namespace stallscope::test

#include "core/experiment/trial_judge.h"
#include "core/export/run_report.h"
#include "core/report/cause_report.h"
#include "patterns_test.moc"
