#include "core/server/catching/connection_allowlist.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"

namespace stallscope {

Result<ConnectionAllowlist> ConnectionAllowlist::parse(const QStringList &allowed)
{
    ConnectionAllowlist allowlist;
    for (const QString &entry : allowed) {
        if (entry.contains('/') && !entry.contains("://")) {
            allowlist.m_allowed.append({.path = entry});
            continue;
        }
        const auto port = parseWhole(entry.section(':', -1), 1, 65535);
        if (!port || entry.contains('/'))
            return Problem{Tr::tr("\"%1\" is not PORT, HOST:PORT or the path of a Unix socket").arg(entry), "--allow"};
        const QString host = entry.contains(':') ? entry.section(':', 0, -2).remove('[').remove(']') : QString();
        const auto addresses = host.isEmpty() ? QList{QHostAddress()} : lookUpHost(host, false);
        if (!addresses)
            return Problem{Tr::tr("Cannot find %1 (%2)").arg(host, addresses.error().text), "--allow"};
        for (const QHostAddress &address : *addresses)
            allowlist.m_allowed.append({address, static_cast<quint16>(*port)});
    }
    return allowlist;
}

bool ConnectionAllowlist::allows(const Endpoint &peer) const
{
    // The C library looks up names and users through these.
    static const QRegularExpression lookup(R"(\A(/var)?/(run/(nscd|systemd|avahi-daemon)|lib/sss)/)");
    return peer.path.contains(lookup) || std::ranges::any_of(m_allowed, [&](const Endpoint &each) {
               return each.path == peer.path && each.port == peer.port &&
                      (!each.path.isEmpty() ||
                       (each.address.isNull() ? peer.address.isLoopback() : each.address == peer.address));
           });
}

bool isPortOfOtherProtocol(quint16 port)
{
    constexpr std::array ports{21,   22,   25,   53,   110,  143,  389,  465,  587,  636,  853,  993,   995,  1433,
                               1521, 1883, 3306, 4222, 5432, 5671, 5672, 6379, 6380, 8883, 9042, 11211, 27017};
    return std::ranges::count(ports, port) > 0;
}

} // namespace stallscope
