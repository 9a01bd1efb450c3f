#include "core/trace/run_file.h"
#include "tests/support/daemon.h"
#include "tests/support/replies.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QThread>

namespace stallscope::test {

/// What our manager does and Qt's does not.
class ManagerExtrasTest : public QObject {
    Q_OBJECT

    using Manager = NetworkAccessManager;

private slots:
    void anUploadIsRetriedWithItsKeyAndTheCallerSeesOneReply()
    {
        int seen = 0;
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            socket.write(++seen < 3 ? RawServer::response(503, "busy") : RawServer::response(201, "made"));
        });
        Manager manager;
        QString error;
        QVERIFY(!manager.configure({"retry.base=1ms", "retry.jitter=lots"}, &error));
        VERIFY_CONTAINS(error, "retry.jitter");
        QVERIFY(manager.configure({"retry.base=1ms", "idempotency.key=per-call"}));
        QByteArray bytes(500'000, 'x');
        QBuffer device(&bytes);
        device.open(QIODevice::ReadOnly);
        QNetworkRequest request = requestTo(server);
        request.setRawHeader("Authorization", "Bearer sesame-0123456789");
        QNetworkReply *reply = awaited(manager.post(request, &device));
        QCOMPARE(reply->readAll(), "made");
        QCOMPARE(reply->attribute(Manager::AttemptsAttribute).toInt(), 3);
        QCOMPARE(reply->attribute(Manager::RequestIdAttribute).toString(),
                 server.requests.at(0).header("x-request-id"));
        QCOMPARE(server.requests.at(2).body, bytes);
        QCOMPARE(server.requests[2].header("idempotency-key"), server.requests[0].header("idempotency-key"));

        const QTemporaryDir folder;
        QVERIFY(manager.saveTrace(folder.filePath("run.json")));
        QCOMPARE(story(loadRunFile(folder.filePath("run.json"))->calls.at(0)),
                 "503 new transient | 503 reused transient | 201 reused succeeded");
        QVERIFY(!contentOf(folder.filePath("run.json")).contains("sesame"));
    }

    void aWriteWithNoKeyIsSentOnce()
    {
        const RawServer server([](QSslSocket &socket, const RawServer::Request &) { RawServer::reset(socket); });
        Manager manager;
        const QNetworkReply *reply = awaited(manager.post(requestTo(server), "x"));
        QCOMPARE(reply->attribute(Manager::OutcomeAttribute).toString(), "unknown");
        QCOMPARE(reply->attribute(Manager::ReasonAttribute).toString(), "unsafe_to_repeat");
        QCOMPARE(server.requests.size(), 1);
    }

    void whatTheCallerHasReadIsNotFetchedAgain()
    {
        QSslSocket *sender = nullptr;
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &) {
            sender = &socket;
            socket.write("HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\nabc");
        });
        Manager manager;
        QNetworkReply *reply = manager.get(requestTo(server));
        QTRY_COMPARE(reply->bytesAvailable(), 3);
        sender->abort();
        QCOMPARE(awaited(reply)->attribute(Manager::ReasonAttribute).toString(), "streamed");
        QCOMPARE(server.requests.size(), 1);
    }

    void attributesGiveExactBytesAndADeadline()
    {
        const RawServer server;
        Manager manager;
        QNetworkRequest request = requestTo(server);
        request.setAttribute(Manager::RawTargetAttribute, QByteArray("/a/../%7e?100%"));
        request.setAttribute(Manager::RawHeadersAttribute,
                             QVariant::fromValue(Manager::RawHeaders{{"A", "1"}, {"A", "2"}}));
        request.setAttribute(Manager::IdempotencyKeyAttribute, QByteArray("order-7"));
        request.setAttribute(Manager::DeadlineAttribute, 300);
        QCOMPARE(awaited(manager.post(request, "x"))->error(), QNetworkReply::TimeoutError);
        QCOMPARE(server.requests.at(0).line(), "POST /a/../%7e?100% HTTP/1.1");
        VERIFY_CONTAINS(server.requests[0].head, "\r\nA: 1\r\nA: 2\r\n");
        QCOMPARE(server.requests[0].header("idempotency-key"), "order-7");
    }

    void whatCannotBeHonouredIsRefused()
    {
        const RawServer server;
        Manager manager;
        QNetworkRequest cached = requestTo(server);
        cached.setAttribute(QNetworkRequest::CacheLoadControlAttribute, QNetworkRequest::AlwaysCache);
        QNetworkRequest split = requestTo(server);
        split.setAttribute(Manager::RawHeadersAttribute, QVariant::fromValue(Manager::RawHeaders{{"A", "1\r\nB: 2"}}));
        for (const QNetworkRequest &request : {cached, split})
            QVERIFY(awaited(manager.get(request))->error() != QNetworkReply::NoError);
        QCOMPARE(server.accepted, 0);
    }

    void itMovesToAnotherThread()
    {
        const RawServer server(RawServer::always(RawServer::response(200, "in")));
        QThread thread;
        auto *manager = new Manager;
        awaited(manager->get(requestTo(server)));
        manager->moveToThread(&thread);
        connect(&thread, &QThread::finished, manager, &QObject::deleteLater);
        std::atomic_int status = 0;
        connect(manager, &Manager::finished, manager, [&](const QNetworkReply *reply) { status = statusOf(reply); });
        connect(&thread, &QThread::started, manager, [manager, request = requestTo(server)] { manager->get(request); });
        thread.start();
        QTRY_COMPARE(status.load(), 200);
        thread.quit();
        thread.wait();
    }
};

const bool managerExtrasAdded = addSuite<ManagerExtrasTest>("manager_extras_test");

} // namespace stallscope::test

#include "manager_extras_test.moc"
