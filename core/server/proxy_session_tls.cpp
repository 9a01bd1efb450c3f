#include "core/base/tr.h"
#include "core/server/proxy_session.h"

namespace stallscope {

void ProxySession::greet(const ClientHello &hello)
{
    m_hello = hello;
    const ProxySetup &setup = m_context.setup;
    if (!m_tunnel && !setup.stallsTls) {
        m_context.journal.hint(
            Tr::tr("A client spoke TLS to our own port, which is plain. Give it our URL with http://."));
        return end({}, CloseReason::TlsFailed, {ChannelEnd::Kind::Reset});
    }
    Origin origin = m_tunnel ? m_tunnel->origin() : m_context.own;
    origin.secure = true;
    const auto named =
        m_caught && !m_usesOwnProxy ? HttpUrl::parse(Origin{true, hello.serverName, origin.port}.text()) : Problem();
    m_tunnel = named ? *named : *HttpUrl::parse(origin.text());

    // The server chooses among the client's protocols, and the client is then given that choice.
    QList<QByteArray> protocols = hello.protocols;
    protocols.removeIf([](const QByteArray &protocol) { return protocol != "h2" && !protocol.startsWith("http/1."); });
    if (protocols.isEmpty() &&
        (!hello.protocols.isEmpty() || isPortOfOtherProtocol(origin.port) || (setup.allowlist && m_server)))
        return passUnread(false);
    if (setup.stallsTls) {
        m_state = State::Stalling;
        m_began = m_context.now();
        return opening().place();
    }
    if (setup.allowlist)
        return secureClient(nullptr, hello.protocols.contains("http/1.1") ? "http/1.1" : "");
    if (m_context.unopened.contains(m_process, m_tunnel->origin())) {
        m_context.journal.hintAtMissed(
            Tr::tr("TLS to %1 was passed through without decryption, so its requests are not shown. If that is because "
                   "the program once rejected Stallscope's certificate, --forget-pins tries again.")
                .arg(m_tunnel->origin().authority()));
        return passUnread(true);
    }
    m_state = State::SecuringServer;
    m_stall.set(m_context.now() + 1s);
    m_server->secure(hello.serverName.isEmpty() ? origin.host : QString(hello.serverName), protocols, true);
}

void ProxySession::serverSecured()
{
    const TlsSession &server = *m_server->channel()->tls();
    if (server.wasAskedForCertificate() && !m_context.setup.client.tls->hasCertificate())
        return passUnopened(Tr::tr("The server asks for a client certificate; give us the program's with --cert"));
    secureClient(&server, server.negotiatedProtocol());
}

void ProxySession::secureClient(const TlsSession *server, const QByteArray &protocol)
{
    const auto context = m_context.trust.signerFor(server).serverFor(
        m_hello->serverName.isEmpty() ? m_tunnel->origin().host : QString(m_hello->serverName), protocol);
    if (!context)
        return end({ErrorKind::Local, context.error().message}, CloseReason::LocalError, {ChannelEnd::Kind::Reset});
    m_stall.cancel();
    m_state = State::SecuringClient;
    if (m_server)
        m_server->channel()->setReading(false);
    auto session = std::make_unique<TlsSession>(*context);
    session->feed(std::exchange(m_unread, {}));
    m_client->startTls(std::move(session));
}

void ProxySession::clientSecured()
{
    m_state = State::Sniffing;
    if (!m_context.unopened.hasWorked(m_process, m_tunnel->origin()))
        m_securedAt = m_context.now();
    if (m_client->tls()->negotiatedProtocol() == "h2")
        startRelay();
    else if (!m_early.isEmpty())
        passUnread(false);
    flushSoon();
}

/// Our handshake will not do for this server, so the client makes its own, on a new connection.
void ProxySession::passUnopened(const QString &why)
{
    const Origin origin = m_server->origin();
    if (m_usesOwnProxy)
        end({ErrorKind::Tls, why}, CloseReason::TlsFailed, {ChannelEnd::Kind::Reset});
    m_context.unopened.add(m_process, m_tunnel->origin(), false);
    m_context.journal.hintAtMissed(
        Tr::tr("Our own TLS to %1 did not work. %2.").arg(m_tunnel->origin().authority(), why));
    if (m_usesOwnProxy)
        return;
    m_server->close(CloseReason::TlsFailed);
    m_server.reset();
    dial(origin);
    passUnread(true);
}

void ProxySession::noteRefusedCertificate()
{
    const TlsSession *server = m_server && m_server->channel() ? m_server->channel()->tls() : nullptr;
    const Origin &origin = m_tunnel->origin();
    if (server && !server->distrust().faults.isEmpty() && m_state == State::SecuringClient) {
        noteOpeningFailure({ErrorKind::Tls, server->verificationError()});
        // Its root may be built into the program. A certificate with any other fault is refused by all.
        if (lacksOnlyRoot(server->distrust()) && m_context.unopened.hasCommand())
            m_context.unopened.add(m_process, origin, true);
    } else if (server && m_context.unopened.hasCommand()) {
        m_context.unopened.add(m_process, origin, true);
        m_context.journal.hintAtMissed(
            Tr::tr("The program rejected Stallscope's certificate for %1. It may pin a certificate, use built-in root "
                   "CAs, or distrust the real server's certificate too. Its later connections to that host, also in "
                   "later runs, are passed through without decryption.")
                .arg(origin.authority()));
    } else {
        m_context.journal.hintAtMissed(
            Tr::tr("The client rejected our certificate for %1. It may pin certificates or ignore "
                   "the variables that name our CA; "
                   "have it trust the file from --save-ca, or give it our base URL with --upstream.")
                .arg(origin.host));
    }
}

} // namespace stallscope
