#include "core/diagnosis/verdict.h"
#include "core/engine/watched_command.h"
#include "core/experiment/comparison.h"
#include "core/export/export.h"
#include "core/trace/command_redaction.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QSslSocket>

namespace stallscope::test {

class ReportTest : public QObject {
    Q_OBJECT

    static Trace runWithBadBackend()
    {
        const RawServer server([calls = 0](QSslSocket &socket, const RawServer::Request &) mutable {
            const bool isBad = ++calls % 5 == 0;
            socket.write(RawServer::response(isBad ? 500 : 200, {}, isBad ? "X-Backend: <b>\r\n" : "X-Backend: a\r\n"));
        });
        return run(server.url(), {"load.calls=40", "retry.max_attempts=1"});
    }

private slots:
    void aReportLeadsWithTheCauseAndListsOnlyBadCalls()
    {
        const Trace trace = runWithBadBackend();
        for (const QString &report : {markdownSummary(trace), htmlReport(trace)}) {
            qsizetype place = 0;
            for (const QString &part : {QString("Likely: One backend"), QString("Evidence"), *trace.call(5).requestId,
                                        QString("The fix"), QString("stallscope run")}) {
                place = report.indexOf(part, place);
                QVERIFY2(place >= 0, qPrintable(part));
            }
            QVERIFY(report.contains(*trace.call(40).requestId) && !report.contains(*trace.call(6).requestId));
            QVERIFY(!report.contains(": <b>"));
        }
        QCOMPARE(htmlReport(trace).count("class=\"cross\""), 8);
    }

    void aHealthyRunsReportNamesNoCause()
    {
        const QString report = htmlReport(run("{{lab}}", {"load.calls=30"}));
        QVERIFY(report.contains("<circle") && !report.contains("class=\"cross\"") && !report.contains("The fix"));
    }

    void aComparisonNamesTheLimitThatFired()
    {
        const auto runWith = [](const QStringList &limits) {
            return std::make_shared<const Trace>(
                run("{{lab}}", limits + QStringList{"lab.script=hang", "retry.max_attempts=1"}));
        };
        const Comparison comparison =
            compareRuns({runWith({"timeouts.headers=200ms"}), runWith({"timeouts.headers=50ms", "timeouts.dns=1s"})});
        QCOMPARE(comparison.names.last(), "timeouts.headers=50ms and 1 other setting");
        QCOMPARE(htmlComparison(comparison, {}).count("<polyline"), 2);
    }

    void namesTellRunsApart()
    {
        QCOMPARE(shortTitleOf("POST http://127.0.0.1:8080/api/v1/orders/7?x=1"), "POST /orders/7");
        QCOMPARE(shortTitleOf("GET {{base}}/health (staging)"), "GET /health (staging)");
        QCOMPARE(shortTitleOf("GET https://example.com/"), "GET example.com");
        QCOMPARE(shortTitleOf("Watching python3 pay.py"), "◉ python3 pay.py");
        QCOMPARE(shortTitleOf("Log in · POST https://example.com/login"), "Log in");
        QCOMPARE(WatchedCommand::nameOf({"sh", "-c", "cd ~/shop && BASE={{url}} T='a b' python3 pay.py"}),
                 "python3 pay.py");
    }

    void aKeptCommandHasNoCredential()
    {
        for (const char *command : {"TOKEN=hunter2 ./pay", "./pay --password hunter2", "./pay --api-key='a hunter2'",
                                    "curl -su me:hunter2 {{url}}", "curl -H 'Authorization: Bearer hunter2' x",
                                    "mysql -phunter2", "./pay sk_live_4eC39hunter2yjWDarj",
                                    "./pay https://me:hunter2@host/", R"(curl -d '{"password": "hunter2"}' x)"})
            QVERIFY2(!redactedCommand(command).contains("hunter2"), command);
        for (const char *command : {"BASE={{url}} python3 -u ~/shop/checkout_2024_final.py --retries 3",
                                    "TOKEN=$MINE node app.js -p 8080", "gcloud auth print-access-token"})
            QCOMPARE(redactedCommand(command), command);
    }
};

const bool reportAdded = addSuite<ReportTest>("report_test");

} // namespace stallscope::test

#include "report_test.moc"
