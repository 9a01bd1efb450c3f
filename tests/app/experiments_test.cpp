#include "tests/support/daemon.h"
#include "tests/support/nginx.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace stallscope::test {

/// A payments endpoint that counts its own effects.
struct Payments {
    enum class Keys { Honoured, Ignored, HonouredOnceDone };

    Payments(Keys keys, bool numbersReplies)
        : server([this, keys, numbersReplies](QSslSocket &socket, const RawServer::Request &request) {
              if (request.line().startsWith("GET"))
                  return void(
                      socket.write(RawServer::response(200, "{\"total\":" + QByteArray::number(effects) + '}')));
              const QByteArray key = request.header("idempotency-key");
              if (keys != Keys::Ignored && bodies.contains(key))
                  return void(socket.write(bodies[key] != request.body ? RawServer::response(422)
                                                                       : replies.value(key, RawServer::response(409))));
              if (keys == Keys::Honoured)
                  bodies[key] = request.body;
              const QByteArray reply = RawServer::response(
                  201, numbersReplies ? "{\"id\":" + QByteArray::number(effects) + '}' : "{\"ok\":true}");
              ++effects;
              QTimer::singleShot(150, &socket, [this, &socket, key, reply, body = request.body] {
                  bodies[key] = body;
                  socket.write(replies[key] = reply);
              });
          })
    {
    }

    int effects = 0;
    QMap<QByteArray, QByteArray> bodies;
    QMap<QByteArray, QByteArray> replies;
    RawServer server;
};

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void audit_data()
    {
        QTest::addColumn<int>("keys");
        QTest::addColumn<bool>("numbered");
        QTest::addColumn<bool>("counted");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("effects");
        using enum Payments::Keys;
        const auto row = [](Payments::Keys keys, bool numbered, bool counted, const char *expected, int effects) {
            QTest::addRow("%d %d %d", static_cast<int>(keys), numbered, counted)
                << static_cast<int>(keys) << numbered << counted << expected << effects;
        };
        row(Honoured, true, false, "safe: pass pass pass pass pass", 4);
        row(Ignored, true, false, "unsafe: pass fail fail fail fail", 8);
        row(HonouredOnceDone, true, false, "unsafe: pass pass pass fail pass", 5);
        row(Ignored, false, false, "inconclusive: inconclusive inconclusive inconclusive inconclusive inconclusive", 8);
        row(Ignored, false, true, "unsafe: pass fail fail fail fail", 8);
        row(Honoured, false, true, "safe: pass pass pass pass pass", 4);
    }

    void audit()
    {
        QFETCH(const int, keys);
        QFETCH(const bool, numbered);
        QFETCH(const bool, counted);
        const Payments payments(static_cast<Payments::Keys>(keys), numbered);
        const QString url = payments.server.url();
        Program program(QStringList{"audit", url, "-d", "{\"amount\":5}", "--yes", "--json"} +
                        (counted ? QStringList{"--count-url", url} : QStringList()));
        const QJsonObject report = program.json();
        QString summary = report["verdict"].toString() + ':';
        for (const QJsonValue check : report["checks"].toArray()) {
            summary += ' ' + check["result"].toString();
            QVERIFY(check["evidence"].toArray().size() >= 2);
        }
        QTEST(summary, "expected");
        QCOMPARE(report["basis"], counted ? "count" : "replies");
        QTEST(payments.effects, "effects");
        QCOMPARE(program.wait(), summary.startsWith("safe") ? 0 : 1);
        QCOMPARE(payments.server.requests.size(), counted ? 16 : 8);
    }

    void anAuditReadsTheWholeReply_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<bool>("honoured");
        QTest::addColumn<QString>("verdict");
        const QByteArray token = "{\"payment_token\":\"tok_00ID\"}";
        QTest::newRow("a credential tells") << token << true << "safe";
        QTest::newRow("an id cut from the key") << QByteArray("{\"id\":\"ch_PART\"}") << false << "inconclusive";
        QTest::newRow("a credential betrays") << token << false << "unsafe";
        QTest::newRow("beyond the cap") << QByteArray("PART " + QByteArray(70'000, 'x') + " ID") << false
                                        << "inconclusive";
        QTest::newRow("the key without dashes") << QByteArray("{\"ref\":\"BARE\"}") << false << "inconclusive";
        QTest::newRow("text with a time") << QByteArray("charge ID at 1700000000.TICK") << true << "safe";
        QTest::newRow("text, keys ignored") << QByteArray("charge ID at 1700000000.TICK") << false << "unsafe";
    }

    void anAuditReadsTheWholeReply()
    {
        QFETCH(const QByteArray, reply);
        QFETCH(const bool, honoured);
        QByteArrayList done;
        int tick = 0;
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &request) {
            QByteArray key = request.header("idempotency-key");
            const bool replays = honoured && done.contains(key);
            if (!replays)
                done << key;
            QByteArray body = QByteArray(reply).replace("ID", QByteArray::number(done.lastIndexOf(key)));
            body.replace("TICK", QByteArray::number(++tick)).replace("PART", key.left(8));
            socket.write(RawServer::response(201, body.replace("BARE", key.replace('-', "")),
                                             replays ? "Idempotent-Replayed: true\r\n" : ""));
        });
        Program program({"audit", server.url(), "-d", "x", "--yes", "--json"});
        QTEST(program.json()["verdict"].toString(), "verdict");
        QVERIFY(!program.output().contains("tok_00"));
    }

    void aRefusalOfTheBodyItselfProvesNothing()
    {
        const RawServer strict([](QSslSocket &socket, const RawServer::Request &request) {
            socket.write(request.body == "a=1" ? RawServer::response(201, request.header("idempotency-key").left(8))
                                               : RawServer::response(422));
        });
        QCOMPARE(Program({"audit", strict.url(), "-d", "a=1", "--yes", "--json"}).json()["verdict"], "inconclusive");
    }

    void aLoginIsNoWork()
    {
        for (const QByteArray &reply : {RawServer::response(302, {}, "Location: /login?state=RANDOMSTATE\r\n"),
                                        RawServer::response(200, "<input RANDOMSTATE>", "Content-Type: text/html\r\n"),
                                        RawServer::response(200, "{\"error\":\"who?\",\"ref\":\"RANDOMSTATE\"}")}) {
            const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
                socket.write(QByteArray(reply).replace("RANDOMSTATE", QUuid::createUuid().toByteArray().mid(1, 11)));
            });
            QCOMPARE(Program({"audit", server.url(), "-d", "x", "--yes", "--json"}).json()["verdict"], "inconclusive");
        }
    }

    void anAuditStopsAtARedirect()
    {
        const RawServer server(RawServer::always(RawServer::response(307, {}, "Location: /moved\r\n")));
        Program program({"audit", server.url(), "-d", "x", "-L", "--yes"});
        QCOMPARE(program.wait(), 1);
        VERIFY_CONTAINS(program.output(), "redirected to /moved");
        QCOMPARE(server.requests.size(), 1);
    }

    void anAuditAsksFirst()
    {
        const RawServer server;
        Program program({"audit", server.url(), "-d", "x"});
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), "8 real POST requests");
        QCOMPARE(Program({"audit", server.url(), "--yes"}).wait(), 2);
        QCOMPARE(server.accepted, 0);
    }

    void theProbeFindsNginxsKeepaliveTimeout()
    {
        const Nginx nginx("keepalive_timeout 3s;");
        for (const Nginx::Port port : {Nginx::Plain, Nginx::H2}) {
            const QJsonObject report = Program({"probe-idle", nginx.url(port), "-k", "--json"}).json();
            QCOMPARE(report["ending"], "closed");
            QVERIFY2(std::abs(report["idle_timeout_ms"].toDouble() - 3000) < 150, QJsonDocument(report).toJson());
            QVERIFY(parseDuration(report["recommended_idle_timeout"].toString())->count() < 2'700'000);
        }
        const QJsonObject outlived =
            Program({"probe-idle", nginx.url(Nginx::Plain), "--max", "300ms", "--json"}).json();
        QCOMPARE(outlived["ending"], "outlived");
        QVERIFY(outlived["idle_timeout_ms"].isNull());
    }

    void theProbeTellsASilentDrop()
    {
        const QJsonObject report =
            Program({"probe-idle", "{{lab}}", "--set", "lab.idle_timeout=1500ms", "--set", "lab.idle_action=drop",
                     "--set", "lab.port=" + QString::number(freePort()), "--json"})
                .json();
        QCOMPARE(report["ending"], "silent_drop");
        QVERIFY2(std::abs(report["idle_timeout_ms"].toDouble() - 1500) < 75, QJsonDocument(report).toJson());
    }

    void compareCountsWhatNginxCounts()
    {
        Nginx nginx;
        const QTemporaryDir folder;
        const QJsonArray runs =
            Program({"compare", nginx.url(Nginx::Plain, "/slow"), "--set", "load.burst=10", "--set", "load.calls=30",
                     "--vary", "pool.max_idle_per_host=2,100", "--json", "-o", folder.filePath("run.json")})
                .json()["runs"]
                .toArray();
        QCOMPARE(runs[0]["figures"]["connections"], 26);
        QCOMPARE(runs[1]["figures"]["connections"], 10);
        QCOMPARE(nginx.accepted(), 36);
        QCOMPARE(runs[1]["figures"]["warm_calls"], 20);
        QCOMPARE(runs[1]["against_first"]["connections"], "real");
        QCOMPARE(runs[1]["settings"].toObject(), QJsonObject({{"pool.max_idle_per_host", "100"}}));
        QCOMPARE(Program({"compare", folder.filePath("run-1.json"), folder.filePath("run-2.json"), "--json"})
                     .json()["runs"]
                     .toArray(),
                 runs);
    }

    void aBadValueStopsEveryRun()
    {
        const RawServer server;
        for (const char *vary : {"timeouts.headers=1s,5", "timeouts.headers=1s", "nonsense=1,2", "load.burst"})
            QCOMPARE(Program({"compare", server.url(), "--vary", vary}).wait(), 2);
        QCOMPARE(server.accepted, 0);
    }

    void eachStopsWhenAsked()
    {
        for (const QStringList &command : {QStringList{"compare", "--vary", "retry.jitter=none,full"},
                                           {"audit", "--yes", "-d", "x"},
                                           {"probe-idle"}}) {
            const RawServer silent;
            Program program(command + QStringList(silent.url()));
            QTRY_COMPARE(silent.requests.size(), 1);
            program.interrupt();
            QCOMPARE(program.wait(), 130);
            VERIFY_CONTAINS(program.output(),
                            command[0] == "audit" ? "stopped after 1 write. The last, with the key" : "topped");
            QCOMPARE(silent.requests.size(), 1);
        }
    }
};

const bool experimentsAdded = addSuite<ExperimentsTest>("experiments_test");

} // namespace stallscope::test

#include "experiments_test.moc"
