// A peer for the benchmarks: Qt as it comes, with 50 callers and nothing recorded. Usage: plain_qt CALLS URL

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <cstdio>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QNetworkRequest request(QCoreApplication::arguments().value(2));
    const int calls = QCoreApplication::arguments().value(1).toInt();
    QNetworkAccessManager manager;
    int started = 0;
    int ended = 0;
    const auto call = [&] {
        if (started++ < calls)
            manager.get(request);
    };
    QObject::connect(&manager, &QNetworkAccessManager::finished, &manager, [&](QNetworkReply *reply) {
        if (reply->readAll() != "ok\n")
            qFatal("a call failed");
        reply->deleteLater();
        ++ended == calls ? QCoreApplication::quit() : call();
    });

    QElapsedTimer clock;
    clock.start();
    for (int caller = 0; caller < 50; ++caller)
        call();
    QCoreApplication::exec();
    std::printf("Requests/sec: %lld\n", calls * 1000LL / clock.elapsed());
}
