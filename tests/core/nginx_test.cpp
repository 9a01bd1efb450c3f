#include "tests/support/certificates.h"
#include "tests/support/nginx.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class NginxTest : public QObject {
    Q_OBJECT

    static void addPorts()
    {
        QTest::addColumn<int>("port");
        QTest::newRow("plain") << int(Nginx::Plain);
        QTest::newRow("tls") << int(Nginx::Tls);
    }

private slots:
    void theTraceMatchesTheLog_data() { addPorts(); }

    void theTraceMatchesTheLog()
    {
        QFETCH(const int, port);
        Nginx nginx("keepalive_requests 7;");
        const Trace trace = run(nginx.url(Nginx::Port(port)), {"load.calls=200", "load.concurrency=10"});
        QCOMPARE(summarize(trace).succeeded, 200);
        const auto log = nginx.log(200);
        QCOMPARE(log.size(), summarize(trace).attempts);
        QCOMPARE(nginx.accepted(), std::ssize(trace.connections));
        for (const QJsonObject &entry : log) {
            const auto call = std::ranges::find(trace.calls, entry["id"].toString(), &Call::requestId);
            QVERIFY(call != trace.calls.end());
            const Attempt &attempt = call->attempts.at(0);
            QCOMPARE(QString::number(trace.connection(*attempt.connection).localPort), entry["port"].toString());
            QCOMPARE(QString::number(attempt.bytesSent), entry["length"].toString());
            QCOMPARE(QString::number(attempt.bytesReceived), entry["sent"].toString());
        }
    }

    void aLostPostIsRetriedOnlyWithAKey_data() { addPorts(); }

    void aLostPostIsRetriedOnlyWithAKey()
    {
        QFETCH(const int, port);
        Nginx nginx;
        const QString url = nginx.url(Nginx::Port(port), "/lost");
        QCOMPARE(run(url, {"request.method=POST"}).calls[0].reason, Reason::UnsafeToRepeat);
        QCOMPARE(nginx.log(1).size(), 1);
        const Call keyed = run(url, {"request.method=POST", "idempotency.key=per-call"}).calls[0];
        QCOMPARE(keyed.outcome, Outcome::Unknown);
        const auto retried = nginx.log(4).mid(1);
        QCOMPARE(retried.size(), 3);
        QCOMPARE(distinct(retried, "key"), 1);
        QCOMPARE(retried[0]["key"].toString(), keyed.key);
        QCOMPARE(nginx.accepted(), 4);
    }

    void gzipHasTwoSizes()
    {
        const Nginx nginx;
        for (const Nginx::Port port : {Nginx::Plain, Nginx::H2}) {
            const Message packed = *run(nginx.url(port, "/text")).calls[0].attempts[0].response;
            QCOMPARE(packed.size, 210'000);
            QVERIFY(packed.wireSize < 5000 && packed.cut && packed.body.startsWith("all work"));
            QCOMPARE(
                run(nginx.url(port, "/text"), {"request.compression=false"}).calls[0].attempts[0].response->wireSize,
                210'000);
        }
    }

    void anEarly413IsTheAnswer()
    {
        const Nginx nginx;
        for (const Nginx::Port port : {Nginx::Plain, Nginx::Tls, Nginx::H2})
            QCOMPARE(story(run(nginx.url(port, "/small"),
                               {"request.method=POST", "request.body=" + QString(15'000'000, 'x')})
                               .calls[0]),
                     "413 new not_transient");
    }

    void tlsIsDescribed()
    {
        const Nginx nginx;
        const QString port = QString::number(nginx.port(Nginx::Tls));
        const Trace trace =
            run("https://api.test:" + port + "/ok", {"network.resolve=api.test:" + port + ":127.0.0.1"});
        QCOMPARE(phasesOf(trace.calls[0].attempts[0]), QStringList({"connect", "tls", "send", "headers", "body"}));
        const QJsonObject entry = nginx.log(1).value(0);
        const TlsDetails &tls = *trace.connections[0].tls;
        QCOMPARE(entry["sni"].toString(), "api.test");
        QCOMPARE(tls.version, entry["tls"].toString());
        QCOMPARE(tls.cipher, entry["cipher"].toString());
        QVERIFY(tls.verified && !tls.clientCertificate);
        QCOMPARE(tls.chain[0].subject + ' ' + tls.chain[0].issuer, "CN=server CN=ca");
        QCOMPARE(tls.chain[0].names, QStringList({"localhost", "api.test", "127.0.0.1", "::1"}));
    }

    void aTlsFailureNamesTheCheck_data()
    {
        QTest::addColumn<QString>("certificate");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("cure");
        QTest::newRow("expired") << "expired" << "name=" << "expired on" << "tls.verify=false";
        QTest::newRow("wrong name") << "elsewhere" << "name=" << "w*.b.test, *.test, not for 127.0.0.1"
                                    << "tls.verify=false";
        QTest::newRow("unknown issuer") << "server" << "tls.ca_file=" << "unknown issuer (CN=ca)" << "tls.verify=false";
        QTest::newRow("old version") << "server" << "tls.min_version=1.3" << "tls.min_version" << "tls.min_version=1.2";
    }

    void aTlsFailureNamesTheCheck()
    {
        QFETCH(const QString, certificate);
        QFETCH(const QString, setting);
        QFETCH(const QString, message);
        QFETCH(const QString, cure);
        const Nginx nginx(setting.contains("min_version") ? "ssl_protocols TLSv1.2;" : "", certificate);
        const Trace trace = run(nginx.url(Nginx::Tls), {setting});
        QCOMPARE(story(trace.calls[0]), "tls@tls new not_transient");
        VERIFY_CONTAINS(trace.calls[0].attempts[0].error->message, message);
        QCOMPARE(nginx.log(0).size(), 0);
        QVERIFY(run(nginx.url(Nginx::Tls), {setting, cure}).calls[0].succeeded);
    }

    void httpsToAPlainPortSaysSo()
    {
        const Nginx nginx;
        VERIFY_CONTAINS(run(nginx.url(Nginx::Plain).replace("http", "https")).calls[0].attempts[0].error->message,
                        "plain HTTP");
    }

    void aClientCertificateStaysWithItsOrigin()
    {
        const Nginx nginx("ssl_verify_client optional; ssl_client_certificate " + certificateFile("ca.pem").toUtf8() +
                          "; location = /away { return 302 https://localhost:$server_port/ok; }");
        const Trace trace = run(nginx.url(Nginx::Tls, "/away"),
                                {"request.follow_redirects=true", "tls.cert_file=" + certificateFile("client.pem"),
                                 "tls.key_file=" + certificateFile("locked.key"), "tls.key_password=open sesame"});
        const auto log = nginx.log(2);
        QCOMPARE(log.at(0)["client"].toString(), "CN=client");
        QCOMPARE(log.at(1)["client"].toString(), "");
        QVERIFY(trace.connections[0].tls->clientCertificate && !trace.connections[1].tls->clientCertificate);
        QVERIFY(!runFileOf(trace).contains("sesame"));
    }
};

const bool nginxAdded = addSuite<NginxTest>("nginx_test");

} // namespace stallscope::test

#include "nginx_test.moc"
