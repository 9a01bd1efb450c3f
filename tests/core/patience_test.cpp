#include "tests/support/nginx.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

/// Limits longer than those built into Qt. These tests spend minutes asleep.
class PatienceTest : public QObject {
    Q_OBJECT

private slots:
    void aConnectLimitLongerThanQtsIsHonoured()
    {
        const Trace trace = run("{{lab}}/", {"lab.listener=black-hole", "timeouts.connect=31s", "timeouts.attempt=off",
                                             "retry.max_attempts=1"});
        QCOMPARE(story(trace.calls[0]), "timeout:connect@connect attempts_exhausted");
    }

    void aConnectionOutlivesQtsCache()
    {
        const Nginx nginx("keepalive_timeout 600s;");
        const QStringList settings{"pool.idle_timeout=5m", "load.calls=2", "load.pause=125s"};
        const std::array runners{startRun(scenarioWith(nginx.url(Nginx::Plain), settings)),
                                 startRun(scenarioWith(nginx.url(Nginx::H2), settings))};
        for (const auto &runner : runners)
            QCOMPARE(story(finish(*runner).calls[1]), "200 reused succeeded");
        QCOMPARE(distinct(nginx.log(4), "connection"), 2);
    }
};

const bool patienceAdded = addSuite<PatienceTest>("patience_test");

} // namespace stallscope::test

#include "patience_test.moc"
