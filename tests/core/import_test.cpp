#include "core/import/import.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stallscope::test {

class ImportTest : public QObject {
    Q_OBJECT

    static Imported first(const QString &text, const QString &path = {})
    {
        const Imports requests = importRequests(text, path);
        return requests ? requests->front() : Imported{.leftOut = {requests.error().text()}};
    }

private slots:
    void itSendsWhatCurlSent_data()
    {
        QTest::addColumn<QJsonObject>("sample");
        for (const QJsonValue sample :
             QJsonDocument::fromJson(contentOf(SOURCE_PATH "/tests/data/curl-commands.json")).array())
            QTest::newRow(qPrintable(sample["name"].toString())) << sample.toObject();
    }

    void itSendsWhatCurlSent()
    {
        QFETCH(const QJsonObject, sample);
        const RawServer server(RawServer::always(RawServer::response(204)));
        const auto local = [&](const QJsonValue &text) {
            return text.toString().replace("127.0.0.1:8080", server.url("").mid(7));
        };
        const Imported imported = first(local(sample["command"]));
        QVERIFY2(imported.label().contains(server.url("").mid(7)), qPrintable(imported.leftOut.join('\n')));
        const Scenario scenario = *parseScenario(scenarioText(imported.scenario), {});
        finish(*startRun(scenario));

        const QJsonValue expected = sample["expect"];
        const RawServer::Request &seen = server.requests.at(0);
        QCOMPARE(seen.line().split(' ')[0], expected["method"].toString());
        QCOMPARE(QUrl::fromPercentEncoding(seen.line().split(' ')[1]),
                 QUrl::fromPercentEncoding(expected["target"].toString().toUtf8()));
        for (const QString &name : expected["headers"].toObject().keys()) {
            QVERIFY2(seen.head.toLower().contains('\n' + name.toUtf8() + ':'), qPrintable(name));
            const QString value = seen.header(name.toUtf8());
            QCOMPARE(expected["fields"].isArray() ? value.section(';', 0, 0) : value, local(expected["headers"][name]));
        }
        if (expected["body"].isString())
            QCOMPARE(QString(seen.body), expected["body"].toString());
        for (const QJsonValue field : expected["fields"].toArray()) {
            const QString type = field["content_type"].isString()
                                     ? "Content-Type: " + field["content_type"].toString() + "\r\n"
                                     : QString();
            VERIFY_CONTAINS(seen.body, "name=\"" + field["name"].toString() + "\"\r\n" + type + "\r\n" +
                                           field["value"].toString() + "\r\n--" +
                                           seen.header("content-type").split('=').last());
        }
        for (const QJsonValue name : sample["absent"].toArray())
            QVERIFY(seen.header(name.toString().toUtf8()).isEmpty() ||
                    imported.leftOut.join(' ').contains(name.toString(), Qt::CaseInsensitive));

        const QJsonValue options = sample["options"];
        QCOMPARE(scenario.retry.maxAttempts, 1 + options["retry"].toInt());
        QCOMPARE(scenario.tls.verify, !options["insecure"].toBool());
        QCOMPARE(scenario.http.compression, options["compressed"].toBool());
        QCOMPARE(scenario.http.followRedirects, options["follow_redirects"].toBool());
        QCOMPARE(toSeconds(*scenario.timeouts[Limit::Attempt]), options["max_time_s"].toDouble(10));
    }

    void otherCommands_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *command, const char *key, const char *value, const char *note = "") {
            QTest::newRow(command) << command << key << value << note;
        };
        row("curl h -d \"$A ${B}x\"'$C {{d}}'", "request.body", "{{env.A}} {{env.B}}x$C {{{{d}}");
        row("curl h -d \"$(touch pwned) `id`\"", "request.body", "$(touch pwned) `id`", "needs a shell");
        row("curl h -d $'\\u00e9\\ud83c\\udf0d\\041'", "request.body", "é🌍!");
        row("curl h; rm -rf x", "request.url", "http://h", "is not run: ; rm");
        row("curl h/?a=1&b=2 2>&1", "request.url", "http://h/?a=1&b=2", "is not run");
        row("curl h \\ -X PUT \\  \n  -d x", "request.method", "PUT");
        row("curl $BASE/v1", "request.url", "{{env.BASE}}/v1");
        row("curl.exe h `\r\n -d '{\\\"a\\\":\\\"it''s\\\"}' `\r\n -H \"A: $env:T\"", "request.body",
            "{\"a\":\"it's\"}");
        row("curl.exe \"h/a%20b%2F\" -d \"%TOKEN% ^a \"\"q\"\"\"", "request.body", "{{env.TOKEN}} ^a \"q\"");
        row("curl ^\"h^\" --data-raw ^\"a^\n\nb^%^20^\"", "request.body", "a\nb%20");
        row("curl h --data-binary @big.bin", "request.body_file", "big.bin");
        row("curl h/up/ -T a.txt", "request.url", "http://h/up/a.txt");
        row("curl h -F 'f=@a.png;type=image/x' --form-string a=@b", "request.form", "f=@a.png;type=image/x\na=\\@b");
        row("curl h --limit-rate 1k --digest -K rc", "request.url", "http://h", "--limit-rate, --digest, --config");
        row("T=abc curl h -d $T", "request.body", "{{env.T}}", "before the command is not run: T …");
        row("export T='a b'\ncurl h", "request.url", "http://h", "is not run: export T …");
        row("echo x | curl h -d @-", "request.method", "POST", "is not run: echo …");
        row("curl h -d \"%TOKEN%\"", "request.body", "{{env.TOKEN}}");
        row("curl h/%C3%BCBER%20", "request.url", "http://h/%C3%BCBER%20");
        row("curl h --digest -u me:pw", "auth.value", "", "The credentials were left out");
        row("curl h -H “A: b”", "request.url", "http://h", "Curly quotes");
        row("curl -d @- <<'X' h\n$A\nb\nX", "request.body", "$Ab");
        row("curl h --data-binary @- <<-X | jq\n\t$A \\$ \"\n\tX", "request.body", "{{env.A}} $ \"\n", "not run: | jq");
        row("curl h --json @- <<< '{}'", "request.body", "{}\n");
        row("curl h --data-binary @- < a.bin", "request.body_file", "a.bin");
        row("curl h -m 60", "timeouts.headers", "off");
        row("curl h --retry 2 --retry-delay 3", "retry.base", "3s");
        row("curl h --connect-timeout 2.5", "timeouts.connect", "2.5s");
        row("curl h -E c.pem:pw --tlsv1.3", "tls.key_password", "pw");
        row("curl h -x p:3128 -U me:p@ss", "network.proxy", "http://me:p%40ss@p:3128");
        row("curl h -H 'broken", "request.url", "", "never closed");
        row("curl h -H", "request.url", "", "--header needs a value");
        row("curl h -m soon", "request.url", "", "--max-time needs a number");
        row("curl -s ", "request.url", "", "has no URL");
    }

    void otherCommands()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, key);
        QFETCH(const QString, note);
        const Imported imported = first(command);
        QTEST(setting(key).text(imported.scenario), "value");
        VERIFY_CONTAINS(imported.leftOut.join('\n'), note);
        QCOMPARE(imported.leftOut.isEmpty(), note.isEmpty());
    }

    void filesThatAreEasyToMisread_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *file, const char *key, const char *value, const char *note = "") {
            QTest::newRow(file) << file << key << value << note;
        };
        row("commented-query-line.http", "request.url", "http://127.0.0.1:8080/parcels?page=2&limit=5");
        row("commented-form-line.http", "request.body", "kind=box&city=Oslo");
        row("commented-json-line.http", "request.body", "{\n  \"a\": 1,\n  \"c\": 3\n}");
        row("assertion-line.http", "request.body", "{\"a\":1}", "assertion \"status == 200\"");
        row("host-without-scheme.http", "request.url", "http://{{host}}/parcels");
        row("digest-login.http", "request.headers", "", "Digest authentication was left out");
        row("encoded-params.har", "request.body", "mail=a%40b.test", "percent-encoded already");
        row("entry-name.har", "name", "List parcels");
        row("heredoc.curl", "request.body", "{\"a\":1}");
        row("doubled-quotes.curl", "request.body", "{\"size\":\"small\"}", "read as Windows' cmd");
    }

    void filesThatAreEasyToMisread()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, key);
        QFETCH(const QString, note);
        const Imported imported = importFile(SOURCE_PATH "/tests/data/misread/" + file)->front();
        QTEST(setting(key).text(imported.scenario), "value");
        VERIFY_CONTAINS(imported.leftOut.join('\n'), note);
        QCOMPARE(imported.leftOut.isEmpty(), note.isEmpty());
    }

    void requestsNeedNoSeparator()
    {
        QStringList found;
        const Imports requests = importFile(SOURCE_PATH "/tests/data/misread/no-separator.http");
        for (const Imported &request : *requests)
            found << request.label().section('/', -1) + request.scenario.request.body;
        QCOMPARE(found, QStringList({"aone", "btwo", "c", "d"}));
    }

    void bodiesOfEveryDialect()
    {
        const auto bodyOf = [](const QString &type, const QString &body) {
            return first("POST http://h/\nContent-Type: " + type + "\n\n" + body, "a.http").scenario.request.body;
        };
        QCOMPARE(bodyOf("text/plain", "a\n# b\n// c\n\n@later = 1\n"), "a\n# b\n// c");
        QCOMPARE(bodyOf("application/x-www-form-urlencoded", "id = 9 &\nname = a b\n"), "id=9&name=a b");
        QCOMPARE(bodyOf("multipart/mixed; boundary=b", "--b\n\nGET /a\n--b--"), "--b\r\n\r\nGET /a\r\n--b--\r\n");
        const Imported hidden = first("@login = Digest a wonder\nGET http://h/\nAuthorization: {{login}}", "a.http");
        QVERIFY(!scenarioText(hidden.scenario).contains("wonder"));
        const QString worked = "Authorization: Digest username=\"a\", response=\"1\"";
        QCOMPARE(first("GET http://h/\n" + worked, "a.http").scenario.request.headers, {worked});
    }

    void aLargeBodyWaitsForContinueAsInCurl()
    {
        const QTemporaryDir folder;
        const QString command =
            "curl h --data-binary @" + writeTo(folder.filePath("3m"), QByteArray(3 * mebibyte, 'x'));
        QCOMPARE(first(command).scenario.http.expectContinue, 1s);
        QCOMPARE(first(command + " -H Expect:").scenario.http.expectContinue, std::nullopt);
        QCOMPARE(first("curl h -d x --expect100-timeout 3").scenario.http.expectContinue, std::nullopt);
    }

    void aRecordedCallGetsFreshIdsAndItsKeyIsPointedOut()
    {
        const RawServer server(RawServer::always(RawServer::response(201)));
        const auto header = [](const char *name) { return QJsonObject{{"name", name}, {"value", "old"}}; };
        const QJsonObject request{{"method", "POST"},
                                  {"url", server.url()},
                                  {"headers", QJsonArray{header("x-request-id"), header("Idempotency-Key")}}};
        const QJsonObject log{{"entries", QJsonArray{QJsonObject{{"request", request}}}}};
        Scenario scenario = first(QJsonDocument(QJsonObject{{"log", log}}).toJson()).scenario;
        scenario.load.calls = 5;
        QCOMPARE(codesOf(finish(*startRun(scenario))), "key_shared");
        QSet<QByteArray> ids;
        for (const RawServer::Request &seen : server.requests) {
            ids << seen.header("x-request-id");
            QCOMPARE(seen.header("idempotency-key"), "old");
        }
        QCOMPARE(ids.size(), 5);
    }

    void aFormWithAFileInAnHttpFile()
    {
        const Imports requests =
            importRequests("POST http://a.test\nContent-Type: multipart/form-data; "
                           "boundary=b\n\n--b\nContent-Disposition: form-data; name=\"t\"\n\nhi\n"
                           "--b\nContent-Disposition: form-data; name=\"f\"; filename=\"g.txt\"\n\n< ./f.txt\n--b--\n",
                           "/in/a.http");
        QCOMPARE(requests->at(0).scenario.request.form + requests->at(0).scenario.request.headers,
                 QStringList({"t=hi", "f=@/in/f.txt;filename=g.txt"}));
    }

    void anHttpFile()
    {
        const QTemporaryDir folder;
        const QString path =
            writeTo(folder.filePath("a.HTTP"),
                    "\xef\xbb\xbf" + contentOf(SOURCE_PATH "/tests/data/requests.http").replace('\n', "\r\n"));
        const Imports requests = importFile(path);
        QCOMPARE(requests->size(), 4U);
        QCOMPARE(requests->at(0).label(), "GET http://localhost:8080/orders?page=2&sort=new");
        QCOMPARE(requests->at(0).scenario.vars.keys(), QStringList({"Shop_Host", "port"}));
        QVERIFY(requests->at(0).leftOut.isEmpty());

        const Scenario &charge = requests->at(1).scenario;
        QCOMPARE(charge.name, "charge");
        QCOMPARE(charge.request.headers,
                 QStringList({"Content-Type: application/json", "Authorization: Bearer {{env.TOKEN}}"}));
        QCOMPARE(charge.request.body, "{\n  \"at\": {{now.seconds}}\n}");
        QCOMPARE(charge.idempotency.key, KeyMode::PerCall);
        QCOMPARE(charge.capture.value("id"), "json.id");
        QCOMPARE(requests->at(1).leftOut, QStringList());

        QCOMPARE(requests->at(2).label(), "PUT https://files.test:443/a");
        QCOMPARE(requests->at(2).scenario.request.bodyFile, folder.filePath("data/a.bin"));
        QCOMPARE(requests->at(2).scenario.auth.value, "pass word");
        QCOMPARE(requests->at(3).label(), "DELETE http://localhost/b");
        VERIFY_CONTAINS(first("\n\nDear team, see below", "x.http").leftOut.value(0),
                        "x.http:3: this line should start an HTTP request");
    }

    void graphQlIsSentAsJson()
    {
        for (const QString start : {"GRAPHQL %1\n", "POST %1\nX-REQUEST-TYPE: GraphQL\n"}) {
            const RawServer server(RawServer::always(RawServer::response(204)));
            const QString query = "query($id: ID) {\n  a(id: $id, b: \"c\")\n\n  d\n}";
            const Imported imported =
                first("@n = 7\n" + start.arg(server.url()) + '\n' + query + "\n\n{\"id\": {{n}} }\n", "x.http");
            QCOMPARE(imported.leftOut, QStringList());
            QVERIFY(finish(*startRun(imported.scenario)).calls[0].succeeded);
            const RawServer::Request &seen = server.requests.at(0);
            QVERIFY(seen.line().startsWith("POST "));
            QCOMPARE(seen.header("Content-Type"), "application/json");
            QCOMPARE(seen.header("X-Request-Type"), "");
            QCOMPARE(QJsonDocument::fromJson(seen.body).object(),
                     QJsonObject({{"query", query}, {"variables", QJsonObject{{"id", 7}}}}));
        }
    }

    void pathsKnowTheHomeAndNoOtherVariable()
    {
        const Imported imported = first("curl https://a.test -T ~/x.json --cacert \"$HOME/ca.pem\" --key $KEY");
        QCOMPARE(imported.scenario.request.bodyFile, QDir::home().filePath("x.json"));
        QCOMPARE(imported.scenario.tls.caFile, QDir::home().filePath("ca.pem"));
        QCOMPARE(imported.leftOut.filter("in a path"),
                 {"A variable in a path is not filled in; correct tls.key_file."});
    }

    void aHarFile()
    {
        const Imports requests = importFile(SOURCE_PATH "/tests/data/requests.har");
        QCOMPARE(requests->size(), 2U);
        const RequestSettings &login = requests->at(0).scenario.request;
        QCOMPARE(login.headers, QStringList({"x-note: {{{{a}}", "Content-Type: application/x-www-form-urlencoded",
                                             "Cookie: sid=abcdef"}));
        QCOMPARE(login.body, "user=a+b&password=p%26q4");
        VERIFY_CONTAINS(requests->at(1).leftOut.join(' '), "does not hold");
        VERIFY_CONTAINS(first("{\"log\":\n{", "x.har").leftOut.value(0), "x.har:2: its JSON is damaged");
    }

    void credentialsBecomeSecrets()
    {
        const Scenario pasted = first("curl 'https://api.test/?api_key=k1' -H 'Authorization: Bearer t2' -H \"X-Token: "
                                      "$T\" -d '{\"password\":\"p3\"}'")
                                    .scenario;
        const CredentialMove move = planCredentialMove(pasted, {"api_test_url"});
        QCOMPARE(move.secrets,
                 (QMap<QString, QString>{
                     {"api_test_url_2", "k1"}, {"api_test_authorization", "t2"}, {"api_test_password", "p3"}}));
        QCOMPARE(move.hosts, QStringList("https://api.test:443"));
        QCOMPARE(move.scenario.request.headers.mid(0, 2),
                 QStringList({"Authorization: Bearer {{secret.api_test_authorization}}", "X-Token: {{env.T}}"}));
        QVERIFY(planCredentialMove(move.scenario, {}).secrets.isEmpty());
    }

    void aMovedCredentialIsNamedAfterItsOwnField()
    {
        Scenario scenario;
        scenario.request.body = R"({"user": "admin", "password": "admin", "token": "{{ofTheWorkspace}}"})";
        QCOMPARE(planCredentialMove(scenario, {}).scenario.request.body,
                 R"({"user": "admin", "password": "{{secret.password}}", "token": "{{ofTheWorkspace}}"})");
    }
};

const bool importAdded = addSuite<ImportTest>("import_test");

} // namespace stallscope::test

#include "import_test.moc"
