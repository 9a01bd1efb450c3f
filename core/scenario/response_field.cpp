#include "core/scenario/response_field.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/http/credentials.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stallscope {

QJsonValue parseJsonValue(const QByteArray &text)
{
    // QJsonDocument takes only a list or an object.
    const QJsonArray list =
        QJsonDocument::fromJson('[' + text.mid(text.startsWith("\xef\xbb\xbf") ? 3 : 0) + ']').array();
    return list.size() == 1 ? list.first() : QJsonValue::Undefined;
}

QString jsonText(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1));
}

QString plainText(const QJsonValue &value)
{
    return value.isString() ? value.toString() : jsonText(value);
}

QList<QByteArray> secretsInCaptured(const QString &text)
{
    QList<QByteArray> secrets = secretsInHeader({{}, text.toUtf8()}) << text.toUtf8();
    // Shorter values are such as "admin", and would blot out ordinary words.
    static const QRegularExpression leaf(R"re("(?:[^"\\]++|\\.)*+"(\s*:)?|\d+)re");
    const bool isJson = text.trimmed().startsWith('{') || text.trimmed().startsWith('[');
    for (const auto &match : leaf.globalMatch(isJson ? text : QString())) {
        const QString value = parseJsonValue(match.captured().toUtf8()).toString(match.captured());
        if (!match.hasCaptured(1) && value.size() >= 8 && secrets.size() < 200)
            secrets << value.toUtf8();
    }
    return secrets;
}

const QJsonValue &ResponseParts::json() const
{
    return parsed ? *parsed : parsed.emplace(parseJsonValue(body));
}

Result<ResponseField> ResponseField::take(QString &text)
{
    static const QRegularExpression word(R"(\A\s*(\w*))");
    static const QRegularExpression headerName(R"(\A\.([\w.-]+))");
    static const QRegularExpression step(R"re(\A(?:\.([^\s.\[\]=!<>]+)|\[(\d{1,9})\]|\["([^"]*)"\]))re");
    const auto cut = [&](const QRegularExpression &pattern) {
        auto match = pattern.match(text);
        text = text.mid(match.capturedLength());
        return match;
    };
    const QStringList names{"status", "body", "header", "json"};
    const QString name = cut(word).captured(1);
    if (!names.contains(name))
        return Problem{Tr::tr("\"%1\" is no part of a response; did you mean %2?").arg(name, nearestName(name, names))};

    ResponseField field{static_cast<Kind>(names.indexOf(name))};
    if (field.kind == Kind::Header)
        field.header = cut(headerName).captured(1).toUtf8();
    if (field.kind == Kind::Header && field.header.isEmpty())
        return Problem{Tr::tr("name the header, as in header.Content-Type")};
    while (field.kind == Kind::Json && text.contains(step)) {
        const auto match = cut(step);
        field.path.push_back(match.hasCaptured(2) ? Step(match.captured(2).toInt())
                                                  : Step(match.captured(1) + match.captured(3)));
    }
    return field;
}

Result<ResponseField> ResponseField::parse(QString text)
{
    auto field = take(text);
    if (field && !text.trimmed().isEmpty())
        return Problem{Tr::tr("unexpected \"%1\" after the field; write it like json.access_token or header.Location")
                           .arg(text.trimmed())};
    return field;
}

Result<QJsonValue> ResponseField::valueIn(const ResponseParts &response) const
{
    if (kind == Kind::Status)
        return QJsonValue(response.status);
    if (kind == Kind::Body)
        return QJsonValue(QString::fromUtf8(response.body));
    if (kind == Kind::Header) {
        const auto value = findHeader(response.headers, header);
        if (!value)
            return Problem{Tr::tr("there is no header %1").arg(header)};
        return QJsonValue(QString::fromUtf8(*value));
    }
    QJsonValue value = response.json();
    if (value.isUndefined())
        return Problem{response.isCut ? Tr::tr("only the start of the body was kept") : Tr::tr("the body is not JSON")};
    QString walked = "json";
    for (const Step &step : path) {
        const QString *name = std::get_if<QString>(&step);
        walked += name ? '.' + *name : QString("[%1]").arg(std::get<qsizetype>(step));
        value = name ? std::as_const(value)[*name] : std::as_const(value)[std::get<qsizetype>(step)];
        if (value.isUndefined())
            return Problem{Tr::tr("there is no %1").arg(walked)};
    }
    return value;
}

Result<QString> ResponseField::textIn(const ResponseParts &response) const
{
    // Qt rounds what does not fit in 64 bits, so long numbers pass through it as strings with a private mark.
    static const QRegularExpression longNumber(R"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(-?\d[\d.eE+-]{15,}))re");
    static const QRegularExpression marked(R"re("?\x{F8FF}([\d.eE+-]{16,})"?)re");
    const QByteArray body =
        kind == Kind::Json
            ? QString::fromUtf8(response.body).replace(longNumber, QStringLiteral("\"\uF8FF\\1\"")).toUtf8()
            : response.body;
    const auto value = valueIn({response.status, response.headers, body, response.isCut});
    if (!value)
        return value.error();
    return kind == Kind::Json ? plainText(*value).replace(marked, "\\1") : plainText(*value);
}

} // namespace stallscope
