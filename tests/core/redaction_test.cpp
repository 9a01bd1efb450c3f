#include "core/trace/run_file.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class RedactionTest : public QObject {
    Q_OBJECT

private slots:
    void noCredentialEntersTheTrace_data()
    {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("query");
        QTest::addColumn<QStringList>("settings");
        const auto row = [](const char *name, const char *user, const char *query, const QStringList &settings) {
            QTest::newRow(name) << user << query << settings;
        };
        row("bearer", "", "", {"request.headers=Authorization: Bearer S3CRET/x"});
        row("cookie", "", "", {"request.headers=Cookie: theme=dark; id=S3CRET/x"});
        row("CSRF", "", "", {"request.headers=X-CSRF: S3CRET/x"});
        row("XML", "", "", {"request.body=<a><w:Password kind='text'>S3CRET/x</w:Password></a>"});
        row("JSON in a string", "", "", {"request.body={\"inner\":\"{\\\"password\\\":\\\"S3CRET/x\\\"}\"}"});
        row("CDATA", "", "", {"request.body=<Password><![CDATA[S3CRET/x]]></Password>"});
        row("attribute", "", "", {"request.body=<a id=\"1\" password=\"S3CRET/x\"/>"});
        row("GraphQL", "", "", {"request.body={\"query\":\"mutation { login(password: \\\"S3CRET/x\\\") }\"}"});
        row("single quotes", "", "", {"request.body={'password': 'S3CRET/x'}"});
        row("name and value", "", "", {"request.body=[{\"name\":\"password\",\"value\":\"S3CRET/x\"}]"});
        row("assertion", "", "", {"request.body=grant_type=a&client_assertion=S3CRET%2Fx"});
        row("nested URL", "", "?next=%2Fcb%3Ftoken%3DS3CRET%2Fx%26a%3D1", {});
        row("API key", "", "", {"request.headers=X-Api-Key: S3CRET/x"});
        row("query", "", "?a=1&access_token=S3CRET%2Fx", {});
        row("password", "me:S3CRET%2Fx@", "", {});
        row("environment", "", "{{env.HIDDEN}}",
            {"request.body={{env.HIDDEN}}", "request.headers=X-Plain: {{env.HIDDEN}}"});
        row("variable", "", "", {"vars.v=S3CRET/x", "request.headers=Authorization: Bearer {{v}}"});
        row("body field", "", "", {"request.body={\"user\":\"me\",\"password\":\"S3CRET/x\"}"});
    }

    void noCredentialEntersTheTrace()
    {
        QFETCH(const QString, user);
        QFETCH(const QString, query);
        QFETCH(const QStringList, settings);
        qputenv("HIDDEN", "S3CRET/x");
        const RawServer server([](QSslSocket &socket, const RawServer::Request &request) {
            socket.write(
                RawServer::response(200, request.head + request.body + " S3CRET/x S3CRET%2Fx S3CRET\\/x fresh-session",
                                    "X-Echo: S3CRET/x\r\nSet-Cookie: s=fresh-session; Path=/\r\n"));
        });
        const QByteArray file = runFileOf(run(server.url('/' + query).replace("//", "//" + user), settings));
        const QByteArray basic = QByteArray("me:S3CRET/x").toBase64();
        QVERIFY((server.requests[0].head + server.requests[0].body).contains(user.isEmpty() ? "S3CRET" : basic));
        QVERIFY2(!file.contains("S3CRET") && !file.contains(basic) && !file.contains("fresh-session"),
                 file.constData());
        QVERIFY(file.contains("User-Agent: Stallscope"));
        // What was written out cannot be sent again from the run file; what was referred to can.
        QCOMPARE(bool(Plan::make(parseRunFile(file, {})->scenario)), query.contains("env."));
    }

    void aSecretAcrossTheCapLeavesNoStart()
    {
        const RawServer server(
            RawServer::always(RawServer::response(200, QByteArray(65'530, 'x') + "S3CRET-and-more")));
        QVERIFY(!runFileOf(run(server.url(), {"request.headers=X-Token: S3CRET-and-more"})).contains("S3CRET"));
    }

    void ordinaryNamesAreLeftAlone()
    {
        for (const char *name :
             {"Idempotency-Key", "WWW-Authenticate", "X-RateLimit-Remaining-Tokens", "Access-Control-Allow-Credentials",
              "author", "client_assertion_type", "bypass", "pageToken"})
            QVERIFY2(!isCredentialName(name), name);
    }
};

const bool redactionAdded = addSuite<RedactionTest>("redaction_test");

} // namespace stallscope::test

#include "redaction_test.moc"
