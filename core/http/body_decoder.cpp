#include "core/http/body_decoder.h"

#include "core/base/tr.h"

#define ZLIB_CONST
#include <zlib.h>

namespace stallscope {
namespace {

// Beyond both of these a body is taken for a bomb, whose inflating would delay every other call's clock.
constexpr qint64 bombSize = 256 * mebibyte;
constexpr qint64 bombRatio = 200;

} // namespace

BodyDecoder::BodyDecoder(const QByteArray &contentEncoding, qint64 keep)
    : m_encoding(contentEncoding.toLower()), m_keep(keep)
{
}

BodyDecoder::~BodyDecoder()
{
    if (m_inflater)
        inflateEnd(m_inflater.get());
}

std::optional<Failure> BodyDecoder::append(QByteArrayView bytes)
{
    m_wireSize += bytes.size();
    if (!bytes.isEmpty() && (m_encoding == "gzip" || m_encoding == "x-gzip" || m_encoding == "deflate"))
        return inflateSome(bytes);
    keep(bytes);
    return std::nullopt;
}

std::optional<Failure> BodyDecoder::inflateSome(QByteArrayView bytes)
{
    if (!m_inflater) {
        // RFC 9110, 8.4.1.2: some servers send deflate without its zlib wrapper, whose first byte ends in 8.
        const bool bare = m_encoding == "deflate" && (bytes.front() & 0x0f) != Z_DEFLATED;
        m_inflater = std::make_unique<z_stream>();
        inflateInit2(m_inflater.get(), bare ? -MAX_WBITS : MAX_WBITS + 32);
    }
    z_stream &stream = *m_inflater;
    stream.next_in = reinterpret_cast<const Bytef *>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::array<char, 32 * kibibyte> out;
    do {
        // A gzip body may be several members in a row; anything else after the end is padding.
        if (m_complete && (stream.avail_in == 0 || *stream.next_in != 0x1f || inflateReset(&stream) != Z_OK))
            break;
        stream.next_out = reinterpret_cast<Bytef *>(out.data());
        stream.avail_out = out.size();
        const int result = inflate(&stream, Z_NO_FLUSH);
        keep(QByteArrayView(out.data(), std::ssize(out) - stream.avail_out));
        m_complete = result == Z_STREAM_END;
        if (result != Z_OK && result != Z_BUF_ERROR && !m_complete)
            return Failure{ErrorKind::Protocol, Tr::tr("The body is not valid %1").arg(m_encoding)};
        if (m_size > bombSize && m_size > m_wireSize * bombRatio)
            return Failure{ErrorKind::Protocol, Tr::tr("Stopped decoding: %1 of %2 had grown to %3")
                                                    .arg(formatSize(m_wireSize), m_encoding, formatSize(m_size))};
    } while (stream.avail_in > 0 || stream.avail_out == 0);
    return std::nullopt;
}

std::optional<Failure> BodyDecoder::finish() const
{
    if (m_inflater && !m_complete)
        return Failure{ErrorKind::Truncated, Tr::tr("The body's %1 stream stops short").arg(m_encoding)};
    return std::nullopt;
}

void BodyDecoder::keep(QByteArrayView bytes)
{
    m_size += bytes.size();
    m_start.append(bytes.first(std::min<qint64>(bytes.size(), m_keep - m_start.size())));
}

} // namespace stallscope
