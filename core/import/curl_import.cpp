#include "core/base/tr.h"
#include "core/http/headers.h"
#include "core/http/url.h"
#include "core/import/curl_policy.h"
#include "core/import/form_data.h"
#include "core/import/import.h"
#include "core/import/shell_words.h"
#include "core/policy/classify.h"
#include "core/scenario/setting.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace stallscope {

namespace {

/// The request that curl would make of its options.
class CurlRequest {
public:
    CurlRequest(Imported base, const ShellWords &command)
        : m_result(std::move(base)), m_input(command.input), m_inputFile(command.inputFile)
    {
    }

    void add(CurlOption option)
    {
        takeStandardInput(option);
        const auto &[name, value] = option;
        const QMap<QString, QString> headerOptions{
            {"user-agent", "User-Agent"}, {"referer", "Referer"}, {"range", "Range"}};
        if (name == "url")
            m_urls << value;
        else if (name == "request")
            m_method = value;
        else if (name == "header" && value.startsWith('@'))
            m_result.leftOut << Tr::tr("The headers in the file %1 were left out.").arg(wordAsTemplate(value.mid(1)));
        else if (name == "header")
            addHeader(value);
        else if (name == "cookie" && value.contains('='))
            m_cookies << value;
        else if (headerOptions.contains(name))
            m_usual[headerOptions[name]] = name == "range" ? "bytes=" + value : QString(value).remove(";auto");
        else if (name.startsWith("data") || name == "json")
            addData(name, value);
        else if (name == "url-query")
            m_query << (value.startsWith('+') ? value.mid(1) : urlEncoded(value));
        else if (name == "form" || name == "form-string")
            addField(value, name == "form");
        else if (name == "upload-file" && value != "-" && value != ".")
            m_upload = value;
        else if (name == "user" || name == "oauth2-bearer")
            setCredentials(name == "user", value);
        else if (QStringList{"get", "head", "globoff", "basic", "disable", "path-as-is"}.contains(name))
            m_switches << name;
        else
            (shapesOnlyOutput(name) ? m_outputOnly : m_unknown) << (name.size() == 1 ? "-" : "--") + name.left(40);
    }

    Imports finish()
    {
        // The value of an option that we do not know looks like a URL without a scheme.
        if (const QStringList whole = m_urls.filter("://"); !whole.isEmpty() && whole.size() < m_urls.size()) {
            m_result.leftOut << Tr::tr("%n argument(s) that are neither an option nor a URL were left out.", nullptr,
                                       static_cast<int>(m_urls.size() - whole.size()));
            m_urls = whole;
        }
        if (m_urls.isEmpty())
            return Problem{Tr::tr("the curl command has no URL")};
        if (!m_unknown.isEmpty())
            m_result.leftOut << Tr::tr("These options have no equivalent here: %1").arg(m_unknown.join(", "));
        if (!m_outputOnly.isEmpty())
            m_result.leftOut << Tr::tr("These options only shape curl's own output: %1").arg(m_outputOnly.join(", "));

        const bool posts = setBody();
        const QString usualMethod = m_switches.contains("head") ? "HEAD"
                                    : !m_upload.isEmpty()       ? "PUT"
                                    : posts                     ? "POST"
                                                                : "GET";
        m_result.set("request.method", m_method.isEmpty() ? usualMethod : m_method);
        if (m_method != m_method.toUpper())
            m_result.leftOut << Tr::tr("The method is sent in capitals.");
        if (m_result.scenario.http.followRedirects && isWrite(m_method.toUpper().toUtf8()) && !m_method.isEmpty())
            m_result.leftOut << Tr::tr("With --request, curl keeps the method after a redirect; here a 303 makes it "
                                       "GET, and so do a 301 and a 302 after POST.");
        setHeaders();
        if (m_input || m_inputFile)
            m_result.leftOut << Tr::tr("The command's standard input was left out.");
        std::vector<Imported> requests;
        for (const QString &url : m_urls.mid(0, 1000)) {
            Imported &request = requests.emplace_back(m_result);
            request.set("request.url", wordAsTemplate(completeUrl(url, request.leftOut)));
            setContinueWait(request);
        }
        return requests;
    }

private:
    void takeStandardInput(CurlOption &option)
    {
        const bool isData =
            option.value == "@-" && QStringList{"data", "data-ascii", "data-binary", "json"}.contains(option.name);
        if (m_inputFile && (isData || (option.name == "upload-file" && option.value == "-"))) {
            option.value.replace('-', *std::exchange(m_inputFile, {}));
        } else if (m_input && isData) {
            option.value = *std::exchange(m_input, {});
            if (option.name == "data" || option.name == "data-ascii")
                option.value.remove('\r').remove('\n');
            if (option.name != "json")
                option.name = "data-raw";
        }
    }

    /// curl asks for 100 Continue by itself before a file upload or a body over 1 MiB, and then waits a second.
    void setContinueWait(Imported &request) const
    {
        const RequestSettings &settings = request.scenario.request;
        const qint64 size =
            settings.bodyFile.isEmpty() ? settings.body.toUtf8().size() : QFileInfo(settings.bodyFile).size();
        const bool asks =
            m_named.contains("expect")
                ? !m_headers.filter(QRegularExpression("(?i)\\Aexpect:.*100-continue")).isEmpty()
                : (size > mebibyte || !m_upload.isEmpty()) && request.scenario.pool.http2 != Http2Mode::PriorKnowledge;
        if (!asks)
            resetSetting(request.scenario, setting("request.expect_continue"));
        else if (!request.scenario.http.expectContinue)
            request.set("request.expect_continue", "1s");
    }
    void addHeader(const QString &line)
    {
        const bool sentEmpty = !line.contains(':') && line.trimmed().endsWith(';');
        const QString name = sentEmpty ? line.trimmed().chopped(1) : line.section(':', 0, 0).trimmed();
        m_named << name.toLower();
        if (sentEmpty)
            m_headers << name + ';';
        else if (!line.contains(':') || !line.section(':', 1).trimmed().isEmpty())
            m_headers << line;
        else
            leaveOut(name);
    }

    void leaveOut(const QString &name)
    {
        if (omitsUsualHeader(name + ':', m_result.scenario.http.requestIdHeader))
            m_headers << name + ':';
    }

    QString urlEncoded(const QString &value)
    {
        if (!value.contains('=') && value.contains('@')) {
            noteFile(value.section('@', 1));
            return {};
        }
        if (holdsVariable(value))
            m_result.leftOut << Tr::tr("A variable's value is not URL-encoded when it is filled in.");
        const qsizetype equals = value.indexOf('=');
        return value.left(equals > 0 ? equals + 1 : 0) + mapWordText(value.mid(equals + 1), formEncoded);
    }

    void noteFile(const QString &path)
    {
        m_result.leftOut
            << (path == "-"
                    ? Tr::tr("The body was to come from standard input, and was left out.")
                    : Tr::tr("The file %1 was left out: a file can only be the whole body.").arg(wordAsTemplate(path)));
    }

    void addData(const QString &name, const QString &value)
    {
        m_hasData = true;
        if (name == "json")
            m_usual["Content-Type"] = m_usual["Accept"] = "application/json";
        if (name != "data-raw" && name != "data-urlencode" && value.startsWith('@')) {
            m_files << value.mid(1);
            if (name == "data" || name == "data-ascii")
                m_result.leftOut << Tr::tr("--data drops a file's line breaks; here the file is sent as it is.");
        } else if (name == "json" && !m_data.isEmpty()) {
            m_data.last() += value;
        } else {
            m_data << (name == "data-urlencode" ? urlEncoded(value) : value);
        }
    }

    void addField(const QString &text, bool hasSyntax)
    {
        static const QRegularExpression syntax(
            R"re(\A(?:"(?<quoted>(?:[^"\\]++|\\.)*+)"(?=;|\z)|(?<bare>[^;]*))(?:;\s*type=(?<type>.*?)(?=;\s*(?:filename|headers|encoder)=|\z))?(?<rest>.*)\z)re",
            QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression escaped(R"(\\(["\\]))");
        m_hasForm = true;
        FormField field{text.section('=', 0, 0), text.section('=', 1)};
        if (hasSyntax && (field.value.startsWith('<') || field.value == "@-"))
            return noteFile(field.value.mid(1));
        if (hasSyntax && field.value.startsWith('@')) {
            field = FormField::parse(QString(text).remove('"'));
        } else if (const auto match = syntax.match(field.value); hasSyntax) {
            field.value = match.captured("bare") + match.captured("quoted").replace(escaped, "\\1");
            field.contentType = match.captured("type");
            if (!match.captured("rest").isEmpty())
                m_result.leftOut
                    << Tr::tr("What follows the semicolon in the form field %1 was left out.").arg(field.name);
        }
        m_fields.append(wordAsTemplate(field.line()));
    }

    void setCredentials(bool basic, const QString &value)
    {
        m_result.set("auth.type", nameOf(basic ? AuthType::Basic : AuthType::Bearer));
        m_result.set("auth.user", basic ? wordAsTemplate(value.section(':', 0, 0)) : "");
        m_result.set("auth.value", wordAsTemplate(basic ? value.section(':', 1) : value));
        if (basic && !value.contains(':'))
            m_result.leftOut << Tr::tr("--user shows no password; put it in auth.value.");
    }

    /// Whether curl would POST it.
    bool setBody()
    {
        const bool inQuery = m_switches.contains("get");
        if (m_files.size() == 1 && m_files[0] != "-" && m_data.isEmpty() && !inQuery)
            m_result.set("request.body_file", wordAsTemplate(m_files.takeFirst()));
        for (const QString &file : m_files)
            noteFile(file);
        if (!m_upload.isEmpty())
            m_result.set("request.body_file", wordAsTemplate(m_upload));
        if (inQuery)
            m_query = m_data + m_query;

        const bool posts = m_hasForm || (m_hasData && !inQuery);
        if (m_hasForm)
            m_result.set("request.form", m_fields);
        else if (posts && !m_data.join('&').isEmpty())
            m_result.set("request.body", wordAsTemplate(m_data.join('&')));
        if (posts && !m_hasForm && !m_usual.contains("Content-Type"))
            m_usual["Content-Type"] = "application/x-www-form-urlencoded";
        return posts;
    }

    void setHeaders()
    {
        if (!m_cookies.isEmpty())
            m_usual["Cookie"] = m_cookies.join("; ");
        for (const auto &[name, value] : m_usual.asKeyValueRange()) {
            if (value.isEmpty())
                leaveOut(name);
            else if (!m_named.contains(name.toLower()))
                m_headers << name + ": " + value;
        }

        const bool otherScheme =
            m_result.scenario.auth.type == AuthType::Basic && std::ranges::any_of(m_unknown, [](const QString &option) {
                return QStringList{"--digest", "--ntlm", "--negotiate", "--anyauth", "--aws-sigv4"}.contains(option);
            });
        if (otherScheme)
            m_result.leftOut << Tr::tr("The credentials were left out: of the HTTP password schemes Stallscope "
                                       "supports only Basic, which would send the password itself.");
        // A header written out wins over --user, in curl too.
        if (m_named.contains("authorization") || otherScheme) {
            m_result.scenario.auth = {};
            m_result.scenario.chosen.removeIf([](const auto &entry) { return entry.key().startsWith("auth."); });
        }
        std::ranges::transform(m_headers, m_headers.begin(), wordAsTemplate);
        m_result.setHeaders(m_headers, Imported::Framing::AsWritten);
    }

    QString completeUrl(QString url, QStringList &leftOut) const
    {
        static const QRegularExpression glob(R"((?<![\\{])\{[^{}]*,[^{}]*\}|(?<!\\)\[\w+-\w+(:\d+)?\])");
        static const QRegularExpression escapedGlob(R"(\\([\[\]{}]))");
        if (!m_switches.contains("globoff")) {
            if (url.contains(glob))
                leftOut << Tr::tr("curl would make several URLs of the braces or brackets; here they are text.");
            url.replace(escapedGlob, "\\1");
        }
        if (!url.contains("://") && !holdsVariable(url.left(1)))
            url.prepend("http://");
        url = url.section('#', 0, 0);
        static const QRegularExpression parts(R"(\A([^/]*//[^/?]*)(/.*)\z)");
        if (const auto match = parts.match(url); match.hasMatch() && !m_switches.contains("path-as-is"))
            url = match.captured(1) + withoutDotSegments(match.captured(2).toUtf8());
        if (!m_upload.isEmpty() && !url.contains('?') && (url.endsWith('/') || url.count('/') == 2))
            url += (url.endsWith('/') ? "" : "/") + QUrl::toPercentEncoding(QFileInfo(m_upload).fileName());
        return m_query.isEmpty() ? url : url + (url.contains('?') ? '&' : '?') + m_query.join('&');
    }

    Imported m_result;
    std::optional<QString> m_input;
    std::optional<QString> m_inputFile;
    QStringList m_urls;
    QString m_method;
    QStringList m_headers;
    QStringList m_named; ///< By -H, in lower case; these win over m_usual.
    QMap<QString, QString> m_usual;
    QStringList m_cookies;
    QStringList m_data;
    QStringList m_files;
    QStringList m_query;
    QJsonArray m_fields;
    QString m_upload;
    bool m_hasData = false;
    bool m_hasForm = false;
    QStringList m_switches;
    QStringList m_outputOnly;
    QStringList m_unknown;
};

} // namespace

Imports importCurl(const QString &command)
{
    if (command.size() > 4 * mebibyte)
        return Problem{Tr::tr("the command is larger than the most allowed, %1").arg(formatSize(4 * mebibyte))};
    const auto split = splitCurlCommand(command);
    auto options = split ? curlOptionsOf(split->words) : split.error();
    if (!options)
        return options.error();

    Imported base{.leftOut = split->leftOut};
    if (const auto next = std::ranges::find(*options, "next", &CurlOption::name); next != options->end()) {
        base.leftOut << Tr::tr("The requests after --next were left out.");
        options->erase(next, options->end());
    }
    if (const Status carried = importCurlPolicy(*options, base); !carried)
        return carried.error();
    CurlRequest request(std::move(base), *split);
    for (const CurlOption &option : *options)
        request.add(option);
    return request.finish();
}

} // namespace stallscope
