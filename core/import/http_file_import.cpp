#include "core/base/tr.h"
#include "core/import/form_data.h"
#include "core/import/http_file_text.h"
#include "core/import/import.h"
#include "core/import/shell_words.h"
#include "core/scenario/template.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace stallscope {

namespace {

using FileVariables = QMap<QString, QString>;

/// One request of a file in the dialect of VS Code's REST Client, JetBrains, httpyac and Visual Studio.
class HttpBlock {
public:
    HttpBlock(QStringList lines, FileVariables &variables, QString folder, VariableNames &names)
        : m_lines(std::move(lines)), m_variables(variables), m_fileNames(names), m_folder(std::move(folder))
    {
    }

    Imports read()
    {
        readPreamble();
        if (m_lines.isEmpty())
            return std::vector<Imported>();
        if (looksLikeCurl(m_lines.first() + '\n'))
            return importCurl(m_lines.join('\n'));

        static const QRegularExpression requestLine(
            R"(\A(?:([A-Za-z-]+)\s+)?(\S.*?)(?:\s+HTTP/[\d.]+(?: \(Prior Knowledge\))?)?\z)");
        QString first = m_lines.takeFirst().trimmed();
        static const QRegularExpression continuation(R"(\A(\s*[?&]|\s+/))");
        while (!m_lines.isEmpty() && (isHttpFileComment(m_lines.first()) || m_lines.first().contains(continuation))) {
            if (const QString line = m_lines.takeFirst().trimmed(); !isHttpFileComment(line))
                first.insert(first.indexOf(QRegularExpression(R"(\s+HTTP/[\d.]+( \(.*\))?\z|\z)")), line);
        }
        const auto match = requestLine.match(first);
        const QString method = match.captured(1).toUpper();
        QString url = match.captured(2);
        static const QRegularExpression target(R"(\A(https?://|/|\{\{|localhost|[\w-]+(\.[\w-]+)+(:\d+)?(/|\z)))",
                                               QRegularExpression::CaseInsensitiveOption);
        if (!url.contains(target) || method == "WEBSOCKET" || method == "GRPC")
            return Problem{Tr::tr("this line should start an HTTP request, like \"GET https://example.com\"")};

        dropWhatFollows();
        QStringList headers = readHeaders();
        const bool isGraphQl = headers.removeIf([](const QString &line) {
            return line.toLower().remove(' ') == "x-request-type:graphql";
        }) > 0 || method == "GRAPHQL";
        if (const QString host = headers.filter(QRegularExpression("^(?i)host:")).value(0).section(':', 1).trimmed();
            url.startsWith('/'))
            url.prepend(filledIn(host).contains("://") ? host
                                                       : (host.endsWith(":443") ? "https://" : "http://") + host);
        else if (const QString whole = filledIn(url);
                 !whole.section('?', 0, 0).contains("://") && !whole.startsWith("{{"))
            url.prepend("http://");
        m_result.set("request.method", method.isEmpty() ? "GET" : method == "GRAPHQL" ? "POST" : method);
        m_result.set("request.url", converted(url));
        if (first.endsWith("(Prior Knowledge)"))
            m_result.set("pool.http2", "prior-knowledge");
        readBody(filledIn(headers.filter(QRegularExpression("^(?i)content-type:")).value(0)).toLower(), isGraphQl);
        if (!m_result.scenario.request.form.isEmpty())
            headers = headers.filter(QRegularExpression("^(?i)(?!content-type:)"));
        setHeaders(headers);
        return std::vector{m_result};
    }

    qsizetype linesLeft() const { return m_lines.size(); }

private:
    void readPreamble()
    {
        static const QRegularExpression directive(R"(\A\s*(?:#|//)\s*@([\w-]+)[\s=]*(.*))");
        for (; !m_lines.isEmpty(); m_lines.removeFirst()) {
            const QString line = m_lines.first().trimmed();
            if (const auto defined = httpFileDefinition(line); defined.hasMatch()) {
                m_variables.insert(defined.captured(1), defined.captured(2));
            } else if (const auto match = directive.match(line); match.hasMatch()) {
                if (match.captured(1) == "name")
                    m_result.set("name", m_result.handle = match.captured(2));
                else if (match.captured(1) != "no-redirect")
                    m_result.leftOut << Tr::tr("The directive @%1 was left out.").arg(match.captured(1));
            } else if (line.startsWith("###") && !QString(line).remove('#').trimmed().isEmpty()) {
                m_result.set("name", line.mid(3).trimmed());
            } else if (line.startsWith('<')) {
                m_result.leftOut << Tr::tr("A script was left out.");
                while (line.contains("{%") && m_lines.size() > 1 && !m_lines.first().contains("%}"))
                    m_lines.removeFirst();
            } else if (!line.isEmpty() && !isHttpFileComment(line)) {
                return;
            }
        }
    }

    void dropWhatFollows()
    {
        const auto end = std::ranges::find_if(m_lines, followsHttpFileRequest);
        const bool onlyCaptures = importCaptures(m_lines.mid(end - m_lines.begin()).join('\n'), m_result, m_fileNames);
        for (bool inScript = false; const QString &line : m_lines.mid(end - m_lines.begin())) {
            if (onlyCaptures)
                break;
            if (line.startsWith("?? "))
                m_result.leftOut << Tr::tr("The assertion \"%1\" was left out.").arg(line.mid(3).trimmed().left(80));
            else if (followsHttpFileRequest(line))
                m_result.leftOut << Tr::tr("A script was left out.");
            else if (!inScript && !line.trimmed().isEmpty() && !isHttpFileComment(line) &&
                     !httpFileDefinition(line).hasMatch())
                m_result.leftOut << Tr::tr("Text after a script or an assertion was left out.");
            inScript = (inScript || line.contains("{%") || line.trimmed() == "{{") && !line.contains("%}") &&
                       line.trimmed() != "}}";
        }
        m_lines.erase(end, m_lines.end());
    }

    /// With the values that the file itself gives, to see what the text stands for.
    QString filledIn(QString text) const
    {
        static const QRegularExpression reference(R"(\{\{\s*([^{}\s]+)\s*\}\})");
        qsizetype from = 0;
        for (int turns = 0; turns < 100 && text.size() < 64 * kibibyte; ++turns) {
            const auto match = reference.match(text, from);
            if (!match.hasMatch())
                break;
            const auto value = m_variables.constFind(match.captured(1));
            from = value == m_variables.cend() ? match.capturedEnd() : match.capturedStart();
            if (value != m_variables.cend())
                text.replace(from, match.capturedLength(), *value);
        }
        return text;
    }

    QStringList readHeaders()
    {
        QStringList headers;
        while (!m_lines.isEmpty() && !m_lines.first().trimmed().isEmpty()) {
            if (const QString line = m_lines.takeFirst().trimmed(); !isHttpFileComment(line))
                headers << line;
        }
        return headers;
    }

    void setHeaders(const QStringList &headers)
    {

        // These clients do the base64 themselves when they see a user and a password.
        static const QRegularExpression plainLogin(R"(\Aauthorization:\s*basic\s+((?:\{\{.*?\}\}|[^\s:{])+)[\s:]+(.+))",
                                                   QRegularExpression::CaseInsensitiveOption);
        // For these they work the header out from what follows, which must not be sent itself.
        static const QRegularExpression otherLogin(
            R"(\A(?:proxy-)?authorization:\s*(?|(digest)\s++(?![\w*]+\s*=)|(aws|cognito|ntlm|negotiate|oauth2|openid)\s++\S++\s++\S))",
            QRegularExpression::CaseInsensitiveOption);
        QStringList lines;
        for (const QString &line : headers) {
            const auto login = plainLogin.match(line.contains(plainLogin) ? line : filledIn(line));
            if (m_result.takeFreshKey(line.section(':', 0, 0).trimmed(), line.section(':', 1)))
                continue;
            if (const auto other = otherLogin.match(filledIn(line)); other.hasMatch()) {
                m_result.leftOut << Tr::tr("The %1 authentication was left out: Stallscope does not support it, and "
                                           "the header as written would send the password itself.")
                                        .arg(other.captured(1));
            } else if (login.hasMatch()) {
                m_result.set("auth.type", nameOf(AuthType::Basic));
                m_result.set("auth.user", converted(login.captured(1)));
                m_result.set("auth.value", converted(login.captured(2)));
            } else {
                lines << converted(line);
            }
        }
        m_result.setHeaders(lines);
    }

    void readBody(const QString &contentType, bool isGraphQl)
    {
        // JSON that carries a query is no JSON yet, and GraphQL has comments of its own.
        m_lines = httpFileBody(m_lines, isGraphQl ? "graphql" : contentType).split('\n');
        static const QRegularExpression include(R"(\A<(@\w*)?\s+(.+?)\s*\z)");
        if (const auto file = include.match(m_lines.value(0));
            file.hasMatch() && !isGraphQl && std::all_of(m_lines.begin() + 1, m_lines.end(), [](const QString &line) {
                return line.trimmed().isEmpty() || isHttpFileComment(line);
            })) {
            if (!file.captured(1).isEmpty())
                m_result.leftOut << Tr::tr("Variables in the body's file are not filled in.");
            return m_result.set("request.body_file",
                                QDir::cleanPath(QDir(m_folder).absoluteFilePath(file.captured(2))));
        }
        if (contentType.contains("multipart/form-data") && !m_lines.filter(include).isEmpty())
            return readFormWithFiles(include);
        for (const QString &line : m_lines.filter(include))
            m_result.leftOut << Tr::tr("The file %1 was left out: a file can only be the whole body.")
                                    .arg(include.match(line).captured(2));
        m_lines.replaceInStrings(include, contentType.contains("multipart/") ? "\r" : "");
        if (const QString body = m_lines.join('\n'); !body.isEmpty())
            m_result.set("request.body", converted(isGraphQl ? graphQlBody(body) : body));
    }

    void readFormWithFiles(const QRegularExpression &include)
    {
        const auto valueOf = [](const QString &head, const QString &pattern) {
            return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(head).captured(1);
        };
        QJsonArray lines;
        for (const QString &part : m_lines.join('\n').remove('\r').split(m_lines.first().trimmed())) {
            const QString head = part.section("\n\n", 0, 0);
            const QString content = part.section("\n\n", 1).remove(QRegularExpression(R"(\n\z)"));
            FormField field{valueOf(head, R"re(\bname="?([^";\n]*))re"), {}, valueOf(head, R"(content-type:\s*(\S+))")};
            if (const auto file = include.match(content); file.hasMatch()) {
                field.file = QDir::cleanPath(QDir(m_folder).absoluteFilePath(file.captured(2)));
                field.fileName = valueOf(head, R"re(\bfilename="?([^";\n]*))re");
            } else {
                field.value = converted(content);
            }
            if (!field.name.isEmpty())
                lines.append(field.line());
        }
        m_result.set("request.form", lines);
    }

    /// Its references in our form. The variables that it uses, and only those, join the scenario.
    QString converted(const QString &text, int depth = 0)
    {
        static const QRegularExpression reference(R"(\{\{\s*([^{}\n"]{1,200}?)\s*\}\})");
        QString result;
        qsizetype from = 0;
        for (const auto &match : reference.globalMatch(text)) {
            result += Template::literal(text.mid(from, match.capturedStart() - from)) + "{{" +
                      nameFor(match.captured(1), depth) + "}}";
            from = match.capturedEnd();
        }
        return result + Template::literal(text.mid(from));
    }

    QString nameFor(const QString &theirs, int depth)
    {
        static const QRegularExpression environment(R"(\A\$(?:processEnv\s+|env\.)(\w+)\z)");
        if (const auto match = environment.match(theirs); match.hasMatch())
            return "env." + match.captured(1);
        if (const auto dynamic = m_dynamic.ours(theirs))
            return *dynamic;
        if (m_names.contains(theirs))
            return m_names[theirs];

        // The answer to another request of the file, named directly or through a variable.
        static const QRegularExpression chained(
            R"(\A(?:\{\{\s*)?([\w-]+)\.response\.(?:headers\.([\w.-]+)|body\.(?:\*|\$?([^{}\s]*)))(?:\s*\}\})?\z)");
        const auto link = chained.match(m_variables.value(theirs, theirs).trimmed());
        QString ours = m_fileNames.ours(
            link.hasMatch() ? QString(theirs).remove(".response.body").remove(".response.headers") : theirs);
        m_names.insert(theirs, ours);
        const QString path = link.captured(3).replace('\'', '"');
        if (link.hasMatch())
            m_result.links.push_back({ours, link.captured(1),
                                      link.hasCaptured(2)                            ? "header." + link.captured(2)
                                      : path.isEmpty()                               ? "body"
                                      : path.contains(QRegularExpression(R"(\A\w)")) ? "json." + path
                                                                                     : "json" + path});
        else if (m_variables.contains(theirs) && depth < 32)
            m_result.set("vars." + ours, converted(m_variables[theirs], depth + 1));
        if (link.hasMatch() || !m_result.scenario.vars.contains(ours))
            m_result.noteUndefined(theirs, ours);
        return ours;
    }

    QStringList m_lines;
    FileVariables &m_variables;
    VariableNames &m_fileNames;
    DynamicVariables m_dynamic;
    QString m_folder;
    QMap<QString, QString> m_names;
    Imported m_result;
};

} // namespace

Imports importHttpFile(const QString &text, const QString &folder, VariableNames &names)
{
    if (text.size() > 16 * mebibyte)
        return Problem{Tr::tr("the file is larger than the most allowed, %1").arg(formatSize(16 * mebibyte))};
    const QStringList lines = text.split(QRegularExpression("\r\n|\n|\r"));
    // A variable may be used above its first definition.
    FileVariables variables;
    for (const QString &line : lines) {
        if (const auto defined = httpFileDefinition(line);
            defined.hasMatch() && !variables.contains(defined.captured(1)))
            variables.insert(defined.captured(1), defined.captured(2));
    }

    std::vector<Imported> requests;
    std::optional<Problem> firstProblem;
    QStringList skipped;
    for (qsizetype from = 0, to = 0; from < lines.size(); from = to) {
        to = endOfHttpFileRequest(lines, from);
        HttpBlock block(lines.mid(from, to - from), variables, folder, names);
        if (const Imports found = block.read()) {
            requests.insert(requests.end(), found->begin(), found->end());
        } else {
            const int line = static_cast<int>(to - block.linesLeft());
            firstProblem = firstProblem.value_or(Problem{found.error().message, {}, {{}, line}});
            skipped << QString::number(line);
        }
        if (requests.size() > 100'000)
            return Problem{Tr::tr("the file holds more than %1 requests").arg(100'000)};
    }
    if (requests.empty() && firstProblem)
        return *firstProblem;
    for (Imported &request : requests) {
        if (firstProblem)
            request.leftOut << Tr::tr("What starts at these lines is not an HTTP request, and was skipped: %1")
                                   .arg(skipped.mid(0, 20).join(", "));
    }
    return requests;
}

} // namespace stallscope
