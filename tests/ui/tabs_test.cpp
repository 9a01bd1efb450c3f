#include "core/trace/run_file.h"
#include "tests/support/driven_window.h"
#include "tests/support/login_server.h"
#include "tests/support/made_up_run.h"
#include "tests/support/suite.h"
#include "ui/charts/plot.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QScreen>
#include <QTextBrowser>
#include <QTreeWidget>

namespace stallscope::test {

class TabsTest : public QObject {
    Q_OBJECT

    static QString column(const DrivenWindow &app, const QString &table, int index)
    {
        QStringList cells;
        for (int row = 0; row < app.find<QTableWidget>(table)->rowCount(); ++row)
            cells << app.find<QTableWidget>(table)->item(row, index)->text();
        return cells.join('|');
    }

    static bool runsAgain(const DrivenWindow &app)
    {
        const auto before = app.view().sharedTrace();
        app.trigger("run");
        return QTest::qWaitFor([&] { return app.view().sharedTrace() != before; }) && app.finishes();
    }

private slots:
    void eachEnvironmentHasItsOwnLogin()
    {
        DrivenWindow app;
        const LoginServer one;
        const LoginServer two;
        writeWorkspace(app.folder.filePath("shop"), one, two);
        app.window->open(app.folder.filePath("shop"));
        QCOMPARE(app.find<QLineEdit>("timeouts.headers")->text(), "2s");
        QVERIFY(runsAgain(app));
        const auto *steps = app.find<QTreeWidget>("neededSteps");
        QTRY_VERIFY(steps->isVisible());
        QCOMPARE(steps->topLevelItem(0)->text(0) + '|' + steps->topLevelItem(0)->text(2),
                 "Before the run: z-login.toml|POST /login");
        QVERIFY(runsAgain(app));
        QVERIFY(!steps->isVisible());
        QTest::keyClick(app.find<QComboBox>("environment"), Qt::Key_Down);
        QTRY_VERIFY(app.label("unlike").contains("the environment one"));
        QVERIFY(runsAgain(app));
        QCOMPARE(one.paths() + '|' + two.paths(), "/login /orders /orders|/login /orders");
        QCOMPARE(two.requests[0].header("cookie"), "");

        // The program's own default must be written down, since the workspace has another.
        app.type("timeouts.headers", "5s");
        app.trigger("save");
        VERIFY_CONTAINS(contentOf(app.folder.filePath("shop/orders.toml")), "}}']\n\n[timeouts]\nheaders = \"5s\"\n");
        app.trigger("runAll");
        QTRY_COMPARE(app.label("runAll.state"), "✓ two: 2 of 2 scenarios passed.");
        app.restart();
        QCOMPARE(app.find<QComboBox>("environment")->currentText(), "two");
        QVERIFY(!contentOf(app.settings.fileName()).contains("ticket-"));
    }

    void anEnvironmentsEditsAreSavedOrAskedAbout()
    {
        DrivenWindow app;
        QDir(app.folder.path()).mkdir("empty");
        app.window->open(app.folder.filePath("empty"));
        app.trigger("environments");
        app.type("environments.name", "dev");
        app.find<QPushButton>("environments.add")->click();
        app.typeInto("environments.table", 0, 1, "http://dev.test");
        app.dialogs.confirms = false;
        QVERIFY(!app.window->close());
        app.find<QPushButton>("environments.save")->click();
        VERIFY_CONTAINS(contentOf(app.folder.filePath("empty/stallscope.toml")), "base = \"http://dev.test\"");
        QVERIFY(app.window->close());
    }

    void aPastedRequestTakesNothingOfTheWorkspace()
    {
        DrivenWindow app;
        const LoginServer server;
        writeWorkspace(app.folder.filePath("shop"), server, server);
        app.window->open(app.folder.filePath("shop"));
        QApplication::clipboard()->setText("curl " + server.url("/pasted"));
        app.trigger("paste");
        QVERIFY(runsAgain(app));
        QCOMPARE(server.requests.at(0).header("x-team"), "");
    }

    void aHiddenValueIsShownAndCapturedButNotSaved()
    {
        DrivenWindow app;
        const LoginServer server;
        app.type("request.url", server.url("/login"));
        QVERIFY(runsAgain(app));
        const auto *body = app.find<QPlainTextEdit>("detailsBody");
        VERIFY_CONTAINS(body->toPlainText(), "\"access_token\": \"«redacted»\"");
        app.click("hiddenValues.show");
        VERIFY_CONTAINS(body->toPlainText(), "\"access_token\": \"" + server.token());
        app.type("detailsFind", "TICKET");
        QCOMPARE(body->extraSelections().size(), 2);
        app.click("hiddenValues.use");
        app.dialogs.path = app.folder.filePath("login.toml");
        app.trigger("save");
        VERIFY_CONTAINS(contentOf(app.dialogs.path), "[capture]\naccess_token = \"json.access_token\"");

        app.window->open(
            writeTo(app.folder.filePath("b.toml"),
                    "needs = ['login.toml']\nauth = {type = 'bearer', value = '{{access_token}}'}\nrequest.url = '" +
                        server.url("/b'").toUtf8()));
        QVERIFY(runsAgain(app));
        QCOMPARE(server.paths(), "/login /b");
    }

    void theQueryFollowsTheUrlAndRowsSwitchOff()
    {
        const DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(200)));
        app.type("request.url", server.url("/a?x=%7e&bare&off=1"));
        app.find<QWidget>("request.query")->setFocus();
        app.find<QTableWidget>("request.query")->item(2, 0)->setCheckState(Qt::Unchecked);
        app.typeInto("request.query", 3, 0, "n");
        app.typeInto("request.query", 3, 1, "a&b+c%");
        app.typeInto("request.headers", 0, 0, "X-Off");
        app.find<QTableWidget>("request.headers")->item(0, 0)->setCheckState(Qt::Unchecked);
        QCOMPARE(app.find<QLineEdit>("request.url")->text(), server.url("/a?x=%7e&bare&n=a%26b%2Bc%25"));
        QVERIFY(runsAgain(app));
        QCOMPARE(server.requests.at(0).line(), "GET /a?x=%7e&bare&n=a%26b%2Bc%25 HTTP/1.1");
        QVERIFY(!server.requests[0].head.contains("X-Off"));
        VERIFY_CONTAINS(app.label("defaultHeaders"),
                        "Accept-Encoding: " + server.requests[0].header("accept-encoding"));
    }

    void aFormRowSwitchesOffAndIsKept()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(200)));
        QApplication::clipboard()->setText("curl " + server.url("/") + " -d 'a=1&b=x+y&c=3'");
        QTest::keySequence(app.find<QLineEdit>("request.url"), QKeySequence::Paste);
        app.find<QTableWidget>("bodyForm")->item(1, 0)->setCheckState(Qt::Unchecked);
        QVERIFY(runsAgain(app));
        QCOMPARE(server.requests.at(0).body, "a=1&c=3");

        app.restart();
        QCOMPARE(app.find<QTableWidget>("bodyForm")->item(2, 0)->checkState(), Qt::Unchecked);
        app.find<QTableWidget>("bodyForm")->item(2, 0)->setCheckState(Qt::Checked);
        QVERIFY(runsAgain(app));
        QCOMPARE(server.requests.at(1).body, "a=1&c=3&b=x+y");
    }

    void equalParametersKeepTheirOwnEscapes()
    {
        const DrivenWindow app;
        app.type("request.url", "http://a.test/?a=%7e&a=~");
        app.typeInto("request.query", 2, 0, "b");
        QCOMPARE(app.find<QLineEdit>("request.url")->text(), "http://a.test/?a=%7e&a=~&b=");
    }

    void aVariableIsCompleted()
    {
        const DrivenWindow app;
        app.type("request.url", "{{la");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(app.find<QLineEdit>("request.url")->text(), "{{lab}}");
        QVERIFY(!app.trace());
    }

    void tabsRunAtOnceAndSurviveARestart()
    {
        DrivenWindow app;
        const RawServer silent;
        for (const char *path : {"/first", "/second"}) {
            app.type("request.url", silent.url(path));
            app.trigger("run");
            app.trigger("new");
        }
        QTRY_COMPARE(silent.open, 2);
        app.trigger("previousTab");
        app.window->resize(3000, 2000);
        app.restart();
        QCOMPARE(app.find<QTabBar>("tabs")->count(), 3);
        QCOMPARE(app.find<QLineEdit>("request.url")->text(), silent.url("/second"));
        app.window->resize(3000, 2000);
        app.window->close();
        const MainWindow reopened(app.settings, app.dialogs);
        QVERIFY(reopened.screen()->availableGeometry().contains(reopened.geometry()));
    }

    void theBadBackendIsFoundAndItsSettingsComeBack()
    {
        DrivenWindow app;
        int count = 0;
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            const bool isBad = ++count % 3 == 0;
            socket.write(RawServer::response(isBad ? 404 : 200, {}, isBad ? "X-Backend: b\r\n" : "X-Backend: a\r\n"));
        });
        app.type("request.url", server.url());
        app.type("load.calls", "60");
        QVERIFY(runsAgain(app));
        VERIFY_CONTAINS(app.label("verdict"), "X-Backend: b");
        const auto *timeline = app.find<QTreeView>("timeline");
        QTRY_VERIFY2(
            timeline->viewport()->height() >= 16 * timeline->sizeHintForRow(0),
            qPrintable(
                QString("%1 for rows of %2").arg(timeline->viewport()->height()).arg(timeline->sizeHintForRow(0))));
        app.type("filter", "4xx");
        QTRY_COMPARE(timeline->model()->rowCount(), 20);
        app.trigger("breakdown");
        QCOMPARE(column(app, "breakdown", 0) + ' ' + column(app, "breakdown", 2), "b|a ✕ 20 (100%)|0");

        app.type("load.calls", "7");
        QTRY_COMPARE(app.label("unlike"), "· This result was made with load.calls=60");
        app.dialogs.confirms = false;
        app.click("unlike.act");
        QCOMPARE(app.find<QLineEdit>("load.calls")->text(), "7");
        app.dialogs.confirms = true;
        app.click("unlike.act");
        QCOMPARE(app.find<QLineEdit>("load.calls")->text(), "60");
    }

    void largeRunsOpenedTogetherEachGetATab()
    {
        const DrivenWindow app;
        const QList sizes{BackgroundJobs::fewCalls + 100, BackgroundJobs::fewCalls + 200};
        for (const int calls : sizes) {
            Trace trace =
                madeUpRun(4, calls, [](const Asked &asked) { return Treatment{asked.number % 100 == 0 ? 404 : 200}; });
            trace.scenario.request.url = QString("http://127.0.0.1:1/%1").arg(calls);
            QFile file(app.folder.filePath(QString("%1.json").arg(calls)));
            QVERIFY(file.open(QIODevice::WriteOnly));
            writeRunFile(file, trace, {});
        }
        for (const int calls : sizes)
            app.window->open(app.folder.filePath(QString("%1.json").arg(calls)));
        const auto listed = [&] {
            QList<int> counts;
            for (const auto *timeline : app.window->findChildren<QTreeView *>("timeline"))
                counts << timeline->model()->rowCount();
            std::ranges::sort(counts);
            return counts;
        };
        // Each opens on its failed calls.
        QTRY_COMPARE_WITH_TIMEOUT(listed(), (QList{sizes[0] / 100, sizes[1] / 100}), 20'000);
        QCOMPARE(app.window->findChild<TabArea *>()->pages().size(), 2);
        app.view().focusOn({});
        QTRY_COMPARE(app.find<QTreeView>("timeline")->model()->rowCount(), app.trace()->callCount());
    }

    void aStreamsEventsHaveTheirTimes()
    {
        const DrivenWindow app;
        const RawServer server([](QSslSocket &socket, const RawServer::Request &) {
            socket.write("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\ndata: one\n\n");
            QTimer::singleShot(300ms, &socket, [&socket] {
                socket.write("event: done\ndata: two\n\n");
                socket.disconnectFromHost();
            });
        });
        app.type("request.url", server.url());
        QVERIFY(runsAgain(app));
        QCOMPARE(column(app, "detailsEvents", 3), "one|two");
        VERIFY_CONTAINS(column(app, "detailsEvents", 1), QRegularExpression(R"(^\|\+[2-9]\d\d ms$)"));
    }

    void aWatchedProgramIsCaughtChargingTwice()
    {
        const DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(201, "done")));
        app.trigger("watch");
        app.type("watch.command", "curl -qsS -m 0.5 --retry 1 -d amount=5 " + server.url("/charges"));
        app.type("watch.script", "drop-response, pass");
        QVERIFY(runsAgain(app));
        QCOMPARE(server.requests.size(), 2);
        VERIFY_CONTAINS(app.label("verdict"), "twice");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("watch.output")->toPlainText(), "done");
    }

    void stopInterruptsAWatchedProgramBeforeItEndsIt()
    {
        const DrivenWindow app;
        const auto output = [&] { return app.find<QPlainTextEdit>("watch.output")->toPlainText(); };
        app.trigger("watch");
        app.type("watch.command", "trap 'echo survived' INT; echo ready; while :; do sleep 1; done");
        app.trigger("run");
        QTRY_VERIFY_WITH_TIMEOUT(output().contains("ready"), 30'000);
        app.trigger("stop");
        QTRY_VERIFY_WITH_TIMEOUT(output().contains("survived"), 30'000);
        app.trigger("stop");
        QTRY_VERIFY_WITH_TIMEOUT(output().contains("status 143"), 30'000);
    }

    void theFleetFollowsASetting()
    {
        const DrivenWindow app;
        app.runExample("fleet-storm");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("simulate.detail").contains("a retry budget"), 120'000);
        QVERIFY(app.find<Plot>("fleetChart2")->content().lines.at(0).points.back().value > 50'000);
        app.click("simulate.apply");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("simulate.verdict").contains("recovers in"), 120'000);
        QVERIFY(app.find<Plot>("fleetChart2")->content().lines.at(0).points.back().value < 200);
    }

    void aRequestOfAnotherWorkspaceShowsItsOwnEnvironment()
    {
        const DrivenWindow app;
        QVERIFY(QDir(app.folder.path()).mkpath("outer/inner"));
        const QString request = "format = 1\n[request]\nurl = \"{{lab}}\"\n";
        const QString outer = writeTo(app.folder.filePath("outer/a.toml"), request.toUtf8());
        const QString inner = writeTo(app.folder.filePath("outer/inner/b.toml"), request.toUtf8());
        writeTo(app.folder.filePath("outer/stallscope.toml"), "format = 1\n[environments.local]\na = \"1\"\n");
        writeTo(app.folder.filePath("outer/inner/stallscope.toml"), "format = 1\n[environments.live]\na = \"2\"\n");
        const auto *choice = app.find<QComboBox>("environment");
        for (const QString &path : {outer, inner, outer}) {
            app.window->open(path);
            QCOMPARE(choice->currentIndex() < 0 ? choice->placeholderText() : choice->currentText(),
                     path == inner ? "live" : "local");
            QCOMPARE(choice->isEnabled(), path != inner);
        }
    }

    void helpOpensTheManual()
    {
        const DrivenWindow app;
        app.trigger("manual");
        auto *chapters = app.find<QListWidget>("chapters");
        QCOMPARE(chapters->item(0)->text() + ", " + chapters->item(1)->text(), "Tutorial, Diagnosing a hang");
        chapters->setCurrentItem(chapters->findItems("Using Stallscope", Qt::MatchStartsWith).value(0));
        VERIFY_CONTAINS(app.find<QTextBrowser>("manual")->toPlainText(), "Ctrl+Enter");
    }
};

const bool tabsAdded = addSuite<TabsTest>("tabs_test");

} // namespace stallscope::test

#include "tabs_test.moc"
