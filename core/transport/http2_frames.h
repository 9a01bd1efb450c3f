#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

// As much of RFC 9113 as it takes to watch Qt speak it.
namespace stallscope {

constexpr QByteArrayView http2Preface = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
constexpr quint32 http2RefusedStream = 7;

struct Frame {
    enum class Type : quint8 { Data = 0, Headers = 1, Reset = 3, Settings = 4, GoAway = 7, Continuation = 9 };
    static constexpr qsizetype headerSize = 9;

    Type type = Type::Data;
    quint8 flags = 0;
    quint32 stream = 0;
    QByteArray bytes; ///< With the header.

    bool endsStream() const { return (type == Type::Data || type == Type::Headers) && (flags & 1U) != 0; }
    bool carriesHeaders() const { return type == Type::Headers || type == Type::Continuation; }
    bool endsHeaders() const { return carriesHeaders() && (flags & 4U) != 0; }
    /// The payload less padding and priority; empty if those do not fit.
    QByteArrayView content() const;
    /// The 32-bit word at this offset of the payload, or 0 beyond its end.
    quint32 word(qsizetype offset) const;
    /// SETTINGS_MAX_CONCURRENT_STREAMS, if this SETTINGS frame has it.
    std::optional<quint32> streamLimit() const;
};

/// Cuts a byte stream into frames.
class FrameSplitter {
public:
    void append(QByteArrayView bytes) { m_buffer.append(bytes); }
    std::optional<Frame> next();
    /// The type of the frame that is arriving, as soon as it is known.
    std::optional<Frame::Type> upcoming() const;

private:
    QByteArray m_buffer;
};

/// Qt speaks in plain text, and so writes `:scheme: http`. This makes a HEADERS frame say `https`. Both are
/// entries of HPACK's static table (RFC 7541, appendix A), so one byte changes and no state does.
[[nodiscard]] bool markSchemeSecure(Frame &headers);

QString http2ErrorName(quint32 code);

} // namespace stallscope
