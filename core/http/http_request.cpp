#include "core/http/http_request.h"

#include "core/base/tr.h"

#include <QFile>

#include <algorithm>

namespace stallscope {

Origin Origin::of(const QUrl &url)
{
    const bool secure = url.scheme() == QLatin1String("https");
    return {secure, url.host(QUrl::EncodeUnicode), static_cast<quint16>(url.port(secure ? 443 : 80))};
}

QString Origin::authority() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

QByteArray HttpRequest::startOfBody(qint64 most) const
{
    if (bodyFile.isEmpty())
        return body;
    QFile file(bodyFile);
    return file.open(QIODevice::ReadOnly) ? file.read(most) : QByteArray();
}

Result<QUrl> parseHttpUrl(const QString &text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return Problem{Tr::tr("there is no URL")};
    if (std::ranges::any_of(trimmed, [](QChar c) { return c.category() == QChar::Other_Control; }))
        return Problem{Tr::tr("the URL holds a line break or another control character")};
    if (!trimmed.startsWith("http://", Qt::CaseInsensitive) && !trimmed.startsWith("https://", Qt::CaseInsensitive))
        return Problem{Tr::tr("the URL must start with http:// or https://")};
    const QUrl url(trimmed);
    if (!url.isValid())
        return Problem{Tr::tr("the URL is not valid: %1").arg(url.errorString().section("; source was", 0, 0))};
    if (url.host().isEmpty())
        return Problem{Tr::tr("the URL has no host")};
    if (url.port() == 0)
        return Problem{Tr::tr("the URL's port must be from 1 to 65535")};
    return url;
}

QByteArray basicCredentials(const QString &user, const QString &password)
{
    return "Basic " + (user + ':' + password).toUtf8().toBase64();
}

} // namespace stallscope
