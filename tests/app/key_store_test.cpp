#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QUuid>

namespace stallscope::test {

class KeyStoreTest : public QObject {
    Q_OBJECT

    Daemon m_redis;
    quint16 m_port = freePort();
    QString m_key;

    static QString store()
    {
        QFETCH_GLOBAL(const QString, address);
        return address;
    }

    QStringList sending(const QString &url, const QString &address = store()) const
    {
        return {"run",    url,
                "-d",     "x",
                "-H",     "Idempotency-Key: " + m_key,
                "--set",  "idempotency.store=" + address,
                "--set",  "retry.max_attempts=1",
                "--json", "--no-history"};
    }

    static QString reasonOf(Program &&program) { return program.json()["calls"].toArray().at(0)["reason"].toString(); }

private slots:
    void initTestCase_data()
    {
        qputenv("REDIS_PASSWORD", "p@ss/word");
        QTest::addColumn<QString>("address");
        QTest::newRow("local") << "local";
        QTest::newRow("redis") << QString("redis://:{{env.REDIS_PASSWORD}}@127.0.0.1:%1/2").arg(m_port);
    }

    void initTestCase()
    {
        m_redis.start("redis-server",
                      {"--port", QString::number(m_port), "--bind", "127.0.0.1", "--save", "", "--dir",
                       m_redis.path({}), "--requirepass", "p@ss/word"},
                      m_port);
    }

    void init() { m_key = QUuid::createUuid().toString(QUuid::Id128); }

    void ofTwentyRacingOneSends()
    {
        const RawServer server(RawServer::always(RawServer::response(201)));
        std::list<Program> racers;
        for (int i = 0; i < 20; ++i)
            racers.emplace_back(sending(server.url()));
        QStringList reasons;
        for (Program &racer : racers)
            reasons << reasonOf(std::move(racer));
        QCOMPARE(server.requests.size(), 1);
        QCOMPARE(reasons.count("succeeded"), 1);
        QCOMPARE(reasons.count("key_in_progress") + reasons.count("key_done"), 19);

        Program late(sending(server.url()));
        QCOMPARE(late.json()["calls"].toArray().at(0)["status"], 201);
        QCOMPARE(late.wait(), 1);
        QVERIFY(!late.output().contains("p@ss"));
        const RawServer elsewhere(RawServer::always(RawServer::response(201)));
        QCOMPARE(reasonOf(Program(sending(elsewhere.url()))), "succeeded");
    }

    void aKeyIsReleasedOnlyIfNothingCanHaveBeenProcessed()
    {
        const QString closedPort = QString("http://127.0.0.1:%1/").arg(freePort());
        QCOMPARE(reasonOf(Program(sending(closedPort))), "attempts_exhausted");
        QCOMPARE(reasonOf(Program(sending(closedPort))), "attempts_exhausted");
        const RawServer lost(RawServer::always({}, true));
        QCOMPARE(reasonOf(Program(sending(lost.url()))), "attempts_exhausted");
        QCOMPARE(reasonOf(Program(sending(lost.url()))), "key_in_progress");
        QCOMPARE(lost.requests.size(), 1);
    }

    void theRunTheStoreAndTheFindingsAgree_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("story");
        for (const int status : {409, 500, 503})
            QTest::addRow("%d", status) << status << "unknown outcome_unknown key_in_progress";
        for (const int status : {403, 429, 307})
            QTest::addRow("%d", status) << status << "answered  sent";
        for (const int status : {201, 303, 422})
            QTest::addRow("%d", status) << status << "answered  key_done";
    }

    void theRunTheStoreAndTheFindingsAgree()
    {
        QFETCH(const int, status);
        const RawServer server(RawServer::always(RawServer::response(status)));
        const QJsonObject first = Program(sending(server.url())).json();
        const QString second = reasonOf(Program(sending(server.url())));
        QTEST(first["calls"][0]["outcome"].toString() + ' ' + first["findings"][0]["code"].toString() + ' ' +
                  (server.requests.size() == 2 ? "sent" : second),
              "story");
    }

    void aRedisUserWithNoPasswordIsAUser()
    {
        QCOMPARE(runTool("redis-cli", {"-p", QString::number(m_port), "-a", "p@ss/word", "ACL", "SETUSER", "ann", "on",
                                       "nopass", "~*", "+@all"})
                     .status,
                 0);
        const RawServer server(RawServer::always(RawServer::response(201)));
        QCOMPARE(reasonOf(Program(sending(server.url(), QString("redis://ann:@127.0.0.1:%1").arg(m_port)))),
                 "succeeded");
    }

    void aCrashedRunsClaimCanBeListedAndCleared()
    {
        const RawServer silent;
        Program crashing(sending(silent.url()));
        QTRY_COMPARE(silent.requests.size(), 1);
        crashing.kill();
        QCOMPARE(reasonOf(Program(sending(silent.url()))), "key_in_progress");
        const QJsonValue claim = Program({"keys", "--store", store(), "--json"}).json()["claims"].toArray().at(0);
        QCOMPARE(claim["key"], m_key);
        QCOMPARE(claim["state"], "in_progress");
        QCOMPARE(Program({"keys", "--store", store(), "--clear", m_key}).wait(), 0);
        const Program again(sending(silent.url()));
        QTRY_COMPARE(silent.requests.size(), 2);
    }

    void aKeyFromTheEnvironmentIsHiddenButCanBeCleared()
    {
        const RawServer server(RawServer::always(RawServer::response(201)));
        const QStringList command = sending(server.url()).replaceInStrings(m_key, "{{env.KEY}}");
        QCOMPARE(reasonOf(Program(command, {"KEY=" + m_key})), "succeeded");
        QVERIFY(
            !QJsonDocument(Program({"keys", "--store", store(), "--json"}).json()).toJson().contains(m_key.toUtf8()));
        QCOMPARE(Program({"keys", "--store", store(), "--clear", m_key}).wait(), 0);
        QCOMPARE(reasonOf(Program(command, {"KEY=" + m_key})), "succeeded");
        QCOMPARE(server.requests.size(), 2);
    }

    void aClaimExpires()
    {
        const RawServer server(RawServer::always(RawServer::response(201)));
        QCOMPARE(reasonOf(Program(sending(server.url()) << "--set" << "idempotency.ttl=1s")), "succeeded");
        QTest::qWait(1100);
        QCOMPARE(reasonOf(Program(sending(server.url()))), "succeeded");
    }

    void aStoreThatFailsLetsNothingOut()
    {
        const RawServer server;
        RawServer hung;
        hung.onConnection = [](QSslSocket &) {};
        const auto noteFor = [&](const QString &address, const QStringList &environment = {}) {
            const QJsonValue call =
                Program(sending(server.url(), address), environment).json()["calls"].toArray().at(0);
            return call["reason"].toString() + ' ' + call["store_note"].toString();
        };
        if (store() == "local") {
            VERIFY_CONTAINS(noteFor("local", {"XDG_DATA_HOME=/proc/none"}), "store_failed cannot make the folder");
        } else {
            VERIFY_CONTAINS(noteFor(QString("redis://127.0.0.1:%1").arg(freePort())), "Connection refused");
            VERIFY_CONTAINS(noteFor(QString("redis://127.0.0.1:%1").arg(hung.serverPort())), "no answer within");
            VERIFY_CONTAINS(noteFor(store(), {"REDIS_PASSWORD=wrong"}), "WRONGPASS");
        }
        QCOMPARE(server.accepted, 0);
    }
};

const bool keyStoreAdded = addSuite<KeyStoreTest>("key_store_test");

} // namespace stallscope::test

#include "key_store_test.moc"
