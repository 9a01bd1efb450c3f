#include "core/diagnosis/verdict.h"
#include "tests/support/daemon.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace stallscope::test {
namespace {

const QString follow = "request.follow_redirects=true";

RawServer::Handler redirectTo(int status, const QString &location)
{
    return [=](QSslSocket &socket, const RawServer::Request &request) {
        socket.write(request.line().contains(" /from")
                         ? RawServer::response(status, "", "Location: " + location.toUtf8() + "\r\n")
                         : RawServer::response(200));
    };
}

} // namespace

class RedirectTest : public QObject {
    Q_OBJECT

private slots:
    void methodAndBody_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("next");
        for (const int status : {301, 302, 303, 307, 308}) {
            QTest::addRow("%d POST", status) << status << "POST" << (status > 303 ? "POST" : "GET");
            QTest::addRow("%d PUT", status) << status << "PUT" << (status == 303 ? "GET" : "PUT");
        }
    }

    void methodAndBody()
    {
        QFETCH(const int, status);
        QFETCH(const QString, method);
        QFETCH(const QString, next);
        const RawServer server(redirectTo(status, "to?a=1"));
        const Trace trace =
            run(server.url("/from"), {follow, "retry.max_attempts=1", "request.method=" + method, "request.body=x",
                                      "request.headers=Authorization: Bearer abcdef"});
        QCOMPARE(story(trace.calls[0]), QString("%1 new redirect | 200 reused succeeded").arg(status));
        QCOMPARE(server.requests[1].line(), next + " /to?a=1 HTTP/1.1");
        QCOMPARE(server.requests[1].body, next == "GET" ? "" : "x");
        QCOMPARE(server.requests[1].header("Content-Type").isEmpty(), next == "GET");
        QCOMPARE(server.requests[1].header("Authorization"), "Bearer abcdef");
    }

    void credentialsStayBehind()
    {
        qputenv("TENANT", "tenant-7731");
        const RawServer other(RawServer::always(RawServer::response(200)));
        const RawServer own(redirectTo(307, other.url()));
        run(own.url("/from").replace("//", "//me:hunter2@"),
            {follow,
             "request.headers=Cookie: a=1, X-Api-Key: k, X-Tenant: {{env.TENANT}}, Host: own.test, X-Trace: 5"});
        for (const char *name : {"Authorization", "Cookie", "X-Api-Key", "X-Tenant"}) {
            QVERIFY(!own.requests[0].header(name).isEmpty());
            QCOMPARE(other.requests[0].header(name), "");
        }
        QCOMPARE(other.requests[0].header("X-Trace"), "5");
        QVERIFY(other.requests[0].header("Host").startsWith("127.0.0.1"));
        QCOMPARE(story(run(own.url("/from"), {follow, "request.method=POST", "request.body={{env.TENANT}}"}).calls[0]),
                 "307 new bad_redirect");
        QCOMPARE(story(run(own.url("/from"),
                           {follow, "request.method=POST", "idempotency.key=fixed", "idempotency.value={{env.TENANT}}"})
                           .calls[0]),
                 "307 new bad_redirect");
        QCOMPARE(other.requests.size(), 1);
    }

    void onlyTheCurrentHopIsRetried()
    {
        const Nginx nginx("location = /from { return 302 /status/503; }");
        QCOMPARE(story(run(nginx.url(Nginx::H2, "/from"), {follow, "retry.max_attempts=2"}).calls[0]),
                 "302 new redirect | 503 reused transient | 503 reused attempts_exhausted");
        const auto log = nginx.log(3);
        QCOMPARE(log.size(), 3);
        QCOMPARE(log[2]["request"].toString(), "GET /status/503 HTTP/2.0");
        QCOMPARE(distinct(log, "id"), 1);
    }

    void aLoopEndsClearly()
    {
        const Nginx nginx("location = /loop { return 302 /loop; }");
        const Trace trace = run(nginx.url(Nginx::Plain, "/loop"), {follow, "request.max_redirects=4"});
        QVERIFY(!trace.calls[0].succeeded);
        QCOMPARE(trace.calls[0].reason, Reason::TooManyRedirects);
        VERIFY_CONTAINS(verdictOf(trace).detail, "loop");
        QCOMPARE(nginx.log(5).size(), 5);
    }

    void consentCoversEveryHop()
    {
        RawServer far(RawServer::always(RawServer::response(200)));
        const QByteArray there = far.url().replace("127.0.0.1", "far.test").toUtf8();
        const RawServer near(RawServer::always(RawServer::response(307, {}, "Location: " + there + "\r\n")));
        const QTemporaryDir folder;
        const auto arrivals = [&](const QStringList &arguments) {
            Program program(QStringList{"run", "-L", "--json"} + arguments, {"LD_PRELOAD=" FAKE_RESOLVER_PATH});
            const QString reason = program.json()["calls"].toArray().at(0)["reason"].toString();
            return reason + ' ' + QString::number(std::exchange(far.requests, {}).size());
        };
        QCOMPARE(arrivals({near.url(), "-d", "x", "--set", "load.calls=150"}), "no_consent 0");
        QCOMPARE(arrivals({near.url(), "-d", "x", "--set", "load.calls=2"}), "no_consent 0");
        QCOMPARE(arrivals({near.url(), "--set", "load.calls=101"}), "no_consent 0");
        QCOMPARE(arrivals({near.url(), "-d", "x", "--set", "load.calls=150", "--yes"}), "succeeded 150");
        QCOMPARE(arrivals({near.url(), "-d", "x"}), "succeeded 1");
        QCOMPARE(arrivals({near.url(), "--set", "load.calls=100"}), "succeeded 100");

        writeTo(folder.filePath("diary"), "dear diary");
        const QString theirs =
            writeTo(folder.filePath("a.toml"),
                    "[request]\nmethod = 'POST'\nbody_file = 'diary'\nurl = '" + near.url().toUtf8() + "'\n");
        QCOMPARE(arrivals({theirs}), "no_consent 0");
        QCOMPARE(arrivals({theirs, "--yes"}), "succeeded 1");
    }

    void onlyHttpIsFollowed()
    {
        const RawServer server(redirectTo(302, "file:///etc/passwd"));
        QCOMPARE(story(run(server.url("/from"), {follow}).calls[0]), "302 new bad_redirect");
    }
};

const bool redirectAdded = addSuite<RedirectTest>("redirect_test");

} // namespace stallscope::test

#include "redirect_test.moc"
