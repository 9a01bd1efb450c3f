#pragma once

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/net/tcp_state.h"

#include <QStringList>

#include <vector>

namespace stallscope {

/// What the kernel tells of one TCP connection of another process.
struct ProcessSocket {
    int process = 0;
    QString name; ///< The process's.
    int descriptor = 0;
    quint64 inode = 0;
    QString peer;
    TcpStage stage = TcpStage::Other;
    bool isAccepted = false;  ///< Its peer is the client.
    bool isBeingRead = false; ///< A thread is blocked in reading it, and nothing else.
    bool hasKeepalive = false;
    bool isWindowShut = false;
    int unanswered = 0; ///< Retransmissions or probes in a row.
    qint64 unread = 0;
    qint64 unsent = 0;
    qint64 bytesSent = 0;
    qint64 bytesReceived = 0;
    Duration sinceSent{};
    Duration sinceReceived{};
    Duration roundTrip{};
};

struct SocketTable {
    std::vector<ProcessSocket> sockets;
    QStringList unseen; ///< What we were not allowed to see, a sentence each.
};

/// Of the process and its descendants. It stops nothing and sends nothing.
Result<SocketTable> socketsOfProcess(int process);
/// Of every process of this user's.
SocketTable socketsOfUser();

} // namespace stallscope
