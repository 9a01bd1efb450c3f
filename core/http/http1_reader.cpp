#include "core/http/http1_reader.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <algorithm>
#include <charconv>

namespace stallscope {
namespace {

std::optional<qint64> parseCount(QByteArrayView digits, int base)
{
    qint64 value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
    return error == std::errc() && end == digits.end() && !digits.startsWith('-') ? std::optional(value) : std::nullopt;
}

QByteArrayView withoutLineEnd(QByteArrayView line)
{
    return line.chopped(line.endsWith("\r\n") ? 2 : 1);
}

} // namespace

Http1Reader::Event Http1Reader::next(QByteArrayView &input)
{
    while (m_state != State::Ended) {
        if (input.isEmpty())
            return Event::NeedMore;
        if (m_state == State::Head)
            return readHead(input);
        if (m_state == State::Counted || m_state == State::Chunk || m_state == State::UntilClose) {
            m_body = input.first(endsAtClose() ? input.size() : std::min<qint64>(m_left, input.size()));
            input = input.sliced(m_body.size());
            m_left -= m_body.size();
            if (m_left == 0 && !endsAtClose())
                m_state = m_state == State::Chunk ? State::ChunkEnd : State::Ended;
            return Event::Body;
        }
        if (const auto event = readChunkLine(input))
            return *event;
    }
    return Event::End;
}

bool Http1Reader::takeLine(QByteArrayView &input)
{
    const qsizetype lineFeed = input.indexOf('\n');
    const qsizetype taken = lineFeed < 0 ? input.size() : lineFeed + 1;
    m_line.append(input.first(taken));
    input = input.sliced(taken);
    if (m_state == State::Head || m_state == State::Trailers)
        m_headBytes += taken;
    return lineFeed >= 0;
}

Http1Reader::Event Http1Reader::readHead(QByteArrayView &input)
{
    if (std::exchange(m_afterInterim, false))
        m_head = {};
    if (m_head.raw.isEmpty()) {
        m_head.raw.reserve(512);
        m_head.headers.reserve(12);
        m_line.reserve(128);
    }
    while (!input.isEmpty()) {
        const bool whole = takeLine(input);
        if (m_headBytes > headLimit)
            return fail(Tr::tr("The headers are longer than %1").arg(formatSize(headLimit)));
        // A greeting in another protocol may never end its line.
        if (m_expect != Expect::Request && m_head.line.isEmpty() &&
            !QByteArrayView("HTTP/").startsWith(m_line.trimmed().left(5)))
            return fail(Tr::tr("The reply is not HTTP"));
        if (!whole)
            break;
        const QByteArrayView line = withoutLineEnd(m_line);
        if (!line.isEmpty() || !m_head.line.isEmpty())
            m_head.raw += m_line;
        if (m_head.line.isEmpty()) {
            m_head.line = line.toByteArray();
            if (!line.isEmpty() && !parseFirstLine(m_head.line))
                return fail(Tr::tr("The first line is not valid HTTP/1"));
        } else if (line.isEmpty()) {
            m_line.resize(0);
            return chooseFraming();
        } else if (!parseField(line)) {
            return fail(Tr::tr("Header line %1 is malformed").arg(m_head.headers.size() + 1));
        }
        m_line.resize(0);
    }
    return Event::NeedMore;
}

bool Http1Reader::parseFirstLine(const QByteArray &line)
{
    const QList<QByteArray> words = line.split(' ');
    const QByteArray version = m_expect == Expect::Request ? words.value(2) : words.value(0);
    m_head.http10 = version == "HTTP/1.0";
    if (!m_head.http10 && version != "HTTP/1.1")
        return false;
    if (m_expect == Expect::Request) {
        m_head.method = words[0];
        m_head.target = words[1];
        return words.size() == 3 && isToken(m_head.method) && !m_head.target.isEmpty();
    }
    m_head.status = words.value(1).size() == 3 ? static_cast<int>(parseCount(words[1], 10).value_or(0)) : 0;
    return m_head.status >= 100;
}

bool Http1Reader::parseField(QByteArrayView line)
{
    if (line.contains('\0') || line.contains('\r'))
        return false;
    if ((line.front() == ' ' || line.front() == '\t') && !m_head.headers.isEmpty()) {
        m_head.headers.last().value += ' ' + line.trimmed().toByteArray();
        return true;
    }
    const qsizetype colon = line.indexOf(':');
    if (colon < 0 || !isToken(line.first(colon)))
        return false;
    m_head.headers.append({line.first(colon).toByteArray(), line.sliced(colon + 1).trimmed().toByteArray()});
    return true;
}

Http1Reader::Event Http1Reader::chooseFraming()
{
    const Headers &headers = m_head.headers;
    if (m_head.status == 101)
        return fail(Tr::tr("The server switched to another protocol (101)"));
    if (m_head.status / 100 == 1) {
        m_afterInterim = true;
        return Event::Interim;
    }
    m_head.keepsAlive =
        m_head.http10 ? headerLists(headers, "connection", "keep-alive") : !headerLists(headers, "connection", "close");
    if (m_expect == Expect::ResponseWithoutBody || m_head.status == 204 || m_head.status == 304) {
        m_state = State::Ended;
    } else if (headerLists(headers, "transfer-encoding", "chunked")) {
        m_state = State::ChunkSize;
    } else if (const auto stated = findHeader(headers, "content-length")) {
        for (const QByteArray &copy : stated->split(',')) {
            const auto length = parseCount(copy.trimmed(), 10);
            if (!length || m_head.length.value_or(*length) != *length)
                return fail(Tr::tr("Content-Length is not one number"));
            m_head.length = length;
        }
        m_left = *m_head.length;
        m_state = m_left == 0 ? State::Ended : State::Counted;
    } else {
        m_state = m_expect == Expect::Request ? State::Ended : State::UntilClose;
        m_head.keepsAlive = m_head.keepsAlive && !endsAtClose();
    }
    return Event::Head;
}

std::optional<Http1Reader::Event> Http1Reader::readChunkLine(QByteArrayView &input)
{
    const bool whole = takeLine(input);
    if (m_line.size() > 8 * kibibyte || m_headBytes > headLimit)
        return fail(Tr::tr("A chunk's size line, or the trailers, are too long"));
    if (m_state == State::ChunkEnd && m_line != "\r" && m_line != "\r\n" && m_line != "\n")
        return fail(Tr::tr("A chunk is longer than its stated size"));
    if (!whole)
        return Event::NeedMore;
    const QByteArray line = withoutLineEnd(std::exchange(m_line, {})).toByteArray();
    if (m_state == State::ChunkSize) {
        const auto size = parseCount(line.split(';').first().trimmed(), 16);
        if (!size)
            return fail(Tr::tr("A chunk's size is not a number"));
        m_left = *size;
        m_state = m_left == 0 ? State::Trailers : State::Chunk;
    } else if (line.isEmpty()) {
        m_state = m_state == State::ChunkEnd ? State::ChunkSize : State::Ended;
    }
    return std::nullopt;
}

Http1Reader::Event Http1Reader::fail(const QString &error)
{
    m_error = error;
    return Event::Error;
}

} // namespace stallscope
