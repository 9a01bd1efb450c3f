#include "tests/support/daemon.h"
#include "tests/support/driven_window.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QSslSocket>
#include <QTcpSocket>
#include <QTreeView>

namespace stallscope::test {

/// From the start page to each result, and on by its buttons.
class PagesTest : public QObject {
    Q_OBJECT

    static RawServer::Handler failingEveryFifth()
    {
        return [calls = 0](QSslSocket &socket, const RawServer::Request &) mutable {
            const bool isBad = ++calls % 5 == 0;
            socket.write(RawServer::response(isBad ? 500 : 200, {}, isBad ? "X-Backend: b\r\n" : "X-Backend: a\r\n"));
        };
    }

private slots:
    void aRequestIsDiagnosedAndReported()
    {
        DrivenWindow app(true);
        const RawServer server(failingEveryFifth());
        app.type("start.url", server.url("/orders"));
        app.click("start.diagnose");
        QCOMPARE(app.window->currentTab().title(), "GET /orders");
        QVERIFY(QTest::qWaitFor([&] { return app.trace() != nullptr; }, 120'000));
        VERIFY_CONTAINS(app.label("cause.title"), "One backend");
        app.dialogs.path = app.folder.filePath("report.html");
        app.click("cause.report");
        VERIFY_CONTAINS(QString(contentOf(app.dialogs.path)), "<h2>Trials</h2>");

        QVERIFY(!app.find<QWidget>("editorTabs")->isVisible());
        app.click("paneSwitch");
        QVERIFY(app.find<QWidget>("editorTabs")->isVisible());

        app.trigger("new");
        app.restart();
        app.restart();
        app.trigger("close");
        QTRY_VERIFY(app.trace());
        VERIFY_CONTAINS(app.label("cause.title"), "One backend");
        app.click("cause.calls");
        QVERIFY(app.find<QWidget>("editorTabs")->isVisible());
        app.trigger("close");
        app.trigger("start");
        auto *recent = app.find<QListWidget>("start.recent");
        QTRY_VERIFY(recent->count() > 0);
        VERIFY_CONTAINS(recent->item(0)->data(Qt::AccessibleDescriptionRole).toString(), "One backend");
        QVERIFY(recent->findItems("Diagnose:", Qt::MatchContains).isEmpty());
        recent->setCurrentRow(0);
        QTest::keyClick(recent, Qt::Key_Return);
        QTRY_VERIFY(app.trace());
        VERIFY_CONTAINS(app.label("cause.title"), "One backend");
    }

    void aDiagnosisTriesItsChangeUnderItsOwnLoad()
    {
        DrivenWindow app(true);
        const RawServer server([seen = QSet<int>()](QSslSocket &socket, const RawServer::Request &request) mutable {
            seen.contains(request.connection) ? RawServer::reset(socket) : void(socket.write(RawServer::response(200)));
            seen << request.connection;
        });
        app.type("start.url", server.url());
        app.click("start.diagnose");
        QVERIFY(QTest::qWaitFor([&] { return app.trace() != nullptr; }, 120'000));
        const Scenario diagnosed = app.trace()->scenario;
        app.click("cause.cure");
        QVERIFY(QTest::qWaitFor([&] { return app.window->findChild<QWidget *>("compare.openB") != nullptr; }, 60'000));
        const Scenario &tried = app.trace()->scenario;
        QCOMPARE(std::tie(tried.load.calls, tried.load.concurrency, tried.load.pause, tried.retry.maxAttempts),
                 std::tie(diagnosed.load.calls, diagnosed.load.concurrency, diagnosed.load.pause,
                          diagnosed.retry.maxAttempts));
        QCOMPARE(tried.pool.maxIdlePerHost, 0);
        QVERIFY(app.trace()->callCount() > 20);
        QCOMPARE(app.view().summary().failed, 0);
        // The editor keeps the user's own load.
        QCOMPARE(app.find<QLineEdit>("load.concurrency")->text(), "1");
    }

    void aResultOpensOnItsWorstCallsAndLeadsToAdvice()
    {
        const DrivenWindow app;
        const RawServer server(failingEveryFifth());
        app.type("request.url", server.url());
        app.type("load.calls", "60");
        app.type("retry.max_attempts", "1");
        app.click("runButton");
        QVERIFY(app.finishes());
        const auto *timeline = app.find<QTreeView>("timeline");
        const QModelIndex first = timeline->model()->index(0, 0);
        QCOMPARE(timeline->model()->rowCount(), 12);
        QCOMPARE(first.data().toString(), "5");
        QCOMPARE(timeline->model()->rowCount(first), 0);
        QTRY_COMPARE(timeline->visualRect(first).top(), 0);
        QVERIFY(app.find<QWidget>("diagnoseIt")->isVisible() && !app.find<QWidget>("figure.p99")->isVisible());
        app.click("showAllCalls");
        QCOMPARE(timeline->model()->rowCount(), 60);

        app.click("getAdvice");
        QVERIFY(app.find<QTableWidget>("advice.table")->rowCount() > 3);
        app.click("advice.start");
        QVERIFY(QTest::qWaitFor([&] { return app.window->findChild<QWidget *>("compare.openB") != nullptr; }, 60'000));
        QVERIFY(server.requests.size() >= 180);
    }

    void aProgramIsWatchedDrilledAndKept()
    {
        DrivenWindow app(true);
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QString command = "curl -qs --noproxy none --max-time 0.3 " + server.url();
        app.type("start.command", "A=1 " + command);
        app.click("start.watch");
        QVERIFY(app.finishes());
        QCOMPARE(app.trace()->callCount(), 1);

        app.restart();
        QCOMPARE(app.find<QLineEdit>("watch.command")->text(), "A=1 " + command);
        const auto *tabs = app.find<QTabBar>("tabs");
        QTRY_VERIFY(tabs->width() >= tabs->tabRect(0).width());
        VERIFY_CONTAINS(tabs->tabText(tabs->currentIndex()), "curl");
        app.type("watch.command", "curl -qs --max-time 0.3 {{url}}");
        app.dialogs.answer = Preflight::Answer::Once;
        app.click("drillButton");
        QVERIFY(QTest::qWaitFor([&] { return app.find<QWidget>("drill.use")->isEnabled(); }, 60'000));
        app.click("drill.copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\n- ");
        app.click("drill.use");
        QCOMPARE(app.find<QLineEdit>("retry.max_attempts")->text(), "1");
    }

    void aResultIsNotReplacedByAnotherToolOrExample()
    {
        const DrivenWindow app;
        app.runExample("flaky-upstream");
        QVERIFY(app.finishes());
        const TabPage &first = app.window->currentTab();
        const Trace *result = app.trace();
        QVERIFY(app.find<QWidget>("copyTicket")->isVisible());
        for (const QString tool : {"history", "secrets"}) {
            app.trigger(tool);
            QVERIFY(&app.window->currentTab() != &first);
            app.click(tool + ".close");
            QTRY_COMPARE(&app.window->currentTab(), &first);
        }
        app.click("enlargeDetails");
        QVERIFY(!app.find<QWidget>("timeline")->isVisible());
        QCOMPARE(app.trace(), result);
        app.runExample("double-charge");
        QVERIFY(app.finishes() && &app.window->currentTab() != &first);
    }

    void aLogIsReadByItsOwnFormatAndKept()
    {
        DrivenWindow app(true);
        app.window->open(writeTo(app.folder.filePath("own.log"), "1772359200.1|200|0.5|GET /a HTTP/1.1\n"));
        QTRY_VERIFY(!app.label("error").isEmpty());
        app.dialogs.name = "$msec|$status|$request_time|$request";
        app.click("logFormat.act");
        QTRY_VERIFY(app.trace());
        QCOMPARE(app.label("error") + app.label("logFormat"), "");
        app.restart();
        QTRY_VERIFY(app.trace());
        QCOMPARE(app.window->currentTab().title(), "own.log");
        QVERIFY(app.trace()->hasTimes());
    }

    void aLogOpensBesideNoEditor()
    {
        DrivenWindow app(true);
        QByteArray log;
        for (int i = 0; i < 3000; ++i)
            log += "10.0.0.1 - - [01/Mar/2026:10:00:00 +0000] \"GET /a/" + QByteArray::number(i) + " HTTP/1.1\" " +
                   (i == 2500 ? "500" : "200") + " 2 \"-\" \"b\"\n";
        app.dialogs.path = writeTo(app.folder.filePath("access.log"), log);
        app.click("start.choose");
        QTRY_VERIFY(app.trace());
        QCOMPARE(app.window->currentTab().title(), "access.log");
        QVERIFY(!app.window->findChild<QWidget *>("request.url"));
        QTRY_COMPARE(app.find<QTreeView>("timeline")->model()->rowCount(), 1);
        QCOMPARE(app.view().selection()->call, 2501);

        app.dialogs.path = app.folder.filePath("calls.csv");
        app.trigger("export.csv");
        QTRY_VERIFY(!app.find<QWidget>("cancelJob")->isVisible());
        QCOMPARE(contentOf(app.dialogs.path).count('\n'), 3001);
        QApplication::clipboard()->setText("before");
        app.trigger("copy.markdown");
        app.click("cancelJob");
        app.trigger("advice");
        QTRY_VERIFY(app.label("advice.verdict").contains("does not say how long"));
        QCOMPARE(QApplication::clipboard()->text(), "before");
    }
};

const bool pagesAdded = addSuite<PagesTest>("pages_test");

} // namespace stallscope::test

#include "pages_test.moc"
