#include <stallscope/client.h>

#include <QCoreApplication>
#include <QNetworkReply>
#include <QTextStream>
#include <stallscope/network_access_manager.h>

// Usage: outside FLAKY_URL SILENT_URL. Prints how each of five calls ended.
int main(int argc, char **argv)
{
    using stallscope::Client;
    const QCoreApplication application(argc, argv);
    const QUrl flaky(QCoreApplication::arguments().value(1));
    const QUrl silent(QCoreApplication::arguments().value(2));

    QString error;
    if (Client::create({"retry.jitter=lots"}, &error) || !error.contains("retry.jitter"))
        return 1;
    auto client = Client::create({"idempotency.key=per-call", "retry.base=5ms"});
    int left = 5;
    const auto report = [&](const Client::Response &response) {
        QTextStream(stdout) << response.reason << ' ' << response.attempts << ' ' << response.status << ' '
                            << response.body << '\n';
        if (--left == 0) {
            client.reset();
            QCoreApplication::quit();
        }
    };
    client->send({flaky, "POST", {{"X-Braces", "{{kept}}"}}, QByteArray("\xff\0{{", 4)}, report);
    client->send({silent, "GET", {}, {}, std::chrono::milliseconds(300)}, report);
    client->cancel(client->send({silent}, report));
    client->send({QUrl("ftp://localhost")}, report);
    stallscope::NetworkAccessManager manager;
    manager.configure({"timeouts.headers=100ms", "retry.max_attempts=2"});
    QObject::connect(&manager, &QNetworkAccessManager::finished, [&](const QNetworkReply *reply) {
        report({.reason = reply->attribute(stallscope::NetworkAccessManager::ReasonAttribute).toString(),
                .attempts = reply->attribute(stallscope::NetworkAccessManager::AttemptsAttribute).toInt()});
    });
    manager.get(QNetworkRequest(silent));
    return QCoreApplication::exec();
}
