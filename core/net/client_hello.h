#pragma once

#include <QByteArray>
#include <QList>

#include <optional>

namespace stallscope {

/// What a TLS client asks for (RFC 8446, 4.1.2).
struct ClientHello {
    QByteArray serverName;
    QList<QByteArray> protocols; ///< Offered by ALPN.
};

inline bool looksLikeTls(QByteArrayView start)
{
    return start.startsWith('\x16');
}
/// Nothing until its first record is whole. What cannot be read of it is left empty.
std::optional<ClientHello> readClientHello(QByteArrayView bytes);

} // namespace stallscope
