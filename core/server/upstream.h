#pragma once

#include "core/server/proxied_attempt.h"

namespace stallscope {

/// The proxy's connection to a server, for one client connection. It sets no limit.
class Upstream : public Task {
public:
    struct Handlers {
        /// After the dial, and again after secure().
        std::function<void()> ready;
        std::function<void(QByteArrayView)> received;
        std::function<void(const Failure &, const ChannelEnd &)> ended;
        std::function<void()> drained;
        std::function<bool()> halfClosed;
    };

    /// How to get there if the user has another proxy on the way. With Tunnel it is asked for one whatever the scheme.
    enum class ProxyRoute { Forward, Tunnel, Direct };

    /// No TLS is begun yet.
    Upstream(ProxyContext &context, Origin origin, ProxyRoute way, Handlers handlers);
    /// Over a socket that is connected already, and so is ready at once.
    Upstream(ProxyContext &context, Socket socket, const Endpoint &peer, std::vector<Dial> dials, Handlers handlers);

    /// With `clientJudges` a bad certificate does not end it, unless the server would be shown the user's own.
    void secure(const QString &serverName, const QList<QByteArray> &protocols, bool clientJudges);
    const Origin &origin() const { return m_origin; }
    bool isReady() const { return m_channel && !m_phase; }
    /// Null until it is connected.
    Channel *channel() const { return m_channel.get(); }
    /// Set if requests go to another proxy as they are, with their whole URL.
    const std::optional<Proxy> &forwardProxy() const { return m_forwardProxy; }
    ConnectionRecord *record() const;
    /// For its next request. Only the first is given the phases of the dial, and only if it was waiting for them.
    UpstreamUse takeUse();
    void noteIdle() { m_lastUse = m_context.now(); }
    void close(CloseReason reason);
    void shutDown() override;

private:
    void enter(std::optional<Phase> phase);
    void useChannel(Owned<Channel> channel);
    void becomeReady();
    void dialled(Result<Dialled, Failure> result);

    ProxyContext &m_context;
    Origin m_origin;
    Handlers m_handlers;
    Owned<Dialer> m_dialer;
    Owned<Channel> m_channel;
    std::optional<Proxy> m_forwardProxy;
    UpstreamUse m_use;
    std::optional<Phase> m_phase;
    Duration m_phaseStart;
    Duration m_lastUse{};
    bool m_isClosed = false;
};

} // namespace stallscope
