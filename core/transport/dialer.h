#pragma once

#include "core/net/resolver.h"
#include "core/transport/connection.h"
#include "core/transport/connector.h"
#include "core/transport/proxy_handshake.h"

namespace stallscope {

/// What every dial of a run has in common.
struct DialContext {
    const Scenario &scenario;
    const Routes &routes;
    const std::optional<TlsContext> &tls;
    Recorder &recorder;
    Resolver &resolver;
    qint64 bodyKept = Recorder::bodyCap;
    /// If set, is told which attempt is about to send from a local port.
    std::function<void(quint16 localPort, AttemptRef attempt)> sending;
};

/// Makes one connection: DNS, TCP, the proxy's tunnel, TLS. It sets no limit of its own.
class Dialer : public Task {
public:
    struct Handlers {
        std::function<void(Phase)> entered;
        std::function<void(int id)> connected;
        /// Once, from the event loop.
        std::function<void(Result<Dialled, Failure>)> finished;
    };

    /// `ownOrigin` is false after a redirect to another origin, which is not shown the client certificate.
    Dialer(const DialContext &context, Origin origin, bool ownOrigin, Handlers handlers);

    void start();
    /// Closes what is open, recording `reason`.
    void giveUp(CloseReason reason);
    /// Complete once it has finished or given up.
    std::vector<Dial> dials() const;
    void shutDown() override { giveUp(CloseReason::Cancelled); }

private:
    void findAddresses(const Origin &origin, const std::function<void(const QList<QHostAddress> &)> &found);
    void connectToFirstHop();
    void connected(Connector::Established established);
    int record(const Connector::Established &established);
    void closeSurplus(CloseReason reason);
    void tunnelBytes(QByteArrayView bytes);
    void secure();
    void channelEnded(const ChannelEnd &end);
    void succeed();
    void fail(const Failure &failure, CloseReason reason);

    const DialContext &m_context;
    Origin m_origin;
    Origin m_tunnelTarget;
    bool m_ownOrigin;
    Handlers m_handlers;
    std::optional<Proxy> m_proxy;
    Owned<Connector> m_connector;
    std::optional<ProxyHandshake> m_tunnel;
    Dialled m_dialled;
    bool m_over = false;
};

} // namespace stallscope
