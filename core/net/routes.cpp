#include "core/net/routes.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <QUrl>
#include <algorithm>

namespace stallscope {
namespace {

constexpr std::array proxySchemes{"http", "socks5", "socks5h"};

Result<std::optional<Proxy>> parseProxy(const QString &text)
{
    if (text.isEmpty() || text.compare("off", Qt::CaseInsensitive) == 0)
        return std::optional<Proxy>();
    const QUrl url(text.contains("://") ? text : "http://" + text);
    const auto *const scheme =
        std::ranges::find(proxySchemes, url.scheme(), [](const char *name) { return QString(name); });
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || scheme == proxySchemes.end() ||
        (!text.contains("://") && url.port() < 0 && !text.contains('.')))
        return Problem{Tr::tr("a proxy is written like http://host:3128, socks5://host:1080 or socks5h://host:1080")};
    // 1080 is what curl assumes for any proxy without a port.
    const Proxy proxy{static_cast<Proxy::Kind>(scheme - proxySchemes.begin()),
                      {false, url.host(QUrl::EncodeUnicode), static_cast<quint16>(url.port(1080))},
                      url.userName(),
                      url.password()};
    if (proxy.kind != Proxy::Kind::Http && std::max(proxy.user.toUtf8().size(), proxy.password.toUtf8().size()) > 255)
        return Problem{Tr::tr("SOCKS5 allows at most 255 bytes for a user name or a password")};
    return std::optional(proxy);
}

QString eitherCase(const QProcessEnvironment &environment, const QString &name)
{
    const QString lower = environment.value(name).trimmed();
    return lower.isEmpty() ? environment.value(name.toUpper()).trimmed() : lower;
}

Result<std::optional<Proxy>> proxyFromEnvironment(const QProcessEnvironment &environment, const QString &specific)
{
    const QString name = eitherCase(environment, specific).isEmpty() ? "all_proxy" : specific;
    auto proxy = parseProxy(eitherCase(environment, name));
    if (!proxy)
        return Problem{Tr::tr("the environment variable %1 cannot be used: %2").arg(name, proxy.error().message),
                       "network.proxy"};
    return proxy;
}

bool bypassMatches(QString entry, const Origin &origin)
{
    const QHostAddress address(origin.host);
    if (entry.contains('/'))
        return !address.isNull() && address.isInSubnet(QHostAddress::parseSubnet(entry));
    if (entry == "*" || entry == origin.authority())
        return true;
    if (!address.isNull())
        return QHostAddress(entry.remove('[').remove(']')) == address;
    static const QRegularExpression wildcard(R"(^\*?\.)");
    static const QRegularExpression finalDot(R"(\.(?=(:\d+)?\z))");
    const QString domain = '.' + entry.remove(wildcard).remove(finalDot);
    return QString('.' + origin.host).remove(finalDot).endsWith(domain) ||
           QString('.' + origin.authority()).remove(finalDot).endsWith(domain);
}

} // namespace

bool namesThisMachine(const QString &host)
{
    const QHostAddress address(host);
    const QString name = '.' + (host.endsWith('.') ? host.chopped(1) : host);
    return address.isLoopback() || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6 ||
           name.endsWith(".localhost");
}

QString Proxy::text() const
{
    return QString(proxySchemes.at(static_cast<std::size_t>(kind))) + "://" + address.authority();
}

Result<Routes> Routes::make(const NetworkSettings &settings, const QProcessEnvironment &environment)
{
    const QString &proxy = settings.proxy;
    Routes routes;
    routes.m_bypass = settings.noProxy;
    routes.m_unixSocket = settings.unixSocket;
    if (proxy.trimmed().compare("env", Qt::CaseInsensitive) == 0) {
        static const QRegularExpression separator(R"([,\s]+)");
        routes.m_fromEnvironment = true;
        routes.m_forHttp = proxyFromEnvironment(environment, "http_proxy");
        routes.m_forHttps = proxyFromEnvironment(environment, "https_proxy");
        routes.m_bypass += eitherCase(environment, "no_proxy").split(separator, Qt::SkipEmptyParts);
    } else {
        routes.m_forHttp = routes.m_forHttps = parseProxy(proxy.trimmed());
        if (!routes.m_forHttp)
            return Problem{routes.m_forHttp.error().message, "network.proxy"};
        if (*routes.m_forHttp && !settings.unixSocket.isEmpty())
            return Problem{Tr::tr("set either network.unix_socket or network.proxy, not both"), "network.unix_socket"};
    }
    for (const QString &entry : settings.resolve) {
        const auto pinned = parsePinned(entry);
        if (!pinned)
            return Problem{pinned.error().message, "network.resolve"};
        routes.m_pinned.push_back(*pinned);
    }
    return routes;
}

Routes Routes::through(const std::optional<Proxy> &proxy) const
{
    Routes routes = *this;
    routes.m_forHttp = routes.m_forHttps = proxy;
    routes.m_fromEnvironment = false;
    return routes;
}

Result<Routes::Pinned> Routes::parsePinned(const QString &entry)
{
    const QString host = entry.section(':', 0, 0).trimmed();
    const Pinned pinned{host == "*" ? host : QString::fromLatin1(QUrl::toAce(host.toLower())),
                        entry.section(':', 1, 1).toUShort(),
                        QHostAddress(entry.section(':', 2).remove('[').remove(']'))};
    if (pinned.host.isEmpty() || pinned.port == 0 || pinned.address.isNull())
        return Problem{Tr::tr("\"%1\" is not HOST:PORT:ADDRESS, such as api.example.com:443:192.0.2.7").arg(entry)};
    return pinned;
}

Result<std::optional<Proxy>> Routes::proxyFor(const Origin &origin) const
{
    if (!m_unixSocket.isEmpty() || bypasses(origin) || (m_fromEnvironment && namesThisMachine(origin.host)))
        return std::optional<Proxy>();
    return origin.secure ? m_forHttps : m_forHttp;
}

bool Routes::bypasses(const Origin &origin) const
{
    return std::ranges::any_of(m_bypass,
                               [&](const QString &entry) { return bypassMatches(entry.trimmed().toLower(), origin); });
}

QList<QHostAddress> Routes::knownAddresses(const Origin &origin) const
{
    QList<QHostAddress> addresses;
    for (const Pinned &pinned : m_pinned) {
        if ((pinned.host == origin.host || pinned.host == "*") && pinned.port == origin.port)
            addresses << pinned.address;
    }
    if (const QHostAddress literal(origin.host); addresses.isEmpty() && !literal.isNull())
        addresses << literal;
    return addresses;
}

bool Routes::isLoopback(const Origin &origin) const
{
    const auto addresses = knownAddresses(origin);
    return addresses.isEmpty() ? origin.host == "localhost" : std::ranges::all_of(addresses, &QHostAddress::isLoopback);
}

bool Routes::isLocal(const Origin &origin) const
{
    const auto proxy = proxyFor(origin);
    if (!proxy || !*proxy)
        return !m_unixSocket.isEmpty() || isLoopback(origin);
    // A proxy may look the name up itself, whatever network.resolve says.
    return isLoopback((*proxy)->address) && isLoopback(origin) && Routes().isLoopback(origin);
}

std::vector<Proxy> Routes::proxies() const
{
    std::vector<Proxy> all;
    for (const MaybeProxy *proxy : {&m_forHttp, &m_forHttps}) {
        if (*proxy && **proxy)
            all.push_back(***proxy);
    }
    return all;
}

} // namespace stallscope
