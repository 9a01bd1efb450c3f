#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stallscope::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void runAndShowPrintTheSame()
    {
        const QString path = m_folder.filePath("run.json");
        Program ran({"run", "flaky-upstream", "-o", path});
        QCOMPARE(ran.wait(), 0);
        for (const char *part :
             {"after 2 failed attempts", "! 503", "#1 reused", "Retried after", "hits 2, misses 1, waits 0"})
            VERIFY_CONTAINS(ran.output(), part);
        QVERIFY(!ran.output().contains('\x1b'));
        QVERIFY(!ran.output().contains("p99"));
        QCOMPARE(ran.errors(), "");
        Program twice({"run", "flaky-upstream", "--set", "load.calls=2"});
        QCOMPARE(twice.wait(), 0);
        VERIFY_CONTAINS(twice.output(), "p99");
        Program shown({"show", path});
        Program json({"show", path, "--json"});
        QCOMPARE(shown.wait() + json.wait(), 0);
        QCOMPARE(shown.output(), ran.output());
        QCOMPARE(json.output(), contentOf(path));
    }

    void theJsonHasThePromisedFields()
    {
        Program program({"run", "silent-upstream", "--set", "timeouts.headers=100ms", "--seed", "7", "--json"});
        QCOMPARE(program.wait(), 1);
        const QJsonValue run = program.json();
        const QJsonValue call = run["calls"][0];
        const QJsonValue attempt = call["attempts"][0];
        const auto lacks = [](const QJsonValue &object, const QString &fields) {
            QStringList missing = fields.split(' ');
            missing.removeIf([&](const QString &field) { return object.toObject().contains(field); });
            return missing.join(' ');
        };
        QCOMPARE(lacks(run, "format version started seed scenario calls connections summary findings"), "");
        QCOMPARE(lacks(call, "id start_ms end_ms succeeded status outcome reason request_id idempotency_key"), "");
        QCOMPARE(lacks(attempt, "start_ms end_ms connection reused status protocol bytes_sent bytes_received"), "");
        QCOMPARE(lacks(run["connections"][0], "id peer local_port opened_ms closed_ms closed_because requests"), "");
        QCOMPARE(lacks(run["summary"]["latency_ms"], "p50 p90 p99 max"), "");
        QCOMPARE(run["seed"].toInt(), 7);
        QCOMPARE(run["scenario"]["timeouts"]["connect"].toString(), "3s");
        QCOMPARE(run["summary"]["pool"].toObject(), QJsonObject({{"hits", 0}, {"misses", 1}, {"waits", 0}}));
        QCOMPARE(call["outcome"].toString(), "unknown");
        QCOMPARE(attempt["phases_ms"].toObject().keys(), QStringList({"connect", "headers", "send"}));
        QCOMPARE(attempt["error"]["kind"].toString() + attempt["error"]["limit"].toString(), "timeoutheaders");
        QCOMPARE(attempt["processed"].toString(), "maybe");
        QCOMPARE(attempt["decision"]["reason"].toString(), "unsafe_to_repeat");
    }

    void flagsAreLaidOverTheFile()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QString file = writeTo(m_folder.filePath("a.toml"),
                                     "[vars]\nwho = 'file'\n[request]\nheaders = ['A: file', 'B: {{who}}']\nurl = '" +
                                         server.url().toUtf8() + "'\n");
        QCOMPARE(Program({"run", file, "-H", "a: flag", "--var", "who=flag", "-d", "x={{call}}"}).wait(), 0);
        const RawServer::Request seen = server.requests.at(0);
        QCOMPARE(seen.line() + seen.header("A") + seen.header("B") + seen.body, "POST / HTTP/1.1flagflagx=1");
    }

    void badInputSendsNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const QStringList &arguments, const char *message) {
            QTest::newRow(message) << arguments << message;
        };
        row({"--set", "request.url=ftp://x"}, "request.url: the URL must start");
        row({"--set", "request.url=http://127.0.0.1:99999"}, "request.url: the URL is not valid");
        row({"-H", "A: b\r\nC: d"}, "request.headers: the value of A");
        row({"-H", "Bad Name: x"}, "request.headers: \"Bad Name\"");

        row({"-H", "Authorization: «redacted»"}, "these values were not saved");
        row({"-X", "GET /x"}, "request.method");
        row({"-d", "{{nobody}}"}, "request.body: {{nobody}} is not defined");
        row({"-d", "@/no/such/file"}, "request.body_file");
        row({"--set", "timeouts.headers=5"}, "timeouts.headers: 5 needs a unit");
        row({"--set", "retry.max_atempts=5"}, "did you mean retry.max_attempts?");
        row({"--set", "load.burst=2", "--set", "load.concurrency=2"}, "load.burst: set either");
        row({"--set", "idempotency.key=fixed"}, "idempotency.value");
        row({"--cacert", "/no/such/file"}, "tls.ca_file");
        row({"-x", "ftp://x"}, "network.proxy");
        row({"--resolve", "x"}, "network.resolve");
        row({"--seed", "x"}, "--seed");
        row({"-o", "/no/such/folder/run.json"}, "cannot write");
        row({"--nonsense"}, "nonsense");
    }

    void badInputSendsNothing()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, message);
        const RawServer server;
        Program program(QStringList{"run", server.url()} + arguments);
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), message);
        QCOMPARE(program.output(), "");
        QCOMPARE(server.accepted, 0);
    }

    void aBadFileNamesTheLine()
    {
        Program program({"run", writeTo(m_folder.filePath("b.toml"), "format = 1\n\n[request]\nurl = 'nowhere'\n")});
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), "b.toml:4: request.url");
    }

    void fiveHundredHangsFitInAThousandDescriptors()
    {
        const RawServer server;
        const QString path = m_folder.filePath("partial.json");
        Program program({"run", server.url(), "--set", "load.concurrency=500", "--set", "timeouts.headers=off", "--set",
                         "timeouts.attempt=off", "-o", path},
                        {}, "ulimit -Sn 1024");
        QTRY_COMPARE_WITH_TIMEOUT(server.requests.size(), 500, 30'000);
        program.interrupt();
        QCOMPARE(program.wait(), 130);
        QCOMPARE(QJsonDocument::fromJson(contentOf(path))["summary"]["connections"].toInt(), server.accepted);
        QTRY_COMPARE(server.open, 0);
    }

    void runningOutOfDescriptorsIsOurFault()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        Program program({"run", server.url(), "--set", "load.concurrency=1100", "--json"}, {}, "ulimit -n 1024");
        QCOMPARE(program.wait(), 1);
        for (const QJsonValue call : program.json()["calls"].toArray())
            QVERIFY2(call["succeeded"].toBool() || call["attempts"][0]["error"]["kind"] == "local",
                     QJsonDocument(call.toObject()).toJson().constData());
    }

    void anEscapedTargetIsShownAsSent()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        for (const bool plain : {false, true}) {
            Program program({"run", server.url(plain ? "/b?c=d#e" : "/a b")});
            QCOMPARE(program.wait(), 0);
            QCOMPARE(program.output().contains("Sent as " + server.requests.last().line().split(' ').at(1)), !plain);
        }
    }

    void aSavedRunSendsTheSameFileFromAnyFolderAndIsNotOverwritten()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QTemporaryDir folder;
        const QString saved = folder.filePath("run.json");
        writeTo(folder.filePath("body"), "real");
        QCOMPARE(Program({"run", server.url(), "-d", "@body", "-o", saved}, {}, "cd " + folder.path()).wait(), 0);
        QCOMPARE(Program({"export", saved, "--as", "csv", "-o", saved}).wait(), 2);
        QCOMPARE(Program({"run", saved}).wait(), 0);
        QCOMPARE(server.requests.at(1).body, "real");
    }

    void aServersTextCannotDriveTheTerminal()
    {
        const RawServer server(RawServer::always("HTTP/1.1 404 \x1b[2Jgone\r\nContent-Length: 0\r\n\r\n"));
        Program program({"run", server.url()});
        QCOMPARE(program.wait(), 1);
        VERIFY_CONTAINS(program.output(), "gone");
        QVERIFY(!program.output().contains('\x1b'));
    }

    void theWindowSaysThatItNeedsADisplay()
    {
        Program program({});
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), "needs a display");
    }

    void theReferenceIsCurrent()
    {
        Program program({"settings", "--markdown"});
        QCOMPARE(program.wait(), 0);
        VERIFY_CONTAINS(program.output(), "`timeouts.deadline`");
        QVERIFY2(QString(contentOf(SOURCE_PATH "/docs/settings.md")).endsWith(program.output()),
                 "Replace the table in docs/settings.md with: stallscope settings --markdown");
    }
};

const bool commandLineAdded = addSuite<CommandLineTest>("command_line_test");

} // namespace stallscope::test

#include "command_line_test.moc"
