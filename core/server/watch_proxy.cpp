#include "core/server/watch_proxy.h"

#include "core/base/tr.h"
#include "core/net/listener.h"
#include "core/server/proxy_session.h"

namespace stallscope {

ProxyContext::ProxyContext(ProxySetup given, Journal &shared, quint32 seed)
    : setup(std::move(given)), journal(shared), recorder(shared.clock(), setup.client.redactor),
      resolver(shared.clock()), tunnelling(setup.scenario), forPlain{setup.scenario, recorder, resolver},
      forTunnels{tunnelling, recorder, resolver}, player(seed)
{
    // Keepalive probes of ours would keep a firewall from forgetting a connection, as it would the client's own.
    setup.scenario.pool.tcpKeepalive.reset();
    tunnelling.pool.tcpKeepalive.reset();
    tunnelling.network.proxyTunnel = true;
}

class WatchProxy::Server : public QObject {
public:
    Server(ProxySetup setup, Journal &journal, quint32 seed, QObject *parent)
        : QObject(parent), context(std::move(setup), journal, seed)
    {
        m_reporter.callOnTimeout(this, &Server::reportConnections);
        m_reporter.start(30ms);
    }

    ~Server() override
    {
        m_sessions.clear();
        Reactor::disposeNow();
    }

    Status open()
    {
        const Endpoint wanted{QHostAddress::LocalHost, context.setup.port};
        auto listener = Listener::open(wanted, [this](Result<Socket, SocketError> socket) {
            if (!socket)
                return context.journal.hint(
                    Tr::tr("Some connections had to wait, since this machine failed: %1.").arg(socket.error().text));
            auto session = makeOwned<ProxySession>(context, std::move(*socket),
                                                   [this](ProxySession &ended) { m_sessions.erase(&ended); });
            ProxySession *key = session.get();
            m_sessions[key] = std::move(session);
        });
        if (!listener)
            return Problem{Tr::tr("cannot listen on %1: %2").arg(wanted.text(), listener.error().text), "--port"};
        m_listener = std::move(*listener);
        context.own = {false, "127.0.0.1", m_listener->endpoint().port};
        return Done{};
    }

    void stop()
    {
        m_listener.reset();
        for (const auto &[session, owned] : m_sessions)
            session->stop();
        m_sessions.clear();
        reportConnections();
    }

    ProxyContext context;

private:
    void reportConnections()
    {
        for (const ConnectionRecord &connection : context.recorder.takeUpdate().connections)
            context.journal.note(connection);
    }

    std::unique_ptr<Listener> m_listener;
    std::unordered_map<ProxySession *, Owned<ProxySession>> m_sessions;
    QTimer m_reporter;
};

Result<std::unique_ptr<WatchProxy>> WatchProxy::start(ProxySetup setup, quint32 seed)
{
    if (const TlsSettings &tls = setup.client.tlsSettings;
        setup.client.tls && !setup.offline && tls.verify && tls.caFile.isEmpty())
        setup.client.tls->trustSystem();
    auto proxy = std::make_unique<WatchProxy>();
    Status opened = Done{};
    proxy->m_worker.call([&] {
        proxy->m_server = new Server(std::move(setup), proxy->m_journal, seed, proxy->m_worker.context());
        opened = proxy->m_server->open();
        proxy->m_url = proxy->m_server->context.own.text();
        proxy->m_authority = proxy->m_server->context.authority.certificateDer();
    });
    if (!opened)
        return opened.error();
    return proxy;
}

void WatchProxy::setFaults(const WatchFaults &faults)
{
    m_worker.call([&] {
        m_server->context.setup.faults = faults;
        m_server->context.player.restart();
    });
}

void WatchProxy::stop()
{
    m_worker.call([this] { m_server->stop(); });
}

} // namespace stallscope
