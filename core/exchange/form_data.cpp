#include "core/exchange/form_data.h"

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

QString formEncoded(const QString &text)
{
    return QUrl::toPercentEncoding(text).replace("%20", "+");
}

} // namespace stallscope
