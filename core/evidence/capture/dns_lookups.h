#pragma once

#include "core/evidence/capture/packet.h"

#include <QCache>

namespace stallscope {

/// Follows DNS over UDP (RFC 1035, 4.1), to tell which look-up led to a connection.
class DnsLookups {
public:
    struct Lookup {
        QString name;
        Duration start{};
        Duration end{};
    };

    void take(const Packet &packet, Duration now);
    /// The latest that gave this address. It ends with the last answer about its name, since A and AAAA are awaited
    /// together.
    std::optional<Lookup> before(const PacketEnd &server) const;

private:
    QCache<QByteArray, Duration> m_asked{10'000}; ///< By the id and the name.
    QCache<QByteArray, QString> m_names{10'000};  ///< By address.
    QCache<QString, Lookup> m_latest{10'000};
};

} // namespace stallscope
