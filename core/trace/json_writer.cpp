#include "core/trace/json_writer.h"

#include <charconv>
#include <cstring>

namespace stallscope {

namespace {

/// Whether it is ASCII with nothing to escape, as most text is. It looks at eight bytes at a time.
bool isPlainText(QByteArrayView text)
{
    constexpr quint64 ones = 0x0101010101010101;
    quint64 found = 0;
    const auto check = [&](quint64 word) {
        // A byte's top bit ends up set if it was set, or if a subtraction borrows.
        found |= word | (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones);
    };
    for (quint64 word = 0; text.size() >= 8; text = text.sliced(8)) {
        std::memcpy(&word, text.data(), 8);
        check(word);
    }
    for (const unsigned char c : text)
        check(ones * c);
    return (found & ones * 0x80) == 0;
}

} // namespace

void JsonWriter::writeText(QByteArrayView text)
{
    const auto isSpecial = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    const bool isPlain = isPlainText(text);
    if (!isPlain && !text.isValidUtf8())
        return writeText(QString::fromUtf8(text).toUtf8());
    m_text += '"';
    for (const char *from = text.begin(); from != text.end();) {
        const char *special = isPlain ? text.end() : std::find_if(from, text.end(), isSpecial);
        m_text += std::string_view(from, special);
        if (special == text.end())
            break;
        m_text += '\\';
        if (*special == '\n' || *special >= ' ')
            m_text += *special == '\n' ? 'n' : *special;
        else
            m_text += "u00" + QByteArray(1, *special).toHex().toStdString();
        from = special + 1;
    }
    m_text += '"';
}

void JsonWriter::writeWhole(qint64 number)
{
    std::array<char, 20> digits{};
    m_text += std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

void JsonWriter::writeMilliseconds(Duration time)
{
    if (time < 0s)
        m_text += '-';
    const qint64 microseconds = std::abs(time.count());
    writeWhole(microseconds / 1000);
    // The thousand keeps the fraction's leading zeros, and its 1 gives way to the point.
    writeWhole(1000 + microseconds % 1000);
    m_text.bytes().last(4).front() = '.';
}

} // namespace stallscope
