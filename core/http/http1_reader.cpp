#include "core/http/http1_reader.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <algorithm>

namespace stallscope {
namespace {

QByteArray sharing(QByteArrayView text, const QByteArray &earlier)
{
    return std::string_view(text.data(), text.size()) == std::string_view(earlier.data(), earlier.size())
               ? earlier
               : text.toByteArray();
}

QByteArrayView takeWord(QByteArrayView &text)
{
    text = text.trimmed();
    const QByteArrayView word(text.begin(), std::ranges::find_if(text, [](char c) { return c == ' ' || c == '\t'; }));
    text = text.sliced(word.size());
    return word;
}

} // namespace

void Http1Reader::expectAnother(Expect expect)
{
    Http1Reader next(expect);
    next.m_lastLine = std::move(m_head.line);
    next.m_lastHeaders = std::move(m_head.headers);
    *this = std::move(next);
}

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

std::optional<QByteArrayView> Http1Reader::takeLine(QByteArrayView &input)
{
    const qsizetype lineFeed = input.indexOf('\n');
    QByteArrayView line = input.first(lineFeed < 0 ? input.size() : lineFeed + 1);
    input = input.sliced(line.size());
    if (m_state == State::Head || m_state == State::Trailers)
        m_headBytes += line.size();
    if (lineFeed < 0 || !m_partial.isEmpty())
        m_partial.append(line);
    if (lineFeed < 0)
        return std::nullopt;
    if (!m_partial.isEmpty())
        line = m_joined = std::exchange(m_partial, {});
    return line.chopped(line.endsWith("\r\n") ? 2 : 1);
}

Http1Reader::Event Http1Reader::readHead(QByteArrayView &input)
{
    if (std::exchange(m_afterInterim, false))
        m_head = {};
    while (!input.isEmpty()) {
        const auto line = takeLine(input);
        if (isOversized())
            return fail(Tr::tr("The headers are longer than %1").arg(formatSize(headLimit)));
        // A greeting in another protocol may never end its line.
        if (const QByteArrayView start = line.value_or(m_partial).trimmed();
            !readsRequest() && m_head.line.isEmpty() &&
            !QByteArrayView("HTTP/").startsWith(start.first(std::min<qsizetype>(start.size(), 5))))
            return fail(Tr::tr("The reply is not HTTP"));
        if (!line)
            break;
        if (m_head.line.isEmpty()) {
            if (!line->isEmpty() && !parseFirstLine(*line))
                return fail(Tr::tr("The first line is not valid HTTP/1"));
        } else if (line->isEmpty()) {
            m_head.size = m_headBytes;
            return chooseFraming();
        } else if (!parseField(*line, m_head.headers)) {
            return fail(Tr::tr("Header line %1 is malformed").arg(m_head.headers.size() + 1));
        }
    }
    return Event::NeedMore;
}

bool Http1Reader::parseFirstLine(QByteArrayView line)
{
    m_head.line = sharing(line, m_lastLine);
    m_head.headers.reserve(std::max<qsizetype>(m_lastHeaders.size(), 8));
    // A later minor version is read as 1.1 (RFC 9110, 2.5).
    const auto takeVersion = [this](QByteArrayView word) {
        m_head.http10 = word == "HTTP/1.0";
        return word.size() == 8 && word.startsWith("HTTP/1.") && parseCount(word.last(1));
    };
    const QByteArrayView first = takeWord(line);
    const QByteArrayView second = takeWord(line);
    if (readsRequest()) {
        m_head.method = first.toByteArray();
        m_head.target = second.toByteArray();
        return takeVersion(line.trimmed()) && isToken(m_head.method);
    }
    if (!takeVersion(first) || second.size() != 3)
        return false;
    m_head.status = static_cast<int>(parseCount(second).value_or(0));
    return m_head.status >= 100;
}

bool Http1Reader::parseField(QByteArrayView line, Headers &into) const
{
    if (std::ranges::any_of(line, [](char c) { return c == '\0' || c == '\r'; }))
        return false;
    if ((line.front() == ' ' || line.front() == '\t') && !into.isEmpty()) {
        into.last().value += ' ' + line.trimmed().toByteArray();
        return true;
    }
    const qsizetype colon = line.indexOf(':');
    if (colon < 0)
        return false;
    QByteArrayView name = m_expect == Expect::Request ? line.first(colon) : line.first(colon).trimmed();
    if (!isToken(name) && (m_expect == Expect::Request || name.isEmpty() || !isFieldValue(name)))
        return false;
    // With a space before its colon a length frames nothing for curl, Go or Python, which then wait for a close.
    if (name.size() < colon && !readsRequest() &&
        (name.compare("content-length", Qt::CaseInsensitive) == 0 ||
         name.compare("transfer-encoding", Qt::CaseInsensitive) == 0))
        name = line.first(colon);
    static const Header none;
    const Header &earlier = into.size() < m_lastHeaders.size() ? m_lastHeaders[into.size()] : none;
    into.append({sharing(name, earlier.name), sharing(line.sliced(colon + 1).trimmed(), earlier.value)});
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
    m_head.keepsAlive = !headerLists(headers, "connection", "close") &&
                        (!m_head.http10 || headerLists(headers, "connection", "keep-alive"));
    QList<QByteArray> codings = headerItems(headers, "transfer-encoding");
    codings.removeAll("identity");
    if (!hasContent(m_expect == Expect::ResponseWithoutBody, m_head.status)) {
        m_state = State::Ended;
    } else if (!codings.isEmpty()) {
        // RFC 9112, 6.1 and 6.3: this wins over a length, but a sender of both is not trusted with another message.
        if (codings.last() != "chunked" && readsRequest())
            return fail(Tr::tr("Transfer-Encoding does not end in chunked"));
        m_state = codings.last() == "chunked" ? State::ChunkSize : State::UntilClose;
        m_head.keepsAlive = m_head.keepsAlive && !m_head.http10 && !firstHeader(headers, "content-length");
    } else if (const auto length = statedLength(headers); !length) {
        return fail(length.error().message);
    } else if (*length) {
        m_head.length = m_left = **length;
        m_state = m_left == 0 ? State::Ended : State::Counted;
    } else {
        m_state = readsRequest() ? State::Ended : State::UntilClose;
    }
    m_head.keepsAlive = m_head.keepsAlive && !endsAtClose();
    return Event::Head;
}

std::optional<Http1Reader::Event> Http1Reader::readChunkLine(QByteArrayView &input)
{
    const auto line = takeLine(input);
    const QByteArrayView seen = line.value_or(QByteArrayView(m_partial).chopped(m_partial.endsWith('\r') ? 1 : 0));
    if ((m_state != State::Trailers && seen.size() > 8 * kibibyte) || isOversized())
        return fail(Tr::tr("A chunk's size line, or the trailers, are too long"));
    if (m_state == State::ChunkEnd && !seen.isEmpty())
        return fail(Tr::tr("A chunk is longer than its stated size"));
    if (!line)
        return Event::NeedMore;
    if (m_state == State::ChunkSize) {
        const auto size = parseCount(QByteArrayView(line->begin(), std::ranges::find(*line, ';')).trimmed(), 16);
        if (!size)
            return fail(Tr::tr("A chunk's size is not a number"));
        m_left = *size;
        m_state = m_left == 0 ? State::Trailers : State::Chunk;
    } else if (line->isEmpty()) {
        m_state = m_state == State::ChunkEnd ? State::ChunkSize : State::Ended;
    } else if (!parseField(*line, m_trailers)) {
        return fail(Tr::tr("A trailer is malformed"));
    }
    return std::nullopt;
}

Http1Reader::Event Http1Reader::fail(const QString &error)
{
    m_error = error;
    return Event::Error;
}

} // namespace stallscope
