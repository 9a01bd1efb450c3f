#include "core/transport/http2_frames.h"

#include <QtEndian>

#include <array>

namespace stallscope {
namespace {

/// Steps over the integers and strings of a header block (RFC 7541, section 5).
struct BlockCursor {
    QByteArrayView block;
    qsizetype at = 0;

    bool atEnd() const { return at >= block.size(); }
    quint8 peek() const { return atEnd() ? 0 : static_cast<quint8>(block[at]); }

    qint64 integer(unsigned prefixBits)
    {
        const unsigned mask = (1U << prefixBits) - 1;
        qint64 value = peek() & mask;
        bool more = value == mask;
        ++at;
        for (unsigned shift = 0; more && shift < 32; shift += 7, ++at) {
            value += qint64(peek() & 0x7fU) << shift;
            more = (peek() & 0x80U) != 0;
        }
        return value;
    }

    void skipString()
    {
        const qint64 length = integer(7);
        at += length;
    }
};

} // namespace

QByteArrayView Frame::content() const
{
    const QByteArrayView payload = QByteArrayView(bytes).sliced(headerSize);
    const bool padded = (flags & 8U) != 0 && !payload.isEmpty();
    const qsizetype front = (padded ? 1 : 0) + (type == Type::Headers && (flags & 0x20U) != 0 ? 5 : 0);
    const qsizetype back = padded ? static_cast<quint8>(payload[0]) : 0;
    return front + back > payload.size() ? QByteArrayView() : payload.sliced(front).chopped(back);
}

quint32 Frame::word(qsizetype offset) const
{
    return headerSize + offset + 4 > bytes.size() ? 0
                                                  : qFromBigEndian<quint32>(bytes.constData() + headerSize + offset);
}

std::optional<quint32> Frame::streamLimit() const
{
    std::optional<quint32> limit;
    for (qsizetype offset = 0; headerSize + offset + 6 <= bytes.size(); offset += 6) {
        if (word(offset) >> 16U == 3)
            limit = word(offset + 2);
    }
    return limit;
}

std::optional<Frame> FrameSplitter::next()
{
    if (m_buffer.size() < Frame::headerSize)
        return std::nullopt;
    const qsizetype size = Frame::headerSize + (qFromBigEndian<quint32>(m_buffer.constData()) >> 8U);
    if (m_buffer.size() < size)
        return std::nullopt;
    Frame frame{*upcoming(), static_cast<quint8>(m_buffer.at(4)),
                qFromBigEndian<quint32>(m_buffer.constData() + 5) & 0x7fffffffU,
                QByteArray(m_buffer.constData(), size)};
    m_buffer.remove(0, size);
    return frame;
}

std::optional<Frame::Type> FrameSplitter::upcoming() const
{
    return m_buffer.size() > 3 ? std::optional(static_cast<Frame::Type>(m_buffer[3])) : std::nullopt;
}

bool markSchemeSecure(Frame &headers)
{
    constexpr quint8 schemeHttp = 0x86;
    constexpr char schemeHttps = '\x87';
    for (BlockCursor cursor{headers.content()}; !cursor.atEnd();) {
        const quint8 first = cursor.peek();
        if (first == schemeHttp) {
            headers.bytes[cursor.block.data() - headers.bytes.constData() + cursor.at] = schemeHttps;
            return true;
        }
        if ((first & 0x80U) != 0 || (first & 0xe0U) == 0x20) {
            cursor.integer((first & 0x80U) != 0 ? 7 : 5);
            continue;
        }
        if (cursor.integer((first & 0x40U) != 0 ? 6 : 4) == 0)
            cursor.skipString();
        cursor.skipString();
    }
    return false;
}

QString http2ErrorName(quint32 code)
{
    constexpr std::array names{"NO_ERROR",
                               "PROTOCOL_ERROR",
                               "INTERNAL_ERROR",
                               "FLOW_CONTROL_ERROR",
                               "SETTINGS_TIMEOUT",
                               "STREAM_CLOSED",
                               "FRAME_SIZE_ERROR",
                               "REFUSED_STREAM",
                               "CANCEL",
                               "COMPRESSION_ERROR",
                               "CONNECT_ERROR",
                               "ENHANCE_YOUR_CALM",
                               "INADEQUATE_SECURITY",
                               "HTTP_1_1_REQUIRED"};
    return code < names.size() ? QString(names.at(code)) : QString::number(code);
}

} // namespace stallscope
