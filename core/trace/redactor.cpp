#include "core/trace/redactor.h"

#include "core/http/body_decoder.h"
#include "core/trace/command_redaction.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStringBuilder>

#include <algorithm>
#include <span>

namespace stallscope {
namespace {

QString blotOut(const QString &)
{
    return redactedMark();
}

QString blotOutUnlessReference(const QString &value)
{
    static const QRegularExpression references(
        R"(\A(?:[\w-]+=(?=\{))?\{\{[^{}]+\}\}(?:[\s;:,]*(?:[\w-]+=)?\{\{[^{}]+\}\})*\z)");
    return value.isEmpty() || references.match(value).hasMatch() ? value : redactedMark();
}

QByteArray withoutSecrets(const QByteArray &bytes, const EncodedSecretFinder &secrets, bool whole = true)
{
    static const QByteArray mark = redactedMark().toUtf8();
    return secrets.replaced(bytes, mark, whole);
}

} // namespace

EncodedSecretFinder Redactor::secretsAnd(const QList<QByteArray> &others) const
{
    EncodedSecretFinder all = m_secrets;
    for (const QByteArray &other : others)
        all.add(other);
    return all;
}

Redactor Redactor::of(const Scenario &scenario, const Environment &environment)
{
    Redactor redactor;
    const CredentialMap learn = [&](const QString &text) {
        if (const auto parsed = Template::parse(text, scenario.vars, environment)) {
            redactor.addSecret(parsed->expand({}).toUtf8());
            for (const QString &name : parsed->variables()) {
                redactor.addSecretVariable(name);
                if (const auto part = Template::parse(scenario.vars[name], scenario.vars, environment))
                    redactor.addSecret(part->expand({}).toUtf8());
            }
        }
        return text;
    };
    for (const QString &url : {scenario.request.url, scenario.network.proxy, scenario.idempotency.store})
        mapUrlCredentials(url, learn);
    mapBodyCredentials(scenario.request.body, learn);
    for (const QString &pair : scenario.request.form)
        mapPairCredential(pair, learn);
    for (const QString &value : environment.captured) {
        for (const QByteArray &secret : secretsInCaptured(value))
            redactor.addSecret(secret);
    }
    for (const QString &field : scenario.capture)
        redactor.m_captured.push_back(*ResponseField::parse(field));
    learn(scenario.tls.keyPassword);
    learn(scenario.auth.clientSecret);
    learn(scenario.auth.value.isEmpty() ? scenario.auth.user : scenario.auth.value);
    for (const QString &line : scenario.request.headers)
        mapHeaderCredentials(line.section(':', 0, 0).trimmed(), line.section(':', 1).trimmed(), learn);
    for (const auto &[name, value] : scenario.vars.asKeyValueRange()) {
        if (isCredentialName(name))
            learn(value);
    }
    return redactor;
}

void Redactor::addSecret(const QByteArray &value)
{
    const qsizetype before = m_secrets.count();
    m_secrets.add(value);
    if (m_secrets.count() != before)
        forgetResults();
}

void Redactor::addSecretsOf(const Redactor &other)
{
    m_secrets.add(other.m_secrets);
    m_secretVariables += other.m_secretVariables;
    m_secretVariables.removeDuplicates();
    m_captured = other.m_captured;
    forgetResults();
}

void Redactor::forgetOldSecrets(const Redactor &lasting)
{
    constexpr qsizetype kept = 200;
    if (m_secrets.count() <= kept + lasting.m_secrets.count())
        return;
    m_secrets.keepLatest(kept * 3 / 4);
    m_secrets.add(lasting.m_secrets);
}

void Redactor::forgetResults()
{
    ++m_generation;
    m_lastHeads = {};
    m_lastTexts = {};
}

void Redactor::addSecretsOf(const HttpRequest &request)
{
    const CredentialMap learn = [this](const QString &text) {
        addSecret(text.toUtf8());
        return text;
    };
    mapUrlCredentials(request.url.text(), learn);
    if (request.hasBody()) {
        const QByteArray start = request.startOfBody(64 * kibibyte).left(mebibyte);
        mapBodyCredentials(QString::fromUtf8(decodedStart(request.headers, start, 64 * kibibyte).value_or(start)),
                           learn);
    }
    for (const Header &header : request.headers) {
        addSecretsOf(header);
        if (mayShowCredential(header.value) && !hasCredentialName(header.name))
            mapHeaderCredentials(header.name, header.value, learn);
        else if (mayShowCredential(header.value))
            mapUrlCredentials(header.value, learn);
    }
}

void Redactor::addSecretsOf(const Header &header)
{
    if (!hasCredentialName(header.name))
        return;
    for (const QByteArray &secret : secretsInHeader(header))
        addSecret(secret);
}

QString Redactor::markFor(const QString &value) const
{
    if (m_salt.isEmpty())
        return redactedMark();
    return redactedMark() +
           QCryptographicHash::hash(m_salt + value.toUtf8(), QCryptographicHash::Sha256).left(4).toHex();
}

bool Redactor::isCredential(const Header &header)
{
    return hasCredentialName(header.name) || holdsSecret(header.value) ||
           mapHeaderCredentials(header.name, header.value, blotOut) != QString(header.value);
}

bool Redactor::hasCredentialName(const QByteArray &name)
{
    if (const auto known = m_knownNames.constFind(name); known != m_knownNames.cend())
        return *known;
    if (m_knownNames.size() > 1000)
        m_knownNames.clear();
    return *m_knownNames.insert(name, isCredentialName(QString::fromLatin1(name)));
}

QString Redactor::text(const QString &text) const
{
    const QString marked = mapUrlCredentials(text, blotOut);
    return m_secrets.isEmpty() ? marked : QString::fromUtf8(withoutSecrets(marked.toUtf8(), m_secrets));
}

const Redactor::CleanText &Redactor::cleanText(const QByteArray &raw)
{
    if (const auto *known = std::ranges::find(m_lastTexts, raw, &CleanText::raw); known != m_lastTexts.end())
        return *known;
    const QString clean = text(raw);
    return m_lastTexts.at(m_nextText++ % m_lastTexts.size()) = {raw, clean, clean.toUtf8()};
}

void Redactor::clean(const Header &header, const EncodedSecretFinder &secrets, CleanHeader &into)
{
    if (into.raw.name != header.name)
        into.isCredential = hasCredentialName(header.name);
    into.raw = header;
    const QByteArray value =
        into.isCredential || mayShowCredential(header.value)
            ? mapHeaderCredentials(header.name, header.value, std::bind_front(&Redactor::markFor, this)).toUtf8()
            : header.value;
    into.line.resize(0);
    into.line += withoutSecrets(header.name, secrets) % ": " % withoutSecrets(value, secrets) % '\n';
    if (!into.line.isValidUtf8())
        into.line = QString::fromUtf8(into.line).toUtf8();
}

QByteArray Redactor::headers(const Headers &headers, QList<QByteArray> *found)
{
    CleanHead &last = m_lastHeads.at(found ? 1 : 0);
    bool isAsLast = !last.lines.isNull() && std::ssize(last.headers) == headers.size();
    last.headers.resize(headers.size());
    for (qsizetype i = 0; i < headers.size(); ++i) {
        if (last.headers[i].raw != headers[i]) {
            clean(headers[i], m_secrets, last.headers[i]);
            isAsLast = false;
        }
        if (found && last.headers[i].isCredential)
            *found << secretsInHeader(headers[i]);
    }
    // What this very message brings is no secret of later ones.
    const std::optional<EncodedSecretFinder> own =
        found && !found->isEmpty() ? std::optional(secretsAnd(*found)) : std::nullopt;
    if (isAsLast && !own)
        return last.lines;
    qsizetype size = 0;
    for (const CleanHeader &header : last.headers)
        size += header.line.size();
    QByteArray text;
    if (size > 0)
        text.reserve(size);
    for (const CleanHeader &header : last.headers)
        text.append(own ? withoutSecrets(header.line.chopped(1), *own) + '\n' : header.line);
    last.lines = own ? QByteArray() : text;
    return text;
}

QByteArray Redactor::body(const QByteArray &bytes, bool whole, const QList<QByteArray> &alsoSecret) const
{
    // Latin-1 carries any bytes through the patterns unchanged.
    const auto mark = [this](const QString &value) { return QString::fromLatin1(markFor(value).toUtf8()); };
    // In place of a number, the mark needs quotes for the JSON to stay valid.
    static const QRegularExpression bareMark(
        QString(R"re(((?<!\\)"\s*:\s*)(%1[0-9a-f]*)(?=\s*[,}]))re").arg(QString::fromLatin1(redactedMark().toUtf8())));
    return mapBodyCredentials(QString::fromLatin1(withoutSecrets(bytes, secretsAnd(alsoSecret), whole)), mark)
        .replace(bareMark, R"(\1"\2")")
        .toLatin1();
}

LabStep Redactor::step(LabStep step) const
{
    for (Header &header : step.headers)
        header.value = withoutSecrets(mapHeaderCredentials(header.name, header.value, blotOut).toUtf8(), m_secrets);
    return step;
}

Scenario Redactor::scenario(Scenario scenario) const
{
    const auto known = [this](const QString &text) {
        return QString::fromUtf8(withoutSecrets(text.toUtf8(), m_secrets));
    };
    for (QString *text : {&scenario.name, &scenario.notes, &scenario.request.url, &scenario.network.proxy,
                          &scenario.idempotency.value, &scenario.idempotency.store})
        *text = known(mapUrlCredentials(*text, blotOutUnlessReference));
    for (QString &line : scenario.request.headers) {
        const QString name = line.section(':', 0, 0).trimmed();
        const QString value = mapHeaderCredentials(name, line.section(':', 1).trimmed(), blotOutUnlessReference);
        line = known(line.contains(':') ? name + ": " + value : line);
    }
    scenario.request.body = known(mapBodyCredentials(scenario.request.body, blotOutUnlessReference));
    for (QStringList *pairs : {&scenario.request.form, &scenario.request.unusedQuery, &scenario.request.unusedFields}) {
        for (QString &pair : *pairs)
            pair = known(mapPairCredential(pair, blotOutUnlessReference));
    }
    // A user with no password is how many APIs take their key.
    scenario.auth.user =
        scenario.auth.value.isEmpty() ? blotOutUnlessReference(scenario.auth.user) : known(scenario.auth.user);
    scenario.auth.value = blotOutUnlessReference(scenario.auth.value);
    scenario.tls.keyPassword = blotOutUnlessReference(scenario.tls.keyPassword);
    scenario.auth.clientSecret = blotOutUnlessReference(scenario.auth.clientSecret);
    scenario.auth.command = scenario.auth.command.isEmpty() ? QString() : redactedCommand(text(scenario.auth.command));
    for (auto [name, value] : scenario.vars.asKeyValueRange()) {
        const bool secret = m_secretVariables.contains(name) || isCredentialName(name);
        value = secret ? blotOutUnlessReference(value) : known(mapBodyCredentials(value, blotOutUnlessReference));
    }
    for (QString &check : scenario.checks.response) {
        static const QRegularExpression compared(R"(\A(.*?([\w-]+)\W*?\s*(?:==|!=|\bcontains\b)\s*)(.+))");
        const auto match = compared.match(check);
        check = isCredentialName(match.captured(2)) ? match.captured(1) + redactedMark() : text(check);
    }
    for (LabStep &scripted : scenario.lab.script)
        scripted = step(scripted);
    for (QString &entry : scenario.cure.settings) {
        static const QRegularExpression header(R"(([\w-]+)\s*:\s*([^,'"\]]+))");
        const QString value = entry.section('=', 1);
        const QString key = entry.section('=', 0, 0).trimmed().toLower();
        bool secret = (isCredentialName(key) || key == "auth.value") && blotOutUnlessReference(value) != value;
        for (const auto &match : header.globalMatch(value))
            secret = secret || mapHeaderCredentials(match.captured(1), match.captured(2), blotOutUnlessReference) !=
                                   match.captured(2);
        entry = entry.section('=', 0, 0) + '=' +
                (secret ? redactedMark() : known(mapBodyCredentials(value, blotOutUnlessReference)));
    }
    return scenario;
}

Scenario withoutCredentials(const Scenario &scenario)
{
    return Redactor::of(resolved(scenario), {}).scenario(scenario);
}

} // namespace stallscope
