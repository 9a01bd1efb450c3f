#pragma once

#include "core/http/http_request.h"
#include "core/net/channel.h"
#include "core/net/listener.h"

#include <QHash>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <unordered_map>

namespace stallscope {

class Scribe;

struct AbortThenDelete {
    void operator()(QNetworkReply *reply) const;
};
/// Dropping it silences the reply and withdraws its request from Qt.
using Reply = std::unique_ptr<QNetworkReply, AbortThenDelete>;

/// QNetworkAccessManager, and the SOCKS5 endpoint on loopback through which all its traffic comes to us.
///
/// A ticket is a random SOCKS user name. Qt keys its connection cache by proxy credentials, so one ticket is one
/// connection of Qt's. A ticket is good for one dial, which stops Qt from sending a request again unseen. The
/// endpoint never dials anything, so it is no proxy for anyone else.
class Tap {
public:
    using Ticket = QByteArray;
    using Attached = std::function<void(Result<Owned<Channel>, QString>)>;

    /// Qt is told to keep an idle HTTP/2 connection for longer than `idleTimeout`.
    explicit Tap(std::optional<Duration> idleTimeout);
    ~Tap();

    /// `attached` is called once, when Qt has dialled with the ticket or cannot, unless it is revoked first.
    Ticket issue(Attached attached);
    void revoke(const Ticket &ticket);
    /// Has Qt write the request, in plain text, to the ticket's connection.
    Result<Reply, QString> send(const Ticket &ticket, const HttpRequest &request, bool http2);

    Scribe &scribe() { return *m_scribe; }

private:
    class Greeting;

    Result<quint16, QString> portFor(bool ipv6);
    void accept(Result<Socket, SocketError> socket);

    QNetworkRequest m_blankHttp1;
    QNetworkRequest m_blankHttp2;
    std::array<std::unique_ptr<Listener>, 2> m_listeners; ///< IPv4, IPv6.
    QHash<Ticket, Attached> m_tickets;
    std::unordered_map<Greeting *, Owned<Greeting>> m_greetings;
    QNetworkAccessManager m_manager;
    Reply m_opener;
    std::unique_ptr<Scribe> m_scribe;
};

} // namespace stallscope
