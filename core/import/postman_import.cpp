#include "core/base/tr.h"
#include "core/import/form_data.h"
#include "core/import/import.h"
#include "core/import/postman_url.h"
#include "core/policy/classify.h"
#include "core/scenario/request_template.h"

#include <QDir>
#include <QRegularExpression>

namespace stallscope {

namespace {

using TextPlace = PostmanText::Place;

QString offMark(const QJsonValue &row)
{
    return row["disabled"].toBool() ? QString(switchedOff) : QString();
}

QString scriptOf(const QJsonValue &event)
{
    return event["disabled"].toBool() ? QString() : event["script"]["exec"].toVariant().toStringList().join('\n');
}

/// What a request takes from the folders and the collection around it.
struct InheritedSettings {
    void takeSettingsOf(const QJsonValue &item)
    {
        const QJsonObject own = item["protocolProfileBehavior"].toObject();
        for (const QString &name : own.keys())
            behaviour.insert(name, own[name]);
    }

    QJsonValue auth;
    QJsonObject behaviour;
    Variables variables;
    QStringList folders;
    bool hasScripts = false;
};

class PostmanRequest {
public:
    PostmanRequest(const QJsonValue &item, const InheritedSettings &around, QString folder, ImportContext &context)
        : m_context(context), m_text(context.names), m_folder(std::move(folder))
    {
        const QJsonValue request = item["request"].isString() ? QJsonObject{{"url", item["request"]}} : item["request"];
        result.folders = around.folders;
        result.set("name", item["name"].toString());
        result.set("request.method", request["method"].toString("GET"));
        if (const QString notes = request["description"].toString(request["description"]["content"].toString());
            !notes.isEmpty())
            result.set("notes", notes);

        m_url = PostmanUrl::read(request["url"], m_text);
        readHeaders(request["header"]);
        readAuth(request["auth"].isObject() && request["auth"]["type"] != "inherit" ? request["auth"] : around.auth);
        readBehaviour(around.behaviour);
        const QString method = result.scenario.request.method.toUpper();
        const bool prunesBody = QStringList{"GET", "COPY", "PURGE", "UNLOCK"}.contains(method) &&
                                !around.behaviour["disableBodyPruning"].toBool();
        if (!prunesBody && method != "HEAD")
            readBody(request["body"]);
        setUrl(around.variables);
        setHeaders();
        readScripts(item["event"].toArray(), around.hasScripts);
        takeVariables(around.variables);
        // Postman never retries, and its key may be one that the server ignores.
        if (isWrite(result.scenario.request.method.toUpper().toUtf8()))
            result.set("retry.max_attempts", 1);
    }

    Imported result;

private:
    void readHeaders(const QJsonValue &header)
    {
        QJsonArray rows = header.toArray();
        for (const QString &line : header.toString().split('\n', Qt::SkipEmptyParts))
            rows.append(
                QJsonObject{{"key", line.section(':', 0, 0).trimmed()}, {"value", line.section(':', 1).trimmed()}});
        for (const QJsonValue row : rows) {
            const QString name = row["key"].toString();
            const QString value = postmanScalar(row["value"]);
            if (!name.isEmpty() && (row["disabled"].toBool() || !result.takeFreshKey(name, value)))
                m_headers << offMark(row) + m_text(value.isEmpty() ? name + ';' : name + ": " + value);
        }
    }

    void setHeaders()
    {
        const QStringList off = m_headers.filter(QRegularExpression("\\A" + switchedOff));
        m_headers.removeIf([&](const QString &line) { return off.contains(line); });
        result.setHeaders(m_headers);
        if (!off.isEmpty())
            result.set("request.headers", QJsonArray::fromStringList(result.scenario.request.headers + off));
    }

    static bool isHeaderLine(const QString &line, const QString &name)
    {
        return line.startsWith(name + ':', Qt::CaseInsensitive) || line.compare(name + ';', Qt::CaseInsensitive) == 0;
    }

    std::optional<QString> header(const QString &name) const
    {
        const auto found =
            std::ranges::find_if(m_headers, [&](const QString &line) { return isHeaderLine(line, name); });
        return found == m_headers.end() ? std::nullopt : std::optional(found->section(':', 1).trimmed());
    }

    void removeHeader(const QString &name)
    {
        m_headers.removeIf([&](const QString &line) { return isHeaderLine(line, name); });
    }

    void setAuth(AuthType type, const QString &value, const QString &headerName = "Authorization")
    {
        removeHeader(headerName);
        result.set("auth.type", nameOf(type));
        result.set("auth.value", value);
        if (type == AuthType::ApiKey)
            result.set("auth.header", headerName);
    }

    void readAuth(const QJsonValue &auth)
    {
        const QString type = auth["type"].toString("noauth");
        const auto given = [&](const QString &key) {
            for (const QJsonValue row : auth[type].toArray()) {
                if (row["key"] == key)
                    return row["value"];
            }
            return auth[type][key];
        };
        const auto field = [&](const QString &key, TextPlace place = TextPlace::Plain) {
            return m_text(postmanScalar(given(key)), place);
        };

        if (type == "apikey" && given("in") == "query") {
            m_url.setParameter(field("key", TextPlace::Query), field("value", TextPlace::Query));
        } else if (type == "apikey" && !postmanScalar(given("key")).isEmpty()) {
            const QString name = field("key");
            removeHeader(name);
            if (name.contains("{{"))
                m_headers << name + ": " + field("value");
            else
                setAuth(AuthType::ApiKey, field("value"), name);
        } else if (type == "basic") {
            setAuth(AuthType::Basic, field("password"));
            result.set("auth.user", field("username"));
        } else if (type == "bearer" && !postmanScalar(given("token")).isEmpty()) {
            setAuth(AuthType::Bearer, field("token"));
        } else if (type == "oauth2" && !postmanScalar(given("accessToken")).isEmpty()) {
            const QString prefix = given("headerPrefix").isString() ? field("headerPrefix").trimmed() : "Bearer";
            removeHeader("Authorization");
            if (given("addTokenTo") == "queryParams")
                m_url.setParameter("access_token", field("accessToken", TextPlace::Query));
            else if (prefix == "Bearer")
                setAuth(AuthType::Bearer, field("accessToken"));
            else
                m_headers << "Authorization: " + (prefix + ' ' + field("accessToken")).trimmed();
        } else if (!QStringList{"noauth", "inherit", "bearer", "apikey"}.contains(type)) {
            result.leftOut << Tr::tr("The %1 login was left out.").arg(type);
        }
    }

    void readBehaviour(const QJsonObject &behaviour)
    {
        if (behaviour["followRedirects"].toBool(true)) {
            result.set("request.follow_redirects", true);
            const QString method = result.scenario.request.method.toUpper();
            if (behaviour["followOriginalHttpMethod"].toBool())
                result.set("request.redirect_keeps_post", true);
            else if (method != "GET" && method != "HEAD" && method != "POST")
                result.set("request.redirect_all_to_get", true);
            if (behaviour["maxRedirects"].isDouble())
                result.set("request.max_redirects", behaviour["maxRedirects"]);
            if (behaviour["followAuthorizationHeader"].toBool())
                result.leftOut << Tr::tr("The Authorization header does not follow a redirect to another origin.");
        }
        if (!behaviour["strictSSL"].toBool(true))
            result.set("tls.verify", false);
        if (behaviour["disableCookies"].toBool())
            result.set("request.cookies", false);
        const QJsonObject disabled = behaviour["disabledSystemHeaders"].toObject();
        for (const QString name : {"Accept", "Accept-Encoding", "User-Agent", "Content-Type"}) {
            if (disabled[name.toLower()].toBool() && !header(name))
                m_headers << name + ':';
        }
    }

    void readBody(const QJsonValue &body)
    {
        const QString mode = body["disabled"].toBool() ? QString() : body["mode"].toString();
        QString type;
        QString text;
        if (mode == "raw") {
            const QString language = body["options"]["raw"]["language"].toString();
            // With no language and no type, newman would also cut plain text at the "//" of a URL. That is not
            // imitated.
            const auto stated = header("Content-Type");
            const bool isJson = !language.isEmpty() ? language == "json"
                                : stated            ? stated->contains("json")
                                                    : looksLikeJson(body["raw"].toString().toUtf8());
            text = m_text(isJson ? withoutJsonComments(body["raw"].toString()) : body["raw"].toString());
            type = language.isEmpty() || language == "text" ? "text/plain"
                   : language == "html"                     ? "text/html"
                                                            : "application/" + language;
        } else if (mode == "urlencoded") {
            QStringList used;
            QStringList unused;
            for (const QJsonValue row : body["urlencoded"].toArray()) {
                const QString name = m_text(postmanScalar(row["key"]), TextPlace::Form);
                (row["disabled"].toBool() ? unused : used)
                    << name + '=' + m_text(postmanScalar(row["value"]), TextPlace::Form);
            }
            text = used.join('&');
            if (!unused.isEmpty())
                result.set("request.unused_fields", QJsonArray::fromStringList(unused));
        } else if (mode == "graphql") {
            const QString variables = body["graphql"]["variables"].toString().trimmed();
            text = m_text(
                graphQlBody(body["graphql"]["query"].toString() + (variables.isEmpty() ? "" : "\n\n" + variables)));
        } else if (mode == "formdata") {
            readForm(body["formdata"].toArray());
        } else if (mode == "file") {
            result.set("request.body_file", QDir(m_folder).absoluteFilePath(body["file"]["src"].toString()));
        }
        if (!text.isEmpty())
            result.set("request.body", text);
        if (!text.isEmpty() && !type.isEmpty() && !header("Content-Type"))
            m_headers << "Content-Type: " + type;
    }

    void readForm(const QJsonArray &rows)
    {
        QJsonArray lines;
        for (const QJsonValue row : rows) {
            FormField field{postmanScalar(row["key"]), {}, row["contentType"].toString()};
            const QStringList files = row["src"].toVariant().toStringList();
            if (row["type"] != "file") {
                field.value = m_text(postmanScalar(row["value"]));
                lines.append(offMark(row) + field.line());
            } else if (files.value(0).isEmpty()) {
                result.leftOut << Tr::tr("The form field %1 names no file, and was left out.").arg(field.name);
                continue;
            }
            for (const QString &file : row["type"] == "file" ? files : QStringList()) {
                field.file = QDir(m_folder).absoluteFilePath(file);
                lines.append(offMark(row) + field.line());
            }
        }
        result.set("request.form", lines);
        // The form's own type names its boundary.
        if (const QString type = header("Content-Type").value_or("");
            !lines.isEmpty() && (!type.startsWith("multipart/") || type.contains("boundary=")))
            removeHeader("Content-Type");
    }

    /// Postman takes a URL with no scheme for http, and the scheme may or may not be in a variable.
    void setUrl(const Variables &ofCollection)
    {
        const QString url = m_url.text();
        QSet<bool> hasScheme;
        for (const Variables &environment :
             m_context.environments.isEmpty() ? QList<Variables>(1) : m_context.environments.values()) {
            Variables all = ofCollection;
            all.insert(environment);
            const auto outline =
                Template::outline(m_url.start.section('/', 0, 1), all, Template::Undefined::IsElsewhere);
            const QString first = m_url.start.section("}}", 0, 0).mid(2);
            if (outline && (!url.startsWith("{{") || !all.value(first).isEmpty()))
                hasScheme << outline->expand({}).contains(":/");
        }
        if (hasScheme.size() > 1)
            result.leftOut << Tr::tr(
                "In some environments the URL has no scheme; put http:// in front of the host there.");
        result.set("request.url", hasScheme == QSet{false} ? "http://" + url : url);
        if (!m_url.unusedQuery.isEmpty())
            result.set("request.unused_query", QJsonArray::fromStringList(m_url.unusedQuery));
    }

    void readScripts(const QJsonArray &events, bool inherited)
    {
        bool lost = inherited;
        for (const QJsonValue event : events) {
            const QString script = scriptOf(event);
            if (script.contains("skipRequest") || script.contains("setNextRequest"))
                result.leftOut << Tr::tr(
                    "A script skips requests or changes their order. Here a folder's run sends them all, in order.");
            lost = (event["listen"] == "test" ? !importCaptures(script, result, m_context.names, m_context)
                                              : !script.trimmed().isEmpty()) ||
                   lost;
        }
        if (lost)
            result.leftOut << (result.scenario.capture.isEmpty()
                                   ? Tr::tr("A script was left out.")
                                   : Tr::tr("Of a script, only what it captures was carried over."));
    }

    /// Those that it uses, directly or not.
    void takeVariables(const Variables &defined)
    {
        Scenario whole = result.scenario;
        whole.vars = defined;
        whole.request.headers += whole.request.unusedQuery + whole.request.unusedFields;
        for (const QString &name : variablesUsedBy(whole)) {
            if (defined.contains(name))
                result.scenario.vars[name] = defined[name];
            else
                result.noteUndefined(name, name);
        }
    }

    ImportContext &m_context;
    PostmanText m_text;
    QString m_folder;
    PostmanUrl m_url;
    QStringList m_headers;
};

void addPostmanItems(const QJsonValue &group, InheritedSettings around, const QString &folder, ImportContext &context,
                     std::vector<Imported> &requests)
{
    around.auth = group["auth"].isObject() && group["auth"]["type"] != "inherit" ? group["auth"] : around.auth;
    around.takeSettingsOf(group);
    // Postman itself has no variables of a folder, so those only fill gaps.
    for (const Variables own = postmanVariables(group["variable"].toArray(), context.names);
         const QString &name : own.keys())
        around.variables.insert(name, around.variables.value(name, own[name]));
    for (const QJsonValue event : group["event"].toArray())
        around.hasScripts = around.hasScripts || !scriptOf(event).trimmed().isEmpty();

    for (const QJsonValue item : group["item"].toArray()) {
        InheritedSettings inner = around;
        if (item["item"].isArray()) {
            inner.folders << item["name"].toString();
            addPostmanItems(item, inner, folder, context, requests);
        } else if (!item["request"].isUndefined()) {
            inner.takeSettingsOf(item);
            requests.push_back(PostmanRequest(item, inner, folder, context).result);
        }
    }
}

} // namespace

Imports importPostman(const QJsonObject &collection, const QString &folder, ImportContext &context)
{
    context.ofCollection = context.globals;
    context.ofCollection->insert(postmanVariables(collection["variable"].toArray(), context.names));
    std::vector<Imported> requests;
    addPostmanItems(collection, {.variables = *context.ofCollection}, folder, context, requests);
    return requests;
}

} // namespace stallscope
