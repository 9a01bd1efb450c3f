#include "core/scenario/scenario_file.h"
#include "core/scenario/workspace.h"
#include "tests/support/login_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace stallscope::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

    struct Site {
        Site() { writeWorkspace(folder.path(), one, two); }
        QString path(const QString &name) const { return folder.filePath(name); }
        QByteArray allFiles() const
        {
            QByteArray all;
            for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
                all += contentOf(file.next());
            return all;
        }

        QTemporaryDir folder;
        LoginServer one;
        LoginServer two;
    };

private slots:
    void sharedSettingsLieBeneathAndTheLoginRunsOnce()
    {
        const Site site;
        Program program({"run", site.path("orders.toml"), "--env", "two", "--set", "load.calls=3", "--json"});
        QCOMPARE(program.wait(), 0);
        QCOMPARE(site.one.paths() + '|' + site.two.paths(), "|/login /orders /orders /orders");
        QCOMPARE(site.two.requests[1].header("x-team") + site.two.requests[1].header("cookie"), "asid=c00kie1");
        QCOMPARE(program.json()["scenario"].toObject()["timeouts"].toObject()["headers"], "2s");
        Program login({"export", "@last", "--as", "curl"});
        QCOMPARE(login.wait(), 0);
        Program direct({"run", site.path("z-login.toml"), "--json"});
        QCOMPARE(direct.wait(), 0);
        QVERIFY(!(program.output() + login.output() + direct.output()).contains("ticket-"));
    }

    void aVariableFromTheCommandLineHoldsForTheLoginToo()
    {
        const Site site;
        const QStringList options{"--var", "base=" + site.two.url(""), "--var", "who=a+b@c", "-d", "who={{who|url}}"};
        QCOMPARE(Program(QStringList{"run", site.path("orders.toml")} + options).wait(), 0);
        QCOMPARE(site.one.paths() + '|' + site.two.paths(), "|/login /orders");
        QCOMPARE(site.two.requests[1].body, "who=a%2Bb%40c");
    }

    void a401RenewsTheLoginOnceForAllCallers()
    {
        Site site;
        site.one.usesOfToken = 20;
        Program program(
            {"run", site.path("orders.toml"), "--set", "load.calls=50", "--set", "load.concurrency=5", "--json"});
        QCOMPARE(program.wait(), 0);
        QCOMPARE(site.one.logins, 3);
        QVERIFY(!program.output().contains("ticket-"));
    }

    void aLoginThatDoesNotHelpIsNotRepeated()
    {
        Site site;
        site.one.usesOfToken = 0;
        QCOMPARE(Program({"run", site.path("orders.toml"), "--set", "load.calls=4"}).wait(), 1);
        QCOMPARE(site.one.paths(), "/login /orders /login /orders /orders /orders /orders");
    }

    void aCapturedValueStaysOneValueAndItsWriteIsNotRenewed()
    {
        Site site;
        site.one.usesOfToken = 1;
        const QByteArray head = "[auth]\ntype = 'bearer'\nvalue = '{{ticket}}'\n[request]\nmethod = 'POST'\n";
        writeTo(site.path("make.toml"),
                "needs = ['z-login.toml']\n" + head + "url = '{{base}}/make'\n[capture]\nid = 'json.id'");
        writeTo(site.path("use.toml"), "needs = ['make.toml']\n" + head +
                                           "url = '{{base}}/use/{{id}}?of={{id}}'\nbody = '{\"id\": \"{{id}}\"}'");
        QCOMPARE(Program({"run", site.path("use.toml")}).wait(), 0);
        const QByteArray use = "/use/a%22b%26c%2Fd?of=a%22b%26c%2Fd";
        QCOMPARE(site.one.paths(), "/login /make " + use + " /login " + use);
        QCOMPARE(site.one.requests.last().body, "{\"id\": " + QByteArray(LoginServer::awkwardId) + '}');
        QCOMPARE(site.one.requests.last().header("x-request-id"), site.one.requests[2].header("x-request-id"));
    }

    void aCapturedValueKeepsItsDigitsAndItsPartsAreHidden()
    {
        const Site site;
        const RawServer server(RawServer::always(
            RawServer::response(200, R"({"n": 98765432109876543210, "o": {"k": "inner-value"}, "t": "bare-value"})",
                                "X-A: Bearer bare-value\r\n")));
        const QByteArray url = "request.url = '" + server.url("/").toUtf8();
        writeTo(site.path("get.toml"), url + "'\ncapture = {n = 'json.n', o = 'json.o', h = 'header.X-A'}");
        writeTo(site.path("use.toml"), "needs = ['get.toml']\n" + url + "{{n}}'");
        for (const char *name : {"get.toml", "use.toml"}) {
            Program program({"run", site.path(name), "--json"});
            QCOMPARE(program.wait(), 0);
            for (const char *part : {"9876543210", "inner-value", "bare-value"})
                QVERIFY2(!program.output().contains(part), part);
        }
        QCOMPARE(server.requests.last().line(), "GET /98765432109876543210 HTTP/1.1");
    }

    void mistakesAreNamedAndNothingFurtherIsSent_data()
    {
        QTest::addColumn<QByteArray>("login");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QByteArray>("sent");
        const QByteArray url = "request.url = '{{base}}/login'\n";
        QTest::newRow("cycle") << "needs = ['orders.toml']\n" + url << "z-login.toml → orders.toml → z-login.toml"
                               << QByteArray();
        QTest::newRow("field") << url + "capture.ticket = 'json.data.token'" << "capture.ticket: there is no json.data"
                               << QByteArray("/login");
        QTest::newRow("name") << url + "capture.other = 'status'" << "{{ticket}} is not defined" << QByteArray();
        QTest::newRow("refused") << QByteArray("request.url = '{{base}}/no'\ncapture.ticket = 'body'") << "401"
                                 << QByteArray("/no");
    }

    void mistakesAreNamedAndNothingFurtherIsSent()
    {
        QFETCH(const QByteArray, login);
        QFETCH(const QString, message);
        const Site site;
        writeTo(site.path("z-login.toml"), login);
        Program program({"run", site.path("orders.toml")});
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), message);
        QTEST(site.one.paths(), "sent");
    }

    void aTokenGoesToAnotherMachineOnlyWithConsent()
    {
        const Site site;
        Program program({"run", site.path("orders.toml"), "--set", "request.url=http://far.invalid/"});
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), "the captured value ticket, to http://far.invalid:80");
    }

    void aStoppedFolderPassesNothingThatDidNotEnd()
    {
        const QTemporaryDir folder;
        const RawServer server(RawServer::always(RawServer::response(200)));
        for (const char *name : {"a.toml", "b.toml"})
            writeTo(folder.filePath(name),
                    "request.url = '" + server.url().toUtf8() + "'\nload = {calls = 9, pause = '1m'}");
        Program program({"run", folder.path(), "--junit", folder.filePath("all.xml")});
        QTRY_COMPARE(server.requests.size(), 1);
        QTest::qWait(200);
        program.interrupt(SIGINT);
        QCOMPARE(program.wait(), 130);
        VERIFY_CONTAINS(program.output(), "0 of 2 scenarios passed");
        VERIFY_CONTAINS(contentOf(folder.filePath("all.xml")), "it was not started");
    }

    void aFolderRunsEachScenarioOnce()
    {
        const Site site;
        writeTo(site.path("Cargo.toml"), "[package]\nname = 'other'");
        writeTo(site.path("bad.toml"), "request.url = '{{base}}/bad'");
        Program program({"run", site.folder.path(), "--junit", site.path("all.xml")});
        QCOMPARE(program.wait(), 1);
        QCOMPARE(site.one.paths(), "/bad /login /orders");
        VERIFY_CONTAINS(program.output(), "2 of 3 scenarios passed");
        QCOMPARE(contentOf(site.path("all.xml")).count("<testsuite "), 3);

        for (const char *name : {"a.toml", "b.toml"})
            writeTo(site.path(name), "request = {method = 'DELETE', url = 'http://far.invalid/'}");
        QCOMPARE(Program({"run", site.folder.path()}).wait(), 2);
        QCOMPARE(Program({"run", site.folder.path(), "--env", "three"}).wait(), 2);
        QCOMPARE(site.one.requests.size(), 3);
    }

    void editedEnvironmentsKeepTheRestOfTheFile()
    {
        const Site site;
        Workspace workspace = **Workspace::around(site.folder.path());
        workspace.environments["one"]["Tenant"] = "t";
        workspace.environments["three"]["base"] = "b";
        const QByteArray before = contentOf(workspace.path());
        QVERIFY(workspace.save());
        QCOMPARE(contentOf(workspace.path()),
                 QByteArray(before).replace("[environments.two]", "Tenant = \"t\"\n[environments.two]") +
                     "\n[environments.three]\nbase = \"b\"\n");
    }

    void aFormSendsItsFilesOnEveryAttempt()
    {
        const QTemporaryDir folder;
        const RawServer server(RawServer::always(RawServer::response(503)));
        const QByteArray bytes = QByteArray(200'000, '\0') + "end";
        writeTo(folder.filePath("a.png"), bytes);
        const QString file =
            writeTo(folder.filePath("a.toml"), "[request]\nmethod = 'PUT'\nurl = '" + server.url().toUtf8() +
                                                   "'\nform = ['f=@a.png', '# off=1', 'password=hunter22']");
        Program program({"run", file, "--json"});
        QCOMPARE(program.wait(), 1);
        QCOMPARE(server.requests.size(), 3);
        const QByteArray mark = "--" + server.requests[2].header("content-type").split('=').at(1);
        QCOMPARE(server.requests[2].body,
                 mark +
                     "\r\nContent-Disposition: form-data; name=\"f\"; filename=\"a.png\"\r\nContent-Type: "
                     "image/png\r\n\r\n" +
                     bytes + "\r\n" + mark +
                     "\r\nContent-Disposition: form-data; name=\"password\"\r\n\r\nhunter22\r\n" + mark + "--\r\n");
        QVERIFY(!program.output().contains("hunter22"));
    }

    void otherToolsLoginsImportAsNeeds_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray login = "# @name login\nPOST {{base}}/login\n";
        const QByteArray orders = "\n###\nGET {{base}}/orders\nAuthorization: Bearer ";
        QTest::newRow("direct") << "a.http" << login + orders + "{{login.response.body.$.access_token}}\n";
        QTest::newRow("variable") << "a.http"
                                  << login + "\n###\n@t = {{login.response.body.access_token}}\n" + orders + "{{t}}\n";
        QTest::newRow("script") << "a.http"
                                << login + "\n> {% client.global.set(\"t\", response.body.access_token); %}\n" +
                                       orders + "{{t}}\n";
        QTest::newRow("har") << "a.har" << contentOf(SOURCE_PATH "/tests/data/login.har");
        QTest::newRow("postman") << "a.json" << contentOf(SOURCE_PATH "/tests/data/postman.json");
    }

    void otherToolsLoginsImportAsNeeds()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        const Site site;
        const QString source =
            writeTo(site.path(name), QByteArray(content).replace("http://recorded", site.one.url("").toUtf8()));
        const QString environment = writeTo(
            site.path("env.json"),
            QByteArray(
                "{'name': 'My staging', 'values': [{'key': 'base', 'value': '" + site.one.url("").toUtf8() +
                "'}, {'key': 'token', 'value': 'STALE-0'}, {'key': 'pin', 'value': 'HIDDEN-1', 'type': 'secret'}]}")
                .replace('\'', '"'));
        const Site made;
        const QStringList arguments{"import", source, environment, "--into", made.path("new")};
        Program import(arguments);
        QCOMPARE(import.wait(), 0);
        QVERIFY2(!import.errors().contains("Not carried over"), qPrintable(import.errors()));
        QVERIFY(!made.allFiles().contains("STALE-0") && !made.allFiles().contains("HIDDEN-1"));
        QCOMPARE(Program({"run", made.path("new")}).wait(), 0);
        QCOMPARE(site.one.paths(), "/login /orders");
        QCOMPARE(Program(arguments).wait(), 2);
    }

    void switchedOffFormRowsAreImported()
    {
        const Site site;
        const QString source = writeTo(
            site.path("a.json"),
            QByteArray("{'info': {'name': 'A', 'schema': 'collection/v2.1.0'}, 'item': [{'name': 'B', 'request': "
                       "{'method': 'POST', 'url': 'http://a.test', 'body': {'mode': 'urlencoded', 'urlencoded': "
                       "[{'key': 'on', 'value': '1'}, {'key': 'off', 'value': 'a&b', 'disabled': true}, "
                       "{'key': 'password', 'value': 'HIDDEN-1', 'disabled': true}]}}}]}")
                .replace('\'', '"'));
        const Site made;
        QCOMPARE(Program({"import", source, "--into", made.path("new")}).wait(), 0);
        VERIFY_CONTAINS(made.allFiles(), "body = \"on=1\"");
        VERIFY_CONTAINS(made.allFiles(), "\"off=a%26b\"");
        QVERIFY(!made.allFiles().contains("HIDDEN-1"));
    }
};

const bool workspaceAdded = addSuite<WorkspaceTest>("workspace_test");

} // namespace stallscope::test

#include "workspace_test.moc"
