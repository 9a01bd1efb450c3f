#include "core/transport/response_recorder.h"

namespace stallscope {

namespace {

/// Streams stay open for long and by the thousand, so less of each is kept unless the caller wants it.
qint64 keptOf(const ResponseHead &head, qint64 keep)
{
    return keep == Recorder::bodyCap && streamFramingOf(head.headers) ? keep / 4 : keep;
}

} // namespace

ResponseRecorder::ResponseRecorder(Recorder &recorder, const ResponseHead &head, qint64 keep, Message &record,
                                   QList<QByteArray> secrets)
    : m_recorder(recorder), m_headers(head.headers), m_secrets(std::move(secrets)),
      m_body(head.headers, keptOf(head, keep))
{
    record.line = recorder.redactor().recurringUtf8(head.line);
    learnCaptured(false, record);

    record.promisedSize = head.length;
}

Status ResponseRecorder::addBody(QByteArrayView bytes, Message &record,
                                 const std::function<void(QByteArrayView)> &decoded)
{
    const auto measured = [&](QByteArrayView piece) {
        m_stream->feed(piece, m_recorder.now(), record);
        if (decoded)
            decoded(piece);
    };
    Status appended = m_stream ? m_body.append(bytes, measured) : m_body.append(bytes, decoded);
    record.wireSize = m_body.wireSize();
    record.size = m_body.size();
    return appended;
}

void ResponseRecorder::measureStream(const QString &lastEvent, Duration sent, Message &record)
{
    if (const auto framing = streamFramingOf(m_headers))
        m_stream = std::make_unique<StreamMeter>(*framing, lastEvent, sent, record);
}

bool ResponseRecorder::learnCaptured(bool whole, Message &record)
{
    bool found = true;
    const ResponseParts parts{0, m_headers, m_body.start()};
    for (const ResponseField &field : m_recorder.redactor().capturedFields()) {
        if (field.kind != ResponseField::Kind::Header && !whole)
            found = false;
        else if (const auto value = field.textIn(parts); value && field.kind != ResponseField::Kind::Status)
            m_secrets << secretsInCaptured(*value);
    }
    record.headers = m_recorder.redactor().headers(m_headers, &m_secrets);
    return found;
}

void ResponseRecorder::addTrailers(const Headers &trailers, Message &record)
{
    if (!trailers.isEmpty())
        record.trailers = m_recorder.redactor().headers(trailers, &m_secrets);
}

void ResponseRecorder::finish(bool whole, bool troubled, Message &record)
{
    const bool mayKeep = m_recorder.redactor().capturedFields().empty() ||
                         learnCaptured(whole && m_body.size() == m_body.start().size(), record);
    m_recorder.keepBody(record, mayKeep ? m_body.start() : QByteArray(), whole, m_secrets, troubled);
    record.cut = record.cut || !whole;
}

QByteArray redactedUnparsed(const QByteArray &bytes, Redactor &redactor)
{
    QList<QByteArray> secrets;
    QList<QByteArray> lines = bytes.split('\n');
    for (QByteArray &line : lines) {
        const qsizetype colon = line.indexOf(':');
        const Header header{line.left(std::max<qsizetype>(colon, 0)).trimmed(), line.mid(colon + 1).trimmed()};
        if (!isToken(header.name) || !isCredentialName(header.name))
            continue;
        secrets << secretsInHeader(header);
        line = line.left(colon) + ": " + redactedMark().toUtf8() + (line.endsWith('\r') ? "\r" : "");
    }
    return redactor.body(lines.join('\n'), false, secrets);
}

} // namespace stallscope
