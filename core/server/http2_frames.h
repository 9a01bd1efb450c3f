#pragma once

#include "core/http/headers.h"

struct nghttp2_hd_inflater;

namespace stallscope {

// HTTP/2's frames (RFC 9113, 4 and 6), for a relay that must keep the peers' own streams, windows and settings.

constexpr QByteArrayView http2Preface = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";

struct Frame {
    enum Type : quint8 {
        Data,
        Fields,
        Priority,
        ResetStream,
        Settings,
        PushPromise,
        Ping,
        GoAway,
        WindowUpdate,
        Continuation
    };
    enum Flag : quint8 { EndStream = 1, EndFields = 4, Padded = 8, HasPriority = 32 };

    quint8 type = Data;
    quint8 flags = 0;
    quint32 stream = 0;
    QByteArrayView payload;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    /// The payload without its padding.
    QByteArrayView content() const;
    /// The 31-bit number at that place in the payload; 0 beyond its end.
    quint32 numberAt(qsizetype place) const;
    QByteArray bytes() const;
};

QByteArray windowUpdate(quint32 stream, qint64 increment);
/// Fields as literals, which need no table: such frames can be held back or left out, and others still decode.
/// `first` gives the type, the flags, the stream and what stands before the fields.
QByteArray fieldFrames(Frame first, const Headers &fields);

/// Cuts one direction's bytes into frames, and decodes its field sections.
class FrameReader {
public:
    /// A field section's `frame` is as fieldFrames() takes it. Nothing outlasts the call.
    using Take = std::function<void(const Frame &frame, const Headers &fields)>;

    FrameReader();

    /// False if they are not valid.
    bool feed(QByteArrayView bytes, const Take &take);
    /// The other side has said that it can keep a table of this size.
    void allowTable(quint32 size);

private:
    bool takeFields(const Frame &frame, const Take &take);

    std::shared_ptr<nghttp2_hd_inflater> m_inflater;
    quint32 m_tableSize = 4096;
    QByteArray m_buffer;
    std::optional<Frame> m_first; ///< Of a field section that is not whole yet.
    QByteArray m_prefix;
    QByteArray m_block;
};

} // namespace stallscope
