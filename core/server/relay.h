#pragma once

#include "core/server/proxied_exchange.h"

namespace stallscope {

class ProxySession;

/// A head's lines, with no `Secure` and no `Domain` in those that set a cookie.
QByteArray withLoosenedCookies(const QByteArray &lines);

/// Follows one protocol on a connection through the proxy, and passes its bytes on.
class Relay : public ProxiedExchange::ProtocolAdapter {
public:
    Relay(ProxyContext &context, ProxySession &session) : m_context(context), m_session(session) {}
    virtual ~Relay() = default;

    virtual void fromClient(QByteArrayView bytes) = 0;
    virtual void fromServer(QByteArrayView bytes) = 0;
    /// True if the client is to stay connected all the same, since a staged fault has hidden the server from it.
    virtual bool serverEnded(const ChannelEnd &end) = 0;
    /// Those that have not been forgotten, the oldest first.
    virtual std::vector<ProxiedExchange *> exchanges() const = 0;
    /// Takes up what had to wait. No call from either side is under way.
    virtual void proceed() {}
    virtual bool readsClient() const { return true; }
    virtual bool readsServer() const { return true; }

    bool staysLocal(const Origin &origin) const override;
    void needsServer(ProxiedExchange &exchange) override;
    void toServer(ProxiedExchange &exchange, QByteArrayView wire) override;
    void toClient(QByteArrayView wire) override;
    void cutClient(bool reset, const Failure &failure) override;

protected:
    ProxyContext &m_context;
    ProxySession &m_session;
};

} // namespace stallscope
