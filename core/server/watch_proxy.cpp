#include "core/server/watch_proxy.h"

#include "core/base/tr.h"
#include "core/net/listener.h"
#include "core/net/peer_socket.h"
#include "core/server/catching/connection_catcher.h"

#include "core/server/proxy_session.h"

namespace stallscope {

ProxyContext::ProxyContext(ProxySetup given, Journal &shared, quint32 seed)
    : setup(std::move(given)), journal(shared), recorder(shared.clock(), setup.client.redactor),
      resolver(shared.clock()), tunnelling(setup.scenario), forPlain{setup.scenario, recorder, resolver},
      forTunnels{tunnelling, recorder, resolver}, trust(setup.client, setup.allowlist.has_value()),
      grouper(std::min(16 * mebibyte, setup.scenario.load.diskBudget / 4)), player(seed)
{
    // Keepalive probes of ours would keep a firewall from forgetting a connection, as it would the client's own.
    setup.scenario.pool.tcpKeepalive.reset();
    tunnelling.pool.tcpKeepalive.reset();
    tunnelling.network.proxyTunnel = true;
    learnSecretsOf(QProcessEnvironment::systemEnvironment().toStringList());
}

void ProxyContext::learnSecretsOf(const QStringList &environment)
{
    constexpr qsizetype shortestSecret = 6;
    const CredentialMap learn = [this](const QString &value) {
        if (value.size() >= shortestSecret && !value.startsWith('/')) {
            setup.client.redactor.addSecret(value.toUtf8());
            recorder.redactor().addSecret(value.toUtf8());
        }
        return value;
    };
    for (const QString &entry : environment) {
        const QString value = entry.section('=', 1);
        const QString name = entry.section('=', 0, 0);
        isCredentialName(name) || name.endsWith("PASS") ? learn(value) : mapUrlCredentials(value, learn);
        // Whoever has a webhook's path can post to it.
        if (const QString last = value.section('/', -1); name.contains("WEBHOOK") && last.size() >= 16)
            learn(last);
    }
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
        m_catcher.reset();
        m_sessions.clear();
        Reactor::disposeNow();
    }

    Status open()
    {
        const Endpoint &wanted = context.setup.listenAt;
        auto listener = Listener::open(wanted, [this](Result<Socket, SocketError> socket) {
            if (!socket)
                return context.journal.hint(
                    Tr::tr("Some connections had to wait, since this machine failed: %1.").arg(socket.error().text));
            admit(std::move(*socket));
        });
        if (!listener)
            return Problem{Tr::tr("cannot listen on %1: %2").arg(wanted.text(), listener.error().text), "--port"};
        m_listener = std::move(*listener);
        const bool isAny = wanted.address == QHostAddress::AnyIPv4 || wanted.address == QHostAddress::AnyIPv6;
        context.own = {false, isAny ? "127.0.0.1" : wanted.address.toString(), m_listener->endpoint().port};
        return Done{};
    }

    Supervision prepareFor(const QStringList &command)
    {
        context.unopened.useCommand(command + QStringList(context.setup.client.tlsSettings.caFile),
                                    context.setup.forgetsPins);
        context.trust.expectCommand();
        if (!context.setup.catchesConnections)
            return {};
        using Call = ConnectionCatcher::Call;
        const auto connecting = [this](const Call &call, const Endpoint &peer) {
            QMetaObject::invokeMethod(this, [this, call, peer] { m_dials.start(call, peer); }, Qt::QueuedConnection);
        };
        const auto readingRoots = [this](const Call &call, const RootsFile &file, bool closesOnExec) {
            QMetaObject::invokeMethod(
                this,
                [this, call, file, closesOnExec] {
                    const auto content = context.trust.extend(file);
                    content ? call->finishWithFile(*content, closesOnExec) : call->proceed();
                },
                Qt::QueuedConnection);
        };
        m_catcher.emplace(Endpoint{QHostAddress(context.own.host), context.own.port}, context.setup.allowlist,
                          ConnectionCatcher::Handlers{connecting, readingRoots,
                                                      std::bind_front(&Journal::hint, &context.journal),
                                                      std::bind_front(&Journal::hintAtMissed, &context.journal)});
        return m_catcher->supervision();
    }

    bool isRelaying()
    {
        m_listener->acceptAll();
        return !m_sessions.empty();
    }

    void stop()
    {
        m_catcher.reset();
        m_dials.stop();
        m_listener.reset();
        for (const auto &[session, owned] : m_sessions)
            session->stop();
        m_sessions.clear();
        reportConnections();
    }

    ProxyContext context;

private:
    template <typename Connection>
    ProxySession &addSession(Connection connection)
    {
        auto session = makeOwned<ProxySession>(context, std::move(connection),
                                               [this](ProxySession &ended) { m_sessions.erase(&ended); });
        ProxySession *key = session.get();
        return *(m_sessions[key] = std::move(session));
    }

    void admit(Socket socket)
    {
        // The kernel does not tell whose a closed socket was. What it sent goes on unless it would borrow a credential.
        const ClientSetup &client = context.setup.client;
        const auto peer = peerSocketOf(socket);
        const bool lendsCredential =
            (client.tls && client.tls->hasCertificate()) ||
            std::ranges::any_of(client.routes.proxies(), [](const Proxy &each) { return !each.user.isEmpty(); });
        if (!context.setup.admitsOtherUsers && (peer ? !peer->isOurUsers : lendsCredential)) {
            context.journal.hint(
                Tr::tr("A connection was refused, since it was not known to be this user's. To admit other "
                       "users and containers, use --any-user."));
            return socket.reset();
        }
        if (ProxySession &session = addSession(std::move(socket)); !peer)
            session.noteUnknownPeer();
    }

    void reportConnections()
    {
        for (const ConnectionRecord &connection : context.recorder.takeUpdate().connections)
            context.journal.note(connection);
    }

    std::unique_ptr<Listener> m_listener;
    std::unordered_map<ProxySession *, Owned<ProxySession>> m_sessions;
    QTimer m_reporter;
    CaughtDials m_dials{context, [this](CaughtConnection caught) { addSession(std::move(caught)); }};
    std::optional<ConnectionCatcher> m_catcher;
};

Result<std::unique_ptr<WatchProxy>> WatchProxy::start(ProxySetup setup, quint32 seed)
{
    // Unlike our own client, a watched program goes on trusting the system's roots beside those of tls.ca_file.
    if (setup.client.tls && !setup.allowlist && setup.client.tlsSettings.verify)
        setup.client.tls->trustSystem();
    auto proxy = std::make_unique<WatchProxy>();
    Status opened = Done{};
    proxy->m_worker.call([&] {
        proxy->m_server = new Server(std::move(setup), proxy->m_journal, seed, proxy->m_worker.context());
        opened = proxy->m_server->open();
        proxy->m_url = proxy->m_server->context.own.text();
        proxy->m_authority = proxy->m_server->context.trust.mainCertificate();
    });
    if (!opened)
        return opened.error();
    return proxy;
}

Supervision WatchProxy::prepareFor(const QStringList &command)
{
    Supervision supervision;
    m_worker.call([&] { supervision = m_server->prepareFor(command); });
    return supervision;
}

std::optional<QByteArray> WatchProxy::withOurRoots(const RootsFile &file)
{
    std::optional<QByteArray> content;
    m_worker.call([&] { content = m_server->context.trust.extend(file); });
    return content;
}

bool WatchProxy::isRelaying()
{
    bool is = false;
    m_worker.call([&] { is = m_server->isRelaying(); });
    return is;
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
