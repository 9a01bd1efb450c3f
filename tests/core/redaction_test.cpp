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

    void anEchoIsKnownInAnyEncoding_data()
    {
        QTest::addColumn<QByteArray>("echo");
        const QByteArray token = "ab/cd+ef=0123456789";
        QTest::newRow("small hex digits") << QByteArray("ab%2fcd%2bef%3d0123456789");
        QTest::newRow("JSON") << QByteArray("ab\\/cd\\u002Bef\\u003d0123456789");
        QTest::newRow("twice") << token.toPercentEncoding().toPercentEncoding();
        QTest::newRow("HTML") << QByteArray("ab&#x2F;cd&#43;ef&equals;0123456789");
        QTest::newRow("as a query is read") << QByteArray("ab/cd ef=0123456789");
        QTest::newRow("hex") << token.toHex();
        for (const char *before : {"", "a", "ab", "Bearer ???"}) {
            const QByteArray text = before + token + "!!";
            QTest::addRow("base64 %s", before) << text.toBase64();
            QTest::addRow("base64url %s", before) << "/path/x" + text.toBase64(QByteArray::Base64UrlEncoding);
            QTest::addRow("escaped base64 %s", before) << text.toBase64().toPercentEncoding();
            QTest::addRow("base64 of escapes %s", before) << text.toPercentEncoding().toBase64();
            QTest::addRow("base64 twice %s", before) << text.toBase64().toBase64();
        }
    }

    void anEchoIsKnownInAnyEncoding()
    {
        QFETCH(const QByteArray, echo);
        qputenv("TOKEN", "ab/cd+ef=0123456789");
        const RawServer server(
            RawServer::always(RawServer::response(200, "<(" + echo + ")>", "X-Echo: " + echo + "\r\n")));
        const Message reply = *run(server.url(), {"request.headers=X-A: {{env.TOKEN}}"}).calls[0].attempts[0].response;
        const QByteArray middle = echo.mid(echo.size() * 3 / 5, 6);
        QVERIFY2(!reply.body.contains(middle) && !reply.headers.contains(middle), reply.body.constData());
        QVERIFY(reply.body.startsWith("<(") && reply.body.endsWith(")>"));
    }

    void anEchoThatIsCutOrWrapped()
    {
        EncodedSecretFinder finder;
        finder.add("ab/cd+ef=0123456789");
        QCOMPARE(finder.replaced("x=ab%2Fcd%2", "#", false), "x=#");
        QCOMPARE(finder.replaced("x=" + QByteArray("ab/cd+ef=0123").toBase64().left(15), "#", false).left(3), "x=#");
        const QByteArray wrapped = (QByteArray(50, 'x') + "ab/cd+ef=0123456789").toBase64().insert(76, "\r\n");
        QVERIFY(finder.foundIn(wrapped));
        QVERIFY(!finder.foundIn("ab/cd+ef=012345678 %zz \\u12 &#xffffffff; &;"));
    }

    void aTokenIsKnownByItsShape_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("JWT") << QByteArray("/s/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.S3CRETS3CRET");
        QTest::newRow("bot") << QByteArray("/bot123456:AAHS3CRETdqTcvCH1vGWJxfSeofSAs0K5PA/getMe");
        QTest::newRow("Slack") << QByteArray("/services/T0001/B0002/S3CRETabcdefghijklmnopqr");
        QTest::newRow("Discord") << QByteArray("/api/webhooks/1234567/S3CRETabcdefghijklmnop-_q");
        QTest::newRow("hook") << QByteArray("/hooks/S3CRETabcdefghijklmnopqrst");
        QTest::newRow("prefix") << "/k/sk_" + QByteArray("test_S3CRETabcdefghijklmnopqr");
    }

    void aTokenIsKnownByItsShape()
    {
        QFETCH(const QByteArray, text);
        const RawServer echoing(RawServer::always(RawServer::response(200, text.toBase64() + ' ' + text)));
        const RawServer telling(RawServer::always(RawServer::response(200, text, "X-A: " + text + "\r\n")));
        for (const Trace &trace :
             {run(echoing.url(text)), run(echoing.url(), {"vars.v=" + text, "request.headers=X-A: {{v}}"}),
              run(echoing.url(), {"request.body={\"a\":\"" + text + "\"}"}), run(telling.url())}) {
            const QByteArray file = runFileOf(trace);
            QVERIFY2(!file.contains("S3CRET") && !file.contains(text.toBase64()), file.constData());
        }
        QCOMPARE(echoing.requests[0].line(), "GET " + text + " HTTP/1.1");
    }

    void ordinaryPathsAreLeftAlone()
    {
        for (const char *path :
             {"/v1/webhooks/123/deliveries", "/webhooks/550e8400-e29b-41d4-a716-446655440000",
              "/docs/hooks/use-effect-with-a-very-long-title", "/robots.txt", "/risk-assessment-2024"})
            QCOMPARE(Redactor().text(path), path);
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
