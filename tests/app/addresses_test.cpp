#include "core/server/lab.h"
#include "core/trace/run_file.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

/// Names are answered by the preloaded fake resolver.
class AddressesTest : public QObject {
    Q_OBJECT

    static QStringList withResolver() { return {"LD_PRELOAD=" FAKE_RESOLVER_PATH}; }
    QString urlOf(const QString &host) const { return "http://" + host + ':' + QString::number(m_server.serverPort()); }

    Trace runProgram(const QString &host, const QStringList &options = {})
    {
        Program program(QStringList{"run", urlOf(host), "--json"} + options, withResolver());
        program.wait();
        return *parseRunFile(program.output().toUtf8(), {});
    }

    RawServer m_server{RawServer::always(RawServer::response(200))};

private slots:
    void anIpv6Literal()
    {
        const RawServer server(RawServer::always(RawServer::response(200)), true, QHostAddress::LocalHostIPv6);
        const Trace trace = run(server.url());
        QVERIFY(trace.calls[0].succeeded);
        QCOMPARE(server.requests[0].header("Host"), trace.connections[0].peer);
    }

    void dualStackFallsBackAndShowsEachAddress()
    {
        const Attempt attempt = runProgram("dual.test").calls[0].attempts.at(0);
        QCOMPARE(attempt.status, 200);
        QCOMPARE(phasesOf(attempt).mid(0, 2), QStringList({"dns", "connect"}));
        QCOMPARE(attempt.dials.size(), 2U);
        QVERIFY(attempt.dials[0].address.startsWith("[::1]") && !attempt.dials[0].error.isEmpty());
        QVERIFY(attempt.dials[1].address.startsWith("127.0.0.1") && attempt.dials[1].connected);
    }

    void aSilentAddressIsOvertaken()
    {
        const auto hole = Lab::start(scenarioWith("", {"lab.listener=black-hole"}), 1, {}, Lab::Client::Ours);
        const int port = QUrl((*hole)->url()).port();
        RawServer server(RawServer::always(RawServer::response(200)));
        server.close();
        QVERIFY(server.listen(QHostAddress("127.0.0.2"), port));
        Program program({"run", QString("http://api.test:%1").arg(port), "--json", "--resolve",
                         QString("api.test:%1:127.0.0.1,127.0.0.2").arg(port)},
                        withResolver());
        QCOMPARE(program.wait(), 0);
        const Attempt attempt = parseRunFile(program.output().toUtf8(), {})->calls[0].attempts.at(0);
        QVERIFY(!attempt.dials.at(0).connected && attempt.dials.at(1).connected);
        QVERIFY(attempt.timeIn(Phase::Connect) >= 250ms && !attempt.timeIn(Phase::Dns));
    }

    void onlyATemporaryFailureIsRetried()
    {
        QCOMPARE(story(runProgram("missing.test").calls[0]), "dns@dns not_transient");
        QCOMPARE(story(runProgram("flaky.test").calls[0]), "dns@dns transient | 200 new succeeded");
    }

    void aHungResolverHoldsUpNothing()
    {
        // Only n1.test hangs, for ten minutes.
        const Trace trace = runProgram("n{{call}}.test", {"--set", "load.concurrency=4", "--set", "timeouts.dns=1s",
                                                          "--set", "retry.max_attempts=1"});
        QCOMPARE(story(trace.calls[0]), "timeout:dns@dns attempts_exhausted");
        QCOMPARE(summarize(trace).succeeded, 3);
        QVERIFY(trace.calls[3].end < trace.calls[0].end);
    }

    void stopEndsALookUp()
    {
        const qsizetype before = m_server.requests.size();
        Program program(
            {"run", urlOf("n{{call}}.test"), "--json", "--set", "load.concurrency=2", "--set", "timeouts.dns=off"},
            withResolver());
        QTRY_COMPARE(m_server.requests.size(), before + 1);
        program.interrupt();
        QCOMPARE(program.wait(), 130);
        QCOMPARE(story(parseRunFile(program.output().toUtf8(), {})->calls[0]), "cancelled@dns cancelled");
    }

    void repeatedWritesToAnotherMachineNeedConsent()
    {
        const qsizetype before = m_server.requests.size();
        const QStringList arguments{"run", urlOf("far.test"), "-d", "x", "--set", "load.calls=2"};
        Program refused(arguments, withResolver());
        QCOMPARE(refused.wait(), 2);
        VERIFY_CONTAINS(refused.errors(), "up to 6 POST requests");
        QCOMPARE(m_server.requests.size(), before);
        QCOMPARE(Program(arguments + QStringList{"--yes"}, withResolver()).wait(), 0);
        QCOMPARE(m_server.requests.size(), before + 2);
    }
};

const bool addressesAdded = addSuite<AddressesTest>("addresses_test");

} // namespace stallscope::test

#include "addresses_test.moc"
