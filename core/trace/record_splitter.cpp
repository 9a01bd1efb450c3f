#include "core/trace/record_splitter.h"

#include <utility>

namespace stallscope {

bool RecordSplitter::feed(QByteArrayView bytes)
{
    const char *from = bytes.begin();
    const auto flush = [&](const char *to) {
        (m_inRecord ? m_record : m_rest).append(from, to - from);
        from = to;
    };
    for (const char *at = from; at != bytes.end(); ++at) {
        if (m_inString) {
            if (!std::exchange(m_escaped, false)) {
                m_escaped = *at == '\\';
                m_inString = *at != '"';
            }
        } else if (*at == '"') {
            m_inString = true;
        } else if (*at == '\n') {
            ++m_line;
        } else if (*at == '[' || *at == '{') {
            if (++m_depth == 2) {
                flush(at);
                const qsizetype nameEnd = m_rest.lastIndexOf('"');
                m_list = *at == '[' && nameEnd > 0 ? m_rest.left(nameEnd).mid(m_rest.lastIndexOf('"', nameEnd - 1) + 1)
                                                   : QByteArray();
            } else if (m_depth == 3 && *at == '{' && !m_list.isEmpty()) {
                flush(at);
                m_inRecord = true;
            }
        } else if ((*at == ']' || *at == '}') && --m_depth == 2 && m_inRecord) {
            flush(at + 1);
            if (!endRecord())
                return false;
        }
    }
    flush(bytes.end());
    return true;
}

bool RecordSplitter::endRecord()
{
    m_inRecord = false;
    m_rest.append('0').append(m_record.count('\n'), '\n');
    const bool accepted = m_handler(m_list, m_record, m_line);
    m_record.resize(0);
    return accepted;
}

} // namespace stallscope
