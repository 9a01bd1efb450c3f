#include "core/http/http_request.h"

#include "core/http/response_head.h"

#include <QRegularExpression>

namespace stallscope {

QByteArray HttpRequest::startOfBody(qint64 most) const
{
    if (parts.empty())
        return upload ? upload->start().left(most) : body;
    // Every field of a form, even behind a large file.
    QByteArray start;
    for (const BodyPart &part : parts) {
        const auto file = openJoined({{{}, part.file}});
        start += part.bytes + (file ? (*file)->read(most) : QByteArray());
    }
    return start;
}

bool HttpRequest::lacks(QByteArrayView name) const
{
    return !firstHeader(headers, name) && std::ranges::none_of(omitted, [name](const QByteArray &other) {
        return other.compare(name, Qt::CaseInsensitive) == 0;
    });
}

void HttpRequest::addUrlLogin()
{
    if (!(url.user() + url.password()).isEmpty() && lacks("authorization"))
        headers.append({"Authorization", basicCredentials(url.user(), url.password())});
}

void HttpRequest::addUsualHeaders(bool compression, bool expectContinue)
{
    const auto unlessGiven = [&](const QByteArray &name, const QByteArray &value) {
        if (lacks(name))
            headers.append({name, value});
    };
    if (lacks("host"))
        headers.prepend({"Host", url.authority().toByteArray()});
    unlessGiven("User-Agent", "Stallscope/" STALLSCOPE_VERSION);
    unlessGiven("Accept", "*/*");
    unlessGiven("Accept-Encoding", compression ? "gzip, deflate, br, zstd" : "identity");
    if (hasBody())
        unlessGiven("Content-Type",
                    usualContentType(upload ? upload->start() : body, parts.empty() ? QString() : parts.front().file));
    if (hasBody() && expectContinue)
        unlessGiven("Expect", "100-continue");
}

bool misframes(const Headers &headers, std::optional<qint64> size)
{
    if (firstHeader(headers, "transfer-encoding"))
        return headerItems(headers, "transfer-encoding").value(headerItems(headers, "transfer-encoding").size() - 1) !=
                   "chunked" ||
               firstHeader(headers, "content-length");
    const auto stated = statedLength(headers);
    return !stated || stated->value_or(0) != size;
}

QByteArray basicCredentials(const QString &user, const QString &password)
{
    return "Basic " + (user + ':' + password).toUtf8().toBase64();
}

bool looksLikeJson(QByteArrayView body)
{
    // A form's field may be named [a] or [0][id].
    static const QRegularExpression start(R"(\A\s*+(?:\{|\[(?![\w\[\]]*\]=)))");
    return QString::fromLatin1(body.first(std::min<qsizetype>(body.size(), 4096))).contains(start);
}

QByteArray usualContentType(QByteArrayView body, const QString &bodyFile)
{
    if (bodyFile.isEmpty() ? looksLikeJson(body) : bodyFile.endsWith(".json", Qt::CaseInsensitive))
        return "application/json";
    return bodyFile.isEmpty() ? "application/x-www-form-urlencoded" : "application/octet-stream";
}

} // namespace stallscope
