#include "core/client/key_store.h"

#include "core/base/tr.h"
#include "core/trace/json_reader.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSysInfo>
#include <QUrl>
#include <QUuid>

namespace stallscope {

namespace {

QString claimId(const QString &origin, const QByteArray &key)
{
    return QCryptographicHash::hash(origin.toUtf8() + '\n' + key, QCryptographicHash::Sha256).toHex();
}

} // namespace

void describe(auto &field, Claim &claim)
{
    field("id", claim.id);
    field("origin", claim.origin);
    field("key", claim.key);
    field("token", claim.token);
    field("holder", claim.holder);
    field("state", claim.state);
    field("status", claim.status);
    field("since", claim.since);
    field("expires", claim.expires);
}

Claim Claim::fresh(const QString &origin, const QByteArray &key, const Redactor &redactor, Duration ttl)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    // The draft's quoted form and the bare one are the same key.
    const QByteArray bare = key.size() > 2 && key.startsWith('"') && key.endsWith('"') ? key.mid(1).chopped(1) : key;
    return {.id = claimId(origin, bare),
            .origin = redactor.text(origin),
            .key = redactor.text(bare),
            .token = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .holder = QString("%1:%2").arg(QSysInfo::machineHostName()).arg(QCoreApplication::applicationPid()),
            .since = now,
            .expires = now.addMSecs(std::chrono::ceil<std::chrono::milliseconds>(ttl).count())};
}

bool Claim::isFor(const QByteArray &realKey) const
{
    return key == QString::fromUtf8(realKey) || id == claimId(origin, realKey);
}

QJsonObject Claim::toJson() const
{
    QJsonObject object = JsonWriter::toJson(*this).toObject();
    object.insert("format", keyStoreFormat);
    return object;
}

QByteArray Claim::record() const
{
    return QJsonDocument(toJson()).toJson(QJsonDocument::Compact);
}

Result<Claim> Claim::fromRecord(const QByteArray &record)
{
    const QJsonObject object = QJsonDocument::fromJson(record).object();
    if (const int format = object["format"].toInt(); format > keyStoreFormat)
        return Problem{Tr::tr("a claim has format %1 and needs a newer Stallscope").arg(format)};
    Claim claim;
    simdjson::dom::parser parser;
    JsonReader::Element json;
    if (parser.parse(record.constData(), record.size()).get(json) != simdjson::SUCCESS ||
        JsonReader::fromJson(json, claim))
        return Problem{Tr::tr("a claim in the key store is damaged")};
    return claim;
}

Result<StoreAddress> StoreAddress::parse(const Template &text)
{
    const QString whole = text.expand({}).trimmed();
    if (whole.compare("local", Qt::CaseInsensitive) == 0)
        return StoreAddress();
    QString encoded;
    for (auto piece = text.pieces().begin(); piece != text.pieces().end(); ++piece) {
        const bool inUserInfo = piece->kind != Template::Kind::Text && encoded.contains("://") &&
                                std::any_of(piece + 1, text.pieces().end(), [](const Template::Piece &later) {
                                    return later.kind == Template::Kind::Text && later.text.contains('@');
                                });
        encoded += inUserInfo ? QString(QUrl::toPercentEncoding(piece->text)) : piece->text;
    }
    const QUrl url(encoded.trimmed());
    bool numbered = true;
    const int database = url.path().size() > 1 ? url.path().mid(1).toUShort(&numbered) : 0;
    if (!url.isValid() || url.scheme() != "redis" || url.host().isEmpty() || url.port() == 0 || !numbered ||
        url.hasQuery() || url.hasFragment())
        return Problem{Tr::tr("a store is off, local, or like redis://:{{secret.NAME}}@host:6379/0")};
    return StoreAddress{url.host(QUrl::EncodeUnicode), static_cast<quint16>(url.port(6379)), database, url.userName(),
                        url.password()};
}

QString StoreAddress::text() const
{
    return host.isEmpty() ? "local"
                          : "redis://" + (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

} // namespace stallscope
