#include "core/scenario/request_template.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/http/credentials.h"
#include "core/scenario/form_field.h"
#include "core/scenario/response_field.h"

#include <QFileInfo>

#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

namespace stallscope {

namespace {

/// A server's value stays one value, unless it is plainly meant as a URL or a path.
QString inUrl(const QString &before, const QString &value)
{
    const bool isPath = value.startsWith('/') && !before.contains('?') && !before.endsWith('/');
    return before.isEmpty() || isPath ? value : QString::fromLatin1(QUrl::toPercentEncoding(value, ":"));
}

QString inBody(const QString &before, const QString &value)
{
    static const QRegularExpression form(R"(\A[^\s<{\[=]+=\S*\z)");
    if (before.contains(form))
        return QString::fromLatin1(QUrl::toPercentEncoding(value));
    const bool isInString = (QString(before).remove("\\\\").remove("\\\"").count('"') % 2) == 1;
    return isInString && looksLikeJson(before.toUtf8()) ? jsonText(value).mid(1).chopped(1) : value;
}

/// Names each value that was redacted: "request.body (password, cvc)".
QStringList redactedPlaces(const Scenario &scenario)
{
    // The name before the mark: of a header, a parameter, or a field in JSON, XML, YAML or a form.
    static const QRegularExpression named(R"re((?:([\w.%\[\]-]++)\\?["']?\s*+[:=>]\s*+(?:\\?["']|\||\w++ )?\s*+)?)re" +
                                          redactedMark());
    QStringList places;
    const auto look = [&](const QString &key, const QString &text) {
        const QString plain = QString(text).replace(QUrl::toPercentEncoding(redactedMark()), redactedMark());
        QStringList names;
        for (const auto &match : named.globalMatch(plain.contains(redactedMark()) ? plain : QString()))
            names << match.captured(1);
        if (names.isEmpty())
            return;
        names.removeAll(QString());
        names.removeDuplicates();
        places << (names.isEmpty() ? key : key + " (" + names.mid(0, 20).join(", ") + ')');
    };
    const RequestSettings &request = scenario.request;
    look("request.url", request.url);
    look("request.headers", request.headers.join('\n'));
    look("request.body", request.body);
    look("request.form", request.form.join('\n'));
    look("auth.user", scenario.auth.user);
    look("auth.value", scenario.auth.value);
    look("auth.client_secret", scenario.auth.clientSecret);
    look("idempotency.value", scenario.idempotency.value);
    look("idempotency.store", scenario.idempotency.store);
    look("network.proxy", scenario.network.proxy);
    look("tls.key_password", scenario.tls.keyPassword);
    const QSet<QString> used = variablesUsedBy(scenario);
    for (const auto &[name, value] : scenario.vars.asKeyValueRange())
        look("vars." + name, used.contains(name) ? value : QString());
    return places;
}

} // namespace

QStringList requestTexts(const Scenario &scenario)
{
    return scenario.request.headers + scenario.request.form +
           QStringList{scenario.request.url, scenario.request.body, scenario.idempotency.value, scenario.auth.user,
                       scenario.auth.value};
}

QSet<QString> variablesUsedBy(const Scenario &scenario)
{
    QSet<QString> names;
    for (const QString &text : requestTexts(scenario)) {
        if (const auto outline = Template::outline(text, scenario.vars, Template::Undefined::IsElsewhere))
            names.unite({outline->variables().begin(), outline->variables().end()});
    }
    return names;
}

QStringList bodyFiles(const Scenario &scenario)
{
    QStringList files{scenario.request.bodyFile};
    for (const QString &line : scenario.request.form)
        files << FormField::parse(line).file;
    files.removeAll(QString());
    return files;
}

Result<Template> templateOf(const Scenario &scenario, const QString &key, const QString &text,
                            const Environment &environment)
{
    auto parsed = Template::parse(text, scenario.vars, environment);
    if (!parsed)
        return scenario.problem(key, parsed.error().message);
    const QByteArray expanded = parsed->expand({}).toUtf8();
    if (percentDecoded(expanded).contains(redactedMark().toUtf8()))
        return scenario.problem(
            key, Tr::tr("these values were not saved, and %1 stands in their place: %2. Put the real ones back, "
                        "best as {{secret.NAME}} or {{env.NAME}}")
                     .arg(redactedMark(), redactedPlaces(scenario).join("; ")));
    return parsed;
}

Result<RequestTemplate> RequestTemplate::make(const Scenario &scenario, const Environment &environment)
{
    RequestTemplate result;
    result.m_scenario = scenario;
    const auto read = [&](Template &into, const QString &key, const QString &text) {
        return assign(into, templateOf(scenario, key, text, environment));
    };
    for (const Status &status : {read(result.m_url, "request.url", scenario.request.url),
                                 read(result.m_body, "request.body", scenario.request.body),
                                 read(result.m_authUser, "auth.user", scenario.auth.user),
                                 read(result.m_authValue, "auth.value", scenario.auth.value),
                                 read(result.m_key, "idempotency.value", scenario.idempotency.value)}) {
        if (!status)
            return status.error();
    }
    for (const QString &line : scenario.request.headers) {
        if (const Status status = read(result.m_headers.emplace_back(), "request.headers", line); !status)
            return status.error();
    }
    for (const QString &line : scenario.request.form) {
        if (const Status status =
                read(result.m_formValues.emplace_back(), "request.form", FormField::parse(line).value);
            !status)
            return status.error();
    }
    return result;
}

Result<HttpRequest> RequestTemplate::build(const RunValues &values) const
{
    const auto url = HttpUrl::parse(m_url.expand(values, inUrl));
    if (!url)
        return m_scenario.problem("request.url", url.error().message);
    HttpRequest request{m_scenario.request.method.toUpper().toUtf8(), *url};
    if (request.method == "CONNECT")
        return m_scenario.problem("request.method",
                                  Tr::tr("CONNECT opens a tunnel; to use a proxy, set network.proxy"));
    if (const Status added = addUserHeaders(request, values); !added)
        return m_scenario.problem("request.headers", added.error().message);
    if (const Status checked = addBody(request, values); !checked)
        return checked.error();
    if (const Status added = addAuth(request, values); !added)
        return added.error();
    request.addUrlLogin();
    request.addUsualHeaders(m_scenario.http.compression, m_scenario.http.expectContinue.has_value());
    return request;
}

Status RequestTemplate::addUserHeaders(HttpRequest &request, const RunValues &values) const
{
    for (const Template &line : m_headers) {
        const QString text = line.expand(values);
        const auto header = parseHeader(text);
        if (!header)
            return header.error();
        if (omitsUsualHeader(text, m_scenario.http.requestIdHeader))
            request.omitted << header->name.toLower();
        else
            request.headers.append(*header);
    }
    return Done{};
}

Status RequestTemplate::addAuth(HttpRequest &request, const RunValues &values) const
{
    const AuthSettings &auth = m_scenario.auth;
    if (auth.signsIn()) {
        // The header is added to each attempt, with the credential of the moment.
        const QString name = auth.type == AuthType::ApiKey ? auth.header : "Authorization";
        if (findHeader(request.headers, name.toUtf8()) || !request.url.user().isEmpty())
            return m_scenario.problem(
                auth.command.isEmpty() ? "auth.type" : "auth.command",
                Tr::tr("the request has its own %1 header; remove that, or set auth.type to none").arg(name));
        return Done{};
    }
    if (auth.type == AuthType::None)
        return Done{};
    const QString value = m_authValue.expand(values);
    const auto header = parseHeader(auth.type == AuthType::ApiKey ? auth.header + ':' + value
                                    : auth.type == AuthType::Bearer
                                        ? "Authorization: Bearer " + value
                                        : "Authorization: " + basicCredentials(m_authUser.expand(values), value));
    if (!header)
        return m_scenario.problem("auth.value", header.error().message);
    if (value.isEmpty() && auth.type != AuthType::Basic)
        return m_scenario.problem("auth.value", Tr::tr("the credential is empty"));
    if (findHeader(request.headers, header->name))
        return m_scenario.problem(
            "auth.type",
            Tr::tr("the request has its own %1 header; remove that, or set this to none").arg(header->name));
    request.headers.append(*header);
    return Done{};
}

Status RequestTemplate::addBody(HttpRequest &request, const RunValues &values) const
{
    const RequestSettings &own = m_scenario.request;
    const QString key = own.form.isEmpty() ? "request.body_file" : "request.form";
    if (!own.bodyFile.isEmpty() && !own.body.isEmpty())
        return m_scenario.problem("request.body_file", Tr::tr("set either body or body_file, not both"));
    if (!own.form.isEmpty() && !(own.bodyFile + own.body).isEmpty())
        return m_scenario.problem(key, Tr::tr("a form is the whole body; remove body and body_file"));
    for (const QString &path : bodyFiles(m_scenario)) {
        if (const QFileInfo file(path); !file.isFile() || !file.isReadable())
            return m_scenario.problem(key, Tr::tr("%1 is not a file that can be read").arg(path));
    }

    request.body = m_body.expand(values, inBody).toUtf8();
    if (!own.bodyFile.isEmpty())
        request.parts = {{{}, own.bodyFile}};
    std::vector<FormField> fields;
    for (const QString &line : own.form) {
        fields.push_back(FormField::parse(line));
        fields.back().value = m_formValues[fields.size() - 1].expand(values);
    }
    if (!fields.empty())
        setMultipartBody(request, fields);
    if (request.method == "HEAD" && request.hasBody())
        return m_scenario.problem("request.method", Tr::tr("HEAD cannot have a body"));
    return Done{};
}

Result<QByteArray> RequestTemplate::fixedKey(const RunValues &values) const
{
    const auto header = parseHeader(m_scenario.idempotency.header + ':' + m_key.expand(values));
    if (!header)
        return m_scenario.problem("idempotency.value", header.error().message);
    if (header->value.isEmpty())
        return m_scenario.problem("idempotency.value", Tr::tr("a fixed key needs a value"));
    return header->value;
}

std::vector<const Template *> RequestTemplate::templates() const
{
    std::vector all{&m_url, &m_body, &m_key, &m_authUser, &m_authValue};
    for (const auto *list : {&m_headers, &m_formValues})
        std::ranges::transform(*list, std::back_inserter(all), [](const Template &each) { return &each; });
    return all;
}

bool RequestTemplate::variesByCall() const
{
    return std::ranges::any_of(templates(), &Template::variesByCall);
}

QStringList RequestTemplate::outsideValues() const
{
    QStringList values;
    for (const Template *each : templates())
        values += each->outsideValues();
    return values;
}

} // namespace stallscope
