#include "core/trace/json_writer.h"

#include <charconv>

namespace stallscope {

void JsonWriter::writeText(QByteArrayView text)
{
    const auto isSpecial = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    if (!text.isValidUtf8())
        return writeText(QString::fromUtf8(text).toUtf8());
    m_text += '"';
    for (const char *from = text.begin(); from != text.end();) {
        const char *special = std::find_if(from, text.end(), isSpecial);
        m_text.append(from, special - from);
        if (special == text.end())
            break;
        if (*special == '\n')
            m_text.append("\\n");
        else if (*special >= ' ')
            m_text.append({'\\', *special});
        else
            m_text.append("\\u00").append(QByteArray(1, *special).toHex().toStdString());
        from = special + 1;
    }
    m_text += '"';
}

void JsonWriter::writeWhole(qint64 number)
{
    std::array<char, 20> digits{};
    m_text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
}

void JsonWriter::writeMilliseconds(Duration time)
{
    if (time < 0s)
        m_text += '-';
    const qint64 microseconds = std::abs(time.count());
    writeWhole(microseconds / 1000);
    // The thousand keeps the fraction's leading zeros, and its 1 gives way to the point.
    writeWhole(1000 + microseconds % 1000);
    m_text[m_text.size() - 4] = '.';
}

} // namespace stallscope
