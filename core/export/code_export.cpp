#include "core/export/code_export.h"

#include "core/base/files.h"
#include "core/http/credentials.h"
#include "core/http/http_request.h"
#include "core/net/routes.h"
#include "core/policy/classify.h"
#include "core/policy/worst_case.h"
#include "core/scenario/request_template.h"
#include "core/scenario/setting.h"
#include "core/scenario/template.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace stallscope {

namespace {

using CodePiece = CodeRequest::Piece;

class CodeReader {
public:
    explicit CodeReader(CodeRequest &request) : m_request(request) {}

    /// `role` names the variable for a credential that was not saved.
    CodeRequest::Text read(const QString &text, const QString &role)
    {
        const auto outline = Template::outline(text, m_request.scenario.vars);
        if (!outline) {
            status = outline.error();
            return {};
        }
        CodeRequest::Text pieces;
        for (const Template::Piece &piece : outline->pieces()) {
            if (piece.kind == Template::Kind::Call)
                pieces.push_back({CodePiece::Kind::Call});
            else if (piece.kind == Template::Kind::Generated)
                pieces.push_back(generated(piece.text));
            else if (piece.kind != Template::Kind::Text)
                pieces.push_back(referenced(piece));
            else
                addText(pieces, piece.text, role);
        }
        return pieces;
    }

    Status status = Done{};

private:
    void addText(CodeRequest::Text &pieces, const QString &text, const QString &role)
    {
        for (bool first = true; const QString &part : text.split(redactedMark())) {
            if (!std::exchange(first, false))
                pieces.push_back(newVariable(role.toUpper()));
            if (!part.isEmpty())
                pieces.push_back({CodePiece::Kind::Text, part});
        }
    }

    CodePiece generated(const QString &name)
    {
        if (!m_request.generated.contains(name))
            m_request.generated << name;
        return {CodePiece::Kind::Generated, name};
    }

    CodePiece referenced(const Template::Piece &piece)
    {
        const QString name =
            piece.kind == Template::Kind::Lab ? "LAB_URL" : piece.name + (piece.isEncoded ? "_URL_ENCODED" : "");
        // Every shell has these set, to something else.
        const bool isTheShells =
            piece.kind == Template::Kind::Secret && QStringList{"PATH", "HOME", "USER", "PWD", "SHELL"}.contains(name);
        const auto [known, isNew] = m_referenced.try_emplace({piece.kind, name});
        if (isNew)
            known->second = newVariable(isTheShells ? "SECRET_" + name : name);
        return known->second;
    }

    /// With a number, if the name stands for another value already.
    CodePiece newVariable(QString wanted)
    {
        wanted.replace(QRegularExpression(R"([^A-Za-z0-9_]|\A(?=\d|\z))"), "_");
        QString name = wanted;
        for (int number = 2; m_request.variables.contains(name); ++number)
            name = wanted + '_' + QString::number(number);
        m_request.variables << name;
        return {CodePiece::Kind::Variable, name};
    }

    CodeRequest &m_request;
    std::map<std::pair<Template::Kind, QString>, CodePiece> m_referenced;
};

/// Whether leaving the setting out would make the code behave unlike the run.
bool isInForce(const Setting &setting, const Scenario &scenario)
{
    const QString section = setting.section();
    if ((section.isEmpty() && setting.key != "needs") || section == "cure" || section == "fleet" ||
        QStringList{"request.form", "request.login", "idempotency.honoured"}.contains(setting.key) ||
        (section == "retry" && scenario.retry.maxAttempts == 1 && setting.leaf() != "replay_stale"))
        return false;
    if (section == "timeouts" && setting.kind != SettingKind::Flag)
        return setting.text(scenario) != "off";
    return section != "lab" && setting.read(scenario) != setting.read({});
}

/// A form with no file is a body like any other.
Scenario withFormAsText(Scenario scenario)
{
    if (scenario.request.form.isEmpty() || !bodyFiles(scenario).isEmpty())
        return scenario;
    std::vector<FormField> fields;
    std::ranges::transform(std::exchange(scenario.request.form, {}), std::back_inserter(fields), FormField::parse);
    HttpRequest request;
    setMultipartBody(request, fields);
    scenario.request.body = QString::fromUtf8(request.body);
    scenario.request.headers.removeIf(
        [](const QString &line) { return line.startsWith("content-type:", Qt::CaseInsensitive); });
    scenario.request.headers << "Content-Type: " + request.headers.first().value;
    return scenario;
}

void noteCredentials(CodeRequest &request)
{
    const auto isFromOutside = [](const CodeRequest::Text &text) {
        return std::ranges::count(text, CodePiece::Kind::Variable, &CodePiece::kind) > 0;
    };
    for (const auto &[name, value] : request.headers) {
        if (isCredentialName(name) || isFromOutside(value))
            request.credentialHeaders << name;
    }
    // A body's file is not in the run, so it may hold anything.
    request.staysInOrigin =
        isFromOutside(request.body) || !request.scenario.request.bodyFile.isEmpty() || !request.form.empty() ||
        request.credentialHeaders.contains(request.scenario.idempotency.header, Qt::CaseInsensitive);
}

} // namespace

Result<CodeRequest> CodeRequest::of(const Scenario &own)
{
    const Scenario scenario = withFormAsText(own);
    CodeRequest request{scenario};
    CodeReader reader(request);
    request.url = reader.read(scenario.request.url.trimmed(), "url_credential");
    request.body = reader.read(scenario.request.body, "body_credential");
    for (const QString &line : scenario.request.form)
        request.form.emplace_back(FormField::parse(line), reader.read(FormField::parse(line).value, "form_credential"));
    const auto addHeader = [&](const QString &name, const QString &value) {
        request.headers.emplace_back(name, reader.read(value, name));
    };
    for (const QString &line : scenario.request.headers) {
        const auto outline = Template::outline(line.section(':', 0, 0).remove(';').trimmed(), scenario.vars);
        const QString name = outline ? outline->expand({}) : QString();
        if (omitsUsualHeader(line, scenario.http.requestIdHeader))
            request.omitted << name;
        else
            addHeader(name, line.section(':', 1).trimmed());
    }
    AuthSettings auth = scenario.auth;
    // The program is handed the token that signing in would give.
    if (auth.signsIn() && auth.type != AuthType::AwsSigV4) {
        auth.value = "{{env.TOKEN}}";
        auth.type = auth.type == AuthType::None || auth.type == AuthType::OAuth2 ? AuthType::Bearer : auth.type;
    }
    if (auth.type == AuthType::Basic)
        request.login = {reader.read(auth.user, "auth_user"), reader.read(auth.value, "auth_password")};
    if (auth.type == AuthType::Bearer)
        addHeader("Authorization", "Bearer " + auth.value);
    if (auth.type == AuthType::ApiKey)
        addHeader(auth.header, auth.value);
    if (const IdempotencySettings &key = scenario.idempotency; key.key == KeyMode::Fixed)
        addHeader(key.header, key.quoted ? '"' + key.value + '"' : key.value);
    if (const QString &file = scenario.request.bodyFile;
        !request.hasHeader("content-type") && !(file + scenario.request.body).isEmpty()) {
        const auto body = Template::outline(scenario.request.body, scenario.vars);
        addHeader("Content-Type", usualContentType(body ? body->expand({}).toUtf8() : QByteArray(), file));
    }
    if (request.hasHeader(scenario.http.requestIdHeader))
        request.scenario.http.requestIdHeader.clear();
    if (!QStringList{"env", "off"}.contains(scenario.network.proxy.toLower()))
        request.proxy = reader.read(scenario.network.proxy, "proxy_password");

    noteCredentials(request);
    const AttemptResult lost{.method = scenario.request.method.toUpper().toUtf8(),
                             .key = sendsKey(scenario) ? std::optional<QString>("") : std::nullopt,
                             .processed = Processed::Maybe};
    request.repeatable = scenario.retry.unsafe || safetyOf(lost, scenario.retry);
    if (!reader.status)
        return reader.status.error();
    return request;
}

bool CodeRequest::hasHeader(const QString &name) const
{
    return omitted.contains(name, Qt::CaseInsensitive) || std::ranges::any_of(headers, [&](const auto &header) {
               return header.first.compare(name, Qt::CaseInsensitive) == 0;
           });
}

std::vector<std::pair<QString, CodeRequest::Text>> CodeRequest::joinedHeaders() const
{
    std::vector<std::pair<QString, Text>> joined;
    for (const auto &header : headers) {
        const QString name = header.first.toLower();
        const auto same = std::ranges::find(joined, name, [](const auto &other) { return other.first.toLower(); });
        if (same == joined.end()) {
            joined.push_back(header);
            continue;
        }
        same->second.push_back({Piece::Kind::Text, name == "cookie" ? "; " : ", "});
        same->second.insert(same->second.end(), header.second.begin(), header.second.end());
    }
    return joined;
}

QStringList CodeRequest::ownOriginHeaders() const
{
    QStringList names{"host", "authorization"};
    for (const QString &name : credentialHeaders)
        names << name.toLower();
    names.removeDuplicates();
    return names;
}

std::vector<int> CodeRequest::transientStatuses() const
{
    std::vector<int> statuses = scenario.retry.statuses;
    if (scenario.retry.keyConflict && sendsKey(scenario))
        statuses.push_back(409);
    return statuses;
}

QStringList CodeRequest::directHosts() const
{
    const QString setting = scenario.network.proxy.toLower();
    if (setting == "off" || !scenario.network.unixSocket.isEmpty() || scenario.network.noProxy.contains("*"))
        return {"*"};
    if (setting != "env")
        return scenario.network.noProxy;
    QStringList hosts = scenario.network.noProxy + QStringList{"localhost", "127.0.0.1", "127.0.0.0/8", "::1"};
    // However it is spelt.
    const auto outline = Template::outline(scenario.request.url, scenario.vars);
    if (const auto own = HttpUrl::parse(outline ? outline->expand({}) : QString());
        own && namesThisMachine(own->origin().host)) {
        static const QRegularExpression host(R"(//(?:[^/@]*@)?(?|\[([^\]]*)|([^:/?#]*)))");
        hosts << host.match(outline->expand({})).captured(1).toLower();
    }
    hosts.removeDuplicates();
    return hosts;
}

bool CodeRequest::mayUseProxy() const
{
    const auto outline = Template::outline(scenario.request.url, scenario.vars);
    const auto own = HttpUrl::parse(outline ? outline->expand({}) : QString());
    QProcessEnvironment anyProxy;
    for (const char *name : {"http_proxy", "https_proxy"})
        anyProxy.insert(name, "http://proxy.invalid");
    const auto routes = Routes::make(scenario.network, anyProxy);
    const auto way = own && routes ? routes->proxyFor(own->origin()) : Problem();
    return way ? way->has_value() : !directHosts().contains("*");
}

bool CodeRequest::hasCredentialInUrl() const
{
    QString text;
    for (const Piece &piece : url)
        text += piece.text;
    return text.contains(QRegularExpression(R"(\A[^/?#]*//[^/?#]*@)"));
}

QMap<QString, QString> CodeRequest::policyParts() const
{
    const RetrySettings &retry = scenario.retry;
    const auto accepts = [&](Safety safety) { return flagLiteral(std::ranges::count(retry.safeWhen, safety) > 0); };
    return {{"FOLLOWS", flagLiteral(scenario.http.followRedirects)},
            {"COOKIES", flagLiteral(scenario.http.followRedirects && scenario.http.cookies)},
            {"REDIRECTS", QString::number(scenario.http.maxRedirects)},
            {"STAYS_IN_ORIGIN", flagLiteral(staysInOrigin)},
            {"MAX_ATTEMPTS", QString::number(retry.maxAttempts)},
            {"BASE", secondsLiteral(retry.base)},
            {"MULTIPLIER", QString::number(retry.multiplier)},
            {"CAP", secondsLiteral(retry.cap)},
            {"FACTOR", QString::number(retry.jitterFactor)},
            {"MIN_WAIT", secondsLiteral(retry.minWait)},
            {"REPEATABLE", flagLiteral(repeatable)},
            {"SAFE_IF_UNSENT", accepts(Safety::NotSent)},
            {"SAFE_IF_DECLINED", accepts(Safety::Declined)}};
}

QString CodeRequest::preamble(const QString &commentMark, const QString &expressed, const QStringList &remarks) const
{
    const QRegularExpression covered(QRegularExpression::anchoredPattern(
        expressed +
        R"(|request\.(method|url|headers|body|body_file|request_id_header|follow_redirects|max_redirects|compression|cookies))"
        R"(|auth\..*|idempotency\.(key|value|header|quoted)|timeouts\.(attempt|deadline)|network\.no_proxy)"
        R"(|retry\.(max_attempts|base|multiplier|cap|jitter.*|min_wait|first_at_once|statuses|key_conflict|errors)"
        R"(|retry_after|max_retry_after|safe_when|unsafe)|tls\.(verify|min_version|cert_file|key_file))"));
    QStringList missing = remarks;
    for (const Setting &setting : allSettings()) {
        if (!setting.key.contains(covered) && isInForce(setting, scenario))
            missing << setting.key + " = " + setting.text(scenario).replace('\n', ", ") +
                           (setting.key == "retry.budget" ? " (so in an outage every call makes all its attempts)"
                                                          : "");
    }

    if (scenario.auth.signsIn())
        missing
            << (scenario.auth.type == AuthType::AwsSigV4
                    ? "the AWS signature; sign each attempt with your AWS SDK"
                    : "signing in; put a token in the environment variable TOKEN, which this program does not renew");
    if (scenario.tls.certFile.contains(QRegularExpression(R"((?i)\.(p12|pfx)\z)")))
        missing << "a PKCS#12 certificate; convert it with: openssl pkcs12 -nodes -in FILE -out client.pem";
    if (variables.contains("LAB_URL"))
        missing << "the lab; \"stallscope lab\" serves one, and LAB_URL says where";

    QStringList lines{"Written by Stallscope " STALLSCOPE_VERSION "."};
    if (!variables.isEmpty())
        lines << "Set these environment variables first: " + variables.join(", ");
    lines << (missing.isEmpty() ? "Everything in the scenario is expressed." : "Not expressed:");
    for (const QString &line : missing)
        lines << "  - " + QString(line).replace(QRegularExpression(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}])"), " ");
    return commentMark + ' ' + lines.join('\n' + commentMark + ' ') + '\n';
}

QString concatenation(const CodeRequest::Text &text, const QString &variable, const QString &call)
{
    QStringList terms;
    for (const CodePiece &piece : text)
        terms << (piece.kind == CodePiece::Kind::Text        ? stringLiteral(piece.text)
                  : piece.kind == CodePiece::Kind::Call      ? call
                  : piece.kind == CodePiece::Kind::Generated ? "generated(" + stringLiteral(piece.text) + ')'
                                                             : variable.arg(piece.text));
    return terms.isEmpty() ? "\"\"" : terms.join(" + ");
}

QString stringLiteral(const QString &text)
{
    // Go refuses a byte-order mark anywhere but at a file's start.
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1)
        .replace(QChar(QChar::ByteOrderMark), "\\ufeff");
}

QString jitterExpression(Jitter jitter, const QString &minimum)
{
    constexpr std::array forms{"v",
                               "between(0, v)",
                               "between(v/2, v)",
                               "between(v*(1-factor), v*(1+factor))",
                               "between(v, v*(1+factor))",
                               "MIN(limit, between(base, 3*previous))"};
    return QString(forms.at(static_cast<std::size_t>(jitter))).replace("MIN", minimum);
}

QString flagLiteral(bool on)
{
    return on ? "true" : "false";
}

QString secondsLiteral(std::optional<Duration> time)
{
    return QString::number(toSeconds(time.value_or(0s)), 'g', 10);
}

QString statusList(const std::vector<int> &statuses)
{
    QStringList texts;
    for (const int status : statuses)
        texts << QString::number(status);
    return texts.join(", ");
}

QString fillTemplate(const QString &name, const QMap<QString, QString> &parts)
{
    const QString text = QString::fromUtf8(*readFile(":/templates/" + name + ".in", mebibyte));
    QString filled;
    qsizetype from = 0;
    for (const auto &match : QRegularExpression("@([A-Z_0-9]+)@").globalMatch(text)) {
        filled += text.mid(from, match.capturedStart() - from) + parts.value(match.captured(1));
        from = match.capturedEnd();
    }
    return filled + text.mid(from);
}

} // namespace stallscope
