#include "core/policy/backoff.h"
#include "core/policy/decide.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/trace/run_file.h"
#include "core/trace/summary.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace stallscope::test {

/// Seeded, so that a failure's row name repeats it.
class Dice {
public:
    explicit Dice(quint32 seed) : m_random(seed) {}
    int upTo(int most) { return m_random.bounded(most + 1); }
    double share() { return m_random.generateDouble(); }
    bool toss() { return upTo(1) == 1; }
    /// From nothing to minutes, evenly over the orders of magnitude.
    Duration time() { return Duration(qRound64(std::pow(10, 8.5 * share())) - 1); }
    template <typename T>
    T oneOf(std::initializer_list<T> values)
    {
        return values.begin()[upTo(static_cast<int>(values.size()) - 1)];
    }
    template <typename T>
    T any()
    {
        return static_cast<T>(upTo(static_cast<int>(allValues<T>().size()) - 1));
    }
    QString text()
    {
        QString text;
        for (int left = upTo(8); left > 0; --left)
            text += oneOf({"a", " ", "\n", "\r\n", "\t", "\"", "\"\"\"", "'", "\\", "#", "=", "[", "é", "漢", "🌍",
                           "\x01", "\x7f", "\u2028"});
        return text;
    }

private:
    QRandomGenerator m_random;
};

namespace {

RetrySettings anyRetrySettings(Dice &dice)
{
    RetrySettings settings{.maxAttempts = 1 + dice.upTo(5),
                           .base = dice.time(),
                           .multiplier = 1 + 9 * dice.share(),
                           .cap = dice.time(),
                           .jitter = dice.any<Jitter>(),
                           .jitterFactor = dice.share()};
    settings.retryAfter = dice.any<RetryAfterMode>();
    return settings;
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

    static quint32 seed()
    {
        QFETCH_GLOBAL(const int, number);
        return number;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("number");
        for (int number = 1; number <= 25; ++number)
            QTest::addRow("seed %d", number) << number;
    }

    void aWaitStaysInItsBounds()
    {
        Dice dice(seed());
        for (int round = 0; round < 2000; ++round) {
            const RetrySettings settings = anyRetrySettings(dice);
            const int retry = dice.oneOf({1, 2, 3, 10, 64, 100'000});
            const Duration previous = dice.time();
            const double draw = dice.share();
            const Duration wait = backoff(settings, retry, previous, draw);
            const bool spreadsUp = settings.jitter == Jitter::Centered || settings.jitter == Jitter::Added;
            QVERIFY(wait >= 0s && wait <= scaled(settings.cap, spreadsUp ? 1 + settings.jitterFactor : 1) + 1us);
            QVERIFY(backoff(settings, retry + 1, previous, draw) >= wait);
            QVERIFY(backoff(settings, retry, previous, (1 + draw) / 2) >= wait);
        }
    }

    void aRetryIsAllowedInTimeAndSafe()
    {
        Dice dice(seed());
        int retried = 0;
        for (int round = 0; round < 4000; ++round) {
            const RetrySettings settings = anyRetrySettings(dice);
            AttemptResult attempt{.method = dice.oneOf({"GET", "PUT", "POST", "PATCH"}), .reused = dice.toss()};
            if (dice.toss())
                attempt.key = "k";
            if (dice.toss())
                attempt.error = Failure{dice.any<ErrorKind>()};
            else
                attempt.status = dice.oneOf({200, 304, 400, 408, 409, 429, 500, 503, 504});
            attempt.processed = attempt.status ? Processed::Answered : dice.oneOf({Processed::No, Processed::Maybe});
            const RetryContext context{.retries = dice.upTo(4),
                                       .timeLeft = dice.time(),
                                       .retryAfter = dice.toss() ? std::optional(dice.time()) : std::nullopt,
                                       .budgetAllows = dice.upTo(9) > 0,
                                       .breakerOpen = dice.upTo(9) == 0,
                                       .draw = dice.share()};
            const Decision decision = decide(attempt, context, settings);
            QCOMPARE(decision.wait.has_value(), decision.retry);
            if (!decision.retry)
                continue;
            ++retried;
            QVERIFY(!attempt.isSuccess() && context.budgetAllows && !context.breakerOpen);
            QVERIFY(context.retries + 2 <= settings.maxAttempts && *decision.wait < *context.timeLeft);
            QVERIFY(settings.retryAfter == RetryAfterMode::Ignore || decision.wait >= context.retryAfter);
            QVERIFY(!attempt.method.startsWith("P") || attempt.method == "PUT" || attempt.key ||
                    attempt.processed == Processed::No || attempt.status == 408 || attempt.status == 429);
        }
        QVERIFY(retried > 100);
    }

    void thePoolAddsUpToWhatTheServerSaw()
    {
        Dice dice(seed());
        const int most = 1 + dice.upTo(7);
        const QStringList settings{"load.calls=60",
                                   dice.oneOf<QString>({"load.concurrency=%1", "load.burst=%1"}).arg(1 + dice.upTo(11)),
                                   QString("pool.max_per_host=%1").arg(most),
                                   QString("pool.max_idle_per_host=%1").arg(dice.upTo(5)),
                                   dice.oneOf({"pool.max_lifetime=off", "pool.max_lifetime=20ms"}),
                                   "request.method=PUT",
                                   "request.body=" + QString(dice.oneOf({0, 10, 200'000}), 'x')};
        RawServer server(
            [&dice](QSslSocket &socket, const RawServer::Request &) {
                QTimer::singleShot(dice.upTo(3), &socket, [&socket, fate = dice.upTo(9)] {
                    if (fate == 0)
                        return RawServer::reset(socket);
                    socket.write(
                        RawServer::response(fate == 1 ? 503 : 200, "body", fate == 2 ? "Connection: close\r\n" : "")
                            .chopped(fate == 3 ? 2 : 0));
                    if (fate == 2 || fate == 3)
                        socket.disconnectFromHost();
                });
            },
            dice.toss());
        const Trace trace = run(server.url(), settings);

        const Summary summary = summarize(trace);
        QCOMPARE(summary.attempts, server.requests.size());
        QCOMPARE(summary.pool.hits + summary.pool.misses, summary.attempts);
        QCOMPARE(summary.pool.misses, server.accepted);
        QCOMPARE(summary.connections, server.accepted);
        QList<qsizetype> ours;
        QList<qsizetype> theirs;
        for (const ConnectionRecord &connection : trace.connections) {
            ours << connection.requests;
            theirs << std::ranges::count(server.requests, connection.id, &RawServer::Request::connection);
            QVERIFY(std::ranges::count_if(trace.connections, [&](const ConnectionRecord &other) {
                        return other.opened <= connection.opened && other.closed > connection.opened;
                    }) <= most);
        }
        QVERIFY(std::ranges::is_permutation(ours, theirs));
        for (const Call &call : trace.calls) {
            for (const Attempt &attempt : call.attempts) {
                Duration phases{};
                for (const Span &span : attempt.spans)
                    phases += span.length;
                QCOMPARE(phases, *attempt.end - attempt.start);
            }
        }
        QTRY_COMPARE(server.open, 0);

        const auto opened = parseRunFile(runFileOf(trace), {});
        QVERIFY(opened);
        QCOMPARE(runFileOf(*opened), runFileOf(trace));
    }

    void aRunFileKeepsAnyTextHoweverItIsCut()
    {
        Dice dice(seed());
        Trace trace = run("{{lab}}");
        Attempt &attempt = trace.calls[0].attempts[0];
        attempt.url = dice.text() + "}]";
        attempt.key = dice.text();
        for (int left = dice.upTo(50); left > 0; --left)
            attempt.response->body += static_cast<char>(dice.upTo(255));
        const QByteArray file = runFileOf(trace);
        qsizetype at = 0;
        const auto opened = readRunFile(
            [&] {
                const int size = 4 + dice.upTo(40);
                return file.mid(std::exchange(at, at + size), size);
            },
            {});
        QVERIFY2(opened, file.constData());
        const Attempt &again = opened->calls[0].attempts[0];
        QCOMPARE(again.url, attempt.url);
        QCOMPARE(again.key, attempt.key);
        QCOMPARE(again.response->body, attempt.response->body);
    }

    void aScenarioOpensAsItWasSaved()
    {
        Dice dice(seed());
        for (int round = 0; round < 20; ++round) {
            Scenario scenario;
            for (const Setting &setting : allSettings()) {
                const QString value = !setting.choices.isEmpty()
                                          ? setting.choices[dice.upTo(static_cast<int>(setting.choices.size()) - 1)]
                                      : setting.kind == SettingKind::Flag ? dice.oneOf({"true", "false"})
                                      : setting.kind == SettingKind::Quantity
                                          ? QString::number(dice.upTo(2000) / dice.oneOf({1.0, 8.0, 1000.0})) +
                                                dice.oneOf({"", "", "ms", "s", "m", "KiB"})
                                          : dice.text();
                if ((!setting.mapPath || setting.kind == SettingKind::Quantity) && dice.toss())
                    std::ignore = applyText(scenario, setting.key, value);
            }
            QVERIFY(scenario.chosen.size() > 5);
            const auto opened = parseScenario(scenarioText(scenario), {});
            QVERIFY2(opened, qPrintable(opened ? QString() : opened.error().text() + '\n' + scenarioText(scenario)));
            QCOMPARE(scenarioToJson(*opened), scenarioToJson(scenario));
        }
    }
};

const bool propertyAdded = addSuite<PropertyTest>("property_test");

} // namespace stallscope::test

#include "property_test.moc"
