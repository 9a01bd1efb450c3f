#include "core/scenario/request_template.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/http/credentials.h"

#include <QFileInfo>

#include <algorithm>

namespace stallscope {

Result<Template> templateOf(const Scenario &scenario, const QString &key, const QString &text,
                            const Environment &environment)
{
    auto parsed = Template::parse(text, scenario.vars, environment);
    if (!parsed)
        return scenario.problem(key, parsed.error().message);
    const QByteArray expanded = parsed->expand({}).toUtf8();
    if (QByteArray::fromPercentEncoding(expanded).contains(redactedMark().toUtf8()))
        return scenario.problem(key,
                                Tr::tr("%1 stands for a credential that was not saved; put the real one in its place, "
                                       "best as {{secret.NAME}} or {{env.NAME}}")
                                    .arg(redactedMark()));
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
    return result;
}

Result<HttpRequest> RequestTemplate::build(const RunValues &values) const
{
    const auto url = HttpUrl::parse(m_url.expand(values));
    if (!url)
        return m_scenario.problem("request.url", url.error().message);
    HttpRequest request{m_scenario.request.method.toUpper().toUtf8(),
                        *url, {},
                        {},
                        m_body.expand(values).toUtf8(),
                        m_scenario.request.bodyFile};
    if (request.method == "CONNECT")
        return m_scenario.problem("request.method",
                                  Tr::tr("CONNECT opens a tunnel; to use a proxy, set network.proxy"));
    if (const Status added = addUserHeaders(request, values); !added)
        return m_scenario.problem("request.headers", added.error().message);
    if (const Status checked = checkBody(request); !checked)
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

Status RequestTemplate::checkBody(const HttpRequest &request) const
{
    const QFileInfo file(request.bodyFile);
    if (!request.bodyFile.isEmpty() && !request.body.isEmpty())
        return m_scenario.problem("request.body_file", Tr::tr("set either body or body_file, not both"));
    if (!request.bodyFile.isEmpty() && (!file.isFile() || !file.isReadable()))
        return m_scenario.problem("request.body_file",
                                  Tr::tr("%1 is not a file that can be read").arg(request.bodyFile));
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

bool RequestTemplate::variesByCall() const
{
    return m_url.usesCall() || m_authUser.usesCall() || m_authValue.usesCall() || m_body.usesCall() || m_key.usesCall() ||
           std::ranges::any_of(m_headers, &Template::usesCall);
}

QStringList RequestTemplate::outsideValues() const
{
    QStringList values = m_url.outsideValues() + m_body.outsideValues() + m_key.outsideValues() +
                         m_authUser.outsideValues() + m_authValue.outsideValues();
    for (const Template &line : m_headers)
        values += line.outsideValues();
    return values;
}

} // namespace stallscope
