#include "core/scenario/examples.h"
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
    void examples_data()
    {
        QTest::addColumn<QString>("expected");
        const auto thrice = [](const QString &attempt) {
            return QString("%1 transient | %1 transient | %1 attempts_exhausted").arg(attempt);
        };
        QTest::newRow("flaky-upstream") << "503 new transient | 503 reused transient | 200 reused succeeded";
        QTest::newRow("silent-upstream") << "timeout:headers@headers new unsafe_to_repeat";
        QTest::newRow("black-hole") << thrice("timeout:connect@connect");
        QTest::newRow("tls-stall") << thrice("timeout:tls@tls new");
    }

    void examples()
    {
        QFETCH(const QString, expected);
        QCOMPARE(story(finish(*startRun(*loadExample(QTest::currentDataTag()))).calls[0]), expected);
    }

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
