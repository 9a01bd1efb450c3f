#pragma once

#include "core/base/units.h"

#include <QByteArrayView>
#include <QtEndian>

#include <array>
#include <optional>

namespace stallscope {

/// An address and a port. IPv4 is mapped into IPv6.
struct PacketEnd {
    std::array<quint8, 16> address{};
    quint16 port = 0;

    auto operator<=>(const PacketEnd &) const = default;
    QString host() const;
    /// ADDRESS:PORT
    QString text() const;
};

/// A TCP segment or a UDP datagram.
struct Packet {
    enum Flag : quint8 { Fin = 1, Syn = 2, Reset = 4, Ack = 16 };

    PacketEnd from;
    PacketEnd to;
    bool isTcp = false;
    quint8 flags = 0;
    quint16 window = 0;
    int windowUnit = 1; ///< Of a SYN: the scale of the windows that its sender will offer.
    quint32 sequence = 0;
    quint32 acknowledged = 0;
    QByteArrayView payload;
    qint64 length = 0; ///< Of the payload on the wire, which is more than what a cut packet has.

    bool has(Flag flag) const { return (flags & flag) != 0; }
};

/// The big-endian number at that place; 0 beyond the end.
template <typename Number>
Number numberIn(QByteArrayView bytes, qsizetype place)
{
    return place + static_cast<qsizetype>(sizeof(Number)) > bytes.size() ? 0
                                                                         : qFromBigEndian<Number>(bytes.data() + place);
}

/// Empty beyond the end.
inline QByteArrayView bytesFrom(QByteArrayView bytes, qsizetype place)
{
    return bytes.sliced(std::min(place, bytes.size()));
}

PacketEnd addressIn(QByteArrayView bytes);
/// `linkType` is one of libpcap's DLT_ values.
bool isKnownLinkType(int linkType);
/// `cut` is how many of the frame's bytes the capture lacks. Absent for other protocols, and for IP fragments.
std::optional<Packet> packetIn(QByteArrayView frame, qint64 cut, int linkType);

} // namespace stallscope
