#include "core/evidence/inspection.h"

#include "core/base/tr.h"

#include <QJsonArray>

namespace stallscope {

namespace {

/// `before` is null for a connection that is new.
SocketState stateOf(const ProcessSocket &now, const ProcessSocket *before)
{
    using enum SocketState;
    if (now.stage == TcpStage::SynSent)
        return before || now.unanswered > 0 ? Connecting : Flowing;
    if (now.unanswered >= 2)
        return PathDead;
    if (!before || now.bytesSent != before->bytesSent || now.bytesReceived != before->bytesReceived ||
        now.unread < before->unread)
        return Flowing;
    if (now.unsent > 0 && now.isWindowShut)
        return UploadBlocked;
    // The peer's FIN counts as a byte.
    if (now.unread > (now.stage == TcpStage::CloseWait ? 1 : 0))
        return ReplyUnread;
    if (now.stage == TcpStage::CloseWait)
        return PeerClosed;
    if (now.stage != TcpStage::Established)
        return Idle;
    if (now.isAccepted)
        return now.bytesReceived > 0 && (now.bytesSent == 0 || now.sinceReceived < now.sinceSent) ? AwaitingReply
                                                                                                  : Idle;
    const bool spokeLast = now.bytesSent > 0 && (now.bytesReceived == 0 || now.sinceSent < now.sinceReceived);
    return spokeLast || now.isBeingRead ? AwaitingReply : Idle;
}

QString waitText(const InspectedSocket &seen)
{
    const ProcessSocket &socket = seen.socket;
    const auto filled = [&](const QString &text) {
        return text.arg(socket.name, socket.peer, formatDuration(seen.silent));
    };
    if (socket.isAccepted)
        return filled(Tr::tr("%1 read a request from %2 %3 ago, and has not answered."));
    const QString end =
        socket.hasKeepalive
            ? Tr::tr("TCP keepalive is on. It notices a machine that has gone, but not a server that never replies.")
            : Tr::tr("Keepalive is off, so only the peer or the program's own timeout can end the wait.");
    if (socket.bytesReceived > 0 && socket.sinceSent >= socket.sinceReceived)
        return filled(Tr::tr(
                   "%1 is blocked in reading from %2, which has sent nothing for %3. A reply may have stalled, or a "
                   "thread may only be listening.")) +
               ' ' + end;
    const bool mayBeUpkeep =
        !socket.isBeingRead && socket.bytesReceived > 0 && socket.sinceReceived - socket.sinceSent < 20ms;
    return filled(Tr::tr("%1 sent a request to %2 %3 ago. That machine received it, and no reply has come.")) + ' ' +
           end +
           (mayBeUpkeep ? ' ' + Tr::tr("It was sent right after a reply, so it may be an HTTP/2 control frame, which "
                                       "needs no answer.")
                        : QString());
}

} // namespace

bool InspectedSocket::isSuspect() const
{
    // A pool's idle connection may hold a session ticket or a goodbye that nobody has read.
    return state < SocketState::ReplyUnread ||
           (state == SocketState::ReplyUnread && (socket.isAccepted || socket.unread > kibibyte));
}

QString InspectedSocket::text() const
{
    const auto filled = [&](const QString &text) { return text.arg(socket.name, socket.peer, formatDuration(silent)); };
    switch (state) {
    case SocketState::PathDead:
        return filled(
            Tr::tr("%1 has heard nothing from %2 for %3, and its packets are not acknowledged. The path or that "
                   "machine is dead. The kernel gives up by itself, by default within about 15 minutes."));
    case SocketState::Connecting:
        return filled(
            Tr::tr("%1 has been connecting to %2 for at least %3, and no SYN is answered. The kernel gives up "
                   "by itself, by default after about 2 minutes."));
    case SocketState::UploadBlocked:
        return filled(Tr::tr("%1 cannot send to %2, which has read nothing for %3. Only that peer or the program's own "
                             "timeout can end the wait."));
    case SocketState::AwaitingReply:
        return waitText(*this);
    case SocketState::ReplyUnread:
        return Tr::tr("%1 has not read %2 that %3 sent %4 ago.")
            .arg(socket.name, formatSize(socket.unread), socket.peer, formatDuration(silent));
    case SocketState::PeerClosed:
        return filled(Tr::tr("%2 has closed the connection, and %1 has not. It has been silent for %3."));
    case SocketState::Flowing:
        return Tr::tr("%1 and %2 are exchanging data.").arg(socket.name, socket.peer);
    case SocketState::Idle:
        break;
    }
    return filled(Tr::tr("%1 has an idle connection with %2, silent for %3."));
}

Inspection Inspection::of(const SocketTable &before, const SocketTable &after, Duration between)
{
    QHash<quint64, const ProcessSocket *> earlier;
    for (const ProcessSocket &socket : before.sockets)
        earlier.insert(socket.inode, &socket);
    Inspection inspection{.unseen = after.unseen};
    for (ProcessSocket socket : after.sockets) {
        const ProcessSocket *first = earlier.value(socket.inode);
        socket.isBeingRead = socket.isBeingRead && first && first->isBeingRead;
        const SocketState state = stateOf(socket, first);
        const Duration silent = state == SocketState::Connecting ? between
                                : state == SocketState::PathDead ? socket.sinceReceived
                                                                 : std::min(socket.sinceSent, socket.sinceReceived);
        inspection.sockets.push_back({socket, state, silent});
    }
    std::ranges::stable_sort(inspection.sockets, {}, [](const InspectedSocket &each) {
        return std::tuple(!each.isSuspect(), each.state, -each.silent);
    });
    return inspection;
}

Badge Inspection::verdict() const
{
    if (!sockets.empty() && sockets.front().isSuspect())
        return {sockets.front().text(), Tone::Warning};
    if (!unseen.isEmpty())
        return {Tr::tr("Cannot tell, because some connections could not be seen.")};
    if (sockets.empty())
        return {Tr::tr(
            "It has no TCP connection. If it is stuck, it waits for something else, such as DNS, a lock or a file.")};
    return {Tr::tr("No wait shows on its %n connection(s). A reply that stalled half-way can look idle.", nullptr,
                   static_cast<int>(sockets.size())),
            Tone::Good};
}

QJsonObject Inspection::toJson() const
{
    QJsonArray list;
    for (const InspectedSocket &each : sockets)
        list.append(QJsonObject{{"pid", each.socket.process},
                                {"fd", each.socket.descriptor},
                                {"peer", each.socket.peer},
                                {"state", nameOf(each.state)},
                                {"silent_ms", toMilliseconds(each.silent)},
                                {"suspect", each.isSuspect()},
                                {"keepalive", each.socket.hasKeepalive},
                                {"text", each.text()}});
    return {{"verdict", verdict().text}, {"sockets", list}, {"unseen", QJsonArray::fromStringList(unseen)}};
}

} // namespace stallscope
