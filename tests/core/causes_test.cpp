#include "core/diagnosis/analysis.h"
#include "core/trace/run_file.h"
#include "tests/support/made_up_run.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

namespace stallscope::test {
namespace {

/// "bad_backend likely, idle_drop possible"
QString causesOf(const Trace &trace, Confidence least = Confidence::Likely)
{
    QStringList named;
    for (const CauseFound &found : analysisOf(trace).causes) {
        if (found.confidence <= least)
            named << found.cause.id + ' ' + nameOf(found.confidence);
    }
    named.sort();
    return named.join(", ");
}

/// Skewed latency, backends of different speeds, cold connections, announced closes and pauses between calls.
Trace healthyRun(unsigned seed)
{
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    const auto oneOf = [&](const auto &choices) { return choices.at(random() % choices.size()); };
    const double median = std::pow(10, between(0, 2.5));
    std::lognormal_distribution spread(0.0, between(0.05, median < 50 ? 0.9 : 0.5));
    std::vector<double> speeds(1 + random() % 5);
    std::ranges::generate(speeds, [&] { return between(0.7, 1.5); });
    const Duration cold = oneOf(std::array<Duration, 3>{0ms, 20ms, 80ms});
    const Duration pause = oneOf(std::array<Duration, 4>{0ms, 0ms, 100ms, 2s});
    const int requestsOnOne = oneOf(std::array{10, 100, 1000});
    const bool pinsConnections = random() % 2 == 0;
    const int callers = oneOf(std::array{1, 3, 16, 40});
    return madeUpRun(callers, oneOf(std::array{20, 80, 250, 600}), [&](const Asked &asked) {
        const std::size_t backend = (pinsConnections ? asked.connection : asked.number) % speeds.size();
        return Treatment{.latency = fromMilliseconds(median * speeds[backend] * spread(random)) +
                                    (asked.turn == 1 ? cold : 0ms),
                         .headers = "X-Backend: " + QByteArray::number(backend) + '\n',
                         .closes = asked.turn == requestsOnOne,
                         .pause = pause};
    });
}

Trace closedWhenIdle()
{
    return madeUpRun(3, 120,
                     [](const Asked &asked) { return Treatment{.status = asked.turn > 1 ? 0 : 200, .pause = 2s}; });
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

private slots:
    void eachCauseIsWholeAndInTheManual()
    {
        const std::vector<Cause> causes = allCauses();
        QVERIFY(causes.size() >= 40);
        for (const Cause &cause : causes)
            QVERIFY2(cause.title.endsWith('.') && !cause.check.isEmpty() && !cause.fix.isEmpty() &&
                         cause.source.startsWith("http") && !cause.symptoms.empty(),
                     qPrintable(cause.id));
        Program listing({"causes", "--markdown"});
        QCOMPARE(listing.wait(), 0);
        QFile manual(SOURCE_PATH "/docs/causes.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        QVERIFY2(QString(manual.readAll()).endsWith(listing.output()), "run ./dev format");
        Program mistyped({"causes", "nat_timout"});
        QCOMPARE(mistyped.wait(), 2);
        VERIFY_CONTAINS(mistyped.errors(), "did you mean nat_timeout");
    }

    void atMostOneHealthyRunInAHundredGetsAWarning()
    {
        QStringList alarms;
        for (unsigned seed = 0; seed < 1000; ++seed) {
            const Trace trace = healthyRun(seed);
            QVERIFY(!causesOf(trace).contains("confirmed"));
            if (const QString codes = codesOf(trace); !codes.isEmpty())
                alarms << QString::number(seed) + ": " + codes;
        }
        qInfo("%lld of 1000 healthy runs got a warning", alarms.size());
        QVERIFY2(alarms.size() <= 10, qPrintable(alarms.join("; ")));
    }

    void twoFaultsAreBothNamed()
    {
        std::mt19937 random(1);
        const Trace trace = madeUpRun(4, 600, [&](const Asked &asked) {
            const QByteArray backend = "X-Upstream: " + QByteArray::number(asked.number % 5) + '\n';
            return Treatment{.status = asked.turn == 30        ? 0
                                       : asked.number % 5 == 0 ? 500
                                                               : 200,
                             .latency = Duration(random() % 90'000),
                             .headers = backend};
        });
        QCOMPARE(causesOf(trace), "bad_backend likely, request_limit likely");
    }

    void onlyATrialThatWasUndoneAndRepeatedConfirms()
    {
        const auto after = [](TrialResult result, Change change = Change::ShortIdle) {
            Trace trace = closedWhenIdle();
            trace.trials = {
                {.change = change, .symptom = SymptomKey{SymptomKind::Closed}, .calls = 20, .result = result}};
            return causesOf(trace);
        };
        QCOMPARE(causesOf(closedWhenIdle()), "keepalive_race likely");
        QCOMPARE(after(TrialResult::Confirmed), "keepalive_race confirmed");
        for (const TrialResult result :
             {TrialResult::Helped, TrialResult::WentAway, TrialResult::Unclear, TrialResult::Stayed})
            QVERIFY(!after(result).contains("confirmed"));
        QVERIFY(!after(TrialResult::Confirmed, Change::OneCaller).contains("confirmed"));
    }

    void anIdleTimeoutIsDoubtedUntilAReuseHasWorked()
    {
        const auto evidenceOf = [](const Trace &trace) { return analysisOf(trace).causes.front().evidence.join(' '); };
        VERIFY_CONTAINS(evidenceOf(closedWhenIdle()), "cannot tell an idle timeout from a limit of one request");
        const QString afterReuse = evidenceOf(madeUpRun(3, 120, [](const Asked &asked) {
            return Treatment{.status = asked.turn > 2 ? 0 : 200, .pause = asked.turn == 2 ? 2s : 0s};
        }));
        VERIFY_CONTAINS(afterReuse, "idle for 2 s");
        QVERIFY(!afterReuse.contains("cannot tell"));
    }

    void whatFitsNoCauseIsCalledUnknown()
    {
        const Analysis analysis = analysisOf(
            madeUpRun(1, 40, [](const Asked &asked) { return Treatment{asked.number % 4 == 0 ? 418 : 200}; }));
        QVERIFY(analysis.causes.empty());
        VERIFY_CONTAINS(analysis.unexplained.value(0), "10 of 40 attempts failed");
    }

    void aHostIsNeverPutInACommandAsShellCode()
    {
        Trace trace = madeUpRun(1, 3, [](const Asked &) { return Treatment{0}; });
        for (const auto &[url, command] :
             {std::pair("http://api.test/", "dig api.test"), {"http://a;reboot/", "dig HOST"}}) {
            for (Call &call : trace.calls) {
                call.attempts[0].url = url;
                call.attempts[0].error->kind = ErrorKind::Dns;
            }
            QCOMPARE(analysisOf(trace).causes.at(0).cause.command, command);
        }
    }

    void theAnswerIsTheSameOnceARunOutgrowsMemory()
    {
        std::mt19937 random(1);
        Trace whole = madeUpRun(8, 30'000, [&](const Asked &asked) {
            const int backend = static_cast<int>(random() % 4);
            return Treatment{.status = asked.turn == 200                    ? 0
                                       : backend == 0 && random() % 10 == 0 ? 500
                                                                            : 200,
                             .latency = 20ms + Duration(random() % 9000),
                             .headers = "X-Upstream: " + QByteArray::number(backend) + '\n'};
        });
        for (Call &call : whole.calls)
            call.attempts[0].request.body = QByteArray::number(call.id).leftJustified(3000, 'x');
        const auto sampled = parseRunFile(runFileOf(whole), {});
        QVERIFY(sampled && 2 * sampled->calls.size() < whole.calls.size());
        QCOMPARE(causesOf(whole), "bad_backend likely, request_limit likely");
        QCOMPARE(causesOf(*sampled), causesOf(whole));
        QCOMPARE(codesOf(*sampled), codesOf(whole));
    }
};

const bool causesAdded = addSuite<CausesTest>("causes_test");

} // namespace stallscope::test

#include "causes_test.moc"
