#include "core/policy/backoff.h"
#include "core/policy/decide.h"
#include "core/policy/worst_case.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {
namespace {

/// `what` is a status or an error kind; a trailing "!" means that no byte left.
AttemptResult attemptThat(const QByteArray &method, QString what, bool keyed = false)
{
    AttemptResult attempt{.method = method, .key = keyed ? std::optional<QString>("k") : std::nullopt};
    attempt.processed = what.endsWith('!') ? Processed::No : what.toInt() == 0 ? Processed::Maybe : Processed::Answered;
    if (const auto kind = fromName<ErrorKind>(what.remove('!')))
        attempt.error = Failure{*kind};
    else
        attempt.status = what.toInt();
    return attempt;
}

} // namespace

class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void jitters_data()
    {
        QTest::addColumn<int>("low");
        QTest::addColumn<int>("high");
        QTest::newRow("none") << 400 << 400;
        QTest::newRow("full") << 0 << 400;
        QTest::newRow("equal") << 200 << 400;
        QTest::newRow("centered") << 320 << 480;
        QTest::newRow("added") << 400 << 480;
        QTest::newRow("decorrelated") << 100 << 750;
    }

    void jitters()
    {
        QFETCH(const int, low);
        QFETCH(const int, high);
        const RetrySettings settings{.jitter = *fromName<Jitter>(QString(QTest::currentDataTag()))};
        QCOMPARE(backoff(settings, 3, 250ms, 0), low * 1000us);
        QCOMPARE(backoff(settings, 3, 250ms, 1), high * 1000us);
        const Duration late = backoff(settings, 1'000'000, 100h, 1);
        QVERIFY(late >= settings.cap && late <= settings.cap * 6 / 5);
    }

    void retryAfter()
    {
        const QDateTime now = QDateTime::fromString("1994-11-06T08:49:07Z", Qt::ISODate);
        for (const char *text : {"30", " 030 ", "Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT",
                                 "Sun Nov  6 08:49:37 1994"})
            QCOMPARE(parseRetryAfter(text, now), Duration(30s));
        QCOMPARE(parseRetryAfter("Sat, 05 Nov 1994 08:49:37 GMT", now), Duration(0s));
        QVERIFY(parseRetryAfter(QByteArray(400, '9'), now) > 1000h);
        for (const char *junk : {"", "-1", "1.5", "soon", "Sun, 31 Nov 1994 08:49:37 GMT"})
            QVERIFY(!parseRetryAfter(junk, now));
    }

    void decisions_data()
    {
        QTest::addColumn<QString>("reason");
        const std::vector<std::pair<const char *, const char *>> rows{
            {"GET 304", "succeeded"},          {"GET 404", "not_transient"},        {"GET 501", "not_transient"},
            {"GET 503", "transient"},          {"GET 409", "not_transient"},        {"POST 409 key", "transient"},
            {"POST 503", "unsafe_to_repeat"},  {"POST 503 key", "transient"},       {"POST 429", "transient"},
            {"POST 408", "transient"},         {"PATCH reset", "unsafe_to_repeat"}, {"DELETE reset", "transient"},
            {"POST refused!", "transient"},    {"GET dns!", "not_transient"},       {"GET tls!", "not_transient"},
            {"GET protocol", "not_transient"}, {"GET local!", "not_transient"},     {"GET cancelled", "cancelled"}};
        for (const auto &[attempt, reason] : rows)
            QTest::newRow(attempt) << reason;
    }

    void decisions()
    {
        QFETCH(const QString, reason);
        const QList<QByteArray> words = QByteArray(QTest::currentDataTag()).split(' ');
        const AttemptResult attempt = attemptThat(words[0], words[1], words.size() > 2);
        QCOMPARE(nameOf(decide(attempt, {}, {}).reason), reason);
        QCOMPARE(decide(attempt, {}, {.unsafe = true}).retry, reason == "transient" || reason == "unsafe_to_repeat");
        QVERIFY(!decide(attempt, {.retries = 2}, {}).retry);
        QVERIFY(!decide(attempt, {}, {.statuses = {}, .errors = {}}).retry || attempt.status == 409);
    }

    void retryAfterAndTheDeadline()
    {
        const AttemptResult busy = attemptThat("GET", "503");
        const auto with = [&](RetryAfterMode mode, Duration asked, Duration left = 1h) {
            return decide(busy, {.timeLeft = left, .retryAfter = asked, .draw = 1}, {.retryAfter = mode});
        };
        QCOMPARE(with(RetryAfterMode::Floor, 2s).wait, Duration(2s));
        QCOMPARE(with(RetryAfterMode::Floor, 0s).wait, Duration(100ms));
        QCOMPARE(with(RetryAfterMode::Replace, 0s).wait, Duration(0s));
        QCOMPARE(with(RetryAfterMode::Ignore, 1h).wait, Duration(100ms));
        QCOMPARE(with(RetryAfterMode::Floor, 21s).reason, Reason::RetryAfterTooLong);
        QCOMPARE(with(RetryAfterMode::Floor, 2s, 2s).reason, Reason::Deadline);
    }

    void doubtLastsUntilADefiniteAnswer()
    {
        const auto after = [](const QString &results) {
            std::vector<Attempt> attempts;
            for (const QString &result : results.split(' '))
                attempts.push_back({attemptThat("POST", result, true)});
            return nameOf(outcomeOf(attempts));
        };
        QCOMPARE(after("refused! refused!"), "not_sent");
        QCOMPARE(after("503 refused!"), "unknown");
        QCOMPARE(after("504"), "unknown");
        QCOMPARE(after("reset refused! 409 503"), "unknown");
        QCOMPARE(after("reset 409 201"), "answered");
    }

    void theSameSeedGivesTheSameWaitsButNotTheSameKeys()
    {
        const Scenario scenario =
            scenarioWith("{{lab}}", {"lab.script=503", "load.concurrency=3", "idempotency.key=per-call"});
        const auto waitsAndKey = [&](quint32 seed) {
            const Trace trace = finish(*startRun(scenario, seed));
            QList<std::optional<Duration>> waits;
            for (const Call &call : trace.calls)
                waits << call.attempts[0].decision->wait << call.attempts[1].decision->wait;
            return std::pair(waits, trace.calls[0].key);
        };
        const auto first = waitsAndKey(5);
        const auto second = waitsAndKey(5);
        QVERIFY(first.first == second.first && first.second != second.second);
        QVERIFY(first.first != waitsAndKey(6).first && first.first[0] != first.first[2]);
    }

    void theWorstCase()
    {
        const WorstCase usual = worstCaseOf({});
        QCOMPARE(usual.steps.size(), 3U);
        QCOMPARE(usual.least, 15s);
        QCOMPARE(usual.most, 15'300ms);
        QCOMPARE(worstCaseOf(scenarioWith("", {"timeouts.deadline=7s"})).most, 7s);
        QVERIFY(worstCaseOf(scenarioWith("", {"request.method=POST"})).unsafeToRepeat);
        QVERIFY(worstCaseOf(scenarioWith("", {"timeouts.headers=off", "timeouts.attempt=off", "timeouts.deadline=off"}))
                    .steps.empty());
    }
};

const bool policyAdded = addSuite<PolicyTest>("policy_test");

} // namespace stallscope::test

#include "policy_test.moc"
