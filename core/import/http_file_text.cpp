#include "core/import/http_file_text.h"

#include "core/http/http_request.h"

#include <QRegularExpression>

namespace stallscope {

QRegularExpressionMatch httpFileDefinition(const QString &line)
{
    static const QRegularExpression definition(R"(\A\s*@([^\s=]+)\s*=\s*(.*?)\s*\z)");
    return definition.match(line);
}

bool isHttpFileComment(const QString &line)
{
    const QStringView text = QStringView(line).trimmed();
    return text.startsWith('#') || text.startsWith(u"//");
}

bool followsHttpFileRequest(const QString &line)
{
    static const QRegularExpression start(R"(\A(> +(\{%|\S+\.[jt]s)|>>!? |<> |\?\? |\{\{\s*\z))");
    return line.contains(start);
}

qsizetype endOfHttpFileRequest(const QStringList &lines, qsizetype from)
{
    static const QRegularExpression requestLine(
        R"(\A(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|GRAPHQL) +(https?://|\{\{|/|localhost)(\{\{.*?\}\}|\S)*+( +HTTP/[\d.]+)?\s*\z)");
    // A batch's body is made of request lines.
    static const QRegularExpression batch(R"((?i)\Acontent-type:\s*(multipart/|(message|application)/http))");
    bool started = false;
    bool inBatch = false;
    for (qsizetype to = from; to < lines.size(); ++to) {
        const QString &line = lines[to];
        if (to > from && line.startsWith("###"))
            return to;
        inBatch = (inBatch || line.contains(batch)) && !followsHttpFileRequest(line);
        if (!line.contains(requestLine) || !std::exchange(started, true) || inBatch)
            continue;
        // A bare path is a request only with its host.
        if (line.section(' ', 1, 1, QString::SectionSkipEmpty).startsWith('/') &&
            !lines.value(to + 1).startsWith("host:", Qt::CaseInsensitive))
            continue;
        // Its name and its variables stand right above it.
        qsizetype start = to;
        while (isHttpFileComment(lines[start - 1]) || httpFileDefinition(lines[start - 1]).hasMatch())
            --start;
        if (const QString &above = lines[start - 1]; above.trimmed().isEmpty() || followsHttpFileRequest(above) ||
                                                     above.trimmed().endsWith("%}") || above.contains(requestLine))
            return start;
    }
    return lines.size();
}

QString httpFileBody(QStringList lines, const QString &contentType)
{
    const auto isBlank = [](const QString &line) { return line.trimmed().isEmpty(); };
    QStringList meant = lines;
    meant.removeIf(isHttpFileComment);
    const bool isForm = contentType.contains("x-www-form-urlencoded");
    // In any other body, a line that looks like a comment may be meant.
    if (isForm || contentType.contains("json") || (contentType.isEmpty() && looksLikeJson(meant.join('\n').toUtf8())) ||
        (contentType.isEmpty() && std::ranges::all_of(meant, isBlank)))
        lines = meant;
    // Variables after a blank line belong to the file.
    for (qsizetype at = lines.size() - 1; at >= 0 && (isBlank(lines[at]) || httpFileDefinition(lines[at]).hasMatch());
         --at) {
        if (isBlank(lines[at]))
            lines.resize(at);
    }
    while (!lines.isEmpty() && isBlank(lines.first()))
        lines.removeFirst();
    if (lines.isEmpty())
        return {};
    if (contentType.contains("multipart/"))
        return lines.join("\r\n") + "\r\n";
    QString body = lines.join('\n');
    // VS Code starts a form's line with the ampersand. JetBrains ends it so, and allows spaces around the equals sign.
    static const QRegularExpression lineBreak(R"(\s*\n\s*&\s*|\s*&\s*\n\s*|\s+&\s+)");
    static const QRegularExpression spacedField(R"((?:\A|&)[^=&\s]++\K += *)");
    return isForm ? body.replace(lineBreak, "&").replace(spacedField, "=").trimmed() : body;
}

} // namespace stallscope
