#include "core/base/files.h"
#include "core/export/export.h"
#include "core/export/run_report.h"
#include "core/import/import.h"
#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextDocument>

namespace stallscope::test {

class ExportTest : public QObject {
    Q_OBJECT

    static constexpr auto awkwardBody = "{\"a\": \"it's $HOME `id` \\\" @URL@ %1 é\"}\r\n";
    QTemporaryDir m_folder;

    static QByteArray exported(const Trace &trace, ExportFormat format)
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        exportRun(buffer, trace, format);
        return buffer.data();
    }

    ToolResult runCode(const Trace &trace, ExportFormat kind) const
    {
        const QString path =
            writeTo(m_folder.filePath("code." + suffixOf(kind)),
                    kind == ExportFormat::Markdown ? repeatCommand(trace).toUtf8() : exported(trace, kind));
        const QString build = BUILD_PATH;
        const QStringList environment{"AUTHORIZATION=s3cr3t", "CREDENTIAL_1=s3cr3t", "X_API_KEY=s3cr3t",
                                      "GOCACHE=" + build + "/go-cache",
                                      "PATH=" + build + ':' + qEnvironmentVariable("PATH")};
        if (kind == ExportFormat::K6)
            return runTool(K6_PATH, {"run", "--no-usage-report", "--address", "", path}, environment);
        return kind == ExportFormat::Go ? runTool("go", {"run", path}, environment)
                                        : runTool("sh", {path}, environment);
    }

    /// A hang, then a reply whose every field is hostile.
    static Trace hostileRun()
    {
        int seen = 0;
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            if (++seen > 1)
                socket.write("HTTP/1.1 400 <script>x</script>|[a](b)\r\nContent-Length: 2\r\n\r\n\xff\xfe");
        });
        return run(server.url("/?q[]=<b>"),
                   {"timeouts.headers=300ms", "request.headers=X-Request-ID: =cmd|' /C calc'!A0"});
    }

private slots:
    void aCancelledExportLeavesTheFileAsItWas()
    {
        const Trace trace = hostileRun();
        const QString path = writeTo(m_folder.filePath("kept.csv"), "before");
        for (const bool isCancelled : {true, false}) {
            const auto write = [&](QIODevice &file) {
                exportRun(file, trace, ExportFormat::Csv);
                QCOMPARE(takesNoMore(file), isCancelled);
            };
            QCOMPARE(bool(writeFile(path, write, Readers::Owner, [=] { return isCancelled; })), !isCancelled);
            QCOMPARE(contentOf(path) == "before", isCancelled);
        }
    }

    void eachCredentialHasAVariableOfItsOwn()
    {
        Trace trace;
        trace.scenario = withoutCredentials(scenarioWith(
            "http://a.test/",
            {R"(request.headers=["A: {{secret.a}}", "B: {{env.a}}", "C: {{secret.a}}", "D: {{secret.USER}}"])"}));
        VERIFY_CONTAINS(QString(exported(trace, ExportFormat::Curl)), "first: a, a_2, SECRET_USER\n");
        trace.scenario =
            withoutCredentials(scenarioWith("http://a.test/", {"auth.command=login --password hunter22; cat t"}));
        VERIFY_CONTAINS(repeatCommand(trace), "'auth.command=login --password ${CREDENTIAL_1}; cat t'");
    }

    void onlyA401IsSaidToAskForCredentials()
    {
        for (const int status : {401, 403}) {
            const RawServer server(RawServer::always(RawServer::response(status)));
            const Trace trace = run(server.url());
            QCOMPARE(verdictOf(trace).detail.contains("asks for credentials"), status == 401);
        }
    }
    void theCodeDoesWhatTheRunDid_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"curl", "go", "k6", "markdown"})
            QTest::newRow(format) << format;
    }

    void theCodeDoesWhatTheRunDid()
    {
        QFETCH(const QString, format);
        int seen = 0;
        RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            if (const int step = seen++ % 3; step > 0)
                socket.write(RawServer::response(step == 1 ? 503 : 201));
        });
        const Trace trace =
            run(server.url("/pay?a[]=1"),
                {"request.method=POST", QString("request.body=") + awkwardBody,
                 "request.headers=Authorization: Bearer s3cr3t", "idempotency.key=per-call", "timeouts.attempt=1s",
                 "timeouts.body_idle=700ms", "retry.base=1s", "retry.multiplier=1", "retry.jitter=none"});
        const ExportFormat kind = *fromName<ExportFormat>(format);
        const QByteArray code = exported(trace, kind);
        QVERIFY(!code.contains("s3cr3t"));
        VERIFY_CONTAINS(code, kind == ExportFormat::Markdown ? repeatCommand(trace) : "  - timeouts.body_idle = 700ms");

        const ToolResult result = runCode(trace, kind);
        QVERIFY2(result.status == 0, qPrintable(result.output));
        QCOMPARE(server.requests.size(), 6);
        for (const RawServer::Request &request : server.requests.mid(3)) {
            QCOMPARE(request.line(), server.requests[0].line());
            QCOMPARE(request.body, awkwardBody);
            QCOMPARE(request.header("authorization"), "Bearer s3cr3t");
            QCOMPARE(request.header("content-type"), "application/json");
            QCOMPARE(request.header("idempotency-key"), server.requests[3].header("idempotency-key"));
            QVERIFY(request.header("idempotency-key").size() >= 24);
        }
    }

    void noCodeRepeatsAnUnsafeWrite()
    {
        const RawServer server(RawServer::always(RawServer::response(503)));
        const Trace trace = run(server.url(), {"request.method=POST"});
        for (const ExportFormat kind : {ExportFormat::Curl, ExportFormat::Go, ExportFormat::K6})
            runCode(trace, kind);
        QCOMPARE(server.requests.size(), 4);
    }

    void theCodeFollowsRedirectsAsTheRunDid()
    {
        QStringList seen;
        const auto note = [&](const RawServer::Request &request) {
            seen << QByteArrayList{request.line(), request.body, request.header("x-api-key"), request.header("x-a")}
                        .join('|');
        };
        const RawServer other([&](QSslSocket &socket, const RawServer::Request &request) {
            note(request);
            socket.write(RawServer::response(503));
        });
        const RawServer own([&](QSslSocket &socket, const RawServer::Request &request) {
            note(request);
            socket.write(request.line().contains("/first")
                             ? RawServer::response(307, {}, "Location: second?b\r\n")
                             : RawServer::response(303, {}, "Location: " + other.url("/third").toUtf8() + "\r\n"));
        });
        const Trace trace =
            run(own.url("/a/first?q=/"), {"request.method=POST", "request.body=x", "request.follow_redirects=true",
                                          "request.headers=X-Api-Key: s3cr3t, X-A: 1, X-A: 2", "retry.max_attempts=2"});
        const QStringList expected{"POST /a/first?q=/ HTTP/1.1|x|s3cr3t|1, 2",
                                   "POST /a/second?b HTTP/1.1|x|s3cr3t|1, 2", "GET /third HTTP/1.1|||1, 2",
                                   "GET /third HTTP/1.1|||1, 2"};
        QCOMPARE(std::exchange(seen, {}), expected);
        for (const ExportFormat kind : {ExportFormat::Curl, ExportFormat::Go, ExportFormat::K6}) {
            const ToolResult result = runCode(trace, kind);
            QVERIFY2(std::exchange(seen, {}) == expected, qPrintable(result.output));
        }
    }

    void theServerSeesTheSameFromEveryExport_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QByteArrayList>("replies");
        QTest::addColumn<int>("requests");
        const auto row = [](const char *name, const QStringList &settings, const QByteArrayList &replies, int count) {
            QTest::newRow(name) << settings << replies << count;
        };
        const auto reply = [](int status, const QByteArray &header = "X-A: 1") {
            return RawServer::response(status, {}, header + "\r\n");
        };
        const QString follow = "request.follow_redirects=true";
        const QString post = "request.method=POST";
        const QString key = "idempotency.key=per-call";
        const QByteArray ok = reply(200);
        row("PUT, 303", {follow, "request.method=PUT", "request.body=x"}, {reply(303, "Location: /b"), ok}, 2);
        row("PUT, 302", {follow, "request.method=PUT", "request.body=x"}, {reply(302, "Location: /b"), ok}, 2);
        row("empty POST, 302", {follow, post}, {reply(302, "Location: /b"), ok}, 2);
        row("a retry after a 307", {follow, post, key}, {reply(307, "Location: /b"), reply(503), ok}, 3);
        row("no redirect allowed", {follow, "request.max_redirects=0"}, {reply(302, "Location: /b"), ok}, 1);
        row("not followed", {}, {reply(302, "Location: /b"), ok}, 1);
        row("keyed 409", {post, key}, {reply(409), ok}, 2);
        row("plain 409", {}, {reply(409), ok}, 1);
        row("a key per attempt", {post, "idempotency.key=per-attempt"}, {reply(503), ok}, 2);
        row("a declined write", {post}, {reply(429), ok}, 2);
        row("a lost write", {post}, {"", ok}, 1);
        row("a lost read", {}, {"", ok}, 2);
        row("cookies", {follow}, {reply(302, "Location: /b\r\nSet-Cookie: a=b"), reply(503, "Set-Cookie: c=d"), ok}, 3);
        row("no wait allowed", {"retry.max_retry_after=0s"}, {reply(503, "Retry-After: 1"), ok}, 1);
        row("a wait too long", {}, {reply(503, "Retry-After: 30"), ok}, 1);
        row("no attempts left", {}, {reply(503), reply(503), reply(503), ok}, 3);
        row("one attempt", {"retry.max_attempts=1"}, {reply(503), ok}, 1);
    }

    void theServerSeesTheSameFromEveryExport()
    {
        QFETCH(const QStringList, settings);
        QFETCH(const QByteArrayList, replies);
        QStringList seen;
        QByteArrayList keys;
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &request) {
            const QByteArray reply = replies.value(seen.size());
            keys << request.header("idempotency-key");
            seen << QByteArrayList{request.line(), request.body, request.header("cookie"),
                                   request.header("content-type"), QByteArray::number(keys.indexOf(keys.last()))}
                        .join('|');
            reply.isEmpty() ? socket.close() : void(socket.write(reply));
        });
        const Trace trace = run(server.url("/a"), settings);
        const QStringList expected = seen;
        QTEST(static_cast<int>(expected.size()), "requests");
        for (const ExportFormat kind : {ExportFormat::Curl, ExportFormat::Go, ExportFormat::K6}) {
            seen.clear();
            keys.clear();
            const ToolResult result = runCode(trace, kind);
            QVERIFY2(seen == expected && (result.status == 0) == trace.calls[0].succeeded,
                     qPrintable(nameOf(kind) + ' ' + seen.join('\n') + result.output));
        }
    }

    void noExportTakesLoopbackToAProxy()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const RawServer office(RawServer::always(RawServer::response(200)));
        const Trace trace = run(server.url());
        qputenv("http_proxy", office.url().toUtf8());
        for (const ExportFormat kind : {ExportFormat::Curl, ExportFormat::Go, ExportFormat::K6})
            runCode(trace, kind);
        qunsetenv("http_proxy");
        QCOMPARE(server.requests.size(), 4);
        QCOMPARE(office.accepted, 0);
        QCOMPARE(importRequests(exported(trace, ExportFormat::Curl), {})->front().label(), "GET " + server.url());
    }

    void k6MakesNoCallTooManyAtARate()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        runCode(run(server.url(), {"load.rate=20", "load.calls=4"}), ExportFormat::K6);
        QCOMPARE(server.requests.size(), 8);
    }

    void reportsKeepTextAsText()
    {
        const Trace trace = hostileRun();
        QTextDocument markdown;
        markdown.setMarkdown(exported(trace, ExportFormat::Markdown));
        QTextDocument html;
        html.setHtml(exported(trace, ExportFormat::Html));
        for (const QString &text : {markdown.toPlainText(), html.toPlainText()}) {
            for (const QString &part : {QString("400 <script>x</script>|[a](b)"), QString("timeouts.headers = 300ms"),
                                        trace.connections[0].peer, *trace.calls[0].requestId,
                                        trace.started.toString(Qt::ISODateWithMs), QString("1.2")})
                VERIFY_CONTAINS(text, part);
        }
        const QByteArray page = exported(trace, ExportFormat::Html);
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("href="));
        QCOMPARE(page.count("<i class=\"headers\" style"), 2);

        const QString reader = "import csv, sys\nfor r in csv.DictReader(open(sys.argv[1], newline='')): "
                               "print(r['attempt'], r['request_id'], r['limit'], r['status'])";
        QCOMPARE(runTool("/usr/bin/python3",
                         {"-c", reader, writeTo(m_folder.filePath("a.csv"), exported(trace, ExportFormat::Csv))})
                     .output,
                 "1 '=cmd|' /C calc'!A0 headers \n2 '=cmd|' /C calc'!A0  400\n");
    }

    void harAddsUpAndImportsAgain()
    {
        const Trace trace = hostileRun();
        const QByteArray har = exported(trace, ExportFormat::Har);
        const QJsonArray entries = QJsonDocument::fromJson(har)["log"]["entries"].toArray();
        QCOMPARE(entries.size(), 2);
        for (const QJsonValue entry : entries) {
            double sum = 0;
            for (const char *phase : {"blocked", "dns", "connect", "send", "wait", "receive"})
                sum += std::max(entry["timings"][phase].toDouble(), 0.0);
            QVERIFY(std::abs(sum - entry["time"].toDouble()) < 0.001);
            QVERIFY(entry["request"]["url"].toString().endsWith("/?q%5B%5D=%3Cb%3E"));
            QCOMPARE(entry["serverIPAddress"], "127.0.0.1");
        }
        QCOMPARE(entries[0]["response"]["status"], 0);
        QCOMPARE(entries[1]["response"]["content"]["text"], "//4=");
        QCOMPARE(importRequests(har, {})->size(), 2U);
    }
};

const bool exportAdded = addSuite<ExportTest>("export_test");

} // namespace stallscope::test

#include "core/base/files.h"
#include "export_test.moc"
