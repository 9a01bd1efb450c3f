#pragma once

#include "core/net/client_hello.h"
#include "core/server/relay.h"
#include "core/server/upstream.h"

namespace stallscope {

/// One client connection to the watching proxy, with its own connection to the server. Whatever ends one ends the other
/// in the same way. proxy_session_opening.cpp has what comes before the first request.
class ProxySession : public Task {
public:
    struct Place {
        HttpUrl url;
        bool isRewritten = false; ///< The request as it came addresses us.
        bool replacesHost = false;
    };

    ProxySession(ProxyContext &context, Socket socket, std::function<void(ProxySession &)> ended);

    void stop();
    void shutDown() override;

    // For its relay.
    bool isRelaying(const Relay &relay) const { return m_relay.get() == &relay && m_state == State::Relaying; }
    bool isTunnel() const { return m_tunnel.has_value(); }
    std::optional<Place> placeOf(const QByteArray &target);
    void openTunnel(const QByteArray &authority, Duration start, QByteArrayView rest);
    void passThrough(QByteArrayView unsent);
    void noteRequest(ProxiedExchange &exchange);
    void useServerFor(ProxiedExchange &exchange);
    void toServer(QByteArrayView wire, ProxiedExchange *exchange = nullptr);
    void toClient(QByteArrayView wire);
    qint64 roomToClient() const;
    void flushSoon() { m_flush.setSoon(); }
    void noteStray(QByteArrayView bytes, int afterCall);
    void noteGoAway(const QString &text);
    /// It is deleted once no call is in the middle of it.
    void retire(std::unique_ptr<ProxiedExchange> exchange);
    Failure givingUp(ProxiedExchange &exchange) const;
    /// Fails what is under way, and ends the client's connection as `how` says, once it has had all its bytes.
    void end(const Failure &failure, CloseReason reason, const ChannelEnd &how);

private:
    enum class State { Sniffing, Dialling, SecuringServer, SecuringClient, Stalling, Relaying, PassingThrough, Ending };

    // The opening.
    void sniff();
    void startRelay();
    void greet(const ClientHello &hello);
    void dial(const Origin &origin);
    void serverReady();
    void secureClient(const QByteArray &protocol);
    void refuseClientTls(const Failure &failure);
    void noteOpeningFailure(const Failure &failure);
    ProxiedAttempt &opening();

    void fromClient(QByteArrayView bytes);
    void fromServer(QByteArrayView bytes);
    void clientEnded(const ChannelEnd &end);
    bool clientHalfClosed();
    void serverEnded(const Failure &failure, const ChannelEnd &end);
    void failAll(const std::function<Failure(ProxiedExchange &)> &failure);
    void flush();
    void flushToServer();
    void leaveServer();
    void finishEnding();

    ProxyContext &m_context;
    std::function<void(ProxySession &)> m_ended;
    Owned<Channel> m_client;
    Owned<Upstream> m_server;
    State m_state = State::Sniffing;
    std::optional<HttpUrl> m_tunnel; ///< Where CONNECT led.
    std::optional<ClientHello> m_hello;
    std::optional<ProxiedAttempt> m_opening; ///< Of a tunnel that stalled or failed before any request.
    Duration m_began;
    Duration m_lastRequest{};
    int m_requests = 0;
    bool m_isHttp2 = false;
    QByteArray m_unread; ///< From the client, until it is known what it speaks.
    std::unique_ptr<Relay> m_relay;
    std::vector<std::shared_ptr<void>> m_retired;
    std::vector<ProxiedExchange *> m_awaitingServer;
    std::vector<std::pair<ProxiedExchange *, qint64>> m_leaving; ///< With their bytes in m_toServer.
    QByteArray m_toServer;
    QByteArray m_toClient;
    bool m_clientDone = false; ///< It has sent FIN, and may still read.
    bool m_serverDone = false;
    std::optional<ChannelEnd> m_serverEnding;
    ChannelEnd m_clientEnding;
    CloseReason m_reason = CloseReason::RunEnded;
    DeadlineTimer m_flush;
    DeadlineTimer m_stall; ///< Shows an opening that takes long.
};

} // namespace stallscope
