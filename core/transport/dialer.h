#pragma once

#include "core/net/resolver.h"
#include "core/transport/connection.h"
#include "core/transport/connector.h"
#include "core/transport/proxy_handshake.h"

namespace stallscope {

/// What all of one client's attempts have in common.
struct TransportContext {
    const ClientPolicy &policy;
    Recorder &recorder;
    Resolver &resolver;
    /// Beyond this many, a new connection fails as this machine's fault.
    int mostConnections = std::numeric_limits<int>::max();
    /// If set, is told which attempt is about to send from a local port.
    std::function<void(quint16 localPort, AttemptRef attempt)> sending;
    /// Whether to look at a server on this machine when an attempt stalls. A library leaves other processes alone.
    bool inspectsLocalServer = false;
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

    /// With a `ticket`, a TLS session is resumed.
    Dialer(const TransportContext &context, Destination destination, std::shared_ptr<TlsTicket> ticket,
           Handlers handlers);

    /// It dials the addresses in `avoided` last.
    void start(const QStringList &avoided);
    std::optional<TcpState> tcpState() const;
    /// Closes what is open, recording `reason`.
    void giveUp(CloseReason reason);
    /// Complete once it has finished or given up.
    std::vector<Dial> dials() const;
    const CertificateRejection &distrust() const { return m_distrust; }
    void shutDown() override { giveUp(CloseReason::Cancelled); }

private:
    void findAddresses(const Origin &origin, const std::function<void(const QList<QHostAddress> &)> &found);
    const Routes &routes() const { return m_dialled.destination.plan->routes; }
    void connectToFirstHop();
    void connectTo(const QList<Endpoint> &peers);
    void connected(Connector::Established established);
    int record(const Connector::Established &established);
    void closeSurplus(CloseReason reason);
    void tunnelBytes(QByteArrayView bytes);
    void secure();
    void channelEnded(const ChannelEnd &end);
    void succeed();
    void fail(const Failure &failure, CloseReason reason);

    const TransportContext &m_context;
    Origin m_origin;
    Origin m_tunnelTarget;
    std::shared_ptr<TlsTicket> m_ticket;
    CertificateRejection m_distrust;
    QStringList m_avoided;
    Handlers m_handlers;
    std::optional<Proxy> m_proxy;
    Owned<Connector> m_connector;
    std::optional<ProxyHandshake> m_tunnel;
    Dialled m_dialled;
    bool m_over = false;
};

} // namespace stallscope
