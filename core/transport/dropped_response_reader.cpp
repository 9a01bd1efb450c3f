#include "core/transport/dropped_response_reader.h"

namespace stallscope {

DroppedResponseReader::DroppedResponseReader(bool bodiless)
    : m_reader(bodiless ? Http1Reader::Expect::ResponseWithoutBody : Http1Reader::Expect::Response)
{
}

std::optional<Message> DroppedResponseReader::hear(QByteArrayView bytes, Recorder &recorder)
{
    using Event = Http1Reader::Event;
    while (!m_over) {
        const Event event = m_reader.next(bytes);
        if (event == Event::NeedMore)
            break;
        if (event == Event::Head)
            m_body.emplace(findHeader(m_reader.head().headers, "content-encoding").value_or(""), Recorder::bodyCap);
        m_over =
            event == Event::End || event == Event::Error || (event == Event::Body && m_body->append(m_reader.body()));
        if (event != Event::End)
            continue;
        QList<QByteArray> secrets;
        Message message{.line = recorder.redactor().text(m_reader.head().line).toUtf8(),
                        .headers = recorder.redactor().headers(m_reader.head().headers, &secrets),
                        .size = m_body->size(),
                        .wireSize = m_body->wireSize()};
        recorder.keepBody(message, m_body->start(), true, secrets);
        return message;
    }
    return std::nullopt;
}

} // namespace stallscope
