#pragma once

#include "core/diagnosis/wording.h"
#include "core/net/socket_table.h"

#include <QJsonObject>

namespace stallscope {

/// The most suspect first.
enum class SocketState { PathDead, Connecting, UploadBlocked, AwaitingReply, ReplyUnread, PeerClosed, Flowing, Idle };
constexpr auto namesOf(SocketState)
{
    return std::array{"path_dead",    "connecting",  "upload_blocked", "awaiting_reply",
                      "reply_unread", "peer_closed", "flowing",        "idle"};
}

struct InspectedSocket {
    ProcessSocket socket;
    SocketState state = SocketState::Idle;
    Duration silent{};

    bool isSuspect() const;
    /// Who waits for whom, and whether anything will end the wait.
    QString text() const;
};

/// What a process's connections did between two looks at them.
struct Inspection {
    static Inspection of(const SocketTable &before, const SocketTable &after, Duration between);

    Badge verdict() const;
    QJsonObject toJson() const;

    std::vector<InspectedSocket> sockets; ///< The most suspect first.
    QStringList unseen;
};

} // namespace stallscope
