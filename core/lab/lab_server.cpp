#include "core/lab/lab_server.h"

#include "core/base/random.h"
#include "core/base/tr.h"

namespace stallscope {

LabServer::LabServer(LabSettings settings, quint32 seed, std::optional<TlsContext> tls, Identify identify)
    : m_settings(std::move(settings)), m_seed(seed), m_tls(std::move(tls)), m_identify(std::move(identify))
{
}

Result<Endpoint> LabServer::open(const Endpoint &local)
{
    const auto cannotListen = [&](const SocketError &error) {
        return Problem{Tr::tr("the lab cannot listen on %1: %2").arg(local.text(), error.text)};
    };
    if (m_settings.listener == ListenerMode::BlackHole && !Socket::fullBacklogIsSilent())
        return Problem{Tr::tr("this system cannot leave a SYN unanswered"), "lab.listener"};
    if (m_settings.listener == ListenerMode::Refuse || m_settings.listener == ListenerMode::BlackHole) {
        const auto endpoint = openWithoutAccepting(local);
        return endpoint ? Result<Endpoint>(*endpoint) : cannotListen(endpoint.error());
    }
    auto listener = Listener::open(local, [this](Result<Socket, SocketError> socket) {
        if (socket)
            accept(std::move(*socket));
    });
    if (!listener)
        return cannotListen(listener.error());
    m_listener = std::move(*listener);
    return m_listener->endpoint();
}

Result<Endpoint, SocketError> LabServer::openWithoutAccepting(const Endpoint &local)
{
    // A port that is bound but not listening refuses, and nobody else can take it meanwhile.
    auto bound = Socket::bind(local);
    if (!bound)
        return bound.error();
    const Endpoint endpoint = bound->local();
    m_held.push_back(std::move(*bound));
    if (m_settings.listener == ListenerMode::Refuse)
        return endpoint;
    // One connection that is never accepted fills a backlog of 0, and the kernel drops every later SYN.
    if (const auto error = m_held.back().listen(0))
        return *error;
    auto plug = Socket::dial(endpoint);
    if (!plug)
        return plug.error();
    m_held.push_back(std::move(*plug));
    return endpoint;
}

void LabServer::accept(Socket socket)
{
    if (m_settings.listener == ListenerMode::TlsStall) {
        auto channel = makeOwned<Channel>(std::move(socket));
        channel->setHandlers({.received = [](QByteArrayView) {},
                              .ended = [this, key = channel.get()](const ChannelEnd &) { m_sessions.erase(key); }});
        QObject *key = channel.get();
        m_sessions[key] = std::move(channel);
        return;
    }
    auto session = makeOwned<LabSession>(static_cast<LabSession::Host &>(*this), m_clock, std::move(socket), m_tls);
    QObject *key = session.get();
    m_sessions[key] = std::move(session);
}

LabStep LabServer::stepFor(const Http1Head &, quint16 clientPort)
{
    const int call = m_settings.scope == ScriptScope::Call ? m_identify(clientPort) : 0;
    Place &place = m_places[call];
    // The high bit keeps these draws apart from those of the same call's backoff.
    const auto draw = [&] { return seededDraw(m_seed, (1ULL << 63U) + call, ++place.draws); };
    const LabStep *scripted = place.cursor.next(m_settings.script, m_clock.now(), draw);
    LabStep step = scripted ? *scripted : LabStep();
    if (step.delayUpTo)
        step.delay += scaled(*step.delayUpTo - step.delay, draw());
    return step;
}

void LabServer::sessionEnded(LabSession &session)
{
    m_sessions.erase(&session);
}

} // namespace stallscope
