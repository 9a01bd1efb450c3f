#include "core/diagnosis/verdict.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

/// Against tinyproxy and microsocks, each of which wants the user "me" and the password "hunter2".
class ProxyTest : public QObject {
    Q_OBJECT

    QString proxy(const QString &scheme, const QString &credentials = "me:hunter2@") const
    {
        return scheme + "://" + credentials +
               "127.0.0.1:" + QString::number(scheme == "http" ? m_httpPort : m_socksPort);
    }

    Daemon m_http;
    Daemon m_socks;
    quint16 m_httpPort = freePort();
    quint16 m_socksPort = freePort();

private slots:
    void initTestCase()
    {
        const QByteArray configuration =
            "Listen 127.0.0.1\nBasicAuth me hunter2\nLogLevel Connect\nPort " + QByteArray::number(m_httpPort) + '\n';
        m_http.start("tinyproxy", {"-d", "-c", writeTo(m_http.path("conf"), configuration)}, m_httpPort);
        m_socks.start("microsocks",
                      {"-i", "127.0.0.1", "-p", QString::number(m_socksPort), "-u", "me", "-P", "hunter2"},
                      m_socksPort);
    }

    void tunnels_data()
    {
        QTest::addColumn<QString>("scheme");
        QTest::addColumn<int>("port");
        for (const char *scheme : {"http", "socks5", "socks5h"}) {
            for (const int port : {Nginx::Plain, Nginx::Tls, Nginx::H2})
                QTest::addRow("%s %d", scheme, port) << scheme << port;
        }
    }

    void tunnels()
    {
        QFETCH(const QString, scheme);
        QFETCH(const int, port);
        const Nginx nginx;
        const Trace trace = run(nginx.url(Nginx::Port(port)),
                                {"network.proxy=" + proxy(scheme), "network.proxy_tunnel=true", "load.calls=2"});
        QCOMPARE(story(trace.calls[1]), "200 reused succeeded");
        QCOMPARE(phasesOf(trace.calls[0].attempts[0]).mid(0, 3),
                 QStringList({"connect", "proxy", port == Nginx::Plain ? "send" : "tls"}));
        QCOMPARE(trace.connections[0].proxy, proxy(scheme, ""));
        const auto log = nginx.log(2);
        QCOMPARE(log.size(), 2);
        QCOMPARE(log[0]["proxy_authorization"].toString(), "");
        QTRY_VERIFY((scheme == "http" ? m_http : m_socks)
                        .output()
                        .contains("127.0.0.1:" + QString::number(nginx.port(Nginx::Port(port)))));
        QVERIFY(!runFileOf(trace).contains("hunter2"));
    }

    void plainHttpIsForwarded()
    {
        const Nginx nginx;
        const Trace trace =
            run(nginx.url(Nginx::Plain), {"network.proxy=" + proxy("http"), "request.method=POST", "request.body=x"});
        QVERIFY(trace.calls[0].succeeded);
        QCOMPARE(trace.calls[0].attempts[0].request.line, "POST " + nginx.url(Nginx::Plain) + " HTTP/1.1");
        VERIFY_CONTAINS(nginx.log(1).value(0)["via"].toString(), "tinyproxy");
        QVERIFY(!runFileOf(trace).contains(QByteArray("me:hunter2").toBase64()));
    }

    void aPinnedAddressDoesNotMakeATunnel()
    {
        const RawServer office(RawServer::always(RawServer::response(200)));
        run("http://api.test/a", {"network.proxy=" + office.url(), "network.resolve=api.test:80:127.0.0.1"});
        QCOMPARE(office.requests.at(0).line(), "GET http://api.test/a HTTP/1.1");
    }

    void failures()
    {
        const Nginx nginx;
        for (const QString scheme : {"http", "socks5"}) {
            for (const QString credentials : {"", "me:wrong@"}) {
                const Call call = run(nginx.url(Nginx::Tls), {"network.proxy=" + proxy(scheme, credentials)}).calls[0];
                QCOMPARE(story(call), "proxy@proxy new not_transient");
                VERIFY_CONTAINS(call.attempts[0].error->message, "credentials");
            }
            const Call dead = run("https://127.0.0.1:" + QString::number(freePort()),
                                  {"network.proxy=" + proxy(scheme), "request.method=POST"})
                                  .calls[0];
            QCOMPARE(dead.attempts.size(), 3U);
            QCOMPARE(dead.attempts[0].error->phase, Phase::Proxy);
            QCOMPARE(dead.outcome, Outcome::NotSent);
        }
        const RawServer silent;
        QCOMPARE(story(run(nginx.url(Nginx::Tls),
                           {"network.proxy=" + silent.url(), "timeouts.connect=200ms", "retry.max_attempts=1"})
                           .calls[0]),
                 "timeout:connect@proxy new attempts_exhausted");
        QCOMPARE(nginx.log(0).size(), 0);
    }

    void whatTheProxyMayHaveDoneIsNotPutDownToTheServer()
    {
        const Nginx nginx;
        const QString url = nginx.url(Nginx::Plain);
        const Trace refused = run(url, {"network.proxy=" + proxy("http", ""), "request.method=POST", "request.body=x"});
        QCOMPARE(refused.calls[0].attempts.size(), 1U);
        QCOMPARE(refused.calls[0].outcome, Outcome::NotSent);
        VERIFY_CONTAINS(verdictOf(run(url, {"network.proxy=" + proxy("http", "me:wrong@")})).detail, proxy("http", ""));
        QCOMPARE(nginx.log(0).size(), 0);
        VERIFY_CONTAINS(
            Program({"probe-idle", url, "--max", "200ms", "-x", proxy("http"), "--json"}).json()["verdict"].toString(),
            proxy("http", ""));
    }

    void theUsualVariables_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("bypass");
        QTest::addColumn<QString>("host");
        QTest::addColumn<bool>("proxied");
        QTest::newRow("lower case") << "http_proxy" << "" << "far.test" << true;
        QTest::newRow("upper case") << "HTTP_PROXY" << "example.com" << "far.test" << true;
        QTest::newRow("all") << "ALL_PROXY" << "" << "far.test" << true;
        QTest::newRow("other scheme") << "https_proxy" << "" << "far.test" << false;
        QTest::newRow("bypassed") << "http_proxy" << "example.com, far.test" << "api.far.test" << false;
        QTest::newRow("bypassed with a last dot") << "http_proxy" << "far.test" << "api.far.test." << false;
        QTest::newRow("only alike") << "http_proxy" << "far.test" << "afar.test" << true;
        for (const char *host : {"localhost", "localhost.", "app.localhost", "127.0.0.1", "0.0.0.0"})
            QTest::newRow(host) << "http_proxy" << "" << host << false;
    }

    void theUsualVariables()
    {
        QFETCH(const QString, variable);
        QFETCH(const QString, bypass);
        QFETCH(const QString, host);
        QFETCH(const bool, proxied);
        const RawServer server(RawServer::always(RawServer::response(200)));
        const RawServer office(RawServer::always(RawServer::response(200)));
        QCOMPARE(Program({"run", server.url().replace("127.0.0.1", host)},
                         {variable + '=' + office.url(), "no_proxy=" + bypass, "LD_PRELOAD=" FAKE_RESOLVER_PATH})
                     .wait(),
                 0);
        QCOMPARE(office.accepted, proxied ? 1 : 0);
        QCOMPARE(server.accepted, proxied ? 0 : 1);
    }
};

const bool proxyAdded = addSuite<ProxyTest>("proxy_test");

} // namespace stallscope::test

#include "proxy_test.moc"
