#include "core/transport/tap.h"

#include "core/base/tr.h"
#include "core/transport/scribe.h"

#include <QBuffer>
#include <QFile>
#include <QNetworkProxy>
#include <QRandomGenerator>

namespace stallscope {
namespace {

/// Qt keeps a dead ticket's 13 KB for this long. It closes an HTTP/1 leg that is idle for as long.
constexpr std::chrono::seconds http1Expiry = 5s;

/// Reads the ticket from the URL's fragment, which is never sent. Calling setProxy() before each request would
/// mix tickets up, because a request with a body starts later than it is made.
class TicketProxies : public QNetworkProxyFactory {
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        const QStringList parts = query.url().fragment().split('/');
        return {
            QNetworkProxy(QNetworkProxy::Socks5Proxy, parts.value(0), parts.value(1).toUShort(), parts.value(2), "x")};
    }
};

/// A request with none of Qt's own initiative, to be given a URL and headers.
QNetworkRequest blankRequest(bool http2, std::chrono::seconds expiry)
{
    QNetworkRequest request;
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::AuthenticationReuseAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::Http2DirectAttribute, http2);
    request.setAttribute(QNetworkRequest::ConnectionCacheExpiryTimeoutSecondsAttribute,
                         static_cast<int>(expiry.count()));
    return request;
}

} // namespace

/// The server's half of RFC 1928 and RFC 1929, up to the point where the ticket's holder takes over.
class Tap::Greeting : public Task {
public:
    Greeting(Tap &tap, Socket socket) : m_tap(tap), m_channel(makeOwned<Channel>(std::move(socket)))
    {
        m_channel->setHandlers({.received = [this](QByteArrayView bytes) { read(bytes); },
                                .ended = [this](const ChannelEnd &) { leave(); }});
        m_patience.callOnTimeout(this, [this] { leave(); });
        m_patience.start(30s);
    }

    void shutDown() override
    {
        m_patience.stop();
        m_channel.reset();
    }

private:
    enum class Stage { Methods, Credentials, Request };

    /// The length of the field whose size byte is at `index`, with that byte.
    qsizetype counted(qsizetype index) const
    {
        return 1 + (index < m_input.size() ? static_cast<quint8>(m_input[index]) : 0);
    }

    qsizetype needed() const
    {
        if (m_stage == Stage::Methods)
            return 1 + counted(1);
        if (m_stage == Stage::Credentials)
            return 1 + counted(1) + counted(1 + counted(1));
        const char type = m_input.size() > 3 ? m_input[3] : '\1';
        return 6 + (type == '\1' ? 4 : type == '\4' ? 16 : counted(4));
    }

    void read(QByteArrayView bytes)
    {
        m_input.append(bytes);
        if (m_input.front() != (m_stage == Stage::Credentials ? '\1' : '\5') || m_input.size() > 600)
            return leave();
        if (m_input.size() < needed())
            return;
        if (m_stage == Stage::Request)
            return admit();
        if (m_stage == Stage::Credentials)
            m_ticket = m_input.mid(2, counted(1) - 1);
        m_channel->write(m_stage == Stage::Methods ? QByteArrayView("\5\2", 2) : QByteArrayView("\1\0", 2));
        m_stage = m_stage == Stage::Methods ? Stage::Credentials : Stage::Request;
        m_input.clear();
    }

    void admit()
    {
        const Attached attached = m_tap.m_tickets.take(m_ticket);
        // Code 2 is "not allowed by the rules"; Qt does not dial again after it.
        m_channel->write(QByteArrayView(attached ? "\5\0\0\1\0\0\0\0\0\0" : "\5\2\0\1\0\0\0\0\0\0", 10));
        if (attached)
            attached(std::move(m_channel));
        leave();
    }

    void leave() { m_tap.m_greetings.erase(this); }

    Tap &m_tap;
    Owned<Channel> m_channel;
    QTimer m_patience;
    Stage m_stage = Stage::Methods;
    QByteArray m_input;
    Ticket m_ticket;
};

void AbortThenDelete::operator()(QNetworkReply *reply) const
{
    for (const auto signal : {&QNetworkReply::finished, &QNetworkReply::metaDataChanged})
        QObject::disconnect(reply, signal, nullptr, nullptr);
    if (reply->error() == QNetworkReply::NoError)
        reply->abort();
    reply->deleteLater();
}

Tap::Tap(std::optional<Duration> idleTimeout)
    : m_blankHttp1(blankRequest(false, http1Expiry)),
      m_blankHttp2(blankRequest(true, std::chrono::ceil<std::chrono::seconds>(idleTimeout.value_or(7 * 24h)) + 10s)),
      m_scribe(std::make_unique<Scribe>(*this))
{
    m_manager.setProxyFactory(new TicketProxies);
    // Qt starts its thread with the first request. That would count as the first attempt's time, and aborts the
    // program if our connections have taken the last descriptor. This request has no ticket, and gets no further than
    // us.
    if (auto reply = send("none", {.method = "GET", .headers = {{"Host", "127.0.0.1"}}}, false)) {
        m_opener = std::move(*reply);
        m_listeners[0]->socket().await(1s);
    }
}

Tap::~Tap() = default;

Tap::Ticket Tap::issue(Attached attached)
{
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->fillRange(random.data(), random.size());
    Ticket ticket = QByteArray(reinterpret_cast<const char *>(random.data()), sizeof random).toHex();
    m_tickets.emplace(ticket, std::move(attached));
    return ticket;
}

void Tap::revoke(const Ticket &ticket)
{
    m_tickets.remove(ticket);
}

Result<quint16, QString> Tap::portFor(bool ipv6)
{
    std::unique_ptr<Listener> &listener = m_listeners.at(ipv6 ? 1 : 0);
    if (!listener) {
        auto opened = Listener::open({ipv6 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost},
                                     [this](Result<Socket, SocketError> socket) { accept(std::move(socket)); });
        if (!opened)
            return opened.error().text;
        listener = std::move(*opened);
    }
    return listener->endpoint().port;
}

void Tap::accept(Result<Socket, SocketError> socket)
{
    if (socket) {
        auto greeting = makeOwned<Greeting>(*this, std::move(*socket));
        Greeting *key = greeting.get();
        m_greetings.emplace(key, std::move(greeting));
    } else if (!m_tickets.isEmpty()) {
        // Failing one attempt frees its descriptors for the others.
        const Ticket ticket = m_tickets.cbegin().key();
        m_tickets.take(ticket)(socket.error().text);
    }
}

Result<Reply, QString> Tap::send(const Ticket &ticket, const HttpRequest &request, bool http2)
{
    QUrl url = request.url;
    url.setScheme("http");
    // Qt takes HTTP/2's :authority from the URL, and ignores Host.
    url.setAuthority(QString::fromLatin1(findHeader(request.headers, "host").value_or("")));
    // Qt reaches an IPv6 literal only through a proxy that is on IPv6 too.
    const bool ipv6 = url.host().contains(':');
    const auto port = portFor(ipv6);
    if (!port)
        return port.error();
    url.setFragment(QString(ipv6 ? "::1/%1/%2" : "127.0.0.1/%1/%2").arg(*port).arg(QLatin1String(ticket)));
    QNetworkRequest plain = http2 ? m_blankHttp2 : m_blankHttp1;
    plain.setUrl(url);
    for (const Header &header : request.headers)
        plain.setRawHeader(header.name, header.value.isEmpty() ? QByteArray("") : header.value);

    QNetworkReply *reply = nullptr;
    if (!request.bodyFile.isEmpty()) {
        auto file = std::make_unique<QFile>(request.bodyFile);
        if (!file->open(QIODevice::ReadOnly))
            return Tr::tr("cannot read %1: %2").arg(request.bodyFile, file->errorString());
        reply = m_manager.sendCustomRequest(plain, request.method, file.get());
        file.release()->setParent(reply);
    } else if (findHeader(request.headers, "content-length")) {
        reply = m_manager.sendCustomRequest(plain, request.method, request.body);
    } else {
        // Qt 6.4 waits for the body of a HEAD that is sent as a custom verb.
        reply = request.method == "HEAD" ? m_manager.head(plain) : m_manager.sendCustomRequest(plain, request.method);
    }
    // The body is recorded from the wire. Qt's copy must still be read, or it piles up.
    if (http2)
        QObject::connect(reply, &QIODevice::readyRead, reply, [reply] {
            if (reply->isOpen())
                reply->skip(reply->bytesAvailable());
        });
    return Reply(reply);
}

} // namespace stallscope
