#include "core/base/tr.h"
#include "core/net/local_server.h"
#include "core/net/peer_socket.h"
#include "core/net/socket_table.h"

namespace stallscope {

// POSIX has no way to ask for any of this.

std::optional<TcpState> tcpStateOf(int)
{
    return std::nullopt;
}

std::optional<LocalServer> localServerAt(const QString &)
{
    return std::nullopt;
}

std::optional<PeerSocket> peerSocketOf(const Socket &)
{
    return std::nullopt;
}

Result<SocketTable> socketsOfProcess(int)
{
    return Problem{socketsOfUser().unseen.first()};
}

SocketTable socketsOfUser()
{
    return {.unseen = {Tr::tr("Only Linux shows the sockets of another process.")}};
}

} // namespace stallscope
