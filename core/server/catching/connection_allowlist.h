#pragma once

#include "core/base/result.h"
#include "core/net/socket.h"

namespace stallscope {

/// What a drilled program may still connect to. All else is answered by us, or refused.
class ConnectionAllowlist {
public:
    /// Each is PORT on this machine, HOST:PORT, or the path of a Unix socket.
    static Result<ConnectionAllowlist> parse(const QStringList &allowed);

    bool allows(const Endpoint &peer) const;

private:
    QList<Endpoint> m_allowed; ///< A null address is any on loopback.
};

/// Whether the port belongs to a database, a queue or mail. What connects there is not taken for HTTP.
bool isPortOfOtherProtocol(quint16 port);

} // namespace stallscope
