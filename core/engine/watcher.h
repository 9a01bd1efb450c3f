#pragma once

#include "core/engine/recording.h"
#include "core/engine/watched_command.h"
#include "core/engine/watched_environment.h"

#include <QTimer>

namespace stallscope {

/// Makes a trace of someone else's client, as the lab or the watching proxy sees it.
class Watcher : public Recording {
public:
    /// Serves the lab. Uses the scenario's `[lab]`, and the names of its key and request id headers.
    static Result<std::unique_ptr<Watcher>> start(const Scenario &scenario, std::optional<quint32> seed = std::nullopt,
                                                  InHistory inHistory = InHistory::No);
    /// `setup.client` is made here. `setup.scenario` may have response checks.
    static Result<std::unique_ptr<Watcher>> startProxy(ProxySetup setup, std::optional<quint32> seed = std::nullopt,
                                                       InHistory inHistory = InHistory::No);
    ~Watcher() override;

    /// For a proxy. The watching ends when the command and its descendants have. Its channels must have been set up.
    Status launch(WatchedCommand &command, const QStringList &words, const QString &url = {});
    /// Null for the lab.
    WatchProxy *proxy() const { return m_proxy; }
    void stop() override;

    /// What a client must trust: the lab's own, or the proxy's CA. Empty for a lab with no TLS.
    const QByteArray &certificatePem() const { return m_certificate; }

private:
    Watcher(const Scenario &scenario, std::optional<quint32> seed);

    void listenTo(std::unique_ptr<ObservingServer> server, InHistory inHistory);
    void takeNews();
    QString whyNothingCame() const;
    void addLastHints();
    void endForLackOfRoom(bool isOwnBudget) override;

    std::unique_ptr<ObservingServer> m_server;
    WatchProxy *m_proxy = nullptr;
    QByteArray m_certificate;
    QStringList m_command;
    QString m_commandFailure; ///< For when nothing came. Empty unless the command ended with an error.
    CommandRoute m_route;
    bool m_isDrill = false;
    std::optional<int> m_lastCall; ///< Once there is no room for more.
    int m_latestCall = 0;
    int m_latestConnection = 0;
    std::optional<Duration> m_commandEnded;
    bool m_awaitsFault = false;
    QTimer m_timer;
    bool m_stopping = false;
};

} // namespace stallscope
