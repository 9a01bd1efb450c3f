#include "core/base/data_folder.h"
#include "core/diagnosis/verdict.h"
#include "core/evidence/evidence.h"
#include "core/trace/run_file.h"
#include "tests/support/daemon.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTest>

namespace stallscope::test {

class LongRunTest : public QObject {
    Q_OBJECT

    static QStringList command(const QString &url, const QStringList &settings, QStringList options = {})
    {
        for (const QString &setting : settings)
            options << "--set" << setting;
        return QStringList{"run", url} + options;
    }

private slots:
    void aDurationEndsTheRun()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const Trace trace = run(server.url(), {"load.duration=500ms", "load.rate=40"});
        QCOMPARE(server.requests.size(), 20);
        QCOMPARE(trace.calls.at(19).start, 475ms);
        VERIFY_CONTAINS(verdictOf(trace).sentence, "All 20 calls succeeded");
        QCOMPARE(run(server.url(), {"load.duration=forever", "load.calls=3"}).callCount(), 3);
    }

    void failuresAreToldAsTheyHappenAndCanEndTheRun()
    {
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            socket.write(RawServer::response(server.requests.size() % 10 == 0 ? 404 : 200));
        });
        Program program(command(server.url(), {"load.duration=forever", "load.stop_after_failures=2"}));
        QCOMPARE(program.wait(), 1);
        QCOMPARE(server.requests.size(), 20);
        VERIFY_CONTAINS(program.errors(), QRegularExpression(R"(\d\d:\d\d:\d\d\.\d+ UTC  call 10, .*404.*)" +
                                                             server.requests[9].header("X-Request-Id")));
        VERIFY_CONTAINS(program.output(), "2 of 20 calls failed");
        VERIFY_CONTAINS(program.output().simplified(), "load.stop_after_failures ended the run");
    }

    void theQuestionStatesTheRate()
    {
        Program program(command("http://far.invalid/", {"load.duration=forever", "load.rate=7"}));
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), QRegularExpression(R"(7 .*a second)"));
    }

    void aKillLosesNoWrite()
    {
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            if (server.requests.size() < 400)
                socket.write(RawServer::response(201));
        });
        Program program(command(
            server.url(), {"load.duration=forever", "load.concurrency=5", "idempotency.key=per-call"}, {"-d", "{}"}));
        QTRY_COMPARE(server.requests.size(), 404);
        program.kill();
        program.wait();

        const auto trace = loadRun("@last");
        QVERIFY(trace && trace->interrupted);
        const QByteArray file = runFileOf(*trace);
        VERIFY_CONTAINS(file, "\"interrupted\":true");
        for (const RawServer::Request &request : server.requests)
            QVERIFY(file.contains(request.header("X-Request-Id")) &&
                    file.contains(request.header("Idempotency-Key").mid(1, 30)));
        QCOMPARE(trace->calls.back().outcome, Outcome::Unknown);
        Program search({"history", server.requests[200].header("X-Request-Id")});
        QCOMPARE(search.wait(), 0);
        VERIFY_CONTAINS(search.output(), "Interrupted");
        QCOMPARE(Program({"show", "@last", "--check", "succeeded >= 50%"}).wait(), 1);
    }

    void callsThatHangAtTheStopFailTheChecks()
    {
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            if (server.requests.size() <= 10)
                socket.write(RawServer::response(200));
        });
        Program program(command(server.url(), {"load.duration=forever", "load.rate=10", "timeouts.headers=20s"},
                                {"--check", "succeeded >= 99%"}));
        QTRY_VERIFY_WITH_TIMEOUT(server.requests.size() >= 30, 20'000);
        program.interrupt(SIGINT);
        QCOMPARE(program.wait(), 130);
        VERIFY_CONTAINS(program.output(), "stopped while calls hung");
        QVERIFY(!program.output().contains("median took"));
    }

    void aSuspensionIsAGap()
    {
        const Nginx nginx;
        Program program(command(nginx.url(Nginx::Plain, "/slow"), {"load.calls=4", "timeouts.headers=1s"}, {"--json"}));
        QCOMPARE(nginx.log(1).size(), 1);
        program.interrupt(SIGSTOP);
        QTest::qWait(3500);
        program.interrupt(SIGCONT);
        QCOMPARE(program.wait(), 0);
        const QJsonObject json = program.json();
        QCOMPARE(json["summary"]["attempts"], 4);
        QCOMPARE(json["gaps"].toArray().size(), 1);
        QCOMPARE(json["findings"].toArray(), QJsonArray());
    }

    void aFileSizeLimitEndsTheRunWithItsReport()
    {
        const Nginx nginx;
        QTemporaryDir home;
        Program program(command(nginx.url(Nginx::Plain), {"load.duration=60s", "load.concurrency=10"}),
                        {"XDG_DATA_HOME=" + home.path()}, "ulimit -f 400");
        QCOMPARE(program.wait(), 1);
        VERIFY_CONTAINS(program.errors(), "the run was cut short");
        VERIFY_CONTAINS(program.output(), "Latency");
    }

    void pastTheBudgetHealthyCallsAreThinnedAndCountsStayExact()
    {
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            socket.write(RawServer::response(server.requests.size() % 5000 == 0 ? 404 : 200));
        });
        Program program(command(server.url(), {"load.calls=30000", "load.concurrency=4", "load.disk_budget=1MiB"}));
        QCOMPARE(program.wait(), 1);
        VERIFY_CONTAINS(program.output(), "counted but not stored");
        const Trace trace = *parseRunFile(runFileOf(*loadRun("@last")), {});
        QVERIFY(trace.thinned.calls > 10'000);
        QCOMPARE(summarize(trace).calls, server.requests.size());
        QCOMPARE(summarize(trace).failed, 6);
        for (const Call &call : trace.calls) {
            if (call.failed())
                QVERIFY(call.attempts.at(0).response && !trace.readCall(call.id - 1).attempts.empty());
        }
    }

    void responsesThatWereNotKeptPassNoCheck()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        QCOMPARE(
            Program(command(server.url(), {"load.calls=20000", "load.concurrency=4", "load.disk_budget=1MiB"})).wait(),
            0);
        Program shown({"show", "@last", "--check", "status == 200"});
        QCOMPARE(shown.wait(), 1);
        VERIFY_CONTAINS(shown.output(), "cannot tell");
    }

    void aFullBudgetLetsTheLastWritesEnd()
    {
        const RawServer server(RawServer::always(RawServer::response(201)));
        Program program(command(server.url(), {"load.duration=forever", "load.concurrency=8", "load.disk_budget=1MiB"},
                                {"-d", "x"}));
        QCOMPARE(program.wait(), 1);
        VERIFY_CONTAINS(program.errors(), "load.disk_budget");
        const Summary summary = summarize(*loadRun("@last"));
        QCOMPARE(summary.succeeded, summary.calls);
        QCOMPARE(summary.calls, server.requests.size());
    }

    void aRunLargerThanMemoryComesBackWhole()
    {
        const Nginx nginx("access_log off;");
        Program program(command(nginx.url(Nginx::Plain), {"load.calls=120000", "load.concurrency=20"}));
        QCOMPARE(program.wait(), 0);
        const Trace trace = *loadRun("@last");
        QVERIFY(trace.store && trace.calls.size() < 60'000);
        int next = 1;
        forEachRecord<Call>(trace, [&](const Call &call) { next += call.id == next && call.succeeded ? 1 : 0; });
        QCOMPARE(next, 120'001);
        QCOMPARE(trace.readCall(77'777).attempts.at(0).status, 200);
    }

    void filesOfTheFirstReleaseOpenWhole()
    {
        QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("stallscope"));
        const QString data = SOURCE_PATH "/tests/data/format-1/";
        for (const QString name : {"history.sqlite", "keys.sqlite"})
            writeTo(home.filePath("stallscope/" + name), contentOf(data + name));
        const auto output = [&](const QStringList &arguments) {
            Program program(arguments, {"XDG_DATA_HOME=" + home.path()});
            return program.wait() == 0 ? program.output() : program.errors();
        };
        VERIFY_CONTAINS(output({"history"}), "@1 ★");
        VERIFY_CONTAINS(output({"show", "@1"}), "duplicate_effect");
        VERIFY_CONTAINS(output({"show", "@2"}), "amplification");
        // Its claim has expired since.
        runTool("sqlite3", {home.filePath("stallscope/keys.sqlite"), "UPDATE claims SET expires = expires * 2"});
        VERIFY_CONTAINS(output({"keys"}), "order-7");
        const QJsonObject before = QJsonDocument::fromJson(contentOf(data + "double-charge.json")).object();
        const QJsonObject after =
            QJsonDocument::fromJson(output({"show", data + "double-charge.json", "--json"}).toUtf8()).object();
        for (const QString key : {"calls", "connections", "summary", "lab"})
            QCOMPARE(after[key], before[key]);
    }
};

const bool longRunAdded = addSuite<LongRunTest>("long_run_test");

} // namespace stallscope::test

#include "long_run_test.moc"
