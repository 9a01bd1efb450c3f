#include "core/base/printable.h"

#include <algorithm>

namespace stallscope {

QString printable(const QString &text)
{
    QString clean = text;
    for (QChar &c : clean) {
        if ((c.category() == QChar::Other_Control && c != '\n' && c != '\t') || c.category() == QChar::Other_Format)
            c = QChar::ReplacementCharacter;
    }
    return clean;
}

QByteArray printableJson(const QByteArray &json)
{
    // In UTF-8 the C1 controls start with the first of these bytes, and the marks of direction with the second.
    const auto next = [&](const char *from) {
        return std::find_if(from, json.end(), [](char c) { return c == '\xc2' || c == '\xe2'; });
    };
    QByteArray escaped;
    const char *copied = json.begin();
    for (const char *at = next(copied); at != json.end(); at = next(at + 1)) {
        const qsizetype size = std::min<qsizetype>(*at == '\xc2' ? 2 : 3, json.end() - at);
        const QChar c = QString::fromUtf8(at, size).front();
        if (c.category() != QChar::Other_Control && c.category() != QChar::Other_Format)
            continue;
        escaped.append(copied, at - copied).append("\\u" + QByteArray::number(c.unicode(), 16).rightJustified(4, '0'));
        copied = at + size;
    }
    return escaped.isEmpty() ? json : escaped.append(copied, json.end() - copied);
}

} // namespace stallscope
