#include "core/trace/redactor.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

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

QByteArray withoutSecrets(const QByteArray &bytes, const EchoFinder &secrets, bool whole = true)
{
    static const QByteArray mark = redactedMark().toUtf8();
    return secrets.replaced(bytes, mark, whole);
}

} // namespace

EchoFinder Redactor::secretsAnd(const QList<QByteArray> &others) const
{
    EchoFinder all = m_secrets;
    for (const QByteArray &other : others)
        all.add(other);
    return all;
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
           mapUrlCredentials(header.value, blotOut) != QString(header.value);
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

QByteArray Redactor::headers(const Headers &headers, QList<QByteArray> *found)
{
    Headers clean = headers;
    for (Header &header : clean) {
        const bool named = hasCredentialName(header.name);
        if (named && found)
            *found << secretsInHeader(header);
        if (named || mayShowCredential(header.value))
            header.value =
                mapHeaderCredentials(header.name, header.value, std::bind_front(&Redactor::markFor, this)).toUtf8();
    }
    const EchoFinder secrets = found ? secretsAnd(*found) : m_secrets;
    for (Header &header : clean)
        header = {withoutSecrets(header.name, secrets), withoutSecrets(header.value, secrets)};
    QByteArray lines = headerLines(clean);
    if (!lines.isValidUtf8())
        lines = QString::fromUtf8(lines).toUtf8();
    lines.squeeze();
    return lines;
}

QByteArray Redactor::body(const QByteArray &bytes, bool whole, const QList<QByteArray> &alsoSecret) const
{
    // Latin-1 carries any bytes through the patterns unchanged.
    const auto mark = [this](const QString &value) { return QString::fromLatin1(markFor(value).toUtf8()); };
    return mapBodyCredentials(QString::fromLatin1(withoutSecrets(bytes, secretsAnd(alsoSecret), whole)), mark)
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
        line = name + ": " + known(mapHeaderCredentials(name, line.section(':', 1).trimmed(), blotOutUnlessReference));
    }
    scenario.request.body = known(mapBodyCredentials(scenario.request.body, blotOutUnlessReference));
    // A user with no password is how many APIs take their key.
    scenario.auth.user =
        scenario.auth.value.isEmpty() ? blotOutUnlessReference(scenario.auth.user) : known(scenario.auth.user);
    scenario.auth.value = blotOutUnlessReference(scenario.auth.value);
    scenario.tls.keyPassword = blotOutUnlessReference(scenario.tls.keyPassword);
    for (auto [name, value] : scenario.vars.asKeyValueRange()) {
        const bool secret = m_secretVariables.contains(name) || isCredentialName(name);
        value = secret ? blotOutUnlessReference(value) : known(mapBodyCredentials(value, blotOutUnlessReference));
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

} // namespace stallscope
