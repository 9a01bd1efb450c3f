#include "core/import/form_data.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace stallscope {

FormBody multipartBody(const std::vector<FormField> &fields)
{
    QString boundary = "------------stallscope";
    while (std::ranges::any_of(fields, [&](const FormField &field) { return field.value.contains(boundary); }))
        boundary += QString::number(qHash(boundary) % 10);
    QString text;
    for (const FormField &field : fields) {
        const QString name = QString(field.name).replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
        text += "--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + name + "\"\r\n";
        if (!field.contentType.isEmpty())
            text += "Content-Type: " + field.contentType.simplified() + "\r\n";
        text += "\r\n" + field.value + "\r\n";
    }
    return {"multipart/form-data; boundary=" + boundary, text + "--" + boundary + "--\r\n"};
}

QString graphQlBody(const QString &text)
{
    static const QRegularExpression variables(R"(\n\s*\n\s*(\{\s*["}].*))",
                                              QRegularExpression::DotMatchesEverythingOption);
    const auto found = variables.match(text);
    const QJsonDocument query(QJsonObject{{"query", text.left(found.capturedStart())}});
    const QString json = QString::fromUtf8(query.toJson(QJsonDocument::Compact));
    // The variables stay as written, since they need not be JSON until the file's own are filled in.
    return found.hasMatch() ? json.chopped(1) + ",\"variables\":" + found.captured(1) + '}' : json;
}

QString formEncoded(const QString &text)
{
    return QUrl::toPercentEncoding(text).replace("%20", "+");
}

} // namespace stallscope
