#include "core/transport/response_recorder.h"

namespace stallscope {

ResponseRecorder::ResponseRecorder(Recorder &recorder, const ResponseHead &head, qint64 keep, Message &record, QList<QByteArray> secrets)
    : m_recorder(recorder), m_headers(head.headers), m_secrets(std::move(secrets)), m_body(head.headers, keep)
{
    record.line = recorder.redactor().recurring(head.line).toUtf8();
    record.headers = recorder.redactor().headers(head.headers, &m_secrets);
    record.promisedSize = head.length;
}

Status ResponseRecorder::addBody(QByteArrayView bytes, Message &record,
                                 const std::function<void(QByteArrayView)> &decoded)
{
    Status appended = m_body.append(bytes, decoded);
    record.wireSize = m_body.wireSize();
    record.size = m_body.size();
    return appended;
}

void ResponseRecorder::addTrailers(const Headers &trailers, Message &record)
{
    if (!trailers.isEmpty())
        record.trailers = m_recorder.redactor().headers(trailers, &m_secrets);
}

void ResponseRecorder::finish(bool whole, bool troubled, Message &record)
{
    m_recorder.keepBody(record, m_body.start(), whole, m_secrets, troubled);
    record.cut = record.cut || !whole;
}

bool isFlowing(const Message &response, Duration arriving, Duration silence, Duration longestPause)
{
    return response.wireSize > 0 && silence <= std::max<Duration>(longestPause * 3 / 2, std::min<Duration>(500ms, arriving / 4));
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
