#include "tests/support/daemon.h"
#include "tests/support/driven_window.h"
#include "tests/support/raw_server.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace stallscope::test {

/// What users of an API client expect of a workspace.
class HabitsTest : public QObject {
    Q_OBJECT

    static QString write(const DrivenWindow &app, const QString &name, const QString &text)
    {
        QDir(app.folder.path()).mkpath("shop");
        return writeTo(app.folder.filePath("shop/" + name), ("format = 1\n" + text).toUtf8());
    }

    static void rightClick(const DrivenWindow &app, const QString &label, const QString &action)
    {
        auto *sidebar = app.find<QTreeWidget>("sidebar");
        const QPoint place = sidebar->visualItemRect(sidebar->findItems(label, Qt::MatchRecursive).first()).center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, place, sidebar->mapToGlobal(place));
        QApplication::sendEvent(sidebar->viewport(), &event);
        QMenu *menu = app.window->findChildren<QMenu *>("workspaceMenu").last();
        menu->findChild<QAction *>("workspace." + action)->trigger();
        menu->close();
    }

private slots:
    void requestsAreDuplicatedRenamedMovedAndDeleted()
    {
        DrivenWindow app;
        const QString login =
            write(app, "login.toml", "# Mine.\n[request]\nurl = \"{{lab}}\"\nbody_file = \"user.json\"\n");
        const QString pay = write(app, "pay.toml", "needs = [\"login.toml\"]\n[request]\nurl = \"{{lab}}\"\n");
        app.window->open(app.folder.filePath("shop"));
        rightClick(app, "pay", "duplicate");
        QCOMPARE(contentOf(app.folder.filePath("shop/pay_2.toml")), contentOf(pay));
        app.dialogs.name = "auth";
        rightClick(app, "login", "newFolder");
        rightClick(app, "login", "moveTo.auth");
        const QString moved = app.folder.filePath("shop/auth/login.toml");
        QVERIFY(!QFile::exists(login) && contentOf(moved).contains("# Mine.") &&
                contentOf(moved).contains("../user.json"));
        VERIFY_CONTAINS(QString(contentOf(pay)), "auth/login.toml");
        app.dialogs.name = "Pay \"now\"";
        rightClick(app, "pay", "rename");
        const QByteArray renamed = contentOf(pay);
        rightClick(app, "Pay \"now\"", "delete");
        QVERIFY(!QFile::exists(pay));
        app.click("deleted.act");
        QCOMPARE(contentOf(pay), renamed);
        QCOMPARE(app.window->currentTab().title(), "Pay \"now\"");
    }

    void aFolderIsRenamedAndOnlyAnEmptyOneIsDeleted()
    {
        DrivenWindow app;
        QDir(app.folder.path()).mkpath("shop/auth");
        write(app, "auth/login.toml", "[request]\nurl = \"{{lab}}\"\n");
        const QString pay =
            write(app, "pay.toml",
                  "needs = [\"auth/login.toml\"]\n[request]\nurl = \"{{lab}}\"\nbody_file = \"auth/user.json\"\n");
        const QString shared = write(app, "stallscope.toml", "# Ours.\n[tls]\nca_file = \"auth/ca.pem\"\n");
        app.window->open(app.folder.filePath("shop"));
        app.window->open(pay);
        app.type("load.calls", "7");
        app.window->open(app.folder.filePath("shop/auth/login.toml"));
        app.type("load.calls", "3");
        app.dialogs.name = "users";
        rightClick(app, "auth", "rename");
        QCOMPARE(app.dialogs.askedAboutUnsaved, 0);
        app.trigger("save");
        VERIFY_CONTAINS(QString(contentOf(app.folder.filePath("shop/users/login.toml"))), "calls = 3");
        app.window->open(pay);
        app.trigger("save");
        VERIFY_CONTAINS(QString(contentOf(pay)), "calls = 7");
        QVERIFY(app.dialogs.conflicts.isEmpty() && !QFile::exists(app.folder.filePath("shop/auth")));
        QVERIFY(!contentOf(pay).contains("auth/") && contentOf(pay).contains("\"users/user.json\""));
        QVERIFY(contentOf(shared).contains("# Ours.") && contentOf(shared).contains("\"users/ca.pem\""));
        rightClick(app, "users", "delete");
        VERIFY_CONTAINS(app.label("error"), "delete the files in the folder first");
        rightClick(app, "login", "delete");
        VERIFY_CONTAINS(app.label("deleted"), "cannot run without it: pay.toml");
        app.dialogs.name = "sso";
        rightClick(app, "users", "rename");
        rightClick(app, "sso", "delete");
        QVERIFY(!QFile::exists(app.folder.filePath("shop/sso")));
        app.click("deleted.act");
        QVERIFY(QFile::exists(app.folder.filePath("shop/sso/login.toml")));
        rightClick(app, "pay", "delete");
        QVERIFY(app.label("deleted").endsWith("Deleted pay.toml."));
    }

    void aTypedCommandRunsInItsFilesFolder()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(200)));
        app.window->open(write(app, "a.toml", "[request]\nurl = \"" + server.url() + "\"\n"));
        writeTo(app.folder.filePath("shop/token"), "t0ken-in-folder");
        app.type("auth.command", "cat token");
        app.dialogs.answer = Preflight::Answer::Once;
        app.trigger("run");
        QVERIFY(app.finishes());
        QCOMPARE(server.requests.last().header("authorization"), "Bearer t0ken-in-folder");
    }

    void quittingAsksOnlyAboutCredentialsThatWouldBeLost()
    {
        DrivenWindow app;
        const QString path = write(app, "a.toml", "[request]\nurl = \"{{lab}}\"\nbody = \"password=hunter22\"\n");
        app.window->open(path);
        app.type("load.calls", "3");
        app.restart();
        QCOMPARE(app.dialogs.askedAboutUnsaved, 0);
        app.type("request.url", "{{lab}}/?access_token=s3cr3t-value");
        QVERIFY(QFile::remove(path));
        app.restart();
        QCOMPARE(app.dialogs.askedAboutUnsaved, 1);
        VERIFY_CONTAINS(app.label("error"), "cannot be opened any more");
    }

    void aCommandsTokenIsShownAsSent()
    {
        DrivenWindow app;
        write(app, "stallscope.toml", "[auth]\ncommand = \"echo t0ken\"\n");
        write(app, "a.toml", "[request]\nurl = \"{{lab}}\"\n");
        const QString without = write(app, "b.toml", "[request]\nurl = \"{{lab}}\"\n[auth]\ntype = \"none\"\n");
        app.window->open(app.folder.filePath("shop"));
        QVERIFY(app.find<QWidget>("auth.command")->isVisible());
        QCOMPARE(app.find<QComboBox>("auth.type")->currentText(), "bearer");
        app.window->open(without);
        QCOMPARE(app.find<QComboBox>("auth.type")->currentText(), "none");
        app.type("auth.command", "echo own-t0ken");
        QTRY_COMPARE(app.find<QComboBox>("auth.type")->currentText(), "bearer");
    }

    void aMissingTokenOffersItsLogin()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(200, R"({"token": "t0ken-value"})")));
        const QString request = "[request]\nurl = \"" + server.url() + "\"\n";
        write(app, "login.toml", request + "[capture]\naccess_token = \"json.token\"\n");
        write(app, "orders.toml", request + "headers = [\"Authorization: Bearer {{access_token}}\"]\n");
        app.window->open(app.folder.filePath("shop"));
        app.dialogs.wanted = "GET orders";
        QTest::keyClick(app.find<QLineEdit>("request.url"), Qt::Key_P, Qt::ControlModifier);
        app.click("runButton");
        VERIFY_CONTAINS(app.label("login"), "login.toml captures it");
        QVERIFY(server.requests.isEmpty());
        app.click("login.act");
        QVERIFY(app.finishes());
        QCOMPARE(server.requests.last().header("authorization"), "Bearer t0ken-value");
    }

    void aResultOfRunAllLeadsOnInItsOwnTab()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QString body = R"({"a":1,  "b":2})";
        write(app, "a.toml", "[request]\nurl = \"" + server.url() + "\"\nbody = '" + body + "'\n[load]\ncalls = 30\n");
        app.window->open(app.folder.filePath("shop"));
        app.trigger("runAll");
        QTRY_VERIFY(app.label("runAll.state").contains("1 of 1"));
        QVERIFY(app.find<QPlainTextEdit>("detailsRequest")->toPlainText().endsWith(body));
        app.click("getAdvice");
        QCOMPARE(app.window->currentTab().title(), "a");
        QVERIFY(app.find<QTableWidget>("advice.table")->rowCount() > 3);
    }

    void runAllAsksOnceBeforeItStarts()
    {
        DrivenWindow app;
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QString request = "[request]\nurl = \"" + server.url() + "\"\n";
        write(app, "a.toml", request);
        write(app, "b.toml", request + "method = \"POST\"\nbody_file = \"a.toml\"\n");
        app.window->open(app.folder.filePath("shop"));
        app.trigger("runAll");
        QTRY_VERIFY(app.label("runAll.state").contains("2 of 2"));
        QCOMPARE(app.dialogs.warning, "");

        write(app, "c.toml", request + "[auth]\ncommand = \"echo from-command\"\n");
        app.trigger("runAll");
        VERIFY_CONTAINS(std::exchange(app.dialogs.warning, {}), "echo from-command");
        app.dialogs.answer = Preflight::Answer::Once;
        app.trigger("runAll");
        app.dialogs.answer = Preflight::Answer::No;
        QTRY_VERIFY(app.label("runAll.state").contains("3 of 3"));
        QCOMPARE(server.requests.size(), 5);
    }

    void jsonIsFormattedAndShortcutsWorkInFields()
    {
        const DrivenWindow app;
        write(app, "a.toml", "[request]\nurl = \"{{lab}}\"\nbody = '{\"b\":12345678901234567890,\"a\":[{{call}}]}'\n");
        app.window->open(app.folder.filePath("shop"));
        app.reveal("request.body");
        app.click("formatBody");
        QCOMPARE(app.find<QPlainTextEdit>("request.body")->toPlainText(),
                 "{\n  \"b\": 12345678901234567890,\n  \"a\": [\n    {{call}}\n  ]\n}");
        app.find<QLineEdit>("request.url")->setFocus();
        QTest::keyClick(app.window->windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(app.find<QWidget>("environments")->isVisible());
    }
};

const bool habitsAdded = addSuite<HabitsTest>("habits_test");

} // namespace stallscope::test

#include "habits_test.moc"
