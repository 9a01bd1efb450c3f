#include "core/report/indented_json.h"

namespace stallscope {

QString indentedJson(const QString &json)
{
    QString out;
    qsizetype depth = 0;
    bool inString = false;
    const auto newLine = [&] { out += '\n' + QString(2 * std::clamp<qsizetype>(depth, 0, 40), ' '); };
    for (qsizetype i = 0; i < json.size(); ++i) {
        const QChar c = json[i];
        if (inString || c == '"') {
            out += c;
            if (c == '\\')
                out += json.mid(++i, 1);
            inString = inString != (c == '"');
        } else if (const qsizetype end = c == '{' && json.mid(i, 2) == "{{" ? json.indexOf("}}", i) : -1; end > 0) {
            out += json.mid(i, end + 2 - i);
            i = end + 1;
        } else if (c == '}' || c == ']') {
            --depth;
            out = std::move(out).trimmed();
            if (!out.endsWith('{') && !out.endsWith('['))
                newLine();
            out += c;
        } else if (!c.isSpace()) {
            out += c == ':' ? QString(": ") : QString(c);
            depth += c == '{' || c == '[' ? 1 : 0;
            if (c == '{' || c == '[' || c == ',')
                newLine();
        }
    }
    return out;
}

} // namespace stallscope
