#include "core/import/postman_import.h"
#include "core/base/tr.h"
#include "core/import/form_data.h"
#include "core/import/import.h"
#include "core/scenario/request_template.h"
#include "core/scenario/template.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace stallscope {

namespace {

const QRegularExpression &postmanReference()
{
    static const QRegularExpression reference(R"(\{\{([^{}\n"]{1,200})\}\})");
    return reference;
}

QString fromPostmanText(const QString &text, bool inForm = false)
{
    QString result;
    qsizetype from = 0;
    const auto addPlain = [&](qsizetype end) {
        result += Template::literal(inForm ? formEncoded(text.mid(from, end - from)) : text.mid(from, end - from));
    };
    for (const auto &match : postmanReference().globalMatch(text)) {
        addPlain(match.capturedStart());
        result += "{{" + variableNameFor(match.captured(1).trimmed()) + (inForm ? "|url}}" : "}}");
        from = match.capturedEnd();
    }
    addPlain(text.size());
    return result;
}

QString scalar(const QJsonValue &value)
{
    return value.toVariant().toString();
}

QString offMark(const QJsonValue &row)
{
    return row["disabled"].toBool() ? QString(switchedOff) : QString();
}

/// What a request takes from the folders and the collection around it.
struct Surroundings {
    QJsonValue auth;
    Variables variables;
    QStringList folders;
    bool hasScripts = false;
};

class PostmanRequest {
public:
    PostmanRequest(const QJsonValue &item, const Surroundings &around, QString folder) : m_folder(std::move(folder))
    {
        const QJsonValue request = item["request"].isString() ? QJsonObject{{"url", item["request"]}} : item["request"];
        result.folders = around.folders;
        result.set("name", item["name"].toString());
        result.set("request.method", request["method"].toString("GET"));
        if (const QString notes = request["description"].toString(request["description"]["content"].toString());
            !notes.isEmpty())
            result.set("notes", notes);
        if (item["protocolProfileBehavior"]["followRedirects"].toBool(true))
            result.set("request.follow_redirects", true);
        readUrl(request["url"]);
        readHeaders(request["header"].toArray());
        readAuth(request["auth"].isObject() ? request["auth"] : around.auth);
        readBody(request["body"]);
        result.set("request.url", m_url);
        const QStringList off = m_headers.filter(QRegularExpression("\\A" + switchedOff));
        m_headers.removeIf([&](const QString &line) { return off.contains(line); });
        result.setHeaders(m_headers);
        if (!off.isEmpty())
            result.set("request.headers", QJsonArray::fromStringList(result.scenario.request.headers + off));
        readScripts(item["event"].toArray(), around.hasScripts);
        takeVariables(around.variables);
    }

    Imported result;

private:
    void readUrl(const QJsonValue &url)
    {
        const auto joined = [&](const char *part, QChar between) {
            return url[part].isArray() ? url[part].toVariant().toStringList().join(between) : url[part].toString();
        };
        QStringList query;
        QJsonArray unused;
        for (const QJsonValue row : url["query"].toArray()) {
            const QString pair =
                scalar(row["key"]) + (row["value"].isString() ? '=' + row["value"].toString() : QString());
            row["disabled"].toBool() ? unused.append(fromPostmanText(pair)) : query.append(pair);
        }
        QString text = url.toString(url["raw"].toString());
        if (text.isEmpty())
            text = (url["protocol"].isString() ? url["protocol"].toString() + "://" : "") + joined("host", '.') +
                   (url["port"].isUndefined() ? "" : ':' + scalar(url["port"])) + '/' + joined("path", '/') +
                   (query.isEmpty() ? "" : '?' + query.join('&'));
        for (const QJsonValue variable : url["variable"].toArray()) {
            const QRegularExpression place("(?<=/):" + QRegularExpression::escape(variable["key"].toString()) +
                                           R"((?![\w-]))");
            if (const auto match = place.match(text); match.hasMatch())
                text.replace(match.capturedStart(), match.capturedLength(),
                             scalar(variable["value"]).isEmpty() ? "{{" + variable["key"].toString() + "}}"
                                                                 : scalar(variable["value"]));
        }
        m_url = fromPostmanText(text.startsWith("{{") || text.contains("://") ? text : "http://" + text);
        if (!unused.isEmpty())
            result.set("request.unused_query", unused);
    }

    void readHeaders(const QJsonArray &rows)
    {
        for (const QJsonValue row : rows) {
            const QString name = row["key"].toString();
            const QString value = scalar(row["value"]);
            if (name.contains("idempotency", Qt::CaseInsensitive) &&
                (value == "{{$guid}}" || value == "{{$randomUUID}}") && offMark(row).isEmpty()) {
                result.set("idempotency.key", nameOf(KeyMode::PerCall));
                result.set("idempotency.header", name);
            } else if (!name.isEmpty()) {
                m_headers << offMark(row) + fromPostmanText(value.isEmpty() ? name + ';' : name + ": " + value);
            }
        }
    }

    bool hasHeader(const QString &name) const
    {
        return std::ranges::any_of(
            m_headers, [&](const QString &line) { return line.startsWith(name + ':', Qt::CaseInsensitive); });
    }

    void readAuth(const QJsonValue &auth)
    {
        const QString type = auth["type"].toString("noauth");
        const auto field = [&](const QString &key, bool inForm = false) {
            for (const QJsonValue row : auth[type].toArray()) {
                if (row["key"] == key)
                    return fromPostmanText(scalar(row["value"]), inForm);
            }
            return fromPostmanText(scalar(auth[type][key]), inForm);
        };
        if (type == "noauth" || (type != "apikey" && hasHeader("Authorization")))
            return;
        if (type == "apikey" && field("in") == "query") {
            m_url += (m_url.contains('?') ? '&' : '?') + field("key", true) + '=' + field("value", true);
        } else if (type == "apikey") {
            result.set("auth.type", nameOf(AuthType::ApiKey));
            result.set("auth.header", field("key"));
            result.set("auth.value", field("value"));
        } else if (type == "basic") {
            result.set("auth.type", nameOf(AuthType::Basic));
            result.set("auth.user", field("username"));
            result.set("auth.value", field("password"));
        } else if (const QString token = type == "bearer"   ? field("token")
                                         : type == "oauth2" ? field("accessToken")
                                                            : QString();
                   !token.isEmpty()) {
            result.set("auth.type", nameOf(AuthType::Bearer));
            result.set("auth.value", token);
        } else {
            result.leftOut << Tr::tr("The %1 login was left out.").arg(type);
        }
    }

    void readBody(const QJsonValue &body)
    {
        const QString mode = body["disabled"].toBool() ? QString() : body["mode"].toString();
        QString type;
        QString text;
        if (mode == "raw") {
            const QString language = body["options"]["raw"]["language"].toString("text");
            text = fromPostmanText(body["raw"].toString());
            type = language == "text" ? "text/plain" : language == "html" ? "text/html" : "application/" + language;
        } else if (mode == "urlencoded") {
            QStringList used;
            QStringList unused;
            for (const QJsonValue row : body["urlencoded"].toArray())
                (row["disabled"].toBool() ? unused : used)
                    << fromPostmanText(scalar(row["key"]), true) + '=' + fromPostmanText(scalar(row["value"]), true);
            text = used.join('&');
            if (!unused.isEmpty())
                result.set("request.unused_fields", QJsonArray::fromStringList(unused));
        } else if (mode == "graphql") {
            const QString variables = body["graphql"]["variables"].toString().trimmed();
            text = fromPostmanText(
                graphQlBody(body["graphql"]["query"].toString() + (variables.isEmpty() ? "" : "\n\n" + variables)));
        } else if (mode == "formdata") {
            readForm(body["formdata"].toArray());
        } else if (mode == "file") {
            result.set("request.body_file", QDir(m_folder).absoluteFilePath(body["file"]["src"].toString()));
        }
        if (!text.isEmpty())
            result.set("request.body", text);
        if (!text.isEmpty() && !type.isEmpty() && !hasHeader("Content-Type"))
            m_headers << "Content-Type: " + type;
    }

    void readForm(const QJsonArray &rows)
    {
        QJsonArray lines;
        for (const QJsonValue row : rows) {
            FormField field{scalar(row["key"]), {}, row["contentType"].toString()};
            const QStringList files = row["src"].toVariant().toStringList();
            if (row["type"] != "file") {
                field.value = fromPostmanText(scalar(row["value"]));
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
    }

    void readScripts(const QJsonArray &events, bool inherited)
    {
        bool lost = inherited;
        for (const QJsonValue event : events) {
            const QString script = event["script"]["exec"].toVariant().toStringList().join('\n');
            lost = (event["listen"] == "test" ? !importCaptures(script, result) : !script.trimmed().isEmpty()) || lost;
        }
        if (lost)
            result.leftOut << (result.scenario.capture.isEmpty()
                                   ? Tr::tr("A script was left out.")
                                   : Tr::tr("Of a script, only what it captures was carried over."));
    }

    /// Those that it uses, directly or not.
    void takeVariables(const Variables &defined)
    {
        QStringList texts =
            requestTexts(result.scenario) + result.scenario.request.unusedQuery + result.scenario.request.unusedFields;
        for (qsizetype i = 0; i < texts.size(); ++i) {
            for (const auto &match : postmanReference().globalMatch(QString(texts[i]).remove("{{{{"))) {
                const QString name = match.captured(1).section('|', 0, 0);
                if (!defined.contains(name)) {
                    result.noteUndefined(name, name);
                } else if (!result.scenario.vars.contains(name)) {
                    result.scenario.vars[name] = defined[name];
                    texts << defined[name];
                }
            }
        }
    }

    QString m_folder;
    QString m_url;
    QStringList m_headers;
};

void addPostmanItems(const QJsonValue &group, Surroundings around, const QString &folder,
                     std::vector<Imported> &requests)
{
    around.auth = group["auth"].isObject() ? group["auth"] : around.auth;
    around.variables.insert(postmanVariables(group["variable"].toArray()));
    for (const QJsonValue event : group["event"].toArray())
        around.hasScripts =
            around.hasScripts || !event["script"]["exec"].toVariant().toStringList().join("").trimmed().isEmpty();
    for (const QJsonValue item : group["item"].toArray()) {
        if (item["item"].isArray()) {
            Surroundings inner = around;
            inner.folders << item["name"].toString();
            addPostmanItems(item, inner, folder, requests);
        } else if (!item["request"].isUndefined()) {
            requests.push_back(PostmanRequest(item, around, folder).result);
        }
    }
}

} // namespace

Variables postmanVariables(const QJsonArray &rows)
{
    Variables variables;
    for (const QJsonValue row : rows) {
        if (row["enabled"].toBool(true) && !row["disabled"].toBool() && !scalar(row["key"]).isEmpty())
            variables.insert(variableNameFor(scalar(row["key"])), fromPostmanText(scalar(row["value"])));
    }
    return variables;
}

Imports importPostman(const QJsonObject &collection, const QString &folder)
{
    std::vector<Imported> requests;
    addPostmanItems(collection, {}, folder, requests);
    return requests;
}

} // namespace stallscope
