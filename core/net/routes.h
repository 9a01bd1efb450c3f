#pragma once

#include "core/http/http_request.h"
#include "core/policy/client_policy.h"

#include <QHostAddress>
#include <QProcessEnvironment>

namespace stallscope {

struct Proxy {
    enum class Kind { Http, Socks5, Socks5RemoteDns };
    Kind kind = Kind::Http;
    Origin address;
    QString user;
    QString password;

    /// Without the credentials.
    QString text() const;
    bool operator==(const Proxy &) const = default;
};

/// Through a proxy, such a host would mean the proxy's machine.
bool namesThisMachine(const QString &host);

/// How each origin is reached: through which proxy, and at which addresses.
class Routes {
public:
    /// The settings' variables must have been filled in.
    static Result<Routes> make(const NetworkSettings &settings, const QProcessEnvironment &environment);
    /// The same, but with this proxy, or none, for every origin that is not exempt.
    Routes through(const std::optional<Proxy> &proxy) const;
    /// If not empty, every connection goes here.
    const QString &unixSocket() const { return m_unixSocket; }

    /// A problem if the environment names a proxy for this origin that cannot be used.
    Result<std::optional<Proxy>> proxyFor(const Origin &origin) const;
    /// The host's own address if it is one, or those in `network.resolve`. Empty if DNS must be asked.
    QList<QHostAddress> knownAddresses(const Origin &origin) const;
    /// Whether requests to this origin are certain to stay on this machine.
    bool isLocal(const Origin &origin) const;
    std::vector<Proxy> proxies() const;

private:
    struct Pinned {
        QString host;
        quint16 port = 0;
        QHostAddress address;
    };
    using MaybeProxy = Result<std::optional<Proxy>>;

    static Result<Pinned> parsePinned(const QString &entry);
    bool bypasses(const Origin &origin) const;
    bool isLoopback(const Origin &origin) const;

    MaybeProxy m_forHttp = std::optional<Proxy>();
    MaybeProxy m_forHttps = std::optional<Proxy>();
    QStringList m_bypass;
    QString m_unixSocket;
    bool m_fromEnvironment = false;
    std::vector<Pinned> m_pinned;
};

} // namespace stallscope
