#include "tests/support/daemon.h"
#include "tests/support/driven_window.h"
#include "tests/support/raw_server.h"
#include "tests/support/suite.h"
#include "ui/charts/plot.h"
#include "ui/timeline/timeline_model.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTableWidget>
#include <QTextBrowser>
#include <QTextEdit>
#include <QTreeView>

namespace stallscope::test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void anExampleFillsEveryPane()
    {
        const DrivenWindow app;
        QVERIFY(!app.trace());
        app.runExample("flaky-upstream");
        auto *timeline = app.find<QTreeView>("timeline");
        const QAbstractItemModelTester tester(timeline->model());
        QVERIFY(app.finishes());
        VERIFY_CONTAINS(app.label("verdict"), "after 2 failed attempts");
        QCOMPARE(app.label("detailsTitle"), "Call 1, attempt 3");
        const QModelIndex third = timeline->model()->index(2, TimelineModel::Result, timeline->model()->index(0, 0));
        QCOMPARE(third.data().toString(), "✓ 200");
        QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {}, timeline->visualRect(third).center());
        QCOMPARE(app.view().selection(), (AttemptRef{1, 2}));

        app.find<QTabBar>("detailsTabs")->setCurrentIndex(5);
        const Plot *latency = app.find<Plot>("latencyChart");
        QTRY_VERIFY(!latency->content().dots.empty() && latency->content().dots[1].points.size() == 1);
        QTest::qWait(200);
        QTest::mouseClick(latency->surface(), Qt::LeftButton, {},
                          latency->place(latency->content().dots[2].points.at(1)).toPoint());
        QCOMPARE(app.label("detailsTitle"), "Call 1, attempt 2");
        const QList<double> reused = app.find<Plot>("poolChart")->content().bars.at(0).values;
        QCOMPARE(std::accumulate(reused.begin(), reused.end(), 0.0), 2.0);
        QVERIFY(app.window->minimumSizeHint().width() <= 1280 && app.window->minimumSizeHint().height() <= 680);
    }

    void whatIsComposedIsSent()
    {
        const RawServer server(
            RawServer::always(RawServer::response(201, "{\"a\":\"<b>x</b>\"}").replace("201 X", "201 <i>Made</i>")));
        const DrivenWindow app;
        app.find<QComboBox>("request.method")->setCurrentText("POST");
        app.type("request.url", server.url("/charges"));
        QTest::keyClicks(app.find<QPlainTextEdit>("request.body"), "{}");
        auto *headers = app.find<QTableWidget>("request.headers");
        for (const int column : {0, 1}) {
            QTest::mouseClick(headers->viewport(), Qt::LeftButton, {},
                              headers->visualRect(headers->model()->index(0, column)).center());
            QTest::keyClicks(QApplication::focusWidget(), column == 0 ? "X-Team" : "payments");
        }
        QCOMPARE(server.accepted, 0);
        QTest::keyClick(app.window->windowHandle(), Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.finishes());
        QCOMPARE(server.requests.at(0).line() + server.requests[0].header("X-Team") + server.requests[0].body,
                 "POST /charges HTTP/1.1payments{}");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("detailsRequest")->toPlainText(), "X-Team: payments");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("detailsBody")->toPlainText(), "{\n  \"a\": \"<b>x</b>\"\n}");
        VERIFY_CONTAINS(app.find<QTextBrowser>("detailsSummary")->toPlainText(), "<i>Made</i>");
    }

    void aHangIsLiveAndEscStopsIt()
    {
        const RawServer server;
        const DrivenWindow app;
        app.type("request.url", server.url());
        app.click("runButton");
        QTRY_COMPARE(app.view().whole().to / 1s, 5);
        VERIFY_CONTAINS(app.find<QAbstractButton>("runButton")->text(), "Stop");
        QCOMPARE(app.trace()->calls.at(0).attempts[0].progress->limit, Limit::Headers);
        QTRY_COMPARE(app.label("detailsTitle"), "Call 1, attempt 1");
        QTRY_VERIFY(app.find<QTextEdit>("detailsSummary")
                        ->toPlainText()
                        .contains(server.requests.at(0).header("X-Request-Id")));
        QTest::keyClick(app.window->windowHandle(), Qt::Key_Escape);
        QVERIFY(app.finishes());
        VERIFY_CONTAINS(app.label("verdict"), "Stopped");
        QTRY_COMPARE(server.open, 0);
    }

    void aLongRunNotifiesAndExportsWhileItGoesOn()
    {
        DrivenWindow app;
        app.window->open(writeTo(app.folder.filePath("a.toml"),
                                 "request.url = '{{lab}}'\nload = {duration = 'forever', rate = 50}\nlab.scope = "
                                 "'server'\nlab.script = ['200', '404', '404', '200']"));
        app.click("runButton");
        QTRY_VERIFY(app.trace() && app.trace()->callCount() > 6);
        QCOMPARE(app.dialogs.notifications, QStringList{"Call 2: The server answered 404"});
        app.dialogs.path = app.folder.filePath("live.csv");
        app.trigger("export.csv");
        QCOMPARE(contentOf(app.dialogs.path).count(",404,"), 2);
        QVERIFY(!app.trace()->finished);
    }

    void settingsTeach()
    {
        const RawServer server;
        const DrivenWindow app;
        app.type("request.url", server.url());
        app.reveal("timeouts.headers");
        app.type("timeouts.headers", "800");
        VERIFY_CONTAINS(app.label("timeouts.headers.problem"), "needs a unit");
        VERIFY_CONTAINS(app.label("settingHelp"), "final headers");
        app.click("runButton");
        VERIFY_CONTAINS(app.label("error"), "timeouts.headers");
        QVERIFY(!app.trace());
        app.type("timeouts.headers", "1s");
        QCOMPARE(app.label("worstCase"), "3 attempts, 3 s to 3.3 s");
        QVERIFY(app.find<QLabel>("timeouts.headers.label")->font().bold());
        app.click("timeouts.headers.reset");
        QCOMPARE(app.find<QLineEdit>("timeouts.headers")->text(), "5s");
        QVERIFY(!app.find<QLabel>("timeouts.headers.label")->font().bold());
        app.click("error.dismiss");
        QCOMPARE(app.label("error"), "");
    }

    void harmNeedsConsent()
    {
        const DrivenWindow app;
        app.type("request.url", "http://far.invalid/");
        app.type("load.calls", "500");
        app.click("runButton");
        VERIFY_CONTAINS(app.dialogs.warning, "1500 GET requests");
        QVERIFY(!app.trace());
    }

    void oneRangeAndOneFilter()
    {
        const DrivenWindow app;
        app.window->open(writeTo(app.folder.filePath("a.toml"),
                                 "request.url = '{{lab}}'\nload.calls = 9\nlab.scope = "
                                 "'server'\nlab.script = ['200 times=4', '404', '200 delay=20ms']"));
        app.click("runButton");
        QVERIFY(app.finishes());
        const auto *timeline = app.find<QTreeView>("timeline");
        const RunView &view = app.view();
        const int right = timeline->viewport()->width();
        QTest::mousePress(timeline->viewport(), Qt::LeftButton, {}, {right - 150, 10});
        QTest::mouseRelease(timeline->viewport(), Qt::LeftButton, {}, {right - 50, 10});
        QVERIFY(view.range().from > 0s && view.range().to < view.whole().to);
        QTRY_COMPARE(app.find<Plot>("latencyChart")->content().time, view.range());
        app.trigger("fit");
        QCOMPARE(view.range(), view.whole());
        app.trigger("alignCalls");
        QVERIFY(view.whole().to < app.trace()->length);
        app.trigger("failuresOnly");
        QCOMPARE(timeline->model()->rowCount(), 1);
        QCOMPARE(timeline->model()->index(0, 0).data().toString(), "5");
    }

    void scenariosAndRunsAreSavedAndOpened()
    {
        DrivenWindow app;
        app.runExample("flaky-upstream");
        QVERIFY(app.finishes());
        const QString verdict = app.label("verdict");
        app.dialogs.path = app.folder.filePath("run.json");
        app.trigger("saveRun");
        app.type("timeouts.dns", "9s");
        app.dialogs.unsaved = Dialogs::Unsaved::Cancel;
        app.trigger("close");
        QCOMPARE(app.find<QLineEdit>("timeouts.dns")->text(), "9s");
        app.dialogs.path = app.folder.filePath("mine.toml");
        app.trigger("save");
        app.trigger("close");
        QCOMPARE(app.dialogs.askedAboutUnsaved, 1);
        QVERIFY(app.find<QWidget>("start.url")->isVisible());
        app.trigger("open");
        QCOMPARE(app.find<QLineEdit>("timeouts.dns")->text(), "9s");
        app.window->open(app.folder.filePath("run.json"));
        QTRY_VERIFY(app.trace());
        QCOMPARE(app.label("verdict"), verdict);
        app.window->open(writeTo(app.folder.filePath("bad.toml"), "\nx ="));
        VERIFY_CONTAINS(app.label("error"), "bad.toml:2");
        QCOMPARE(app.label("verdict"), verdict);
    }

    void theDraftSurvivesARestartWithoutItsCredentials()
    {
        DrivenWindow app;
        app.type("request.url", "http://127.0.0.1:1/a?token=S3CRET");
        app.reveal("pool.max_idle");
        app.restart();
        QCOMPARE(app.dialogs.askedAboutUnsaved, 1);
        QCOMPARE(app.find<QLineEdit>("request.url")->text(), "http://127.0.0.1:1/a?token=«redacted»");
        QVERIFY(app.find<QWidget>("pool.max_idle")->isVisible());
        app.settings.sync();
        QVERIFY(!contentOf(app.settings.fileName()).contains("S3CRET"));
    }

    void findingsLeadToTheirCure()
    {
        const DrivenWindow app;
        app.runExample("double-charge");
        QVERIFY(app.finishes());
        VERIFY_CONTAINS(app.label("verdict"), "2 charges for 1 call");
        QCOMPARE(app.label("figure.effects"), "2");
        app.click("moreFindings");
        QTRY_VERIFY(app.label("finding.unsafe_retry").contains("no key"));
        app.click("finding.unsafe_retry.show");
        QCOMPARE(app.label("detailsTitle"), "Call 1, attempt 2");
        app.click("finding.duplicate_effect.cure");
        QCOMPARE(app.find<QComboBox>("idempotency.key")->currentText(), "per-call");
        app.click("runButton");
        QVERIFY(app.finishes());
        QCOMPARE(app.label("figure.effects"), "1");
        app.trigger("new");
        app.runExample("key-ignored");
        QVERIFY(app.finishes());
        app.click("tryCure");
        QVERIFY(app.finishes());
        VERIFY_CONTAINS(app.label("compare.verdict"), "Effects in the lab 2 → 1");
        app.click("compare.close");
        QCOMPARE(app.label("figure.effects"), "1");
    }

    void adviceShowsWhileEditing()
    {
        const DrivenWindow app;
        QVERIFY(!app.window->findChild<QLabel *>("advice.limit_cannot_fire"));
        app.type("timeouts.deadline", "2s");
        QTRY_VERIFY(app.label("advice.limit_cannot_fire").contains("headers (5 s)"));
        app.click("advice.limit_cannot_fire.cure");
        QCOMPARE(app.find<QLineEdit>("timeouts.headers")->text(), "1s");
        QVERIFY(!app.window->findChild<QLabel *>("advice.limit_cannot_fire"));
    }

    void aPresetLiesBeneathTheUsersValues()
    {
        const DrivenWindow app;
        app.type("timeouts.headers", "800ms");
        QTest::keyClick(app.find<QComboBox>("preset"), Qt::Key_G);
        QTest::keyClick(app.find<QComboBox>("preset"), Qt::Key_Down);
        QCOMPARE(app.find<QLineEdit>("timeouts.headers")->text(), "800ms");
        QCOMPARE(app.find<QLineEdit>("timeouts.attempt")->text(), "off");
        VERIFY_CONTAINS(app.window->statusBar()->currentMessage(), "timeouts.headers");
        QTest::keyClick(app.find<QComboBox>("preset"), Qt::Key_Home);
        QCOMPARE(app.find<QLineEdit>("timeouts.headers")->text(), "800ms");
    }

    void aCureAsksBeforeItRunsAnEditedRequest()
    {
        const RawServer server;
        DrivenWindow app;
        app.runExample("double-charge");
        QVERIFY(app.finishes());
        const Trace *before = app.trace();
        app.type("request.url", server.url());
        app.dialogs.confirms = false;
        app.click("tryCure");
        QTest::qWait(200);
        QCOMPARE(app.trace(), before);
        app.dialogs.confirms = true;
        app.click("tryCure");
        QTRY_COMPARE(server.requests.size(), 1);
    }

    void theLabIsEditedWithForms()
    {
        const DrivenWindow app;
        app.type("request.url", "https://far.invalid/a?b=1");
        app.reveal("lab.script");
        app.click("useLab");
        app.click("lab.script.add");
        const auto field = [&](const char *name, int step) {
            return app.find<QWidget>("lab.script")->findChildren<QWidget *>(name).at(step);
        };
        static_cast<QComboBox *>(field("action", 1))->setCurrentText("Close in the body");
        QTest::keyClicks(field("after", 0), "x");
        VERIFY_CONTAINS(static_cast<QLabel *>(field("stepProblem", 1))->text(),
                        QRegularExpression("^After bytes: .*not a size"));
        QTest::keyClick(field("after", 0), Qt::Key_Backspace);
        QTest::keyClicks(field("after", 0), "7");
        QTest::keyClicks(field("header", 0), "X-From: a form");
        QTest::mouseClick(field("up", 1), Qt::LeftButton);
        app.click("runButton");
        QVERIFY(app.finishes());
        const Call &call = app.trace()->calls.at(0);
        QCOMPARE(app.trace()->labRequests.at(0).target, "/a?b=1");
        QCOMPARE(call.attempts.at(0).response->size, 7);
        VERIFY_CONTAINS(call.attempts.at(1).response->headers, "X-From: a form");
    }

    void anotherClientIsWatched()
    {
        const DrivenWindow app;
        app.trigger("serveLab");
        QProcess curl;
        curl.start("curl", {"-q", "-s", app.label("verdict").section(' ', -1) + "/seen"});
        QTRY_VERIFY(app.label("verdict").contains("1 attempt"));
        QCOMPARE(app.find<QTreeView>("timeline")->model()->rowCount(), 1);
        app.click("runButton");
        QVERIFY(app.finishes());
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("detailsRequest")->toPlainText(), "User-Agent: curl");
    }

    void aServersMarkupStaysText()
    {
        const QByteArray markup = "<img src=x>";
        const RawServer server(
            RawServer::always("HTTP/1.1 404 " + markup + "\r\nA: " + markup + "\r\n\r\n" + markup, true));
        DrivenWindow driven;
        driven.type("request.url", server.url());
        driven.trigger("run");
        QVERIFY(driven.finishes());
        VERIFY_CONTAINS(driven.label("verdict"), markup);
        for (const QLabel *label : driven.window->findChildren<QLabel *>())
            QVERIFY2(!label->text().contains(markup) || label->textFormat() == Qt::PlainText,
                     qPrintable(label->text()));
        for (const QTextEdit *page : driven.window->findChildren<QTextEdit *>())
            QVERIFY(!page->toHtml().contains("<img src=\"x"));
    }

    void closingInMidRunClosesTheSockets()
    {
        const RawServer server;
        DrivenWindow app;
        app.type("request.url", server.url());
        app.click("runButton");
        QTRY_COMPARE(server.requests.size(), 1);
        app.restart();
        QTRY_COMPARE(server.open, 0);
    }
};

const bool windowAdded = addSuite<WindowTest>("window_test");

} // namespace stallscope::test

#include "window_test.moc"
