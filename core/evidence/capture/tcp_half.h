#pragma once

#include "core/evidence/capture/packet.h"

#include <QByteArray>

#include <functional>
#include <map>

namespace stallscope {

/// Puts the bytes of one direction of a TCP connection in order.
class TcpHalf {
public:
    /// Is given the next bytes, and how many after them the capture lacks.
    using Deliver = std::function<void(QByteArrayView bytes, qint64 lacking)>;

    void take(const Packet &packet, Duration now, const Deliver &deliver);
    /// By a packet of the other direction. What was received and not captured is a gap.
    void takeAcknowledgement(const Packet &packet, const Deliver &deliver);

    bool hasEnded() const { return m_end && m_next >= *m_end; }
    bool isWhole() const { return m_held.empty(); }
    qint64 size() const { return m_next; }
    qint64 unacknowledged() const { return m_sent - m_acknowledged; }

    int retransmits = 0;
    int outOfOrder = 0;
    std::optional<int> window; ///< What its receiver last offered, unscaled.

private:
    qint64 offsetOf(quint32 sequence) const
    {
        return m_next + static_cast<qint32>(sequence - *m_first - static_cast<quint32>(m_next));
    }
    void pass(qint64 offset, QByteArrayView bytes, qint64 length, const Deliver &deliver);
    /// Gaps below `skipTo` are given up.
    void passHeld(qint64 skipTo, const Deliver &deliver);

    std::optional<quint32> m_first; ///< The sequence number of offset 0.
    qint64 m_next = 0;
    qint64 m_sent = 0;
    qint64 m_acknowledged = 0;
    std::optional<qint64> m_end;
    std::pair<qint64, Duration> m_last; ///< The last segment's offset and instant.
    std::map<qint64, std::pair<QByteArray, qint64>> m_held;
    qint64 m_heldBytes = 0;
};

} // namespace stallscope
