#include "core/engine/history.h"
#include "tests/support/daemon.h"
#include "tests/support/driven_window.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/charts/plot.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QTableWidget>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTextBrowser>
#include <QTreeView>

namespace stallscope::test {

class ToolsTest : public QObject {
    Q_OBJECT

    static QStringList rowOf(const DrivenWindow &app, const QString &table, const QString &first)
    {
        const auto *widget = app.find<QTableWidget>(table);
        QStringList cells;
        for (const QTableWidgetItem *item : widget->findItems(first, Qt::MatchExactly).mid(0, 1)) {
            for (int column = 1; column < widget->columnCount(); ++column)
                cells << widget->item(item->row(), column)->text();
        }
        return cells;
    }

private slots:
    void aDiagnosisKeepsToItsCapAndEndsOnTheCausePage()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(413)));
        app.type("request.url", server.url());
        app.trigger("diagnose");
        app.type("diagnose.cap", "5");
        app.click("diagnose.start");
        VERIFY_CONTAINS(app.label("diagnose.verdict"), "from 20 to 50000");
        app.type("diagnose.cap", "20");
        app.click("diagnose.start");
        QTRY_VERIFY_WITH_TIMEOUT(app.trace() && !app.trace()->trials.empty(), 20'000);
        QVERIFY(server.requests.size() <= 20);
        QTRY_COMPARE(app.label("cause.title"), "A proxy or the server refuses a request of this size.");
        QCOMPARE(app.label("cause.confidence"), "Confirmed by direct evidence");
        app.click("cause.ticket");
        VERIFY_CONTAINS(QApplication::clipboard()->text().remove('\\'), "client_max_body_size");
        app.click("cause.calls");
        QVERIFY(app.find<QTreeView>("timeline")->isVisible());
    }

    void fromAPasteToATicket()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(201)));
        app.type("request.url", "http://old");
        QApplication::clipboard()->setText(
            "curl '" + server.url("/pasted") +
            "' \\\n -H 'Authorization: Bearer t0ps3cret' \\\n -d 'a\nb' --limit-rate 1k");
        QTest::keySequence(app.find<QLineEdit>("request.url"), QKeySequence::Paste);
        QCOMPARE(app.find<QLineEdit>("request.url")->text(), server.url("/pasted"));
        VERIFY_CONTAINS(app.label("leftOut"), "--limit-rate");
        VERIFY_CONTAINS(app.label("offer"), "1 credential");
        app.click("offer.act");
        QTRY_VERIFY(app.label("error").contains("kept in memory"));

        app.click("runButton");
        QVERIFY(app.finishes());
        QCOMPARE(app.dialogs.warning, "");
        QCOMPARE(server.requests.size(), 1);
        QCOMPARE(server.requests[0].header("authorization"), "Bearer t0ps3cret");
        QCOMPARE(server.requests[0].body, "a\nb");

        app.restart();
        app.settings.sync();
        QVERIFY(!contentOf(app.settings.fileName()).contains("t0ps3cret"));
        app.trigger("history");
        app.type("history.search", "pasted");
        QCOMPARE(app.find<QTableWidget>("history.table")->rowCount(), 1);
        app.find<QTableWidget>("history.table")->selectRow(0);
        app.dialogs.secret = "typed-again";
        app.dialogs.warning.clear();
        app.click("history.rerun");
        QTRY_COMPARE(server.requests.size(), 2);
        QCOMPARE(server.requests[1].header("authorization"), "Bearer typed-again");
        QCOMPARE(app.dialogs.warning, "");
        QVERIFY(app.finishes());

        app.trigger("copy.markdown");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), server.requests[1].header("x-request-id"));
        app.dialogs.path = app.folder.filePath("chart.png");
        app.find<QTabBar>("detailsTabs")->setCurrentIndex(5);
        app.trigger("picture.latencyChart");
        QCOMPARE(QImage(app.dialogs.path).size(), app.find<QWidget>("latencyChart")->parentWidget()->size() * 2);
    }

    void aDroppedFileOffersItsRequests()
    {
        DrivenWindow app;
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(SOURCE_PATH "/tests/data/requests.har")});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(app.window.get(), &enter);
        QApplication::sendEvent(app.window.get(), &drop);
        QTRY_VERIFY(app.trace() && app.trace()->isFrom(EvidenceKind::Har));
        app.click("har.act");
        QTRY_COMPARE(app.find<QLineEdit>("request.url")->text(), "https://shop.test/photo");
        QCOMPARE(app.dialogs.offered, QStringList({"POST https://shop.test/login", "PUT https://shop.test/photo"}));
    }

    void aSweepEndsSideBySideAndInTheHistory()
    {
        DrivenWindow app;
        app.type("request.url", "{{lab}}/swept");
        QTest::keyClick(app.find<QComboBox>("preset"), Qt::Key_E);
        QCOMPARE(app.find<QLineEdit>("retry.base")->text(), "25ms");
        app.type("load.calls", "30");
        app.trigger("compare");
        app.type("compare.values", "0, 5");
        app.click("compare.start");
        QTRY_VERIFY_WITH_TIMEOUT(!app.label("compare.verdict").isEmpty(), 20'000);
        QCOMPARE(rowOf(app, "compare.table", "Connections opened"), QStringList({"30", "1"}));
        QCOMPARE(app.find<Plot>("distributionChart")->content().lines.size(), 2U);

        app.click("compare.openA");
        app.trigger("connections");
        auto *lanes = app.find<QTreeView>("connections");
        QCOMPARE(lanes->model()->rowCount(), 30);
        const QSize onScreen = lanes->size();
        app.dialogs.path = app.folder.filePath("lanes.png");
        app.trigger("picture.timeline");
        QVERIFY(QImage(app.dialogs.path).height() > 2 * 30 * lanes->visualRect(lanes->model()->index(0, 0)).height());
        QCOMPARE(lanes->size(), onScreen);
        VERIFY_CONTAINS(lanes->model()->index(0, 0).data().toString(), "we closed it");
        QTest::keyClick(lanes, Qt::Key_End);
        QCOMPARE(app.view().selection(), (AttemptRef{30, 0}));
        QTRY_COMPARE(app.find<Plot>("occupancyChart")->content().lines.size(), 3U);

        app.trigger("history");
        app.type("history.search", "swept");
        auto *history = app.find<QTableWidget>("history.table");
        QTRY_COMPARE(history->rowCount(), 2);
        history->selectAll();
        app.click("history.compare");
        QCOMPARE(rowOf(app, "compare.table", "Idle per host (pool.max_idle_per_host)"), QStringList({"0", "5"}));
        app.trigger("history");
        history->selectRow(0);
        app.click("history.pin");
        history->selectRow(1);
        app.click("history.delete");
        const auto left = History::open()->search("swept");
        QVERIFY(left->size() == 1 && left->at(0).pinned);
    }

    void theProbeSetsTheIdleTimeoutAndCanBeStopped()
    {
        DrivenWindow app;
        app.type("request.url", "{{lab}}");
        app.trigger("probe");
        app.click("probe.start");
        QVERIFY(!app.find<QAction>("action.run")->isEnabled());
        app.trigger("stop");
        QTRY_VERIFY(app.label("probe.verdict").contains("Stopped"));
        app.type("lab.idle_timeout", "500ms");
        app.click("probe.start");
        QTRY_VERIFY(app.label("probe.verdict").contains("closes an idle connection"));
        app.click("probe.apply");
        VERIFY_CONTAINS(app.find<QLineEdit>("pool.idle_timeout")->text(), QRegularExpression("^[34]\\d0ms$"));
    }

    void anAuditAsksAndJudges()
    {
        DrivenWindow app;
        app.runExample("key-ignored");
        QVERIFY(app.finishes());
        app.trigger("audit");
        app.click("audit.start");
        VERIFY_CONTAINS(app.dialogs.warning, "8 real POST requests");
        QVERIFY(app.find<QAction>("action.run")->isEnabled());
        app.dialogs.answer = Preflight::Answer::Once;
        app.click("audit.start");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("audit.verdict").contains("Unsafe"), 20'000);
        VERIFY_CONTAINS(app.find<QTextBrowser>("audit.checks")->toPlainText(), "reply dropped: 201");
    }

    void aProcessThatAwaitsAReplyIsListed()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        QTcpSocket client;
        client.connectToHost(QHostAddress::LocalHost, silent.serverPort());
        client.write("GET / HTTP/1.1\r\n\r\n");
        QTRY_COMPARE(client.bytesToWrite(), 0);
        DrivenWindow app;
        app.trigger("inspect");
        const QString process = QString::number(QCoreApplication::applicationPid());
        if (!HAS_LINUX_CALLS) {
            QTRY_VERIFY_WITH_TIMEOUT(app.label("inspect.verdict").contains("Cannot tell"), 20'000);
            return;
        }
        QTRY_VERIFY_WITH_TIMEOUT(!rowOf(app, "inspect.table", process).isEmpty(), 20'000);
        app.click("inspect.copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(),
                        QString("a request to 127.0.0.1:%1").arg(silent.serverPort()));
    }

    void aClaimIsListedAndCleared()
    {
        run("{{lab}}",
            {"request.method=POST", "idempotency.key=fixed", "idempotency.value=order-7", "idempotency.store=local"});
        DrivenWindow app;
        app.trigger("keys");
        QTRY_COMPARE(rowOf(app, "keys.table", "order-7").mid(0, 2), QStringList({"lab", "done (200)"}));
        app.find<QTableWidget>("keys.table")->selectRow(0);
        app.click("keys.clear");
        QTRY_COMPARE(app.find<QTableWidget>("keys.table")->rowCount(), 0);
    }

    void closingMidRunKeepsTheRun()
    {
        DrivenWindow app;
        const RawServer silent;
        app.type("request.url", silent.url("/closed-early"));
        app.click("runButton");
        QTRY_COMPARE(silent.requests.size(), 1);
        app.window->close();
        QTRY_VERIFY(!app.window->isVisible());
        app.window.reset();
        QTRY_COMPARE(silent.open, 0);
        QCOMPARE(History::open()->search("closed-early stopped")->size(), 1U);
    }
};

const bool toolsAdded = addSuite<ToolsTest>("tools_test");

} // namespace stallscope::test

#include "tools_test.moc"
