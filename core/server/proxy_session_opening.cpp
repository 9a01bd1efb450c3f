#include "core/base/tr.h"
#include "core/server/http1_relay.h"
#include "core/server/http2_relay.h"
#include "core/server/proxy_session.h"

namespace stallscope {

namespace {

enum class DetectedProtocol { Http, Other, NotYetKnown };

/// Redis and memcached have lines such as "GET key", which only the lack of a version tells from HTTP.
DetectedProtocol speechOf(const QByteArray &start)
{
    static const QRegularExpression request(R"(\A\s*[\w-]+[ \t]+(?:(?:/|https?://)[^\n]*\z|[^\n]+[ \t]HTTP/\d))");
    static const QRegularExpression unfinished(R"(\A\s*[A-Z-]{1,20}(?: [^\n]*)?\z)");
    const QString text = QString::fromLatin1(start.left(headLimit));
    return text.contains(request)      ? DetectedProtocol::Http
           : text.contains(unfinished) ? DetectedProtocol::NotYetKnown
                                       : DetectedProtocol::Other;
}

/// What follows the authority of an absolute URL.
QByteArray targetWithin(const QByteArray &url)
{
    const auto *start =
        std::find_if(url.begin() + url.indexOf("://") + 3, url.end(), [](char c) { return c == '/' || c == '?'; });
    const QByteArray rest = url.mid(start - url.begin());
    return rest.startsWith('/') ? rest : '/' + rest;
}

} // namespace

void ProxySession::sniff()
{
    if (m_unread.isEmpty())
        return;
    m_sniffLimit.cancel();
    if (looksLikeTls(m_unread) && !m_client->tls()) {
        if (const auto hello = readClientHello(m_unread))
            return greet(*hello);
        return m_tunnel ? m_sniffLimit.set(m_context.now() + 500ms) : void();
    }
    const bool mayBePreface = m_unread.size() < http2Preface.size() && http2Preface.startsWith(m_unread);
    const DetectedProtocol speech = mayBePreface ? DetectedProtocol::NotYetKnown
                                    : m_tunnel   ? speechOf(m_unread)
                                                 : DetectedProtocol::Http;
    if (speech == DetectedProtocol::Http)
        startRelay();
    else if (speech == DetectedProtocol::Other)
        passUnread(false);
    else if (m_tunnel)
        m_sniffLimit.set(m_context.now() + 200ms);
}

void ProxySession::passUnread(bool isTls)
{
    if (m_opening)
        m_opening->noteOpened();
    m_passed = {isTls};
    notePassed(m_unread.size(), m_early.size());
    toClient(std::exchange(m_early, {}));
    passThrough(std::exchange(m_unread, {}));
}

void ProxySession::startRelay()
{
    m_stall.cancel();
    if (m_opening && !m_opening->hasEnded()) {
        m_opening->noteUpstream(m_server ? m_server->takeUse() : UpstreamUse());
        m_opening->noteOpened();
    }
    m_isHttp2 = (m_client->tls() && m_client->tls()->negotiatedProtocol() == "h2") || m_unread.startsWith(http2Preface);
    m_retired.push_back(std::move(m_relay));
    m_relay = m_isHttp2 ? std::unique_ptr<Relay>(std::make_unique<Http2Relay>(m_context, *this))
                        : std::make_unique<Http1Relay>(m_context, *this);
    m_state = State::Relaying;
    if (m_isHttp2 && (m_context.setup.allowlist || (!m_server && !m_context.setup.upstream))) {
        m_context.journal.hint(
            Tr::tr("A client spoke HTTP/2 with no TLS, which needs a real server behind --upstream."));
        return end({}, CloseReason::ProtocolError, {ChannelEnd::Kind::Reset});
    }
    if (m_isHttp2 && !m_server)
        dial(m_context.setup.upstream->origin());
    m_relay->fromClient(std::exchange(m_unread, {}));
    if (!m_early.isEmpty())
        fromServer(std::exchange(m_early, {}));
    flushSoon();
}

void ProxySession::switchToHttp2(std::unique_ptr<ProxiedExchange> exchange, QByteArrayView rest)
{
    auto relay = std::make_unique<Http2Relay>(m_context, *this);
    relay->adopt(std::move(exchange));
    m_retired.push_back(std::exchange(m_relay, std::move(relay)));
    m_isHttp2 = true;
    m_relay->fromServer(rest);
}

std::optional<ProxySession::Place> ProxySession::placeOf(const QByteArray &target,
                                                         const std::optional<QByteArray> &host)
{
    const auto &base = m_context.setup.upstream;
    QByteArray path = target;
    if (!target.startsWith('/') && target != "*") {
        const auto url = HttpUrl::parse(target);
        m_usesOwnProxy = m_usesOwnProxy || (url && m_caught);
        if (!url || m_tunnel)
            return url ? std::optional(Place{*url}) : std::nullopt;
        path = targetWithin(target);
        if (url->origin().port != m_context.own.port || !namesThisMachine(url->origin().host))
            return mayReach(url->origin()) ? std::optional(Place{*url, path, true}) : std::nullopt;
    }
    const QByteArray shown = path == "*" ? "/" : path;
    if (m_tunnel) {
        // Only the request names the server of a connection that was caught.
        const auto named = m_caught && host && !host->contains('@')
                               ? HttpUrl::parse((m_client->tls() ? "https://" : "http://") + *host)
                               : Problem();
        return Place{(named ? *named : *m_tunnel).withTarget(shown)};
    }
    if (base) {
        const QByteArray prefix = base->target().chopped(base->target().endsWith('/') ? 1 : 0).toByteArray();
        return Place{base->withTarget(prefix + shown), path == "*" ? path : prefix + path, true, true};
    }
    if (m_context.setup.allowlist)
        return Place{HttpUrl::parse(m_context.own.text())->withTarget(shown)};
    m_context.journal.hint(
        Tr::tr("A request came to us as if we were the server. Say which server it is for, with --upstream."));
    return std::nullopt;
}

bool ProxySession::mayReach(const Origin &origin) const
{
    const auto &base = m_context.setup.upstream;
    if (!base || (origin.host == base->origin().host && origin.port == base->origin().port))
        return true;
    m_context.journal.hint(Tr::tr("A request for %1 was refused, since we stand in only for the server of --upstream.")
                               .arg(origin.authority()));
    return false;
}

void ProxySession::openTunnel(const QByteArray &authority, Duration start, const QByteArray &wire, QByteArrayView rest)
{
    const auto url = HttpUrl::parse("http://" + authority);
    if (!url || !mayReach(url->origin()))
        return end({}, CloseReason::ProtocolError, {ChannelEnd::Kind::Reset});
    m_unread = rest.toByteArray();
    m_usesOwnProxy = m_tunnel.has_value();
    if (m_usesOwnProxy && !m_context.setup.allowlist) {
        m_askedOfProxy = *url;
        m_state = State::AwaitingProxy;
        return toServer(wire);
    }
    if (m_server)
        leaveServer();
    m_tunnel = *url;
    m_began = start;
    m_state = State::Dialling;
    if (m_context.setup.allowlist)
        return serverReady();
    m_stall.set(m_context.now() + 1s);
    dial({url->origin().port != 80, url->origin().host, url->origin().port});
}

/// The answer to a CONNECT that the client has sent to a proxy of its own.
void ProxySession::fromOwnProxy(QByteArrayView bytes)
{
    if (!m_early.append(bytes).contains("\r\n\r\n") && m_early.size() < headLimit)
        return;
    if (m_early.left(20).simplified().split(' ').value(1) != "200") {
        m_context.journal.hintAtMissed(Tr::tr("The program's own proxy did not open a tunnel at once, so what followed "
                                              "on that connection is not shown."));
        return passUnread(false);
    }
    m_tunnel = m_askedOfProxy;
    m_state = State::Sniffing;
    toClient(std::exchange(m_early, {}));
    sniff();
}

Upstream::Handlers ProxySession::serverHandlers()
{
    const auto halfClosed = [this] {
        m_serverDone = m_state == State::PassingThrough && !m_clientDone;
        flushSoon();
        return m_serverDone;
    };
    return {[this] { serverReady(); }, std::bind_front(&ProxySession::fromServer, this),
            std::bind_front(&ProxySession::serverEnded, this), [this] { flushSoon(); }, halfClosed};
}

void ProxySession::dial(const Origin &origin)
{
    if (m_context.setup.allowlist || (origin.port == m_context.own.port && namesThisMachine(origin.host)))
        return end({ErrorKind::Refused, Tr::tr("%1 refused the connection").arg(origin.authority())},
                   CloseReason::LocalError, {ChannelEnd::Kind::Reset});
    using enum Upstream::ProxyRoute;
    m_server = makeOwned<Upstream>(m_context, origin,
                                   m_caught                ? Direct
                                   : m_tunnel || m_isHttp2 ? Tunnel
                                                           : Forward,
                                   serverHandlers());
}

void ProxySession::serverReady()
{
    flushSoon();
    if (m_state == State::Dialling) {
        m_stall.cancel();
        m_client->write("HTTP/1.1 200 Connection established\r\n\r\n");
        m_state = State::Sniffing;
        QMetaObject::invokeMethod(
            this, [this] { m_state == State::Sniffing ? sniff() : void(); }, Qt::QueuedConnection);
    } else if (m_state == State::SecuringServer) {
        serverSecured();
    } else if (!m_tunnel && m_server->origin().secure && !m_server->channel()->tls()) {
        m_server->secure(m_server->origin().host, {m_isHttp2 ? "h2" : "http/1.1"}, false);
    }
}

ProxiedAttempt &ProxySession::opening()
{
    if (!m_opening)
        m_opening = ProxiedAttempt::ofOpening(m_context, {true, m_tunnel->origin().host, m_tunnel->origin().port},
                                              m_state == State::Dialling ? Phase::Connect : Phase::Tls, m_began);
    return *m_opening;
}

void ProxySession::noteOpeningFailure(const Failure &failure)
{
    m_stall.cancel();
    const bool isOpening = m_state == State::Dialling || m_state == State::SecuringServer ||
                           m_state == State::SecuringClient || m_state == State::Stalling;
    if (!m_tunnel || (!isOpening && !m_opening) || opening().hasEnded())
        return;
    UpstreamUse use = m_server ? m_server->takeUse() : UpstreamUse();
    use.isUnfinished = true;
    m_opening->noteUpstream(use);
    m_opening->end(failure);
}

} // namespace stallscope
